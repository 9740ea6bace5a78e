"""What an author says happens when the player tries something."""

import re
from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Acted,
    Component,
    Conditions,
    Cue,
    Data,
    Done,
    Duration,
    Effects,
    Id,
    Label,
    Refusal,
    ThingId,
    View,
    World,
    apply,
    holds,
    replace,
)
from tellwright.modules.attempts.families import family, tried
from tellwright.modules.attempts.module import attempts
from tellwright.modules.attempts.reports import Tried, labelled
from tellwright.modules.basics import SUGGESTIONS, TENSION, Suggestion, Told, tagged
from tellwright.modules.checks import Approach, check, consequences
from tellwright.modules.senses import at_hand, in_view, sees
from tellwright.modules.space import Copy, carries, where
from tellwright.modules.things import WRITTEN_FOR, Gift
from tellwright.scene import Outcome

_QUICK = 5
"""Minutes. Nothing longer can be done in a fight."""
_FIGHTING = 65


class Branch(Data):
    text: str = ""
    then: Effects = ()


class Affordance(Data):
    verb: tuple[Label, ...]
    """Any verb, such as ring or pray; close synonyms match too. One of the game's own, such as read, open or
    give, works as usual and this follows it."""
    text: str = ""
    then: Effects = ()
    with_: ThingId | None = None
    """What must be carried, given or shown."""
    when: Conditions = ()
    otherwise: str = ""
    """Why not, while `when` or `with` is not met. Without it, this is passed over."""
    refuse: str = ""
    """Why it is not to be done at all. Nothing else happens, and no time passes."""
    check: Approach | None = None
    difficulty: int = 0
    cost: Branch | None = None
    """Added to a roll of 7 to 9, in place of a stock setback."""
    miss: Branch | None = None
    instead: bool = False
    """It replaces what one of the game's own verbs would do."""
    once: bool = False
    minutes: Duration = 1
    sound: Cue = ""
    suggest: bool = False
    """Offer it whenever it would work."""


@attempts.facet("zone", "thing", "person")
class Affordances(Component):
    actions: tuple[Affordance, ...] = ()
    """The first that fits is used. A zone's answer verbs that have no object, or only scenery."""


@attempts.add
class Spent(Component):
    actions: tuple[int, ...] = ()


class Match(Data):
    owner: Id
    index: int
    action: Affordance
    ready: bool


def _follows(world: View, action: Affordance, verb: str) -> bool:
    """Whether it comes after one of the game's own verbs, as opposed to being the whole answer."""
    return (
        not (action.instead or action.refuse)
        and verb not in ("use", "attempt")
        and any(a.verb == verb for a in world.rules.actions(verb))
    )


def _fits(world: View, action: Affordance, act: Act, tool: Id | None, *, after: bool) -> bool:
    if act.verb in ("give", "show", "put") and action.with_ not in (None, tool):
        return False
    named = tried(act) in map(family, action.verb) or (act.verb != "talk" and act.manner in action.verb)
    if act.verb == "use" and not named and not after and act.manner != "off":
        return tool in (None, action.with_) and not any(_follows(world, action, verb) for verb in action.verb)
    return named and after == (_follows(world, action, act.verb) and act.verb in action.verb)


def find(world: View, act: Act, *, after: bool = False) -> Match | None:
    if act.actor != PLAYER:
        return None
    zone = where(world, PLAYER)
    pairs = [(act.target or zone, act.other), (act.other, act.target)]
    if act.verb == "attempt" and tagged(world, act.target, "scenery"):
        pairs.append((zone, act.other))  # Scenery has no actions of its own.
    fallback = None
    for owner, named in pairs:
        for index, action in enumerate(world.of(owner, Affordances).actions):
            tool = action.with_ if _is_one(world, named, action.with_) else named
            if index in world.of(owner, Spent).actions or not _fits(world, action, act, tool, after=after):
                continue
            if (owner == act.other and action.with_ != tool) or _is_for_something_else(act, owner, action):
                continue
            equipped = _is_to_hand(world, action.with_) or (after and tool == action.with_)
            if equipped and holds(world, action.when):
                return Match(owner or "", index, action, ready=not action.refuse)
            if action.otherwise and fallback is None:
                fallback = Match(owner or "", index, action, ready=False)
    return fallback


def _is_for_something_else(act: Act, owner: Id | None, action: Affordance) -> bool:
    """A zone's action that has effects answers for scenery only if its text names that scenery."""
    if act.target is None or owner in (act.target, act.other) or not action.then:
        return False
    typed = set(re.findall(r"\w{4,}", act.words.lower()))
    return typed.isdisjoint(re.findall(r"\w+", action.text.lower()))


def _is_one(world: View, thing: Id | None, sort: Id | None) -> bool:
    """One that was made or bought is as good as the one that the author wrote."""
    return sort is not None and sort in (thing, world.of(thing, Copy).of)


def _is_to_hand(world: View, sort: Id | None) -> bool:
    return sort is None or any(carries(world, PLAYER, id) for id in (sort, *world.find(Copy, sort)))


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
    manner = "force" if act.manner == "force" else manner
    shape = "-bare" if target is None else "-with" if action.with_ else ""
    if action.with_ and (act.target == action.with_ or act.verb in ("put", "use")):
        shape = "-applied"
    if act.verb == "consume" or (act.verb in ("give", "show") and act.other):
        shape = f"-{act.verb}"
    words = act.words if act.verb == "attempt" else ""
    other = act.other if act.verb in ("give", "show") else action.with_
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
            match = find(world, act, after=own and _follows(world, action, verb))
            if match and match.ready and match.action == action:
                yield Suggestion(65, _worded(verb, act), act)


def _worded(verb: str, act: Act) -> str:
    if verb in ("give", "show") and act.other:
        return f"{verb} {{other}} to {{target}}"
    link = attempts.data["prepositions"].get(verb, "")
    return " ".join(filter(None, (verb, link, "{target}"))) if act.target else verb
