"""A promise of the player's that the rules can judge is kept or broken. Any other lapses."""

import re
from typing import Literal

from tellwright.core import DAY, HOUR, PLAYER, Alarm, Component, Id, World, cancel, replace, schedule
from tellwright.modules.agency.module import agency
from tellwright.modules.bodies import alive
from tellwright.modules.minds import Believed, Fact, because, belief, believe, bond, journal, record, shift
from tellwright.modules.rumours import Leaked, Spread, announce
from tellwright.modules.talk import Promised, Spoke, named_in, time_in
from tellwright.modules.things import Gave
from tellwright.modules.trade import Paid, sort_of

_USUAL_TERM = 3 * DAY
_AWAY = 2 * HOUR
_MOST_TRUST = 30
_OF_WORTH = 10


@agency.add
class Promise(Component):
    """On the person to whom it was made."""

    kind: Literal["pay", "bring", "return", "silence", "other"]
    minute: int
    coins: int = 0
    thing: Id | None = None
    paid: int = 0


def terms(world: World, words: str) -> Promise:
    patterns = agency.data["promising"]
    things = [one.id for one in named_in(world, PLAYER, words) if world.kind(one.id) == "thing"]
    amount = re.search(r"\b\d{1,6}\b(?![:.]\d| ?[ap]m| ?(?:day|hour|o'c))", re.sub(r"\bat \d+", "", words))
    if re.search(patterns["silence"], words, re.I):
        return Promise("silence", world.now)
    if re.search(patterns["hand-over"], words, re.I) and (amount or things):
        return (
            Promise("pay", world.now, int(amount[0]))
            if amount
            else Promise("bring", world.now, thing=things[0])
        )
    return Promise("return" if re.search(patterns["return"], words, re.I) else "other", world.now)


@agency.on(Promised)
def hold_them_to_it(world: World, event: Promised) -> None:
    # A second promise does not release them from the first.
    if (first := world.get(event.to, Promise)) and first.kind != "other":
        return
    world.put(event.to, terms(world, event.words))
    named = time_in(world, event.words)
    # "Tomorrow" is not a minute, so there are some hours of grace.
    term = world.now + _USUAL_TERM if named == world.now + HOUR else named + 6 * HOUR
    schedule(world, f"promise {event.to}", term, TimeIsUp(event.to))


def _close(world: World, who: Id, key: str) -> Promise:
    promise = world.of(who, Promise)
    world.drop(who, Promise)
    cancel(world, f"promise {who}")
    journal(world, f"promise {who}", agency.text(key).text, closed=True)
    return promise


def _kept(world: World, who: Id) -> None:
    promise = _close(world, who, "kept")
    # Trust from promises has a ceiling, so that small ones cannot be made only to be kept.
    gain = max(0, min(10, _MOST_TRUST - bond(world, who, PLAYER).regard.trust))
    favour = int(gain > 0 and promise.coins >= _OF_WORTH)
    shift(world, who, PLAYER, agency.text("kept").text, trust=gain, debt=favour)
    announce(world, agency.text("word-kept"), who)


def _broken(world: World, who: Id) -> None:
    promise = _close(world, who, "broken")
    because(world, who, "holds that the player broke a promise", f"the promise was to {promise.kind}")
    shift(world, who, PLAYER, agency.text("broken").text, trust=-25, liking=-10)
    believe(world, who, record(world, "cheating", PLAYER, who))


@agency.add
class TimeIsUp(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        kind = world.of(self.who, Promise).kind
        if kind == "other" or not alive(world, self.who):
            _close(world, self.who, "lapsed")
        else:
            (_kept if kind == "silence" else _broken)(world, self.who)


@agency.on(Paid)
def money_promised(world: World, event: Paid) -> None:
    who, promise = event.payee or "", world.get(event.payee, Promise)
    if promise and promise.kind == "pay" and event.payer == PLAYER:
        world.put(who, replace(promise, paid=promise.paid + event.amount))
        if promise.paid + event.amount >= promise.coins:
            _kept(world, who)


@agency.on(Gave)
def a_thing_promised(world: World, event: Gave) -> None:
    promise = world.get(event.receiver, Promise)
    if (
        promise
        and promise.thing
        and event.giver == PLAYER
        and sort_of(world, promise.thing) == sort_of(world, event.thing)
    ):
        _kept(world, event.receiver)


@agency.on(Spoke)
def back_as_promised(world: World, event: Spoke) -> None:
    promise = world.get(event.speaker, Promise)
    if (
        promise
        and promise.kind == "return"
        and event.hearer == PLAYER
        and world.now - promise.minute >= _AWAY
    ):
        _kept(world, event.speaker)


def _let_slip(world: World, fact: Id, to: Id | None) -> None:
    """Only what was had from them, or shames them, was promised away."""
    confiders = (*belief(world, PLAYER, fact).chain[:1], *world.of(fact, Fact).shames)
    for who in dict.fromkeys(confiders):
        if who != to and (promise := world.get(who, Promise)) and promise.kind == "silence":
            _broken(world, who)


@agency.on(Believed)
def a_confidence_passed_on(world: World, event: Believed) -> None:
    if event.belief.chain[:1] == (PLAYER,):
        _let_slip(world, event.fact, event.who)


@agency.on(Spread)
def a_confidence_leaked(world: World, event: Spread) -> None:
    if world.has(event.fact, Leaked):
        _let_slip(world, event.fact, None)
