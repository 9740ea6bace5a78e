"""Setting someone on someone else, calming them, and how they go back to their lives afterwards."""

from tellwright.core import (
    HOUR,
    PLAYER,
    Alarm,
    Effect,
    Id,
    PersonId,
    World,
    schedule,
)
from tellwright.modules.bodies import Health, alive
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.sides import ALLIES, Bound, Feud, Hostile, Roused, foes, is_hostile
from tellwright.modules.people import go_home, home_of
from tellwright.modules.space import pin, where

COOLS_AFTER = 3 * HOUR


def rouse(world: World, who: Id) -> None:
    """Keep them here until things have been quiet for some hours."""
    if not world.has(who, Roused):
        world.put(who, Roused(home_of(world, who), where(world, who), is_hostile(world, who)))
        pin(world, who)
    schedule(world, f"cool {who}", world.now + COOLS_AFTER, CoolOff(who))


def provoke(world: World, who: Id, against: Id = PLAYER, *, deadly: bool = False) -> None:
    """Set someone on the player, or two others on each other. Only a `deadly` feud ends in a death."""
    who, against = (against, who) if who == PLAYER else (who, against)
    if who == against or not alive(world, who) or not alive(world, against):
        return
    if against == PLAYER:
        rouse(world, who)
        world.put(who, Hostile(True))
        return
    for one, other in ((who, against), (against, who)):
        rouse(world, one)
        old = world.of(one, Feud)
        world.put(one, Feud(tuple(sorted({*old.against, other})), deadly or old.deadly))


def calm(world: World, who: Id, *, for_good: bool = True) -> None:
    """They stop fighting anyone. Unless it is `for_good`, one who is hostile by nature will be again."""
    world.drop(who, Hostile)
    for other in world.of(who, Feud).against:
        world.update(other, Feud, against=tuple(id for id in world.of(other, Feud).against if id != who))
    world.drop(who, Feud)
    if for_good and world.has(who, Roused):
        world.update(who, Roused, by_nature=False)


@combat.add
class CoolOff(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        who, roused = self.who, world.of(self.who, Roused)
        if alive(world, who) and (world.has(who, Bound) or who in foes(world)):
            rouse(world, who)
            return
        calm(world, who)
        world.drop(who, Roused)
        if not alive(world, who):
            return
        world.update(who, Health, now=world.of(who, Health).most)
        if roused.by_nature:
            world.put(who, Hostile(True))
        if where(world, who) == roused.at and who not in ALLIES(world):
            go_home(world, who, roused.home)


@combat.add
class Attacks(Effect):
    """Someone turns on the player, or on someone else. They cool off after three quiet hours."""

    who: PersonId
    against: PersonId = PLAYER
    for_good: bool = False
    """They never cool off towards the player. Against anyone else, they fight to the death."""

    def apply(self, world: World) -> None:
        provoke(world, self.who, self.against, deadly=self.for_good)
        if self.for_good and self.against == PLAYER and world.has(self.who, Roused):
            world.update(self.who, Roused, by_nature=True)


@combat.add
class Calm(Effect):
    """Someone stops being hostile."""

    who: PersonId

    def apply(self, world: World) -> None:
        calm(world, self.who)
