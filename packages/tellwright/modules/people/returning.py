"""Someone who was called away walks home, a zone at a time, by the player's own action."""

from tellwright.core import (
    PLAYER,
    Act,
    Alarm,
    Component,
    Effect,
    Hook,
    Id,
    PersonId,
    View,
    World,
    cancel,
    perform,
    schedule,
)
from tellwright.modules.bodies import alive
from tellwright.modules.people.going import passable, relocate
from tellwright.modules.people.module import people
from tellwright.modules.people.turns import awake
from tellwright.modules.space import In, release, route, slot_at, where

_TRIES_AGAIN = 30

DETAINED = Hook[[Id], bool]()
"""Yield True while something keeps them from walking on."""


@people.add
class Homeward(Component):
    home: Id | None = None
    """With none, they are going back to their routine."""


def home_of(world: View, person: Id) -> Id | None:
    """What `go_home` must be given to undo calling them away now."""
    if walking := world.get(person, Homeward):
        return walking.home
    return where(world, person) if world.has(person, In) else None


def turn_aside(world: World, person: Id) -> None:
    """If they were walking home, they stop where they are."""
    world.drop(person, Homeward)
    cancel(world, f"homeward {person}")


def resume(world: World, person: Id) -> None:
    """Put them back in their routine at once, in sight of whoever is there."""
    slot = slot_at(world, person, world.now)
    if slot and alive(world, person) and world.has(person, In):
        turn_aside(world, person)
        relocate(world, person, slot.in_)
        release(world, person)


def go_home(world: World, person: Id, home: Id | None) -> None:
    """They set out for a zone, or with none for wherever their routine has them."""
    if home is not None or world.has(person, In):
        world.put(person, Homeward(home))
        WalkOn(person).fire(world)


def _walk(world: World, person: Id, goal: Id) -> int:
    """Go one leg, and return the minutes until the next."""
    here = where(world, person)
    if not awake(world, person) or any(DETAINED(world, person)):
        return _TRIES_AGAIN
    exits = route(world, here, goal, lambda exit: not passable(world, person, exit))
    if exits and (result := perform(world, Act(person, "go", exits[0]))).status == "done":
        return result.minutes
    # A story may need them at home, so a locked door holds them only while the player can see that it does.
    if here != where(world, PLAYER) or not route(world, here, goal):
        relocate(world, person, goal)
    return _TRIES_AGAIN


@people.add
class WalkOn(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        who, home = self.who, world.of(self.who, Homeward).home
        slot = slot_at(world, who, world.now)
        goal = home or (slot.in_ if slot else None)
        if goal is None or not alive(world, who) or where(world, who) is None:
            turn_aside(world, who)
            return
        if where(world, who) != goal:
            schedule(world, f"homeward {who}", world.now + _walk(world, who, goal), self)
        if where(world, who) == goal and world.has(who, Homeward):
            turn_aside(world, who)
            if home is None:
                release(world, who)


@people.add
class Resume(Effect):
    """Someone goes back to their routine."""

    who: PersonId

    def apply(self, world: World) -> None:
        resume(world, self.who)
