"""Going into hiding, coming out, and moving unseen."""

from tellwright.core import (
    Act,
    Done,
    Refusal,
    View,
    World,
    perform,
    refusal,
    replace,
)
from tellwright.modules.basics import tagged
from tellwright.modules.combat import in_fight
from tellwright.modules.crime import anothers
from tellwright.modules.senses import CONCEALED, at_hand
from tellwright.modules.space import carries, where
from tellwright.modules.stealth.hiding import (
    CREEPING,
    Emerged,
    Hiding,
    Stirred,
    among_friends,
    friends,
    is_hiding,
    keep_hidden,
    unhide,
    watchers,
)
from tellwright.modules.stealth.module import stealth
from tellwright.modules.things import portable


def not_in_a_fight(world: View, act: Act) -> Refusal | None:
    return stealth.refuse("in-a-fight") if in_fight(world, act.actor) else None


def big_enough(world: View, act: Act) -> Refusal | None:
    if act.target is None or tagged(world, act.target, "cover"):
        return None
    small = portable(world, act.target) or carries(world, act.actor, act.target)
    return stealth.refuse("no-cover") if small or world.kind(act.target) != "thing" else None


@stealth.rewrite("hide")
def anywhere_here(world: View, act: Act) -> Act | None:
    return replace(act, target=None) if act.target in (act.actor, where(world, act.actor)) else None


@stealth.verb("hide", checks=[not_in_a_fight, at_hand, big_enough])
def hide(world: World, act: Act) -> Done:
    """Hide, best of all behind something and out of the light."""
    who = act.actor
    watched = any(not any(CONCEALED(world, id, who)) for id in watchers(world, who))
    unhide(world, who)
    world.put(who, Hiding(act.target, friends(world, who)))
    outcome = keep_hidden(world, who, "watched" if watched else "hide")
    if outcome != "failure":
        world.emit(Stirred("hid-behind" if act.target else "hid", who, act.target, outcome))
    return Done(failed=outcome == "failure")


def hidden_now(world: View, act: Act) -> Refusal | None:
    return None if is_hiding(world, act.actor) else stealth.refuse("not-hiding")


@stealth.verb("hide", manner="emerge", checks=[hidden_now])
def come_out(world: World, act: Act) -> None:
    """Stop hiding."""
    unhide(world, act.actor)
    world.emit(Emerged(act.actor))


def a_way_to_creep(world: View, act: Act) -> Refusal | None:
    return refusal(world, replace(act, manner=CREEPING))


@stealth.verb("go", manner="sneak", checks=[a_way_to_creep], rank=1)
def sneak(world: World, act: Act) -> Done:
    """Go somewhere unseen. It takes twice as long, and you arrive hidden."""
    who = act.actor
    seen_by = world.of(who, Hiding).seen_by if is_hiding(world, who) else tuple(watchers(world, who))
    world.put(who, Hiding(seen_by=seen_by, moving=True))
    result = perform(world, replace(act, manner=CREEPING))
    caught = not is_hiding(world, who)
    if among_friends(world, who):
        unhide(world, who)
    elif not caught:
        world.update(who, Hiding, moving=False)
        world.emit(Stirred("hid-arriving", who))
    return Done(failed=result.status != "done" or caught, minutes=2 * result.minutes)


@stealth.rewrite("take")
def what_is_taken_in_hiding_is_stolen(world: View, act: Act) -> Act | None:
    sly = is_hiding(world, act.actor) and anothers(world, act.actor, act.target)
    return (
        replace(act, verb="steal")
        if sly and portable(world, act.target) and not carries(world, act.actor, act.target)
        else None
    )
