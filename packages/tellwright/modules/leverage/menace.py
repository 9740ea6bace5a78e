"""Spending heat: a bad name frightens one person without a roll, or wrings influence from a faction."""

import re
from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, Refusal, View, World, replace
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.crime import UNRECOGNISED, heat, is_guard, notoriety, spend_notoriety
from tellwright.modules.factions import adjust
from tellwright.modules.leverage.holdings import a_member_present, addressed, rebuffed, spokesman
from tellwright.modules.leverage.module import leverage
from tellwright.modules.minds import feel, shift
from tellwright.modules.people import a_person
from tellwright.modules.rumours import announce
from tellwright.modules.talk import (
    Attempt,
    Resistance,
    Speech,
    lever,
    listening,
    note_attempt,
    say,
    talking_to,
)

_COST = 15
_FOR_STUBBORNNESS = 5
_WRUNG = 2


def _cost(world: View, who: Id) -> int:
    return _COST + _FOR_STUBBORNNESS * max(0, world.of(who, Resistance).stubborn)


@leverage.rewrite("talk", "intimidate")
def do_you_know_who_i_am(world: View, act: Act) -> Act | None:
    """From someone with no bad name to spend, it is only a question or a bluff."""
    meant = (
        act.actor == PLAYER
        and notoriety(world) >= _COST
        and re.search(leverage.data["menacing"], act.words, re.I)
    )
    who = act.target or talking_to(world, PLAYER)
    return Act(PLAYER, "menace", who) if meant and not is_guard(world, who) else None


@leverage.rewrite("menace")
def whoever_is_meant(world: View, act: Act) -> Act | None:
    if world.kind(act.target) == "faction":
        return replace(act, manner="faction")
    return replace(act, target=act.target or talking_to(world, act.actor))


def _cowable(world: View, who: Id) -> Refusal | None:
    if not heat(world):
        return leverage.refuse("no-bad-name")
    if is_guard(world, who):
        return leverage.refuse("not-the-law", who)
    if any(UNRECOGNISED(world, who, PLAYER)):
        return leverage.refuse("not-known", who)
    have, price = notoriety(world), _cost(world, who)
    return leverage.refuse("name-worn-out", who, have=have, price=price) if have < price else None


def a_name_to_frighten_them(world: View, act: Act) -> Refusal | None:
    who = act.target or ""
    return (
        leverage.refuse("cowed-already")
        if lever(world, who, PLAYER, ("intimidate",))
        else _cowable(world, who)
    )


def _trade_on_it(world: World, who: Id, key: str, faction: Id | None = None) -> None:
    cost = _cost(world, who)
    spend_notoriety(world, cost)
    shift(world, who, PLAYER, leverage.text("menaced").text, fear=15, liking=-10)
    feel(world, who, "afraid", 40)
    announce(world, leverage.text(key), who, faction, cost=cost, count=_WRUNG)
    say(world, who, Speech(leverage.text(f"say-{key}").tellings, "react", why="feared the player's name"))


@leverage.verb("menace", checks=[a_person, listening, a_name_to_frighten_them], minutes=2)
def menace(world: World, act: Act) -> None:
    """Spend heat to frighten someone, with no roll: "use my reputation on the clerk"."""
    who = act.target or ""
    note_attempt(world, who, "intimidate", Attempt(world.now, won=True, ever_won=True))
    _trade_on_it(world, who, "cowed")


def a_name_to_frighten_a_member(world: View, act: Act) -> Refusal | None:
    return _cowable(world, spokesman(world, act))


@leverage.verb("menace", manner="faction", checks=[a_member_present, a_name_to_frighten_a_member], minutes=10)
def wring(world: World, act: Act) -> None:
    """Spend heat for influence with a faction, which resents it."""
    faction = addressed(world, act) or ""
    adjust(world, faction, influence=_WRUNG, standing=-10)
    _trade_on_it(world, spokesman(world, act), "wrung", faction)


@leverage.extend(SUGGESTIONS)
def a_bad_name_would_do_it(world: View, observer: Id) -> Iterator[Suggestion]:
    if notoriety(world, observer) >= _COST and (who := rebuffed(world)):
        yield Suggestion(52, "use my reputation on {target}", Act(observer, "menace", who))
