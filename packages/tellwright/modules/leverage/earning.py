"""Earning influence with money and secrets, and calling in one person's favour."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Component, Id, Refusal, View, World
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.factions import adjust, enemies_of, faction_of
from tellwright.modules.leverage.holdings import a_member_present, addressed, rebuffed, worth
from tellwright.modules.leverage.module import leverage
from tellwright.modules.minds import Believed, Fact, bond, shift
from tellwright.modules.people import a_person
from tellwright.modules.rumours import announce
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import (
    Attempt,
    Speech,
    lever,
    listening,
    note_attempt,
    say,
    talking_to,
)
from tellwright.modules.trade import can_afford, coins, money, transfer

A_POINT = 10
"""Coins for a point of influence."""


@leverage.add
class Briefed(Component):
    """On a faction: the author's facts that it has already paid for."""

    facts: tuple[Id, ...] = ()


def a_fair_sum(world: View, act: Act) -> Refusal | None:
    return leverage.refuse("too-little", money=money(world, A_POINT)) if act.count < A_POINT else None


@leverage.verb("donate", checks=[a_member_present, a_fair_sum, can_afford], minutes=5)
def donate(world: World, act: Act) -> None:
    """Give money to a faction, for influence: "donate 10 coins to the guild"."""
    faction, points = addressed(world, act) or "", act.count // A_POINT
    transfer(world, PLAYER, None, act.count, "donation")
    adjust(world, faction, influence=points, standing=5 * points, resources=points)
    announce(
        world,
        leverage.text("donated"),
        faction,
        cue="coins.many",
        money=money(world, act.count),
        count=points,
    )


@leverage.on(Believed)
def an_enemy_s_secret(world: World, event: Believed) -> None:
    faction, own = faction_of(world, event.who), world.of(event.fact, Fact)
    if (
        not faction
        or event.belief.chain[:1] != (PLAYER,)
        or own.deed
        or own.secrecy not in ("private", "secret")
    ):
        return
    told = world.of(faction, Briefed).facts
    if event.fact not in told and any(
        faction_of(world, who) in enemies_of(world, faction) for who in own.shames
    ):
        world.put(faction, Briefed((*told, event.fact)))
        adjust(world, faction, influence=1, standing=5)
        announce(world, leverage.text("useful"), faction)


@leverage.rewrite("call-in")
def from_whoever_is_listening(world: View, act: Act) -> Act:
    return Act(act.actor, act.verb, act.target or talking_to(world, act.actor))


def owed_one(world: View, act: Act) -> Refusal | None:
    return None if bond(world, act.target or "", PLAYER).regard.debt > 0 else leverage.refuse("no-favour")


@leverage.verb("call-in", checks=[a_person, listening, owed_one], minutes=2)
def call_in(world: World, act: Act) -> None:
    """Call in a favour. They are persuaded for a day, with no roll."""
    who = act.target or ""
    shift(world, who, PLAYER, leverage.text("called-in").text, debt=-1)
    note_attempt(world, who, "persuade", Attempt(world.now, won=True, ever_won=True))
    say(world, who, Speech(leverage.text("called-in").tellings, "react", why="owed a favour"))


@leverage.extend(SUGGESTIONS)
def a_favour_would_do_it(world: View, observer: Id) -> Iterator[Suggestion]:
    who = rebuffed(world)
    if who and bond(world, who, observer).regard.debt > 0 and not lever(world, who, observer, ("persuade",)):
        yield Suggestion(55, "call in a favour from {target}", Act(observer, "call-in", who))


@leverage.extend(SUGGESTIONS)
def a_way_to_begin(world: View, observer: Id) -> Iterator[Suggestion]:
    faction = faction_of(world, talking_to(world, observer))
    if faction and coins(world, observer) >= 3 * A_POINT and not worth(world, faction):
        name = noun_for(world, observer, faction).the
        act = Act(observer, "donate", words=name, count=A_POINT)
        yield Suggestion(21, f"donate {money(world, A_POINT)} to {name}", act)
