"""What teaches the player: failures, fights, talk and work."""

from tellwright.core import (
    PLAYER,
    Component,
    Effect,
    World,
)
from tellwright.modules.bodies import alive
from tellwright.modules.bounties import BountyEnded
from tellwright.modules.characters.advances import Grew, Growth, options
from tellwright.modules.characters.module import characters
from tellwright.modules.checks import Rolled
from tellwright.modules.combat import FightEnded, FightStarted, in_fight
from tellwright.modules.talk import Swayed


@characters.add
class Lesson(Component):
    """Kept under "lesson WHAT". Nothing teaches twice, so repetition earns nothing."""


@characters.add
class Bout(Component):
    """On the player, during a fight."""

    foe: str = ""
    """Empty if the player picked the fight. Bullying teaches nothing."""
    misses: int = 0


def earn(world: World, amount: int, why: str = "") -> None:
    old = world.of(PLAYER, Growth)
    if amount > 0 and alive(world, PLAYER):
        world.update(PLAYER, Growth, points=old.points + amount)
        world.emit(Grew("earned" if why else "earned-bare", amount, why))
        if old.points < old.needed <= old.points + amount and options(world):
            world.emit(Grew("advance-due"))


def _new(world: World, lesson: str) -> bool:
    new = not world.has(f"lesson {lesson}", Lesson)
    world.put(f"lesson {lesson}", Lesson())
    return new


@characters.on(Rolled)
def learn_from_failure(world: World, event: Rolled) -> None:
    act = event.act
    if act.actor != PLAYER or event.roll.outcome != "failure" or not _new(world, f"{act.verb} {act.target}"):
        return
    if in_fight(world):  # Counted when it is over, to keep the account of a fight short.
        world.update(PLAYER, Bout, misses=world.of(PLAYER, Bout).misses + 1)
    else:
        earn(world, 1, characters.text("why-failure").text)


@characters.on(FightStarted)
def square_up(world: World, event: FightStarted) -> None:
    world.put(PLAYER, Bout("" if event.picked else event.foe))


@characters.on(FightEnded)
def learn_from_a_fight(world: World, event: FightEnded) -> None:
    bout = world.of(PLAYER, Bout)
    world.drop(PLAYER, Bout)
    won = event.won and bool(bout.foe) and _new(world, f"beat {bout.foe}")
    earn(world, 2 * won + min(2, bout.misses), characters.text("why-fight" if won else "why-failure").text)


@characters.on(Swayed)
def learn_from_talk(world: World, event: Swayed) -> None:
    if event.act.actor == PLAYER and event.way != "bribe" and _new(world, f"swayed {event.act.target}"):
        earn(world, 1, characters.text("why-swayed").text)


@characters.on(BountyEnded)
def learn_from_work(world: World, event: BountyEnded) -> None:
    if event.taken and event.fate == "completed":
        earn(world, 3, characters.text("why-job").text)


@characters.add
class Experience(Effect):
    """The player gains experience. The first advance takes 6."""

    amount: int = 1
    why: str = ""

    def apply(self, world: World) -> None:
        earn(world, self.amount, self.why)
