"""Attempts that nobody planned for: a check if something is at stake, or a line that changes nothing."""

from tellwright.core import Act, Done, View, World, replace
from tellwright.modules.attempts.echoing import echo, listed
from tellwright.modules.attempts.families import tried
from tellwright.modules.attempts.module import attempts
from tellwright.modules.attempts.onlookers import react
from tellwright.modules.attempts.reports import Tried, has_line, labelled, next_wording
from tellwright.modules.attempts.sensing import sensation
from tellwright.modules.basics import TENSION
from tellwright.modules.bodies import alive
from tellwright.modules.checks import Approach, Edge, check, consequences, stat_named
from tellwright.modules.senses import an_object, at_hand

_DANGER = 50


def _approach(world: View, act: Act) -> Approach | None:
    """How it would be rolled, if it is the kind of thing that can go wrong."""
    table: dict[Approach, str] = attempts.data["approaches"]
    usual = next((approach for approach, names in table.items() if tried(act) in names.split()), None)
    return stat_named(world, act.stat) or usual


def at_stake(world: View, act: Act) -> bool:
    against_someone = alive(world, act.target) and act.target != act.actor
    return _approach(world, act) is not None and (
        against_someone or sum(TENSION(world, act.actor)) >= _DANGER
    )


@attempts.rewrite("attempt")
def named_twice(world: View, act: Act) -> Act | None:
    """In "reach into the hole in the hedge", both nouns may be names for one thing."""
    return replace(act, other=None) if act.other and act.other == act.target else None


@attempts.verb("attempt", checks=[at_hand], when=at_stake, rank=-1)
def stunt(world: World, act: Act) -> Done:
    """Anything risky wins at most an edge on the next roll, whatever outcome was dictated."""
    approach = _approach(world, act) or "wits"
    named, label = labelled(world, act)
    outcome = check(world, named, approach, label)
    key = "stunt-missed" if outcome == "failure" else "stunt"
    world.emit(Tried(key, act, outcome, cue="scuffle", turn=next_wording(world, act.actor, key)))
    done = consequences(world, act, approach, outcome)
    if outcome != "failure":
        world.put(act.actor, Edge(world.of(act.actor, Edge).amount + 1))
    return done


@attempts.verb("attempt", checks=[at_hand], rank=-2)
def gesture(world: World, act: Act) -> None:
    """Anything else: push, smell, climb, knock, pray."""
    key, detail = sensation(world, act)
    key = key or _fitting(world, act)
    world.emit(Tried(key, act, turn=next_wording(world, act.actor, key), detail=detail))
    if not key.startswith("missing"):
        react(world, act)


def _fitting(world: View, act: Act) -> str:
    """The key of the most particular line that there is for it."""
    said, name = echo(world, act), tried(act)
    if said.missing and name in listed("personal" if said.missing == "person" else "handling"):
        return f"missing-{said.missing}"
    if act.target == act.actor:
        shape = "self"
    else:
        shape = "person" if alive(world, act.target) else "thing" if act.target or said.scenery else "bare"
    plainly = ("plain",) if name in listed("harmless") else ()
    return next(filter(has_line, (f"{name}-{shape}", name, *plainly, f"idle-{shape}")))


@attempts.verb("use", checks=[an_object, at_hand], rank=-2)
def use(world: World, act: Act) -> None:
    """Use something, or use it on something else."""
    key = "no-use-on" if act.other else "no-use"
    world.emit(Tried(key, replace(act, manner="use"), turn=next_wording(world, act.actor, key)))
