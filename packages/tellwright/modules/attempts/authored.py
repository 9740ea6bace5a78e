"""Carries out the action that an author wrote for an act, and suggests those that they point to."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Acted,
    Done,
    Id,
    Refusal,
    View,
    World,
    apply,
    replace,
)
from tellwright.modules.attempts.affordances import Affordance, Affordances, Match, Spent, find, follows
from tellwright.modules.attempts.module import attempts
from tellwright.modules.attempts.reports import Tried, labelled
from tellwright.modules.basics import SUGGESTIONS, TENSION, Suggestion, Told
from tellwright.modules.checks import check, consequences
from tellwright.modules.senses import at_hand, in_view, sees
from tellwright.modules.space import where
from tellwright.modules.things import WRITTEN_FOR, Gift
from tellwright.scene import Outcome

_QUICK = 5
"""Minutes. Nothing longer can be done in a fight."""
_FIGHTING = 65


def ready(world: View, act: Act) -> Refusal | None:
    match = find(world, act)
    if match and match.ready and match.action.minutes > _QUICK and sum(TENSION(world, PLAYER)) >= _FIGHTING:
        return attempts.refuse("no-time")
    if match is None or match.ready:
        return None
    return attempts.refuse("not-yet", why=match.action.refuse or match.action.otherwise)


def _spend(world: World, match: Match) -> None:
    if match.action.once:
        world.put(match.owner, Spent((*world.of(match.owner, Spent).actions, match.index)))


def _is_written(world: View, act: Act) -> bool:
    return find(world, act) is not None


def _roll(world: World, act: Act, action: Affordance) -> Outcome:
    named, label = labelled(world, act)
    return check(world, named, action.check, label, action.difficulty) if action.check else "success"


@attempts.verb("*", checks=[at_hand, ready], when=_is_written, rank=10, as_typed=True)
def as_written(world: World, act: Act) -> Done:
    match = find(world, act)
    assert match is not None
    action = match.action
    target = None if world.kind(match.owner) == "zone" else match.owner
    manner = {"attempt": act.manner, "use": action.verb[0], "put": action.verb[0]}.get(act.verb, act.verb)
    manner = {"force": "force", "on": "turn on", "off": "turn off"}.get(act.manner, manner)
    shape = "-bare" if target is None else "-with" if action.with_ else ""
    if action.with_ and (act.target == action.with_ or act.verb in ("put", "use")):
        shape = "-applied"
    if act.verb == "consume" or (act.verb in ("give", "show") and act.other):
        shape = f"-{act.verb}"
    words = act.words if act.verb == "attempt" else ""
    other = act.other if act.verb in ("give", "show") else action.with_
    if other and other == target:  # All that `with` asks is that the thing itself be in hand.
        shape, manner, words, other = "", "use", "", None
    act = replace(act, verb="attempt", manner=manner, target=target, other=other, words=words)
    outcome = _roll(world, act, action)
    branch = action.miss if outcome == "failure" else action.cost if outcome == "cost" else None
    if outcome == "failure":
        world.emit(Tried("missed" if target else "missed-bare", act, outcome, branch.text if branch else ""))
    else:
        _spend(world, match)
        text = f"{action.text} {branch.text if branch else ''}".strip()
        world.emit(Tried(f"done{shape}", act, outcome, text, action.sound))
        apply(world, action.then)
    if branch is None and action.check:
        return replace(consequences(world, act, action.check, outcome), minutes=max(1, action.minutes))
    apply(world, branch.then if branch else ())
    return Done(outcome == "failure", max(1, action.minutes))


@attempts.extend(WRITTEN_FOR)
def the_author_has_it(world: View, act: Act) -> Iterator[bool]:
    match = find(world, act, after=True)
    yield match is not None and match.ready and bool(match.action.text)


@attempts.on(Acted)
def follow_the_usual_verb(world: World, event: Acted) -> None:
    match = None if event.failed else find(world, event.act, after=True)
    if match is None:
        return
    action = match.action
    if text := action.text if match.ready else action.otherwise:
        world.emit(Told(text, action.sound))
    if match.ready:
        _spend(world, match)
        if event.act.verb == "give" and event.act.other:
            world.drop(event.act.other, Gift)
        apply(world, action.then)


@attempts.extend(SUGGESTIONS)
def what_the_author_points_to(world: View, observer: Id) -> Iterator[Suggestion]:
    zone = where(world, observer) or ""
    for owner in (zone, *in_view(world, observer)):
        for action in world.of(owner, Affordances).actions:
            if not action.suggest or (action.with_ and not sees(world, observer, action.with_)):
                continue
            verb = action.verb[0]
            own = any(known.verb == verb for known in world.rules.actions(verb))
            target = None if owner == zone else owner
            act = (
                Act(observer, verb, target, action.with_)
                if own
                else Act(observer, "attempt", target, manner=verb)
            )
            match = find(world, act, after=own and follows(world, action, verb))
            if match and match.ready and match.action == action:
                yield Suggestion(65, _worded(verb, act), act)


def _worded(verb: str, act: Act) -> str:
    if verb in ("give", "show") and act.other:
        return f"{verb} {{other}} to {{target}}"
    link = attempts.data["prepositions"].get(verb, "")
    return " ".join(filter(None, (verb, link, "{target}"))) if act.target else verb
