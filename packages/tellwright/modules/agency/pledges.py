"""What someone promised the player in a model's words is kept or broken, when the two next talk.

The words only choose among a few small favours, so no wording of a promise can unlock a secret.
"""

import re
from collections.abc import Iterator
from typing import Literal

from tellwright.core import (
    DAY,
    HOUR,
    PLAYER,
    Act,
    Acted,
    Alarm,
    Component,
    Id,
    View,
    World,
    cancel,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.agency.module import agency
from tellwright.modules.agency.promises import terms
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.crime import Reported
from tellwright.modules.factions import adjust, faction_of
from tellwright.modules.minds import (
    Believed,
    Fact,
    because,
    belief,
    beliefs,
    believe,
    hear,
    journal,
    personality,
    record,
    regard,
    shift,
    worded,
)
from tellwright.modules.people import awake
from tellwright.modules.rumours import Rumour, will_repeat
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import Pledged, Resistance, Speech, named_in, say, time_in
from tellwright.modules.trade import coins, pay

_SOURED = -20
_A_GOOD_WORD = 5

Favour = Literal["pay", "silence", "good-word", "news"]


@agency.add
class Pledge(Component):
    """On whoever made it."""

    favour: Favour
    about: tuple[Id, ...] = ()
    coins: int = 0
    minute: int = 0
    due: bool = False
    told: bool = False
    """They have informed on the player since."""


@agency.add
class Obliged(Component):
    """The favours of worth that they have done. Each is done once, so that promises cannot be farmed."""

    favours: tuple[Favour, ...] = ()


def _note(world: World, who: Id, note: str, *, closed: bool = False) -> None:
    title = fill(agency.data["pledges"]["title"], {"it": noun_for(world, PLAYER, who)})
    journal(world, f"promised {who}", note, title, kind="promise", about=(who,), closed=closed, quiet=True)


def _worded(world: View, who: Id, key: str) -> str:
    return fill(agency.data["pledges"][key], {"it": noun_for(world, PLAYER, who)})


def _favour(words: str, kind: str) -> Favour:
    """Whatever else is promised, the most that they can do about it is to ask around."""
    if kind in ("pay", "silence"):
        return "pay" if kind == "pay" else "silence"
    return "good-word" if re.search(agency.data["promising"]["good-word"], words, re.I) else "news"


@agency.on(Pledged)
def hold_them_to_it(world: World, event: Pledged) -> None:
    who, words = event.who, event.words
    if world.has(who, Pledge):  # The first still stands.
        return
    read, about = terms(world, words), tuple(one.id for one in named_in(world, who, words))[:3]
    world.put(who, Pledge(_favour(words, read.kind), about, read.coins, world.now))
    _note(world, who, f"“{words}”")
    named = time_in(world, words)
    schedule(
        world, f"promised {who}", world.now + DAY if named == world.now + HOUR else named, PromiseRipens(who)
    )


@agency.add
class PromiseRipens(Alarm, tag="promise_lapses"):
    who: Id

    def fire(self, world: World) -> None:
        if pledged := world.has(self.who, Pledge):
            world.update(self.who, Pledge, due=True)
        _note(world, self.who, _worded(world, self.who, "due"), closed=not pledged)


@agency.on(Reported)
def a_silence_is_broken(world: World, event: Reported) -> None:
    if event.culprit == PLAYER and world.has(event.by, Pledge):
        world.update(event.by, Pledge, told=True)


def _has_talked(world: View, who: Id, pledge: Pledge) -> bool:
    seeds = (seed for fact in world.find(Rumour, PLAYER) for seed in world.of(fact, Rumour).seeds)
    return pledge.told or any(seed.chain[:1] == (who,) and seed.minute > pledge.minute for seed in seeds)


def _news(world: View, who: Id, pledge: Pledge) -> Id | None:
    """Only what they would tell anyone, and by choice about what they named."""
    fresh = (fact for fact, _ in beliefs(world, who) if not belief(world, PLAYER, fact).strength)
    open_facts = [(world.of(fact, Fact), fact) for fact in fresh if will_repeat(world, who, fact)]
    ranked = ((len({*own.about} & {*pledge.about}), own.weight, fact) for own, fact in open_facts)
    return max(ranked, default=(0, 0, None))[2]


def _excuse(world: View, who: Id, pledge: Pledge) -> str:
    """Why they have not kept it, if they have not."""
    felt = regard(world, who, PLAYER)
    if pledge.favour == "silence":
        return "talked" if _has_talked(world, who, pledge) else ""
    if min(felt.liking, felt.trust) <= _SOURED:
        return "soured"
    if personality(world, who).conscientiousness < 0 and felt.liking < -_SOURED:
        return "forgot"
    able = {
        "pay": pledge.coins <= min(coins(world, who), world.of(who, Resistance).usual_bribe),
        "good-word": bool(_listeners(world, who, pledge)),
        "news": _news(world, who, pledge) is not None,
    }
    return "" if able[pledge.favour] and pledge.favour not in world.of(who, Obliged).favours else "could-not"


def _listeners(world: View, who: Id, pledge: Pledge) -> list[Id]:
    """With whom a good word could be put in."""
    named = (id for id in pledge.about if id != who and world.kind(id) in ("person", "faction"))
    return [id for id in (*named, faction_of(world, who)) if id]


def _say(world: World, who: Id, key: str, why: str, **slots: str) -> None:
    lines = tuple(fill(line, slots) for line in agency.data["pledges"]["said"][key])
    say(world, who, Speech(lines, "react", verbatim=True, why=why))


def _keep(world: World, who: Id, pledge: Pledge) -> None:
    news = _news(world, who, pledge) if pledge.favour == "news" else None
    _say(world, who, pledge.favour, "had promised", fact=worded(world, news, PLAYER, who) if news else "")
    if news:
        hear(world, PLAYER, news, who)
    elif pledge.favour != "silence":
        world.put(who, Obliged((*world.of(who, Obliged).favours, pledge.favour)))
    if pledge.favour == "pay":
        pay(world, who, PLAYER, pledge.coins)
    for listener in _listeners(world, who, pledge)[:1] if pledge.favour == "good-word" else ():
        if world.kind(listener) == "faction":
            adjust(world, listener, standing=_A_GOOD_WORD)
        else:
            shift(world, listener, PLAYER, liking=_A_GOOD_WORD)


@agency.on(Acted)
def called_to_account(world: World, event: Acted) -> None:
    act, pledge = event.act, world.get(event.act.target, Pledge)
    who = act.target or ""
    if not (pledge and pledge.due and act.actor == PLAYER and act.verb == "talk" and awake(world, who)):
        return
    world.drop(who, Pledge)
    if excuse := _excuse(world, who, pledge):
        _say(world, who, excuse, f"broke a promise: {excuse}")
        believe(world, PLAYER, record(world, "let-down", who, PLAYER))
    else:
        _keep(world, who, pledge)
    verdict = "broken" if excuse else "kept"
    because(world, who, f"{'broke' if excuse else 'kept'} a promise to the player", excuse or pledge.favour)
    shift(world, who, PLAYER, _worded(world, who, verdict))
    _note(world, who, _worded(world, who, verdict), closed=True)


@agency.on(Believed)
def death_releases_them(world: World, event: Believed) -> None:
    own = world.of(event.fact, Fact)
    if event.who == PLAYER and own.deed == "death" and own.target and world.has(own.target, Pledge):
        world.drop(own.target, Pledge)
        cancel(world, f"promised {own.target}")
        _note(world, own.target, _worded(world, own.target, "dead"), closed=True)


@agency.extend(SUGGESTIONS)
def see_about_it(world: View, observer: Id) -> Iterator[Suggestion]:
    for who, pledge in world.each(Pledge):
        if pledge.due:
            yield Suggestion(54, "talk to {target}", Act(observer, "talk", who, manner="greet"))
