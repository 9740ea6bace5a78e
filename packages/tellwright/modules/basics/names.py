"""What things are called, how they look, and the plain words that say what they are."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from tellwright.core import PLAYER, Component, Conditions, Data, Id, Label, View, World, holds, replace
from tellwright.core.fields import Parsed
from tellwright.english import Noun, read_noun
from tellwright.modules.basics.hooks import TRAITS
from tellwright.modules.basics.module import basics


def _pronouns(text: str) -> str:
    first = text.lower().split("/")[0].strip()
    if first not in ("he", "she", "they", "it"):
        raise ValueError("expected he, she, they or it")
    return first


class Passage(Data):
    """Prose that appears while its conditions hold."""

    text: str
    when: Conditions = ()


Passages = tuple[Passage, ...]


@basics.add
class Name(Component):
    noun: Noun
    aliases: tuple[str, ...] = ()

    def indexed(self) -> Iterable[str]:
        return set(re.findall(r"\w+", " ".join((self.noun.name, *self.aliases)).casefold()))


@basics.facet("zone", "thing", "person", "topic", "faction", "community", always=True)
class Naming(Data):
    name: str = ""
    """A capital letter makes it a proper name. It defaults to the id."""
    aliases: tuple[str, ...] = ()
    """Other words that a player might use."""
    pronouns: Annotated[str, Parsed(_pronouns)] = ""
    """he, she, they or it."""
    number: Literal["one", "many", "mass"] | None = None
    """Where the name misleads: "many" for breeches, "mass" for flour."""

    def install(self, world: World, id: Id) -> None:
        unnamed = "traveller" if id == PLAYER else id.replace("-", " ").replace("_", " ")
        noun = read_noun(self.name or unnamed)
        if world.kind(id) == "faction":  # "The Eelers" are many, though the name is a proper one.
            noun = replace(noun, number=read_noun(noun.the.lower()).number)
        pronouns = self.pronouns or ("they" if world.kind(id) == "person" else "it")
        world.put(id, Name(replace(noun, pronouns=pronouns, number=self.number or noun.number), self.aliases))


@basics.facet("zone", "thing", "person")
class Looks(Component):
    description: Passages = ()
    """Text, or a list of passages, each with an optional `when`."""


@basics.facet("zone", "thing", "person")
class Tags(Component):
    is_: tuple[Label, ...] = ()
    """Plain properties, such as fixed, heavy, fragile, flammable, climbable, metal or paper."""


def passages(world: View, written: Passages) -> list[str]:
    return [passage.text.strip() for passage in written if holds(world, passage.when)]


def prose(world: View, written: Passages) -> str:
    return " ".join(passages(world, written))


def tagged(world: View, id: Id | None, *tags: str) -> bool:
    """Whether it has any of these properties."""
    return any(tag in tags for tag in world.of(id, Tags).is_)


@basics.extend(TRAITS)
def plain_properties(world: View, observer: Id, id: Id) -> Iterator[str]:
    yield from world.of(id, Tags).is_
