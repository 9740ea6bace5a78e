"""Following someone to wherever they are going."""

from collections.abc import Iterator

from tellwright.core import (
    HOUR,
    PLAYER,
    ROUND,
    SETTLE,
    Act,
    Component,
    Done,
    Id,
    Refusal,
    View,
    World,
    pass_time,
    perform,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.checks import Missed, check
from tellwright.modules.minds import feel, shift
from tellwright.modules.people import Left, a_person, followers
from tellwright.modules.senses import Hidden, sees
from tellwright.modules.space import Exit, Routine, next_change, route, where
from tellwright.modules.stealth.hiding import (
    CREEPING,
    Hiding,
    Stirred,
    emerge,
    is_friendly,
    is_hiding,
    suspect,
)
from tellwright.modules.stealth.module import stealth
from tellwright.modules.stealth.sneaking import not_in_a_fight
from tellwright.modules.things import reveal

_GOES_COLD = 15
_PATIENCE = 2 * HOUR


@stealth.add
class Trail(Component):
    """On the player: whom they have lately seen leave this place, and when."""

    left: dict[Id, int] = {}


def _fresh(world: View) -> list[Id]:
    return [id for id, minute in world.of(PLAYER, Trail).left.items() if world.now <= minute + _GOES_COLD]


@stealth.on(Left)
def note_the_trail(world: World, event: Left) -> None:
    if event.actor == PLAYER:
        world.drop(PLAYER, Trail)
    elif event.zone == where(world, PLAYER) and not is_hiding(world, event.actor):
        left = world.of(PLAYER, Trail).left
        world.put(PLAYER, Trail({id: left[id] for id in _fresh(world)} | {event.actor: world.now}))


@stealth.rewrite("follow")
def whoever_just_left(world: View, act: Act) -> Act | None:
    if world.kind(act.target) in ("exit", "zone"):
        return Act(act.actor, "go", act.target)
    if world.kind(act.target) not in ("person", ""):
        return Act(act.actor, "attempt", act.target, manner="follow")
    gone = _fresh(world) if act.target is None and not act.words else []
    return replace(act, target=gone[-1]) if gone else None


def a_trail(world: View, act: Act) -> Refusal | None:
    if act.actor != PLAYER:
        return None if _next_leg(world, act) else stealth.refuse("no-trail")
    if act.target in followers(world, PLAYER) and sees(world, PLAYER, act.target):
        return stealth.refuse("at-your-heels")
    if act.target in _fresh(world) and not sees(world, act.actor, act.target):
        return None
    gone = world.kind(act.target) == "person" and not sees(world, act.actor, act.target)
    return stealth.refuse("no-trail") if gone else a_person(world, act)


def _next_leg(world: View, act: Act) -> Id | None:
    return next(iter(route(world, where(world, act.actor), where(world, act.target))), None)


def _wait_for_them(world: World, target: Id) -> bool:
    end = world.now + _PATIENCE
    while where(world, target) == where(world, PLAYER) and world.now < end and not world.interrupted:
        change = next_change(world, target) if world.of(target, Routine).routine else end
        pass_time(world, min(end, change) - world.now, idle=True)
    return where(world, target) != where(world, PLAYER) and alive(world, PLAYER)


def _go_after(world: World, act: Act) -> bool:
    """They were there first, so a hidden door on the way is one that they are seen to use."""
    for leg in route(world, where(world, PLAYER), where(world, act.target)):
        if (door := world.of(leg, Exit).way.door) and world.has(door, Hidden):
            reveal(world, PLAYER, door)
        result = perform(world, Act(PLAYER, "go", leg, manner=CREEPING))
        if result.status != "done":
            return False
        if where(world, PLAYER) == where(world, act.target):
            return True
        SETTLE(world)
        ROUND(world)
        pass_time(world, result.minutes)
        if world.interrupted:
            return False
    return False


@stealth.verb("follow", checks=[not_in_a_fight, a_trail])
def follow(world: World, act: Act) -> Done:
    """Tail someone who has just left, or wait up to two hours for them to move."""
    target = act.target or ""
    if act.actor != PLAYER:
        step = Act(act.actor, "go", _next_leg(world, act), manner="sneak")
        return Done(failed=perform(world, step).status != "done")
    if not _wait_for_them(world, target):
        world.emit(Stirred("stays-put", PLAYER, target, "failure"))
        return Done(failed=True)
    outcome = check(world, act, "finesse", stealth.text("label-follow"))
    if outcome == "failure":
        emerge(world, PLAYER)
    else:
        world.put(PLAYER, Hiding(moving=True, tailing=True))
    world.interrupted = False
    arrived = _go_after(world, act)
    if is_hiding(world, PLAYER):
        world.update(PLAYER, Hiding, moving=False, tailing=False)
    key = "lost-them" if not arrived else "tail-seen" if outcome == "failure" else "tailed"
    world.emit(Stirred(key, PLAYER, target, outcome if arrived else "failure"))
    if arrived and outcome == "cost" and is_hiding(world, PLAYER):
        suspect(world, PLAYER, target)
    elif outcome == "failure":
        shift(world, target, PLAYER, stealth.text("caught-tailing").text, trust=-10)
        feel(world, target, "wary")
        world.emit(Missed(act))
    return Done(failed=not arrived or outcome == "failure", minutes=2)


def _openly(world: View, act: Act) -> bool:
    if act.actor != PLAYER or act.manner or is_hiding(world, PLAYER) or act.target not in _fresh(world):
        return False
    return not sees(world, PLAYER, act.target) and is_friendly(world, act.target or "")


@stealth.verb("follow", checks=[not_in_a_fight], when=_openly)
def go_after_a_friend(world: World, act: Act) -> Done:
    """Go after a friend who has just left."""
    if _go_after(world, act):
        return Done(minutes=2)
    world.emit(Stirred("lost-them", PLAYER, act.target, "failure"))
    return Done(failed=True)


@stealth.extend(SUGGESTIONS)
def trails_to_follow(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in _fresh(world)[-1:]:
        if not sees(world, observer, id):
            yield Suggestion(27, "follow {target}", Act(observer, "follow", id))
