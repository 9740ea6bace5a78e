"""Attempts that a thing's plain properties answer: burn, break, climb, push, throw, tie."""

from collections.abc import Callable, Iterator

from tellwright.core import Act, Component, Done, Id, Refusal, View, World, replace
from tellwright.modules.attempts.families import tried
from tellwright.modules.attempts.module import attempts
from tellwright.modules.attempts.reports import Tried
from tellwright.modules.basics import STATES, tagged
from tellwright.modules.checks import MODIFIERS, Approach, Edge, check, consequences
from tellwright.modules.senses import Hidden, Lamp, at_hand, in_view, noun_for, sees
from tellwright.modules.space import Door, Exit, Lid, Lock, carries, contents, exits, holder, where
from tellwright.modules.things import Taken, findable, hand_over, held, portable, reveal


@attempts.add
class Tied(Component):
    to: Id | None = None


def trying(name: str, *tags: str) -> Callable[[View, Act], bool]:
    """An attempt of this family, on a thing with one of these properties."""
    return lambda world, act: tried(act) == name and tagged(world, act.target, *tags)


def _destroy(world: World, thing: Id) -> None:
    """What was inside falls out. A door is left standing open."""
    if world.has(thing, Door):
        world.drop(thing, Lock)
        world.put(thing, Lid(open=True))
        return
    for inner in contents(world, thing):
        hand_over(world, inner, where(world, thing))
    hand_over(world, thing, None)


def _flame(world: View, who: Id) -> Id | None:
    fires = (id for id in in_view(world, who) if world.of(id, Lamp).lit or tagged(world, id, "fire"))
    return next((id for id in fires if not tagged(world, id, "cold")), None)


@attempts.rewrite("attempt")
def what_it_amounts_to(world: View, act: Act) -> Act | None:
    name, target = tried(act), act.target
    if world.has(target, Lamp) and name in ("burn", "douse"):
        return Act(act.actor, "use", target, manner="on" if name == "burn" else "off")
    if world.has(target, Lock) and world.of(target, Lock).locked and name in ("break", "pry", "kick"):
        return Act(act.actor, "unlock", target, manner="force")
    if world.has(target, Door) and name in ("push", "pull"):
        return Act(act.actor, "open", target)
    if world.has(target, Exit) and name in ("climb", "jump", "swim", "approach", "crawl"):
        return Act(act.actor, "go", target)
    if (name == "ride" or (name == "climb" and target is None)) and (way := _way_named(world, act)):
        return Act(act.actor, "go", way)
    effortless = name in attempts.data["uncovering"].split() and not tagged(world, target, "heavy", "movable")
    if effortless and target and target in findable(world, act.actor).values():
        return Act(act.actor, "search", target, manner="fetch", words=act.words)
    return None


def _way_named(world: View, act: Act) -> Id | None:
    """The exit in the direction of "ride it down". One climbs up, unless it says otherwise."""
    said = act.words.lower().split()
    if tried(act) == "climb" and "down" not in said:
        said = ["up"]
    ways = (id for id in exits(world, where(world, act.actor)) if sees(world, act.actor, id))
    return next((id for id in ways if world.of(id, Exit).direction in said), None)


def a_flame(world: View, act: Act) -> Refusal | None:
    return None if _flame(world, act.actor) else attempts.refuse("no-flame")


def not_in_other_hands(world: View, act: Act) -> Refusal | None:
    keeper = holder(world, act.target)
    return (
        attempts.refuse("in-other-hands", keeper)
        if world.kind(keeper) == "person" and keeper != act.actor
        else None
    )


@attempts.verb(
    "attempt", checks=[at_hand, not_in_other_hands, a_flame], when=trying("burn", "flammable"), minutes=3
)
def burn(world: World, act: Act) -> None:
    world.emit(Tried("burnt", replace(act, other=_flame(world, act.actor)), cue="fire.ignite"))
    _destroy(world, act.target or "")


@attempts.verb("attempt", checks=[at_hand, not_in_other_hands], when=trying("break", "fragile", "breakable"))
def smash(world: World, act: Act) -> Done:
    fragile = tagged(world, act.target, "fragile")
    outcome = "success" if fragile else check(world, act, "force", attempts.text("label"))
    if outcome == "failure":
        world.emit(Tried("unbroken", act, outcome, cue="hit.blunt", loud=True))
    else:
        cue = "break.glass" if tagged(world, act.target, "glass") else "break.wood"
        world.emit(Tried("broken", act, outcome, cue=cue, loud=True))
        _destroy(world, act.target or "")
    return consequences(world, act, "force", outcome)


@attempts.verb("attempt", checks=[at_hand], when=trying("climb", "climbable"), minutes=2)
def climb(world: World, act: Act) -> Done:
    outcome = check(world, act, "finesse", attempts.text("label"))
    world.emit(Tried("slipped" if outcome == "failure" else "climbed", act, outcome, cue="climb"))
    done = consequences(world, act, "finesse", outcome)
    if outcome == "success":
        world.put(act.actor, Edge(1))
    _uncover(world, act, outcome != "failure")
    return done


@attempts.verb("attempt", checks=[at_hand], when=trying("push", "heavy", "movable"), minutes=2)
@attempts.verb("attempt", checks=[at_hand], when=trying("pull", "heavy", "movable"), minutes=2)
def shift(world: World, act: Act) -> Done:
    outcome = (
        check(world, act, "force", attempts.text("label"))
        if tagged(world, act.target, "heavy")
        else "success"
    )
    world.emit(Tried("unmoved" if outcome == "failure" else "shifted", act, outcome, cue="push"))
    _uncover(world, act, outcome != "failure")
    return consequences(world, act, "force", outcome)


def _uncover(world: World, act: Act, managed: bool) -> None:
    for id, cover in findable(world, act.actor).items():
        if managed and cover == act.target and world.has(id, Hidden):
            reveal(world, act.actor, id)


@attempts.verb(
    "attempt", checks=[held], when=lambda world, act: tried(act) == "throw" and portable(world, act.target)
)
def throw(world: World, act: Act) -> None:
    thing = act.target or ""
    way = world.get(act.other, Exit)
    hand_over(world, thing, way.way.to if way and not way.way.door else where(world, act.actor))
    fragile = tagged(world, thing, "fragile")
    key = "thrown-broken" if fragile else "thrown-at" if act.other else "thrown"
    world.emit(Tried(key, act, cue="break.glass" if fragile else "throw", loud=True))
    if fragile:
        _destroy(world, thing)


def _rope(world: View, act: Act) -> Id | None:
    named = (act.target, act.other, *contents(world, act.actor))
    return next((id for id in named if tagged(world, id, "rope")), None)


def something_to_tie_to(world: View, act: Act) -> Refusal | None:
    anchor = act.other if act.target == _rope(world, act) else act.target
    if world.kind(anchor) != "thing":
        return attempts.refuse("tie-to-what")
    return None if carries(world, act.actor, _rope(world, act)) else attempts.refuse("already-tied")


@attempts.verb(
    "attempt",
    checks=[at_hand, something_to_tie_to],
    when=lambda world, act: tried(act) == "tie" and bool(_rope(world, act)),
)
def tie(world: World, act: Act) -> None:
    rope = _rope(world, act) or ""
    anchor = act.other if act.target == rope else act.target
    if not portable(world, anchor):
        hand_over(world, rope, where(world, act.actor))
    world.put(rope, Tied(anchor))
    world.emit(Tried("tied", replace(act, target=rope, other=anchor), cue="equip.cloth"))


@attempts.on(Taken)
def untie(world: World, event: Taken) -> None:
    world.drop(event.thing, Tied)


@attempts.extend(MODIFIERS)
def a_rope_helps(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if tried(act) == "climb" and any(tied.to == act.target for _, tied in world.each(Tied)):
        yield "a rope", 2


@attempts.extend(STATES)
def knots(world: View, observer: Id, id: Id) -> Iterator[str]:
    if anchor := world.of(id, Tied).to:
        yield f"tied to {noun_for(world, observer, anchor).the}"
