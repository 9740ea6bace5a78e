"""Names that the player earns, and what those who honour them do about it."""

from collections.abc import Iterator
from typing import Annotated

from tellwright.core import (
    PLAYER,
    SETTLE,
    Act,
    Component,
    Condition,
    Conditions,
    Effect,
    Id,
    Ref,
    View,
    World,
    holds,
)
from tellwright.english import fill
from tellwright.modules.chronicle import write
from tellwright.modules.crime import UNRECOGNISED
from tellwright.modules.factions.module import factions
from tellwright.modules.minds import REPUTATION, Regard, since_meeting
from tellwright.modules.rumours import announce, circles
from tellwright.modules.talk import ANSWERS, Answer, Speech, weights
from tellwright.modules.trade import PRICE

factions.section("titles", "title")
TitleId = Annotated[str, Ref("title")]


@factions.facet("title", always=True)
class Title(Component):
    name: str
    when: Conditions = ()
    """The player holds it while these do. Left out, it comes from the effect `entitle`."""
    among: tuple[Annotated[str, Ref("faction", "community")], ...] = ()
    """Who honours it. Left out, everyone."""
    trust: int = 0
    liking: int = 0
    fear: int = 0
    prices: int = 0
    """A percentage added to what they ask."""
    greeting: tuple[str, ...] = ()


@factions.add
class Held(Component):
    """On a title that the player holds."""


def _confer(world: World, id: Id) -> None:
    if not world.has(id, Held):
        world.put(id, Held())
        name = world.of(id, Title).name
        announce(world, factions.text("titled"), cue="ui.advance", title=name)
        write(world, fill(factions.text("titled").text, {"title": name}), 50)


@factions.during(SETTLE)
def titles_come_and_go(world: World) -> None:
    for id, title in world.each(Title):
        if title.when and holds(world, title.when):
            _confer(world, id)
        elif title.when and world.has(id, Held):
            world.drop(id, Held)
            announce(world, factions.text("untitled"), title=title.name)


def _honoured_by(world: View, who: Id, whom: Id) -> list[Title]:
    if whom != PLAYER or not world.ids(Held) or any(UNRECOGNISED(world, who, PLAYER)):
        return []
    own = set(circles(world, who))
    held = (world.of(id, Title) for id in world.ids(Held))
    return [title for title in held if not title.among or not own.isdisjoint(title.among)]


@factions.extend(REPUTATION)
def a_title_counts(world: View, who: Id, whom: Id) -> Iterator[Regard]:
    for title in _honoured_by(world, who, whom):
        yield Regard(title.trust, title.fear, title.liking)


@factions.extend(PRICE)
def a_title_pays(world: View, merchant: Id, customer: Id, thing: Id) -> Iterator[tuple[str, int]]:
    for title in _honoured_by(world, merchant, customer):
        yield fill(factions.text("title-price").text, {"title": title.name}), title.prices


@factions.extend(ANSWERS)
def greeted_by_title(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    gap = since_meeting(world, speaker, act.actor)
    if act.manner == "greet" and not act.other and (gap is None or gap > 10):
        for title in _honoured_by(world, speaker, act.actor):
            lines = title.greeting or factions.text("hailed").tellings
            worded = tuple(fill(line, {"title": title.name}) for line in lines)
            # A stock hail can wait until they have introduced themselves in the words written for them.
            weight = weights.IN_PASSING if gap is None and not title.greeting else weights.RECOGNITION
            yield Answer(weight, "", Speech(worded, "greet", why=f"honours {title.name}"))


@factions.add
class Titled(Condition):
    """The player holds a title."""

    title: TitleId

    def holds(self, world: View) -> bool:
        return world.has(self.title, Held)


@factions.add
class Entitle(Effect):
    """The player is given a title."""

    title: TitleId

    def apply(self, world: World) -> None:
        _confer(world, self.title)
