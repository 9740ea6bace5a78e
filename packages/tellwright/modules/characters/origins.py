"""Archetypes, backgrounds, traits and flaws. All four are the same bundle of changes to a character."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tellwright.core import (
    AUDIT,
    Complaint,
    Component,
    Conditions,
    Effects,
    Id,
    Kind,
    Label,
    PersonId,
    Ref,
    ThingId,
    View,
    World,
    replace,
)
from tellwright.english import capital, fill, listing
from tellwright.modules.abilities import Ability, AbilityId
from tellwright.modules.basics import Name
from tellwright.modules.bodies import Vitality
from tellwright.modules.characters.module import characters
from tellwright.modules.checks import APPROACHES, stat_for, unknown_stats
from tellwright.modules.minds import Regard
from tellwright.modules.trade import money

Sort = Literal["archetype", "background", "trait", "flaw"]
SORTS: tuple[Sort, ...] = ("archetype", "background", "trait", "flaw")
OriginId = Annotated[str, Ref(*SORTS)]

for _sort in SORTS:
    characters.section(f"{_sort}s", _sort)


@characters.facet(*SORTS, always=True)
class Origin(Component):
    name: str = ""
    """It defaults to the id. The first of each section is the default character's."""
    about: str = ""
    stats: dict[str, int] = {}
    """Added to the player's own."""
    health: int = 0
    coins: int = 0
    gear: tuple[ThingId, ...] = ()
    """Things that start offstage. What can be worn or wielded is."""
    abilities: tuple[AbilityId, ...] = ()
    learns: tuple[AbilityId, ...] = ()
    """Abilities that can be chosen as advances."""
    rolls: dict[Label, int] = {}
    """Added to rolls, by verb, manner or approach: {unlock: 1, grapple: 2, charm: -1}."""
    when: Conditions = ()
    """The `rolls` count only while these hold."""
    knows_of: tuple[Annotated[str, Ref()], ...] = ()
    known_by: dict[PersonId, Regard] = {}
    """Who knows the character already, and what they think of them."""
    then: Effects = ()
    """They happen as the game begins."""

    def install(self, world: World, id: Id) -> None:
        world.put(id, replace(self, name=self.name or capital(id.replace("-", " "))))


def origins(world: View, sort: Sort) -> list[Id]:
    """As the author ordered them."""
    return sorted(world.find(Kind, sort), key=lambda id: world.of(id, Kind).place)


def roll_changes(world: View, origin: Origin) -> list[str]:
    """An approach goes by the name of the world's stat for it."""
    stats: dict[str, str] = {approach: stat_for(world, approach) for approach in APPROACHES}
    changes = [f"{amount:+} {stats.get(name, name)}" for name, amount in origin.rolls.items()]
    sometimes = characters.text("sometimes").text
    return [fill(sometimes, {"change": change}) for change in changes] if origin.when else changes


def outline(world: View, id: Id) -> str:
    """What choosing it gives, in a line."""
    origin = world.of(id, Origin)
    gives = [f"{amount:+} {name}" for name, amount in sorted(origin.stats.items(), key=lambda pair: -pair[1])]
    gives += [f"{origin.health:+} {world.one(Vitality).health_name}"] * bool(origin.health)
    gives += roll_changes(world, origin)
    gives += [world.of(thing, Name).noun.name for thing in origin.gear]
    gives += [world.of(ability, Ability).name for ability in origin.abilities]
    gives += [money(world, origin.coins)] * (origin.coins > 0)
    if origin.known_by:
        people = listing(world.of(who, Name).noun.the for who in origin.known_by)
        gives.append(fill(characters.text("known-to").text, {"people": people}))
    return f"{origin.about} ({', '.join(gives)})".strip() if gives else origin.about


@characters.extend(AUDIT)
def their_stats_exist(world: View) -> Iterator[Complaint]:
    for id, origin in world.each(Origin):
        yield from unknown_stats(world, id, origin.stats)
