"""Going from one zone to the next, and travelling to any that is known."""

from collections.abc import Callable, Iterator

from tellwright.core import (
    BEGIN,
    HOUR,
    PLAYER,
    ROUND,
    SETTLE,
    Act,
    Component,
    Done,
    Event,
    Id,
    Refusal,
    Sign,
    View,
    World,
    derived,
    holds,
    pass_time,
    perform,
    refusal,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.people.module import people
from tellwright.modules.senses import Hidden, known, learn, note, sees
from tellwright.modules.space import (
    Door,
    Exit,
    Lock,
    Zone,
    carries,
    exit_between,
    exits,
    is_shut,
    move,
    route,
    walk,
    where,
)


@people.add
class CameFrom(Component):
    zone: Id | None = None


class Left(Event):
    actor: Id
    zone: Id
    exit: Id | None

    def sign(self, world: View) -> Sign | None:
        if self.actor == PLAYER:
            return Sign(people.text("left"), self.actor, self.exit, zone=self.zone, verb="go", kind="set-off")
        wording = people.text("left" if sees(world, PLAYER, self.exit) else "left-unseen")
        exit = self.exit if wording.key == "left" else None
        return Sign(wording, self.actor, exit, zone=self.zone, verb="go", kind="left")


class Entered(Event):
    actor: Id
    zone: Id
    origin: Id | None
    in_company: bool = False
    """They came along with the player, which goes without saying."""

    def sign(self, world: View) -> Sign | None:
        if self.in_company:
            return None
        cue = f"step.{world.of(self.zone, Zone).floor}"
        if self.actor != PLAYER:
            return Sign(people.text("arrived"), self.actor, verb="go", cue=cue)
        wording = people.text("entered" if self.origin else "began")
        return Sign(wording, self.actor, self.zone, verb="go", kind="entered", cue=cue if self.origin else "")


class Paused(Event):
    goal: Id

    def sign(self, world: View) -> Sign:
        return Sign(people.text("on-the-way"), PLAYER, self.goal, reach="private")


def relocate(world: World, person: Id, zone: Id | None, *, in_company: bool = False) -> None:
    """Move someone, seen to leave and to arrive, whether or not there is a way."""
    origin = where(world, person)
    if origin is not None and origin != zone:
        world.emit(Left(person, origin, exit_between(world, origin, zone)))
    move(world, person, zone)
    if zone is not None and origin != zone:
        _arrive(world, person, zone, origin, in_company=in_company)


def _arrive(world: World, person: Id, zone: Id, origin: Id | None, *, in_company: bool = False) -> None:
    if person == PLAYER:
        row = known(world, person, zone)
        note(world, person, zone, visits=row.visits + 1 if row else 1)
        world.put(person, CameFrom(origin))
    world.emit(Entered(person, zone, origin, in_company))


@people.during(BEGIN)
def arrive_in_the_world(world: World) -> None:
    if zone := where(world, PLAYER):
        _arrive(world, PLAYER, zone, None)


def _visited(world: View, who: Id, zone: Id) -> bool:
    row = known(world, who, zone)
    return row is not None and row.visits > 0


def passable(world: View, who: Id, exit: Id) -> Refusal | None:
    """Why they could not take an exit, if they stood before it."""
    way = world.of(exit, Exit).way
    if who == PLAYER and not holds(world, way.when):
        return people.refuse("barred" if way.otherwise else "blocked", why=way.otherwise)
    lock = world.get(way.door, Lock)
    if lock and lock.locked and not carries(world, who, lock.key):
        return people.refuse("locked", way.door)
    return None


def cut_off(world: View, zone: Id | None) -> bool:
    """Whether the story has yet to open a way there. Locks and hidden doors are the player's own affair."""
    here = where(world, PLAYER)
    if zone == here or not world.has(zone, Zone):
        return False
    return not route(world, here, zone, lambda id: holds(world, world.of(id, Exit).way.when))


def _findable(world: View, exit: Id) -> bool:
    return not world.has(world.of(exit, Exit).way.door, Hidden)


@derived
def _quickest(world: View, who: Id, origin: Id | None, goal: Id | None) -> list[Id]:
    """It may search the whole map, so it is kept apart from what they know, which changes at every step."""
    return route(world, origin, goal, lambda id: _findable(world, id) and not passable(world, who, id))


def _journey(world: View, act: Act) -> list[Id]:
    return _best_way(world, act.actor, where(world, act.actor), act.target)


@derived
def _best_way(world: View, who: Id, origin: Id | None, goal: Id | None) -> list[Id]:
    """One that is familiar and open, unless it is far longer than a new one."""

    def familiar(id: Id) -> bool:
        return _findable(world, id) and (who != PLAYER or _visited(world, PLAYER, world.of(id, Exit).origin))

    def by(usable: Callable[[Id], bool]) -> list[Id]:
        return route(world, origin, goal, usable)

    def minutes(way: list[Id]) -> int:
        return sum(world.of(id, Exit).way.minutes for id in way)

    known_way = by(lambda id: familiar(id) and not passable(world, who, id))
    if known_way and minutes(known_way) <= HOUR:
        return known_way
    quickest = _quickest(world, who, origin, goal)
    if known_way and minutes(known_way) <= minutes(quickest) + HOUR:
        return known_way
    return quickest or by(familiar) or by(lambda id: _findable(world, id))


@people.add
class Bound(Component):
    """On the player: where they last set out for, until they get there."""

    zone: Id | None = None


@people.on(Entered)
def journey_ends(world: World, event: Entered) -> None:
    if world.of(event.actor, Bound).zone == event.zone:
        world.drop(event.actor, Bound)


@people.rewrite("go")
def carry_on(world: View, act: Act) -> Act | None:
    """To where they were bound, or else by the one way that does not lead back."""
    if act.manner != "onward":
        return None
    ways = (id for id in exits(world, where(world, act.actor)) if sees(world, act.actor, id))
    ahead = [id for id in ways if world.of(id, Exit).way.to != world.of(act.actor, CameFrom).zone]
    goal = world.of(act.actor, Bound).zone or (ahead[0] if len(ahead) == 1 else None)
    return Act(act.actor, "go", goal) if goal else replace(act, words="")


@people.rewrite("go")
def find_the_exit(world: View, act: Act) -> Act | None:
    if act.manner == "onward":
        return None
    here = where(world, act.actor)
    ways = [id for id in exits(world, here) if sees(world, act.actor, id)]
    target = act.target
    if target is None and (act.manner == "back" or len(ways) != 1):
        target = world.of(act.actor, CameFrom).zone if act.manner == "back" or not act.words else None
    elif target is None and not act.words:
        target = ways[0]
    for id in ways:
        way = world.of(id, Exit).way
        if target is not None and target in (id, way.to, way.door):
            return replace(act, target=id)
    if sees(world, act.actor, target) and world.kind(target) != "zone" and not world.has(target, Door):
        return Act(act.actor, "attempt", target, manner="approach", words=act.words)
    return replace(act, target=target)


def a_way_out(world: View, act: Act) -> Refusal | None:
    if act.target is None:
        return people.refuse("no-such-way" if act.words else "where-to")
    if not world.has(act.target, Exit) or not sees(world, act.actor, act.target):
        return people.refuse("whereabouts")
    return passable(world, act.actor, act.target)


@people.verb("go", checks=[a_way_out])
def go(world: World, act: Act) -> Done:
    """Go through an exit, or to any place that you know the way to."""
    way = world.of(act.target, Exit).way
    if is_shut(world, way.door) and perform(world, Act(act.actor, "open", way.door)).status != "done":
        return Done(failed=True)
    relocate(world, act.actor, way.to)
    return Done(minutes=max(1, way.minutes))


def a_known_way(world: View, act: Act) -> Refusal | None:
    if act.target == where(world, act.actor):
        return people.refuse("already-there")
    journey = _journey(world, act)
    return refusal(world, replace(act, target=journey[0])) if journey else people.refuse("no-known-way")


@people.verb("go", checks=[a_known_way], when=lambda world, act: world.has(act.target, Zone))
def travel(world: World, act: Act) -> Done:
    # The player stops at the first place that is new to them. Anyone else goes one leg in a turn.
    *legs, last = _journey(world, act)
    if act.actor == PLAYER:
        world.put(PLAYER, Bound(act.target))
        learn(world, PLAYER, act.target or "")  # Someone who is sought may be in a place never heard of.
    for leg in legs:
        onward = act.actor == PLAYER and _visited(world, PLAYER, world.of(leg, Exit).way.to)
        result = perform(world, replace(act, target=leg))
        if result.status != "done" or not onward:
            if result.status == "done" and act.actor == PLAYER:
                world.emit(Paused(act.target or ""))
            return Done(failed=result.status != "done", minutes=result.minutes)
        SETTLE(world)
        ROUND(world)
        pass_time(world, result.minutes)
        if world.interrupted:
            if not refusal(world, act):
                world.emit(Paused(act.target or ""))
            return Done(minutes=0)
    result = perform(world, replace(act, target=last))
    return Done(failed=result.status != "done", minutes=result.minutes)


@people.extend(SUGGESTIONS)
def places_to_go(world: View, observer: Id) -> Iterator[Suggestion]:
    here = where(world, observer) or ""

    def explorable(id: Id) -> bool:
        exit = world.of(id, Exit)
        seen = _visited(world, observer, exit.origin) and not world.has(exit.way.door, Hidden)
        return seen and not passable(world, observer, id)

    if (goal := world.of(observer, Bound).zone) and not _visited(world, observer, goal):
        yield Suggestion(45, "go to {target}", Act(observer, "go", goal))
    for id in exits(world, here):
        row = known(world, observer, world.of(id, Exit).way.to)
        visits = row.visits if row else 0
        yield Suggestion(max(2, 12 - visits) if visits else 30, "go to {target}", Act(observer, "go", id))
    unexplored = (way for way in walk(world, here, explorable) if not _visited(world, observer, way[0]))
    zone, legs = next(unexplored, (None, []))
    if zone and not exit_between(world, here, zone):
        far = sum(world.of(id, Exit).way.minutes for id in legs) > HOUR
        yield Suggestion(3 if far else 25, "go to {target}", Act(observer, "go", zone))
