"""When the player's fight starts and ends."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    SETTLE,
    WORLD,
    Act,
    Component,
    Condition,
    Event,
    Id,
    Refusal,
    Sign,
    View,
    World,
)
from tellwright.english import listing
from tellwright.modules.basics import TENSION
from tellwright.modules.bodies import Health, alive, injure
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, Style
from tellwright.modules.combat.outcomes import has_run
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Bound, Fight, Hostile, Roused, foes, in_fight, is_hostile
from tellwright.modules.combat.tempers import provoke
from tellwright.modules.people import Left, awake, others_here
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import who_is_in
from tellwright.modules.statuses import cure


class FightStarted(Event):
    foe: Id
    picked: bool = False
    """The player set on someone who meant no harm."""

    def sign(self, world: View) -> Sign:
        seen = [noun_for(world, PLAYER, id).the for id in foes(world) if sees(world, PLAYER, id)]
        wording = combat.text("combat-start-several" if len(seen) > 1 else "combat-start")
        slots: dict[str, str | int] = {"foes": listing(seen)}
        return Sign(wording, PLAYER, self.foe, slots=slots, kind="combat-start", beat="tension")


class FightEnded(Event):
    won: bool = True
    """False if the player left, hid or was beaten."""

    def sign(self, world: View) -> Sign:
        wording = combat.text("combat-end" if self.won else "combat-left")
        return Sign(wording, PLAYER, kind="combat-end", outcome="success" if self.won else "failure")


@combat.add
class Ambush(Component):
    """The player's last surprise attack on someone peaceable. The fight only starts if they stay up."""

    target: Id | None = None
    minute: int = 0


def start_fight(world: World, foe: Id, *, picked: bool = False) -> None:
    if world.has(WORLD, Fight):
        return
    world.put(WORLD, Fight())
    world.interrupted = True
    world.emit(FightStarted(foe, picked))
    for other in others_here(world, PLAYER):
        if foe in world.of(other, Style).backs and not is_hostile(world, other):
            provoke(world, other)
            world.emit(Fought("joined", other, foe))


def end_fight(world: World, *, won: bool) -> None:
    if not world.has(WORLD, Fight):
        return
    world.drop(WORLD, Fight)
    for id in world.ids(Fighter):
        world.drop(id, Fighter)
        cure(world, id, "held", quietly=True)
    if alive(world, PLAYER):
        world.emit(FightEnded(won))


@combat.during(SETTLE)
def start_or_end_the_fight(world: World) -> None:
    present = foes(world)
    if present:
        ambush = world.one(Ambush)
        start_fight(world, present[0], picked=ambush.target in present and world.now <= ambush.minute + 1)
        if world.of(PLAYER, Fighter).held_by not in (None, *present):
            world.update(PLAYER, Fighter, held_by=None)
            cure(world, PLAYER, "held")
    elif world.has(WORLD, Fight):
        fighting = (id for id in others_here(world, PLAYER) if is_hostile(world, id))
        end_fight(world, won=not any(fighting))


@combat.on(Left)
def leave_the_fight_behind(world: World, event: Left) -> None:
    if event.actor != PLAYER:
        return
    end_fight(world, won=False)
    # Mercy lasts only while the player stays beaten. Otherwise losing would be a way past a sentry.
    for id in who_is_in(world, event.zone) if world.ids(Roused) else ():
        roused = world.get(id, Roused)
        if (
            roused
            and roused.by_nature
            and awake(world, id)
            and not world.has(id, Bound)
            and not has_run(world, id)
        ):
            world.put(id, Hostile(True))


@combat.on(FightEnded)
def count_the_cost(world: World, event: FightEnded) -> None:
    health = world.of(PLAYER, Health)
    if event.won and health.now * 4 <= health.most:
        injure(world, PLAYER)


@combat.check("rest", "search", "read", "buy", "sell")
def no_time_for_that(world: View, act: Act) -> Refusal | None:
    return combat.refuse("not-in-a-fight") if in_fight(world, act.actor) else None


@combat.extend(TENSION)
def danger(world: View, observer: Id) -> Iterator[int]:
    if in_fight(world, observer):
        yield 50 + 15 * len(foes(world))


@combat.add
class Fighting(Condition):
    """The player is in a fight."""

    def holds(self, world: View) -> bool:
        return in_fight(world)
