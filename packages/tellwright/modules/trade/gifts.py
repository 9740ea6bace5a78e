"""What comes of a gift: it is answered, it can be asked back, and food that has pleased is kept."""

import re
from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Alarm,
    Component,
    Event,
    Id,
    Sign,
    View,
    World,
    perform,
    schedule,
)
from tellwright.modules.basics import Told
from tellwright.modules.minds import regard
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import contents
from tellwright.modules.talk import ANSWERS, Answer, Speech, Spoke, Swayed, is_question, remark, say, weights
from tellwright.modules.things import Consumable, Gave, Gift
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.piles import sort_of


@trade.add
class Unanswered(Component):
    """On the player, from a gift until someone speaks or the story tells of something."""


class Minded(Event):
    keeper: Id
    thing: Id

    def sign(self, world: View) -> Sign:
        return Sign(trade.text("minded"), PLAYER, self.keeper, self.thing, reach="private")


def _gifts(world: View, keeper: Id) -> list[Id]:
    """What they have from the player, and would give back."""
    return [id for id in contents(world, keeper) if world.of(id, Gift).giver == PLAYER]


def _goodwill(world: View, who: Id) -> int:
    felt = regard(world, who, PLAYER)
    return felt.liking + felt.trust


@trade.add
class WeighGift(Alarm):
    """It waits a minute, so that the story's own events can answer first."""

    receiver: Id
    sort: Id
    goodwill: int
    """Before the gift."""

    def fire(self, world: World) -> None:
        who, unanswered = self.receiver, world.has(PLAYER, Unanswered)
        world.drop(PLAYER, Unanswered)
        thing = next((id for id in _gifts(world, who) if sort_of(world, id) == self.sort), None)
        if thing is None:
            return
        food = world.has(thing, Consumable)
        if food and _goodwill(world, who) > self.goodwill:
            world.drop(thing, Gift)
        elif unanswered and sees(world, PLAYER, who):
            if noun_for(world, PLAYER, who).pronouns != "it":
                say(
                    world, who, Speech(trade.text("for-later" if food else "no-use-for-it").tellings, "react")
                )
            world.emit(Minded(who, thing))


@trade.on(Gave)
def await_an_answer(world: World, event: Gave) -> None:
    if event.giver == PLAYER:
        world.put(PLAYER, Unanswered())
        weighing = WeighGift(event.receiver, sort_of(world, event.thing), _goodwill(world, event.receiver))
        schedule(world, "gift", world.now, weighing)


def answered(world: World, event: Spoke | Told) -> None:
    world.drop(PLAYER, Unanswered)


trade.on(Spoke)(answered)
trade.on(Told)(answered)


@trade.on(Swayed)
def an_edible_bribe_is_kept(world: World, event: Swayed) -> None:
    thing = event.act.other or ""
    if event.act.verb == "bribe" and world.has(thing, Consumable):
        world.drop(thing, Gift)


def _handing_back(act: Act, thing: Id, weight: int) -> Answer:
    def hand_back(world: World) -> None:
        perform(world, Act(act.target or "", "give", PLAYER, thing))

    speech = Speech(trade.text("given-back").tellings, why="it was the player's gift")
    return Answer(weight, "", speech, does=hand_back)


@trade.extend(ANSWERS)
def have_it_back(world: View, act: Act) -> Iterator[Answer]:
    gifts = _gifts(world, act.target or "") if act.actor == PLAYER and act.verb == "talk" else []
    if act.other and act.other in gifts:
        if remark(act) in ("request", "borrow") or re.search(trade.data["wanting-it"], act.words, re.I):
            yield _handing_back(act, act.other, weights.GIVING_BACK)
        elif act.manner == "ask" and not is_question(act.words):
            # "Ask for it" and "ask about it" arrive alike, so an author's words on it come first.
            yield _handing_back(act, act.other, weights.REMOTE)
    elif gifts and re.search(trade.data["wanting-that"], act.words, re.I):
        yield _handing_back(act, gifts[-1], weights.GIVING_BACK)
