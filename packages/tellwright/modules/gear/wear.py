"""Weapons, armour and tools wear out, if the author says how long they last."""

from collections.abc import Iterator

from tellwright.core import Act, Component, Effect, Event, Id, Sign, ThingId, View, World
from tellwright.modules.basics import STATES, tagged
from tellwright.modules.checks import MODIFIERS, Approach
from tellwright.modules.combat import DAMAGE, PROTECTION, Armour, Blow, Struck, Weapon
from tellwright.modules.gear.module import gear
from tellwright.modules.locks import LockTried, tools_for
from tellwright.modules.space import holder
from tellwright.modules.things import equipped
from tellwright.modules.trade import CONDITION, MARKS, Issued, split


@gear.facet("thing")
class Durable(Component):
    durability: int = 0
    """How many hits or uses it lasts. Left out, it never wears."""
    used: int = 0
    """How many of those are gone."""
    mend_with: ThingId | None = None
    """What mending it oneself uses up."""


class Broke(Event):
    """It has worn to a worse state, which `state` names."""

    thing: Id
    state: str

    def sign(self, world: View) -> Sign:
        cue = (
            ("break.metal" if tagged(world, self.thing, "metal") else "break.wood")
            if self.state == "broken"
            else ""
        )
        wording = gear.text(f"now-{self.state}")
        return Sign(wording, holder(world, self.thing), self.thing, reach="private", cue=cue)


def wear_of(world: View, thing: Id | None) -> int:
    """A percentage of the way to broken."""
    row = world.get(thing, Durable)
    return min(100, row.used * 100 // row.durability) if row and row.durability > 0 else 0


def state_of(world: View, thing: Id | None) -> str:
    wear = wear_of(world, thing)
    return "broken" if wear == 100 else "failing" if wear >= 80 else "battered" if wear >= 50 else ""


def is_broken(world: View, thing: Id | None) -> bool:
    return wear_of(world, thing) == 100


def wear_down(world: World, thing: Id | None, uses: int = 1) -> None:
    row = world.get(thing, Durable)
    if thing is None or row is None or row.durability <= 0:
        return
    before = state_of(world, thing)
    split(world, thing, 1)
    world.update(thing, Durable, used=max(0, min(row.durability, row.used + uses)))
    if uses > 0 and (state := state_of(world, thing)) != before:
        world.emit(Broke(thing, state))


def armour_of(world: View, who: Id) -> list[Id]:
    return [id for id in equipped(world, who) if world.has(id, Armour)]


def tool_for(world: View, act: Act) -> Id | None:
    """The soundest one that would help with a lock."""
    return min(tools_for(world, act), key=lambda id: wear_of(world, id), default=None)


@gear.on(Struck)
def blows_take_their_toll(world: World, event: Struck) -> None:
    if event.amount:
        wear_down(world, event.weapon)
        for id in armour_of(world, event.target) if event.absorbed else ():
            wear_down(world, id)


@gear.on(LockTried)
def locks_take_their_toll(world: World, event: LockTried) -> None:
    wear_down(world, tool_for(world, event.act), 2 if event.outcome == "failure" else 1)


@gear.on(Issued)
def new_things_are_sound(world: World, event: Issued) -> None:
    if world.has(event.thing, Durable):
        world.update(event.thing, Durable, used=0)


@gear.extend(DAMAGE)
def a_blunted_edge(world: View, blow: Blow) -> Iterator[int]:
    if wear_of(world, blow.weapon) >= 80 and world.has(blow.weapon, Weapon):
        yield 1 - world.of(blow.weapon, Weapon).damage if is_broken(world, blow.weapon) else -1


@gear.extend(PROTECTION)
def holes_in_the_armour(world: View, blow: Blow) -> Iterator[int]:
    yield from (
        -world.of(id, Armour).protects for id in armour_of(world, blow.target) if is_broken(world, id)
    )


@gear.extend(MODIFIERS)
def a_broken_tool(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if is_broken(world, tool_for(world, act)):
        yield gear.text("broken-tool").text, -2 if act.manner == "pick" else -1


@gear.extend(STATES)
def wear_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Durable) and (state := state_of(world, id)):
        yield gear.data["states"][state]


@gear.extend(CONDITION)
def worn_things_are_worth_less(world: View, thing: Id) -> Iterator[int]:
    yield 100 - wear_of(world, thing) * 3 // 4


@gear.extend(MARKS)
def worn_things_stay_apart(world: View, thing: Id) -> Iterator[object]:
    yield world.of(thing, Durable).used


@gear.add
class WearOut(Effect, tag="wear_out"):
    """Use up some of a thing's durability, or give some back if the amount is negative."""

    thing: ThingId
    uses: int = 1

    def apply(self, world: World) -> None:
        wear_down(world, self.thing, self.uses)
