"""The deeds and misses that move a clock. Nothing that is merely tried out does."""

from collections.abc import Iterator

from tellwright.core import PLAYER, SETTLE, Id, View, World, holds
from tellwright.english import fill
from tellwright.modules.attempts import Affordances
from tellwright.modules.bodies import Died
from tellwright.modules.checks import Missed
from tellwright.modules.combat import FightEnded
from tellwright.modules.deeds import DeedDone
from tellwright.modules.fronts.clocks import Progress, coming, filled, running, tick
from tellwright.modules.fronts.dangers import Front, Lever
from tellwright.modules.fronts.module import fronts
from tellwright.modules.pacing import stir
from tellwright.modules.senses import noun_for
from tellwright.modules.space import where

_A_DEATH = 2


def levers(world: View, id: Id) -> Iterator[tuple[str, Lever, int]]:
    """Those of a running front that are not spent, each with its key and the segments that it fills."""
    front, progress, portent = world.of(id, Front), world.of(id, Progress), coming(world, id)
    groups = (
        (f"portent {progress.passed}", portent.delays if portent else (), -1),
        ("delay", front.delays, -1),
        ("hasten", front.hastens, 1),
    )
    for name, group, direction in groups:
        for index, lever in enumerate(group):
            if (key := f"{name} {index}") not in progress.spent:
                yield key, lever, direction * lever.by


def _spend(world: World, id: Id, key: str) -> None:
    world.update(id, Progress, spent=(*world.of(id, Progress).spent, key))


def _cause(world: View, key: str, subject: Id) -> str:
    return fill(fronts.text(f"cause-{key}").text, {"subject": noun_for(world, PLAYER, subject)})


@fronts.during(SETTLE)
def pull_levers(world: World) -> None:
    for id in running(world):
        for key, lever, segments in levers(world, id):
            if lever.each is None and holds(world, lever.when):
                _spend(world, id, key)
                tick(world, id, segments)


@fronts.on(DeedDone)
def deeds_tell(world: World, event: DeedDone) -> None:
    for id in running(world):
        for _, lever, segments in levers(world, id):
            if lever.each and lever.each.fits(world, event) and holds(world, lever.when):
                tick(world, id, segments)


@fronts.on(Died)
def deaths_tell(world: World, event: Died) -> None:
    for id in world.find(Front, event.who):
        front = world.of(id, Front)
        seen = where(world, event.who) == where(world, PLAYER)
        cause = _cause(world, "death", event.who) if seen else ""
        if event.who in front.cast:
            tick(world, id, -_A_DEATH, cause)
        elif event.who in front.opposed_by:
            tick(world, id, _A_DEATH, cause)


@fronts.on(Missed)
def misses_tell(world: World, event: Missed) -> None:
    """A miss counts once for each target, never for an improvised try, and never fills a clock."""
    act = event.act
    if act.actor != PLAYER or (act.verb == "attempt" and not world.has(act.target, Affordances)):
        return
    for id in world.find(Front, act.target or ""):
        front, portent, key = world.of(id, Front), coming(world, id), f"miss {act.target}"
        at_stake = act.target in (*front.cast, *front.concerns) and key not in world.of(id, Progress).spent
        if at_stake and portent and filled(world, id) < portent.segments - 2:
            _spend(world, id, key)
            tick(world, id, cause=_cause(world, "miss", act.target or ""))


@fronts.on(FightEnded)
def a_fight_is_a_peak(world: World, event: FightEnded) -> None:
    stir(world)
