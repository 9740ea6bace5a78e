"""What an author says happens when the player tries something, and which of those actions fits an act."""

import re

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Conditions,
    Cue,
    Data,
    Duration,
    Effects,
    Id,
    Label,
    ThingId,
    View,
    holds,
)
from tellwright.modules.attempts.echoing import listed
from tellwright.modules.attempts.families import family, tried
from tellwright.modules.attempts.module import attempts
from tellwright.modules.basics import Name, tagged
from tellwright.modules.checks import Approach
from tellwright.modules.space import Copy, carries, where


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


def follows(world: View, action: Affordance, verb: str) -> bool:
    """Whether it comes after one of the game's own verbs, as opposed to being the whole answer."""
    return (
        not (action.instead or action.refuse)
        and verb not in ("use", "attempt")
        and any(a.verb == verb for a in world.rules.actions(verb))
    )


def _is_named(action: Affordance, act: Act) -> bool:
    if "enter" in action.verb and _is_a_way_in(act):
        return True
    return tried(act) in map(family, action.verb) or (act.verb != "talk" and act.manner in action.verb)


def _is_a_way_in(act: Act) -> bool:
    """Any verb of moving oneself, with a word such as "into"."""
    verb, *rest = f"{act.manner} {act.words}".lower().split() or [""]
    return (
        act.verb == "attempt" and family(verb) in listed("moving") and not listed("inward").isdisjoint(rest)
    )


def _in_order(world: View, owner: Id | None, act: Act) -> list[tuple[int, Affordance]]:
    """A plain "use" fits any action, but a refusal of some other verb only if there is nothing else."""
    every = list(enumerate(world.of(owner, Affordances).actions))
    if act.verb != "use":
        return every
    return [(index, one) for index, one in every if not one.refuse or _is_named(one, act)] or every


def _fits(world: View, action: Affordance, act: Act, tool: Id | None, *, after: bool) -> bool:
    if act.verb in ("give", "show", "put") and action.with_ not in (None, tool):
        return False
    named = _is_named(action, act)
    if act.verb == "use" and not named and not after and act.manner != "off":
        return tool in (None, action.with_) and not any(follows(world, action, verb) for verb in action.verb)
    return named and after == (follows(world, action, act.verb) and act.verb in action.verb)


def find(world: View, act: Act, *, after: bool = False) -> Match | None:
    if act.actor != PLAYER:
        return None
    zone = where(world, PLAYER)
    pairs = [(act.target or zone, act.other), (act.other, act.target)]
    if act.verb in ("attempt", "use") and tagged(world, act.target, "scenery"):
        pairs.append((zone, act.other))  # Scenery has no actions of its own.
    fallback = None
    for owner, named in pairs:
        for index, action in _in_order(world, owner, act):
            tool = action.with_ if _is_one(world, named, action.with_) else named
            if index in world.of(owner, Spent).actions or not _fits(world, action, act, tool, after=after):
                continue
            if owner == act.other and action.with_ != tool:
                continue
            if _is_for_something_else(world, act, owner, action):
                continue
            equipped = _is_to_hand(world, action.with_) or (after and tool == action.with_)
            if equipped and holds(world, action.when):
                return Match(owner or "", index, action, ready=not action.refuse)
            if action.otherwise and fallback is None:
                fallback = Match(owner or "", index, action, ready=False)
    return fallback


def _is_for_something_else(world: View, act: Act, owner: Id | None, action: Affordance) -> bool:
    """A zone's action answers for scenery only if its text names it, or its own verb is used to no effect."""
    if act.target is None or owner in (act.target, act.other) or not (action.then or act.verb == "use"):
        return False
    named = world.of(act.target, Name).noun.name if act.verb == "use" else act.words
    typed = set(re.findall(r"\w{4,}", named.lower()))
    return typed.isdisjoint(re.findall(r"\w+", action.text.lower()))


def _is_one(world: View, thing: Id | None, sort: Id | None) -> bool:
    """One that was made or bought is as good as the one that the author wrote."""
    return sort is not None and sort in (thing, world.of(thing, Copy).of)


def _is_to_hand(world: View, sort: Id | None) -> bool:
    return sort is None or any(carries(world, PLAYER, id) for id in (sort, *world.find(Copy, sort)))
