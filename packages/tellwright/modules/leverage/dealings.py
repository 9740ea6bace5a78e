"""Meetings, truces and alliances. Each is bought with leverage, and needs no roll."""

from collections.abc import Iterator

from tellwright.core import DAY, HOUR, PLAYER, Act, Id, Refusal, View, World
from tellwright.english import fill
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.chronicle import write
from tellwright.modules.combat import ALLIES, calm, is_hostile
from tellwright.modules.factions import (
    Faction,
    Fortunes,
    adjust,
    at_truce,
    enemies_of,
    faction_of,
    make_truce,
    members,
    named_factions,
    relate,
)
from tellwright.modules.leverage.holdings import (
    WELCOME,
    a_member_present,
    addressed,
    affordable,
    agree,
)
from tellwright.modules.leverage.module import leverage
from tellwright.modules.people import appoint, can_be_appointed
from tellwright.modules.rumours import announce
from tellwright.modules.senses import known, noun_for
from tellwright.modules.space import Slot, where, who_is_in
from tellwright.modules.talk import Attempt, Speech, note_attempt, say, talking_to

_MEETING, _TRUCE, _ALLIANCE = 1, 3, 5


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
    faction, here = agree(world, act, _MEETING, "meeting"), where(world, PLAYER) or ""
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
    faction = agree(world, act, _TRUCE, "truce")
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
    if world.of(faction, Fortunes).standing < WELCOME:
        return leverage.refuse("not-welcome", faction)
    return affordable(world, faction, _ALLIANCE)


@leverage.verb("ally", checks=[a_member_present, fit_to_be_an_ally], minutes=10)
def ally(world: World, act: Act) -> None:
    """Make a faction your ally. Its members fight beside you, and its enemies become yours."""
    faction = agree(world, act, _ALLIANCE, "alliance")
    world.update(faction, Fortunes, allied=True)
    for enemy in enemies_of(world, faction):
        adjust(world, enemy, standing=-30)
    _mark(world, "alliance-made", faction, PLAYER)


@leverage.extend(ALLIES)
def allied_members(world: View) -> Iterator[Id]:
    if allied := world.find(Fortunes, "allied"):
        yield from (who for who in who_is_in(world, where(world, PLAYER)) if faction_of(world, who) in allied)


@leverage.extend(SUGGESTIONS)
def things_to_ask_of_them(world: View, observer: Id) -> Iterator[Suggestion]:
    faction = faction_of(world, talking_to(world, observer))
    if not faction or not known(world, observer, faction):
        return
    name = noun_for(world, observer, faction).the
    yield Suggestion(45, f"propose a truce with {name}", Act(observer, "truce", words=name))
    yield Suggestion(44, f"propose an alliance with {name}", Act(observer, "ally", words=name))
    if where(world, world.of(faction, Faction).leader) != where(world, observer):
        yield Suggestion(28, f"request a meeting with {name}", Act(observer, "summon", words=name))
