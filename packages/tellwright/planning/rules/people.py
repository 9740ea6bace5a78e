"""Finding people, and bringing them somewhere."""

from collections.abc import Iterator

from tellwright.core import DAY, HOUR, PLAYER, Id, View
from tellwright.modules.bodies import alive
from tellwright.modules.bounties import Bounty
from tellwright.modules.bounties.clauses import JobIs
from tellwright.modules.bounties.kinds import Delivered, InSight
from tellwright.modules.companions.clauses import IsCompanion
from tellwright.modules.encounters.meetings import Encounter, Peril
from tellwright.modules.people import asleep, awake, current_slot
from tellwright.modules.people.following import IsFollowing
from tellwright.modules.space import Exit, In, Routine, Slot, Zone, exit_between, exits, where
from tellwright.modules.space.places import At, Has, With
from tellwright.modules.trade import Shop
from tellwright.planning.goals import PRESSURE, Leverage, Light, Meets, Resumed, Sees, Trades, Unhidden, at
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.rules import places, things
from tellwright.planning.rules.times import week_ahead
from tellwright.planning.ways import (
    FIGHT,
    Goal,
    Step,
    Way,
    assumed,
    doing,
    remote,
    roaming,
    waiting,
)


def _finding(means: Means, who: Id, *, visible: bool = True, alert: bool = False) -> Iterator[Way]:
    world = means.world

    def there(zone: Id) -> tuple[Goal, ...]:
        return (Unhidden(who), Light(zone), at(zone)) if visible else (at(zone),)

    def fit(slot: Slot | None) -> bool:
        return not alert or slot is None or not (slot.asleep or slot.attention == "engrossed")

    now = where(world, who)
    if now and fit(current_slot(world, who)):
        yield Way(there(now), partial=True)
    if world.has(who, In):
        if world.of(who, Routine).routine and alive(world, who):
            yield from (
                Way((Resumed(who), *there(slot.in_)), partial=True) for slot in world.of(who, Routine).routine
            )
    else:
        soonest: dict[Id, int] = {}
        for minute, slot in week_ahead(world, who):
            if fit(slot):
                soonest.setdefault(slot.in_, minute)
        yield from (waiting(world.now, minute, *there(zone)) for zone, minute in soonest.items())
    for place in means.causes.destinations.get(who, ()):
        if (zone := where(world, place)) and zone != now:
            yield Way((At((place,), who), *there(zone)), partial=True)
    yield from _brought_on(means, who)
    if now:
        yield remote()


def _courting_danger(world: View, meeting: Encounter) -> Iterator[Way]:
    """Out of a dangerous zone and in again, as often as encounters may come."""
    for zone in meeting.in_ or world.ids(Peril):
        for out in exits(world, zone)[:2] if world.of(zone, Peril).danger else ():
            if back := exit_between(world, world.of(out, Exit).way.to, zone):
                there, again = (doing("go", "go to {target}", exit) for exit in (out, back))
                yield Way(
                    (*meeting.when, at(zone)), (*there, Step("wait", span=HOUR), *again), FIGHT, partial=True
                )
    yield roaming(*meeting.when)


def _brought_on(means: Means, who: Id) -> Iterator[Way]:
    world = means.world
    for id, job in world.each(Bounty):
        if who in job.against and job.target and (zone := where(world, job.target)):
            yield Way((JobIs(id), at(zone)), (Step("wait", span=job.after),), 10, partial=True)
    for _, meeting in world.each(Encounter):
        if who in meeting.who:
            yield from _courting_danger(world, meeting)
    yield from means.loose_ends(who)


@rule(Sees, InSight)
def _see(means: Means, goal: Sees | InSight) -> Iterator[Way]:
    id = goal.id if isinstance(goal, Sees) else goal.what
    if means.world.has(id, Zone):
        yield Way((at(id),))
    else:
        yield from _finding(means, id) if means.world.kind(id) == "person" else things.seeing(means, id)


@rule(With)
def _with(means: Means, goal: With) -> Iterator[Way]:
    world = means.world
    if world.kind(goal.who) == "person":
        yield from _finding(means, goal.who, visible=False)
        return
    for outer in filter(None, (goal.who, *means.causes.destinations.get(goal.who, ()))):
        if zone := where(world, outer):
            yield Way((at(zone),) if outer == goal.who else (At((outer,), goal.who), at(zone)), partial=True)
    yield remote()


@rule(Meets)
def _meet(means: Means, goal: Meets) -> Iterator[Way]:
    world, who = means.world, goal.id
    if not alive(world, who):
        return
    slot = current_slot(world, who)
    if asleep(world, who):
        yield Way((Sees(who),), doing("talk", "wake {target}", who), 8, partial=True)
    elif not awake(world, who):
        yield waiting(world.now, world.now + 30, Sees(who))
    elif slot and slot.attention == "engrossed":
        yield Way((Leverage(who, PRESSURE), Sees(who)), cost=8, partial=True)
    if awake(world, who) or asleep(world, who):
        yield from _finding(means, who, alert=True)
    yield assumed(Sees(who))


@rule(Trades)
def _shop(means: Means, goal: Trades) -> Iterator[Way]:
    world = means.world
    hours = world.of(goal.id, Shop).hours
    if not Meets(goal.id).holds(world):
        yield Way((Meets(goal.id),), partial=True)
    elif hours:
        yield waiting(world.now, world.now + ((hours.from_ - world.now) % DAY or DAY))


@rule(At)
def _at(means: Means, goal: At) -> Iterator[Way]:
    world, who = means.world, goal.who
    if len(goal.place) != 1:
        yield from (Way((At((place,), who),)) for place in goal.place)
    elif who == PLAYER:
        yield from places.entering(means, goal.place[0])
    elif world.kind(who) != "person":
        yield from things.placing(means, who, goal.place[0])
    else:
        coming = () if world.has(who, In) else week_ahead(world, who)
        if minute := next((minute for minute, slot in coming if slot.in_ == goal.place[0]), None):
            yield waiting(world.now, minute)
        elif any(slot.in_ == goal.place[0] for slot in world.of(who, Routine).routine):
            yield Way((Resumed(who),), partial=True)
        if world.has(goal.place[0], Zone):
            together = IsFollowing(who).holds(world) and With(who).holds(world)
            yield Way(
                (at(goal.place[0]),) if together else (IsFollowing(who), With(who)), cost=5, partial=True
            )
        yield remote()
        yield from means.loose_ends(who)


@rule(Delivered)
def _deliver(means: Means, goal: Delivered) -> Iterator[Way]:
    if means.world.has(goal.to, Zone):
        yield Way((Has(goal.thing), at(goal.to)), doing("use", "drop {target}", goal.thing))
        yield from means.effects(At((goal.to,), goal.thing))
        yield remote()
    else:
        yield Way((At((goal.to,), goal.thing),))


@rule(Resumed)
def _resume(means: Means, goal: Resumed) -> Iterator[Way]:
    yield assumed()


@rule(IsFollowing)
def _follow(means: Means, goal: IsFollowing) -> Iterator[Way]:
    for id in means.world.find(Bounty, f"target {goal.who}"):
        if means.world.of(id, Bounty).kind == "escort":
            yield Way((JobIs(id), Sees(goal.who)))
    yield Way((Meets(goal.who),), doing("talk", "{target}, follow me", goal.who), 20)
    yield Way((IsCompanion(goal.who),))
    yield from unknown(means, goal)
