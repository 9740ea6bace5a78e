"""Deadlines that cannot be met, and routines that cannot be kept."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from tellwright.authoring.checking.reach import OFFSTAGE
from tellwright.authoring.checking.study import Study
from tellwright.core import DAY, PLAYER, Id, View
from tellwright.english import span
from tellwright.modules.basics import tagged
from tellwright.modules.basics.logic import AllOf
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.kinds import Delivered
from tellwright.modules.calendar import WEEK
from tellwright.modules.fronts import Front
from tellwright.modules.fronts.clauses import Avert, Averted, Delay, Tick
from tellwright.modules.space import Exit, In, Routine, slot_at, walk, where
from tellwright.modules.space.places import At
from tellwright.modules.talk.overhearing import Dialogue
from tellwright.modules.trade import Shop
from tellwright.packfiles import Problem
from tellwright.planning import Doubt, Goal, chart
from tellwright.planning.charts import least_time

_SAMPLE = 15
"""Minutes between the moments at which a week is looked at."""


def _distances(study: Study, start: Id) -> dict[Id, int]:
    """An exit that could not be read may join any two zones that are in doubt, and take no time."""
    found = _walks(study.world, start)
    doubted = list(filter(study.means.in_doubt, study.written("zone")))
    if reached := [found[zone] for zone in doubted if zone in found]:
        for zone, far in (item for end in doubted for item in _walks(study.world, end).items()):
            found[zone] = min(min(reached) + far, found.get(zone, min(reached) + far))
    return found


def _walks(world: View, start: Id) -> dict[Id, int]:
    return {zone: sum(world.of(id, Exit).way.minutes for id in taken) for zone, taken in walk(world, start)}


def _haunts(study: Study, id: Id) -> set[Id]:
    """Every zone in which a person may be."""
    world = study.world
    moved = (where(world, place) for place in study.means.causes.destinations.get(id, ()))
    return {*filter(None, (where(world, id), *moved)), *(slot.in_ for slot in world.of(id, Routine).routine)}


def _soonest(study: Study, goal: Goal) -> int:
    """No route is quicker, though there may be none so quick."""
    return chart(study.means, [goal], Doubt.ASSUMED, measure=least_time).costs.get(goal, 0)


def _destinations(study: Study, job: Bounty) -> Iterator[set[Id]]:
    """Where the player must go once they have taken it. Anything else could be seen to beforehand."""
    for condition in (condition for stage in job.stages for condition in stage.done):
        if isinstance(condition, Delivered):
            yield _haunts(study, condition.to)
        elif isinstance(condition, At) and (condition.who == PLAYER or job.kind == "escort"):
            yield set(condition.place)


def jobs_out_of_time(study: Study) -> Iterator[Problem]:
    world = study.world
    for id, job in world.each(Bounty):
        if job.within:
            ways = [_distances(study, zone) for zone in _haunts(study, job.giver)]
            legs = (
                [way[to] for way in ways for to in places if to in way]
                for places in _destinations(study, job)
            )
            least = max((min(leg) for leg in legs if leg), default=0)
            least = max(least, job.after if job.kind == "defend" else 0)
            if least > job.within and not study.means.causes.destinations.get(PLAYER):
                yield study.fault(
                    id, ("within",), f"it allows {span(job.within)}, and takes at least {span(least)}"
                )
        if job.lapses and job.when and (least := _soonest(study, AllOf(job.when))) > job.lapses:
            message = f"it lapses after {span(job.lapses)}, and cannot be offered for {span(least)}"
            yield study.fault(id, ("lapses",), message)


def _can_be_put_off(study: Study, id: Id, front: Front) -> bool:
    moved = (it.effect for it in study.means.causes.all if isinstance(it.effect, Avert | Delay | Tick))
    return bool(
        front.delays
        or any(portent.delays for portent in front.portents)
        or any(effect.front == id for effect in moved)
        or any(job.front == id for _, job in study.world.each(Bounty))
    )


def fronts_too_fast(study: Study) -> Iterator[Problem]:
    for id, front in study.world.each(Front):
        if front.averted and not (
            front.when or front.dormant or front.pressure or _can_be_put_off(study, id, front)
        ):
            doom = sum(portent.after for portent in front.portents)
            deaths = len(front.cast) * 2 * max(portent.segment for portent in front.portents)
            if (least := _soonest(study, Averted(id))) > doom + deaths:
                message = f"its doom comes after {span(doom)}, and averting it takes at least {span(least)}"
                yield study.fault(id, ("averted",), message)


def routines_that_cannot_be_walked(study: Study) -> Iterator[Problem]:
    world = study.world
    distances = cache(lambda zone: _distances(study, zone))
    for id, own in world.each(Routine):
        starts = {
            day * DAY + it.at: place for place, it in enumerate(own.routine) for day in it.days or range(7)
        }
        week = sorted(starts.items())
        faults: dict[int, str] = {}
        for (start, earlier), (end, later) in pairwise([*week, *week[:1]]):
            origin, zone = own.routine[earlier].in_, own.routine[later].in_
            if tagged(world, origin, OFFSTAGE) or tagged(world, zone, OFFSTAGE):
                continue
            if zone not in distances(origin):
                faults[later] = f"no way leads from {origin!r} to {zone!r}"
            elif end != start and (far := distances(origin)[zone]) > (gap := (end - start) % WEEK):
                faults[later] = f"{zone!r} is {span(far)} from {origin!r}, and the routine allows {span(gap)}"
        yield from (study.fault(id, ("routine", place), message) for place, message in faults.items())


def _waking_week(world: View, id: Id) -> set[tuple[int, Id | None]]:
    minutes = range(0, WEEK, _SAMPLE)
    if world.has(id, In) or not world.of(id, Routine).routine:
        return {(minute, where(world, id)) for minute in minutes}
    slots = ((minute, slot_at(world, id, minute)) for minute in minutes)
    return {(minute, slot.in_) for minute, slot in slots if slot and not slot.asleep}


def never_at_the_same_time(study: Study) -> Iterator[Problem]:
    world, moved = study.world, study.means.causes.destinations
    for site in study.sites(Dialogue):
        one, other = site.owner, site.node.with_
        if not (moved.get(one) or moved.get(other)) and _waking_week(world, one).isdisjoint(
            _waking_week(world, other)
        ):
            yield study.fault(one, site.path, f"{one!r} and {other!r} are never awake in the same zone")
    for id, shop in world.each(Shop):
        if hours := shop.hours:
            length = (hours.to - hours.from_) % DAY or DAY
            if not any((minute - hours.from_) % DAY < length for minute, _ in _waking_week(world, id)):
                yield study.fault(id, ("hours",), "they are asleep for all of these hours")
