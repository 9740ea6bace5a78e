"""A witness names a price for silence, and may take the money and tell all the same."""

from collections.abc import Iterator

from tellwright.core import DAY, PLAYER, Act, Alarm, Id, View, World, replace, schedule
from tellwright.modules.agency.errands import DEEDS, Errand, speak
from tellwright.modules.agency.module import agency
from tellwright.modules.agency.witnesses import OFFER_STANDS, Asking, ToldOrNot, betray
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.minds import personality
from tellwright.modules.rumours import hush_up
from tellwright.modules.talk import Resistance, Speech, say
from tellwright.modules.trade import Paid, money


def _name_a_price(world: World, who: Id, errand: Errand) -> None:
    coins = errand.coins or world.of(who, Resistance).usual_bribe
    world.put(who, Asking(coins, world.now + OFFER_STANDS))
    schedule(world, f"keeping {who}", world.now + 2 * OFFER_STANDS, ToldOrNot(who))
    speak(world, who, errand, money=money(world, coins))


@agency.on(Paid)
def silence_is_paid_for(world: World, event: Paid) -> None:
    who, asked = event.payee or "", world.get(event.payee, Asking)
    if event.payer != PLAYER or asked is None or asked.until < world.now:
        return
    world.put(who, replace(asked, coins=asked.coins - event.amount))
    if event.amount >= asked.coins:
        world.drop(who, Asking)
        hush_up(world, who)
        say(world, who, Speech(agency.text("paid-off").tellings, "react", why="was paid"))
        schedule(world, f"tempted {who}", world.now + 2 * DAY + 1, Tempted(who))


@agency.add
class Tempted(Alarm):
    """The money has run out, and what they saw may be worth selling twice."""

    who: Id

    def fire(self, world: World) -> None:
        if personality(world, self.who).agreeableness < 0:
            betray(world, self.who, "is harsh, and the hush money had run out")


@agency.extend(SUGGESTIONS)
def pay_them_off(world: View, observer: Id) -> Iterator[Suggestion]:
    for who, asked in world.each(Asking):
        if asked.until >= world.now:
            act = Act(observer, "give", who, count=asked.coins)
            yield Suggestion(70, f"give {money(world, asked.coins)} to {{target}}", act)


DEEDS["bargain"] = _name_a_price


@agency.rewrite("give")
def the_price_that_was_named(world: View, act: Act) -> Act | None:
    asked = world.get(act.target, Asking)
    unsaid = act.actor == PLAYER and not (act.other or act.count or act.words)
    return replace(act, count=asked.coins) if unsaid and asked and asked.until >= world.now else None
