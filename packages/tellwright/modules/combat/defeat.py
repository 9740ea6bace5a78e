"""What it means for the player to lose."""

from collections.abc import Callable, Iterator

from tellwright.core import PLAYER, Data, Event, Hook, Id, Sign, View, World, pass_time
from tellwright.modules.bodies import Health, injure, kill
from tellwright.modules.combat.fights import end_fight
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.outcomes import Surrendered, note_loss
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Roused, foes
from tellwright.modules.combat.tempers import calm, rouse

_OUT_FOR = 20


class Fate(Data):
    weight: int
    """The weightiest happens. The engine's own is 0, the world's 20, and a foe's own 40 to 60."""
    happen: Callable[[World], None] | None = None
    """Runs once the fight is over, the foes have stood down and the player is awake."""
    fatal: bool = False


DEFEATS = Hook[[Id, bool], Fate]()
"""The victor, and whether the player gave up: what might become of the player."""


class Defeated(Event):
    """The player has lost a fight, and lives."""

    by: Id
    surrendered: bool

    def sign(self, world: View) -> Sign | None:
        if self.surrendered:
            return None
        return Sign(combat.text("defeated"), self.by, PLAYER, cue="fall", beat="loss")


def fate(world: View, victor: Id, *, surrendered: bool = False) -> Fate:
    return max(DEFEATS(world, victor, surrendered), key=lambda one: one.weight)


def lose(world: World, victor: Id, *, surrendered: bool = False) -> None:
    chosen = fate(world, victor, surrendered=surrendered)
    if chosen.fatal:
        kill(world, PLAYER, victor)
        return
    note_loss(world, PLAYER, "surrendered" if surrendered else "subdued")
    for foe in foes(world):
        rouse(world, foe)
        calm(world, foe, for_good=False)
    if surrendered:
        world.emit(Surrendered(PLAYER, victor))
    health = world.of(PLAYER, Health)
    world.update(PLAYER, Health, now=health.now or max(1, health.most // 3))
    world.emit(Defeated(victor, surrendered))
    if not surrendered:
        world.emit(Fought("woke", PLAYER))
        injure(world, PLAYER)
    end_fight(world, won=False)
    pass_time(world, 0 if surrendered else _OUT_FOR)
    world.interrupted = True
    if chosen.happen:
        chosen.happen(world)


@combat.extend(DEFEATS)
def only_killers_kill(world: View, victor: Id, surrendered: bool) -> Iterator[Fate]:
    roused = world.get(victor, Roused)
    yield Fate(0, fatal=not surrendered and roused is not None and roused.by_nature)
