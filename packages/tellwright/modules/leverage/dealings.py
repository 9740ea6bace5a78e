"""Petitions, meetings, truces and alliances. Each is bought with leverage, and needs no roll."""

import re
from collections.abc import Iterator

from tellwright.core import DAY, HOUR, PLAYER, Act, Component, Id, Refusal, View, World, apply, holds, replace
from tellwright.english import fill, listing
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.chronicle import write
from tellwright.modules.combat import ALLIES, calm, is_hostile
from tellwright.modules.crime import charges, heat, pardon
from tellwright.modules.factions import (
    HOLDINGS,
    Faction,
    Fortunes,
    Petition,
    adjust,
    at_truce,
    enemies_of,
    faction_of,
    make_truce,
    members,
    named_factions,
    relate,
)
from tellwright.modules.leverage.holdings import a_member_present, addressed, affordable, spend, spokesman
from tellwright.modules.leverage.module import leverage
from tellwright.modules.people import appoint, can_be_appointed
from tellwright.modules.rumours import announce
from tellwright.modules.senses import known, noun_for
from tellwright.modules.space import Slot, where, who_is_in
from tellwright.modules.talk import ANSWERS, Attempt, Speech, gist, note_attempt, say, talking_to
from tellwright.modules.trade import pay

_MEETING, _TRUCE, _ALLIANCE = 1, 3, 5
_WELCOME = 20
_AUTHORED = 50
_A_GRANT = 10


@leverage.add
class Granted(Component):
    """On a faction: the places in its list of the petitions that it has granted."""

    petitions: tuple[int, ...] = ()


@leverage.rewrite("talk")
def asked_in_plain_words(world: View, act: Act) -> Act | None:
    """An author's own answer comes first."""
    who = act.target or talking_to(world, act.actor)
    if act.actor != PLAYER or not known(world, PLAYER, faction_of(world, who)):
        return None
    patterns = leverage.data["requests"].items()
    verb = next((verb for verb, pattern in patterns if re.search(pattern, act.words, re.I)), None)
    if verb is None or any(answer.weight >= _AUTHORED for answer in ANSWERS(world, replace(act, target=who))):
        return None
    return Act(PLAYER, verb, who, words=act.words)


def _agree(world: World, act: Act, cost: int, key: str, words: str = "") -> Id:
    faction, who = addressed(world, act) or "", spokesman(world, act)
    spend(world, faction, cost)
    lines = (words,) if words else leverage.text(f"say-{key}").tellings
    say(world, who, Speech(lines, "react", verbatim=True, why=f"{key}: paid for with leverage"))
    return faction


def _on_offer(world: View, faction: Id) -> dict[int | str, Petition]:
    own, granted = world.of(faction, Faction), world.of(faction, Granted).petitions
    offers: dict[int | str, Petition] = {
        index: one
        for index, one in enumerate(own.petitions)
        if index not in granted and holds(world, one.when)
    }
    useful = {"entry": bool(own.closed), "money": True, "pardon": bool(heat(world) or charges(world))}
    for key, stock in leverage.data["petitions"].items():
        if useful[key]:
            offers[key] = Petition(tuple(stock["for"]), stock["cost"])
    return offers


def _asked_for(world: View, act: Act) -> tuple[int | str, Petition] | None:
    offers, said = _on_offer(world, addressed(world, act) or ""), gist(act.words)
    return next(
        ((key, one) for key, one in offers.items() if any(gist(word) & said for word in one.for_)), None
    )


def _menu(world: View, faction: Id) -> str:
    return listing((f"{one.for_[0]} ({one.cost})" for one in _on_offer(world, faction).values()), "or")


def grantable(world: View, act: Act) -> Refusal | None:
    faction, asked = addressed(world, act) or "", _asked_for(world, act)
    if asked is None:
        return leverage.refuse("petition-what", faction, menu=_menu(world, faction))
    return affordable(world, faction, asked[1].cost)


@leverage.verb("petition", checks=[a_member_present, grantable], minutes=10)
def petition(world: World, act: Act) -> None:
    """Spend leverage with a faction: "petition the guild for a pardon"."""
    key, asked = _asked_for(world, act) or ("", Petition(()))
    who = spokesman(world, act)
    faction = _agree(world, act, asked.cost, key if isinstance(key, str) else "granted", asked.say)
    if isinstance(key, int):
        world.put(faction, Granted((*world.of(faction, Granted).petitions, key)))
        apply(world, asked.then)
    elif key == "entry":
        world.update(faction, Fortunes, leave_until=world.now + 3 * DAY)
    elif key == "pardon":
        pardon(world, PLAYER)
    else:
        adjust(world, faction, resources=-1, standing=-10)
        pay(world, None, who, _A_GRANT, "grant")
        pay(world, who, PLAYER, _A_GRANT)


def a_leader_to_meet(world: View, act: Act) -> Refusal | None:
    faction = addressed(world, act) or ""
    leader = world.of(faction, Faction).leader or ""
    if not alive(world, leader):
        return leverage.refuse("no-leader", faction)
    if where(world, leader) != where(world, PLAYER) and not can_be_appointed(world, leader):
        return leverage.refuse("leader-away", faction)
    return affordable(world, faction, _MEETING)


@leverage.verb("summon", checks=[a_member_present, a_leader_to_meet], minutes=10)
def summon(world: World, act: Act) -> None:
    """Have a faction's leader come and hear you: "request a meeting with the guild"."""
    faction, here = _agree(world, act, _MEETING, "meeting"), where(world, PLAYER) or ""
    leader = world.of(faction, Faction).leader or ""
    appoint(world, leader, Slot(world.now % DAY, here, leverage.text("hearing-you").text), world.now, HOUR)
    note_attempt(world, leader, "persuade", Attempt(world.now, won=True, ever_won=True))
    say(world, leader, Speech(leverage.text("say-come").tellings, "greet", why="came to a meeting"))


def _other_side(world: View, act: Act) -> Id:
    faction = addressed(world, act)
    return next((id for id in named_factions(world, act.words) if id != faction), PLAYER)


def a_quarrel_to_end(world: View, act: Act) -> Refusal | None:
    faction, other = addressed(world, act) or "", _other_side(world, act)
    if at_truce(world, faction, other):
        return leverage.refuse("already")
    fighting = any(is_hostile(world, who) for who in who_is_in(world, where(world, PLAYER)))
    if other == PLAYER and not fighting and world.of(faction, Fortunes).standing >= 0:
        return leverage.refuse("no-quarrel", faction)
    return affordable(world, faction, _TRUCE)


@leverage.verb("truce", checks=[a_member_present, a_quarrel_to_end], minutes=10)
def truce(world: World, act: Act) -> None:
    """Buy a week's peace with a faction, or between two."""
    other = _other_side(world, act)
    faction = _agree(world, act, _TRUCE, "truce")
    make_truce(world, faction, other, 7 * DAY)
    if other == PLAYER:
        for who in members(world, faction):
            if is_hostile(world, who):
                calm(world, who)
    else:
        relate(world, faction, other, 20)
    _mark(world, "truce-made", faction, other)


def _mark(world: World, key: str, faction: Id, other: Id) -> None:
    announce(world, leverage.text(key), faction, other, "ui.advance")
    slots = {"target": noun_for(world, PLAYER, faction), "other": noun_for(world, PLAYER, other)}
    write(world, fill(leverage.text(key).text, slots), 60, "kingmaker")


def fit_to_be_an_ally(world: View, act: Act) -> Refusal | None:
    faction = addressed(world, act) or ""
    if world.of(faction, Fortunes).allied:
        return leverage.refuse("already")
    if world.of(faction, Fortunes).standing < _WELCOME:
        return leverage.refuse("not-welcome", faction)
    return affordable(world, faction, _ALLIANCE)


@leverage.verb("ally", checks=[a_member_present, fit_to_be_an_ally], minutes=10)
def ally(world: World, act: Act) -> None:
    """Make a faction your ally. Its members fight beside you, and its enemies become yours."""
    faction = _agree(world, act, _ALLIANCE, "alliance")
    world.update(faction, Fortunes, allied=True)
    for enemy in enemies_of(world, faction):
        adjust(world, enemy, standing=-30)
    _mark(world, "alliance-made", faction, PLAYER)


@leverage.extend(ALLIES)
def allied_members(world: View) -> Iterator[Id]:
    if allied := world.find(Fortunes, "allied"):
        yield from (who for who in who_is_in(world, where(world, PLAYER)) if faction_of(world, who) in allied)


@leverage.extend(HOLDINGS)
def what_could_be_asked(world: View, faction: Id) -> Iterator[tuple[str, str]]:
    yield leverage.data["page"]["petitions"], _menu(world, faction)


@leverage.extend(SUGGESTIONS)
def things_to_ask_of_them(world: View, observer: Id) -> Iterator[Suggestion]:
    faction = faction_of(world, talking_to(world, observer))
    if not faction or not known(world, observer, faction):
        return
    name, own = noun_for(world, observer, faction).the, world.of(faction, Fortunes)
    for key, one in _on_offer(world, faction).items():
        words = f"{name} for {one.for_[0]}"
        if key != "money" and (key != "entry" or (own.leave_until <= world.now and own.standing < _WELCOME)):
            yield Suggestion(46, f"petition {words}", Act(observer, "petition", words=words))
    yield Suggestion(45, f"propose a truce with {name}", Act(observer, "truce", words=name))
    yield Suggestion(44, f"propose an alliance with {name}", Act(observer, "ally", words=name))
    if where(world, world.of(faction, Faction).leader) != where(world, observer):
        yield Suggestion(28, f"request a meeting with {name}", Act(observer, "summon", words=name))
