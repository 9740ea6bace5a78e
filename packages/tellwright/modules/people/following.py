"""Someone keeps up with someone else, as a ward, a captive or a companion does."""

from collections.abc import Iterable, Iterator

from tellwright.core import PLAYER, Component, Condition, Effect, Id, PersonId, View, World
from tellwright.modules.basics import STATES, TRAITS
from tellwright.modules.bodies import Died, alive
from tellwright.modules.people.going import Entered, relocate
from tellwright.modules.people.module import people
from tellwright.modules.people.returning import turn_aside
from tellwright.modules.people.turns import awake
from tellwright.modules.space import pin, where


@people.add
class Following(Component):
    leader: Id

    def indexed(self) -> Iterable[str]:
        return (self.leader,)


def follow(world: World, who: Id, leader: Id = PLAYER) -> None:
    """They leave their routine, and go along whenever the leader leaves the zone that they are in."""
    if alive(world, who) and who not in (leader, PLAYER):
        turn_aside(world, who)
        pin(world, who)
        world.put(who, Following(leader))


def unfollow(world: World, who: Id) -> None:
    """They stay where they are. `resume` sends them back to their routine."""
    world.drop(who, Following)


def followers(world: View, leader: Id) -> tuple[Id, ...]:
    return world.find(Following, leader)


@people.on(Entered)
def keep_up(world: World, event: Entered) -> None:
    for who in followers(world, event.actor):
        if event.origin is not None and where(world, who) == event.origin and awake(world, who):
            relocate(world, who, event.zone, in_company=event.actor == PLAYER)


@people.on(Died)
def death_parts_them(world: World, event: Died) -> None:
    for who in (event.who, *followers(world, event.who)):
        unfollow(world, who)


@people.extend(STATES)
def following_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if id in followers(world, observer):
        yield "following you"


@people.extend(TRAITS)
def followers_are_marked(world: View, observer: Id, id: Id) -> Iterator[str]:
    if id in followers(world, observer):
        yield "following"


@people.add
class IsFollowing(Condition, tag="following"):
    """Someone is following the player."""

    who: PersonId

    def holds(self, world: View) -> bool:
        return self.who in followers(world, PLAYER)


@people.add
class Follows(Effect):
    """Someone starts to follow the player, or stops."""

    who: PersonId
    stop: bool = False

    def apply(self, world: World) -> None:
        (unfollow if self.stop else follow)(world, self.who)
