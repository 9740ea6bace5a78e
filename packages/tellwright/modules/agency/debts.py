"""Money and favours that the player owes, and the people who come for them."""

import re
from collections.abc import Iterator

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Alarm,
    Component,
    Done,
    Effect,
    Id,
    PersonId,
    Refusal,
    View,
    World,
    cancel,
    due,
    replace,
    schedule,
)
from tellwright.english import Noun, fill
from tellwright.modules.agency.errands import DEEDS, STILL_WANTED, Errand, send, speak
from tellwright.modules.agency.module import agency
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.minds import Shifted, because, believe, bond, journal, record, regard, shift
from tellwright.modules.people import a_person
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import Resistance, Speech, listening, say, talking_to
from tellwright.modules.trade import Paid, coins, money, pay

_GRACE = 2 * DAY
_TRUSTED = 20


@agency.add
class Debt(Component):
    """On a creditor."""

    coins: int = 0
    favours: int = 0
    """Those that paying will settle."""
    asked: bool = False


def _note(world: World, who: Id, key: str, *, closed: bool = False) -> None:
    slots: dict[str, Noun | str] = {
        "it": noun_for(world, PLAYER, who),
        "money": money(world, world.of(who, Debt).coins),
    }
    title, note = (fill(agency.text(name).text, slots) for name in ("debt-title", key))
    journal(world, f"debt {who}", note, title, kind="promise", about=(who,), closed=closed)


def owe(world: World, who: Id, amount: int) -> None:
    world.update(who, Debt, coins=world.of(who, Debt).coins + amount)
    _note(world, who, "debt-owed")
    schedule(world, f"debt {who}", world.now + _GRACE, FallsDue(who))


@agency.on(Shifted)
def a_favour_is_not_forgotten(world: World, event: Shifted) -> None:
    owed = event.whom == PLAYER and event.by.debt < 0 and bond(world, event.who, PLAYER).regard.debt < 0
    if owed and due(world, f"debt {event.who}") is None:
        schedule(world, f"debt {event.who}", world.now + _GRACE, FallsDue(event.who))


@agency.add
class FallsDue(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        who, debt = self.who, world.of(self.who, Debt)
        if not alive(world, who):
            world.drop(who, Debt)
        elif debt.asked:
            because(world, who, "called the player a cheat", f"was owed {debt.coins} coins, and had asked")
            _note(world, who, "debt-unpaid")
            shift(world, who, PLAYER, agency.text("debt-unpaid").text, trust=-40, liking=-30)
            believe(world, who, record(world, "cheating", PLAYER, who))
        elif debt.coins or bond(world, who, PLAYER).regard.debt < 0:
            send(world, who, Errand("collect", why="has been owed for two days"))
            schedule(world, f"debt {who}", world.now + _GRACE, self)


def _ask_for_it(world: World, who: Id, errand: Errand) -> None:
    debt, favours = world.of(who, Debt), max(0, -bond(world, who, PLAYER).regard.debt)
    amount = debt.coins + errand.coins + (favours - debt.favours) * world.of(who, Resistance).usual_bribe
    world.put(who, Debt(amount, favours, asked=True))
    speak(
        world,
        who,
        errand,
        "collect" if debt.coins or errand.coins else "collect-favour",
        money=money(world, amount),
    )
    _note(world, who, "debt-asked")
    schedule(world, f"debt {who}", world.now + DAY, FallsDue(who))


def _still_owed(world: View, who: Id, errand: Errand) -> bool:
    return bool(errand.coins or world.has(who, Debt) or bond(world, who, PLAYER).regard.debt < 0)


DEEDS["collect"], STILL_WANTED["collect"] = _ask_for_it, _still_owed


@agency.on(Paid)
def paying_it_back(world: World, event: Paid) -> None:
    who, debt = event.payee or "", world.get(event.payee, Debt)
    if event.payer != PLAYER or debt is None:
        return
    world.put(who, replace(debt, coins=debt.coins - event.amount))
    if event.amount >= debt.coins:
        _note(world, who, "debt-paid", closed=True)
        world.drop(who, Debt)
        cancel(world, f"debt {who}")
        shift(world, who, PLAYER, debt=debt.favours)
        say(world, who, Speech(agency.text("debt-paid").tellings, "react", why="was paid"))


@agency.rewrite("borrow", "repay")
def from_whoever_is_listening(world: View, act: Act) -> Act:
    who = act.target or talking_to(world, act.actor)
    if act.verb == "repay" and world.has(who, Debt):
        return Act(act.actor, "give", who, count=world.of(who, Debt).coins)
    return replace(act, target=who)


@agency.rewrite("talk", "give")
def in_other_words(world: View, act: Act) -> Act | None:
    """To ask for a loan is to borrow, and to pay a creditor no sum in particular is to repay."""
    if act.actor != PLAYER:
        return None
    if act.verb == "give":
        unsaid = not (act.other or act.count or act.words) and world.of(act.target, Debt).coins
        return Act(PLAYER, "repay", act.target) if unsaid else None
    loan = re.search(agency.data["borrowing"], act.words, re.I)
    return Act(PLAYER, "borrow", act.target, count=int(loan[1] or 0)) if loan else None


@agency.verb("repay", checks=[a_person, lambda world, act: agency.refuse("no-debt")])
def repay(world: World, act: Act) -> None:
    """Pay someone all that you owe them."""


def a_sum(world: View, act: Act) -> Refusal | None:
    return None if act.count else agency.refuse("how-much")


@agency.verb("borrow", checks=[a_person, listening, a_sum], minutes=3)
def borrow(world: World, act: Act) -> Done:
    """Borrow money from someone who trusts you. They come for it in two days."""
    who = act.target or ""
    willing = regard(world, who, PLAYER).trust >= _TRUSTED and not world.has(who, Debt)
    key = ("lends" if coins(world, who) >= act.count else "cannot-lend") if willing else "will-not-lend"
    say(world, who, Speech(agency.text(key).tellings, "react" if key == "lends" else "refuse", why=key))
    if key == "lends":
        pay(world, who, PLAYER, act.count)
        owe(world, who, act.count)
    return Done(failed=key != "lends")


@agency.add
class Owe(Effect):
    """The player owes someone money, and they will come for it in two days."""

    to: PersonId
    coins: int

    def apply(self, world: World) -> None:
        owe(world, self.to, self.coins)


@agency.extend(SUGGESTIONS)
def settle_up(world: View, observer: Id) -> Iterator[Suggestion]:
    for who, debt in world.each(Debt):
        yield Suggestion(66 if debt.asked else 18, "repay {target}", Act(observer, "repay", who))
