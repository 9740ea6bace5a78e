"""Asking someone to come along, however it is put, and sending them home."""

import re
from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Done,
    Id,
    Refusal,
    View,
    World,
    holds,
    replace,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.combat import is_hostile
from tellwright.modules.companions.module import companions
from tellwright.modules.companions.party import WALKS_OUT, Companion, Parted, Willing, join, part, tell
from tellwright.modules.minds import because, regard
from tellwright.modules.people import Following, a_person, follow, others_here
from tellwright.modules.senses import learn
from tellwright.modules.talk import has_words_for, listening, talking_to
from tellwright.modules.trade import coins, money, pay

MOST_COMPANIONS = 3
_FRIENDLY = 10
_DEVOTED = 50


def _objection(world: View, who: Id) -> str:
    own, liking = world.get(who, Willing), regard(world, who, PLAYER).liking
    if own is None and liking < _DEVOTED:
        return "has-a-life" if liking < _FRIENDLY else "needed-here"
    if liking <= WALKS_OUT or (world.has(who, Parted) and liking < 0) or is_hostile(world, who):
        return "not-with-you"
    if own and (not holds(world, own.joins) or any(holds(world, reason.when) for reason in own.leaves)):
        return "not-now"
    return "no-money" if own and coins(world, PLAYER) < own.wage else ""


def _asks(request: str, act: Act) -> str:
    """The words that make the request, if any do."""
    found = re.search(companions.data["asking"][request], act.words.replace("’", "'"), re.I)
    return found[0] if found else ""


@companions.rewrite("order", "talk", "persuade")
def asking_for_company(world: View, act: Act) -> Act | None:
    """However it is put, "come with me" is one request. So are "wait here" and "go home"."""
    if act.actor != PLAYER:
        return None
    task = act.ordered or Act(PLAYER, "")
    if (task.verb in ("follow", "recruit") and task.target in (None, PLAYER)) or _asks("join", act):
        request, _, _where = (_asks("join", act) or act.words).partition(" to ")
        said = Act(PLAYER, "talk", act.target, manner="ask", words=request)
        stays = act.target and not world.has(act.target, Willing) and _objection(world, act.target)
        # Someone who would not come anyway says why in their own words, if they have any.
        return said if stays and has_words_for(world, said) else Act(PLAYER, "recruit", act.target)
    who = act.target or talking_to(world, PLAYER)
    if who is None or not world.has(who, Companion):
        return None
    if (task.verb == "dismiss" and task.target is None) or _asks("part", act):
        return Act(PLAYER, "dismiss", who)
    if (task.verb == "order" and task.target is None) or _asks("stay", act):
        return Act(PLAYER, "order", who, ordered=Act(who, "wait"))
    return None


@companions.rewrite("recruit", "dismiss")
def whoever_is_meant(world: View, act: Act) -> Act | None:
    """The only one here whom it could be said to, or else whoever is listening."""
    if act.target:
        return None
    here = others_here(world, act.actor)
    if act.verb == "dismiss":
        fitting = [who for who in here if world.has(who, Companion)]
    else:
        fitting = [who for who in here if not world.has(who, Following)] or here
    return replace(act, target=fitting[0] if len(fitting) == 1 else talking_to(world, act.actor))


def room_for_one_more(world: View, act: Act) -> Refusal | None:
    full = len(world.ids(Companion)) >= MOST_COMPANIONS and not world.has(act.target, Companion)
    return companions.refuse("full") if full else None


@companions.verb("recruit", checks=[a_person, listening, room_for_one_more], minutes=2)
def recruit(world: World, act: Act) -> Done:
    """Ask someone to come with you."""
    who = act.target or ""
    own = world.of(who, Willing)
    if world.has(who, Companion):
        follow(world, who)
        tell(world, who, "following")
    elif key := _objection(world, who):
        tell(world, who, key, own.declines if key == "not-now" else "", money=money(world, own.wage))
        return Done(failed=True)
    else:
        learn(world, PLAYER, who)
        tell(world, who, "for-a-wage" if own.wage else "welcome", own.welcome, money=money(world, own.wage))
        pay(world, PLAYER, who, own.wage)
        because(world, who, "joined the player", "was asked, and had no objection")
        join(world, who)
    return Done()


def in_the_party(world: View, act: Act) -> Refusal | None:
    return None if world.has(act.target, Companion) else companions.refuse("not-a-companion")


@companions.verb("dismiss", checks=[a_person, in_the_party])
def dismiss(world: World, act: Act) -> None:
    """Part company with a companion."""
    tell(world, act.target or "", "dismissed")
    part(world, act.target or "", "was dismissed")


@companions.extend(SUGGESTIONS)
def company(world: View, observer: Id) -> Iterator[Suggestion]:
    who = talking_to(world, observer)
    if who and not world.has(who, Companion) and not _objection(world, who):
        yield Suggestion(47, "ask {target} to join me", Act(observer, "recruit", who))
    for who in world.ids(Companion):
        if not world.has(who, Following):
            yield Suggestion(35, "ask {target} to follow me", Act(observer, "recruit", who))
