"""Each foe chooses a move and shows it. They make it a turn later, so no blow comes unseen."""

from collections.abc import Iterator

from tellwright.core import PLAYER, ROUND, Act, Data, Hook, Id, View, World
from tellwright.modules.basics import STATES, TRAITS, tagged
from tellwright.modules.combat.arms import Hazard, Weapon, reaches, shoots, weapon_of
from tellwright.modules.combat.ground import free_to_move, screen_of
from tellwright.modules.combat.heart import heart_left
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import (
    Fighter,
    Phase,
    Role,
    Style,
    is_beast,
    move_named,
    move_of,
    phases_of,
)
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Roused, allies, foes, friends, in_fight
from tellwright.modules.combat.tempers import rouse
from tellwright.modules.senses import sees
from tellwright.modules.space import contents, holder, where
from tellwright.modules.statuses import statuses_of
from tellwright.modules.things import Equipped, is_equipped, portable

_MOST_AT_ONCE = 2
"""Against one person, hand to hand. The rest wait for room."""


class Plan(Data):
    move: str
    using: Id | None = None
    words: str = ""
    """Fills {words} when it is shown."""


PLANS = Hook[[Id], Plan]()
"""More moves that a foe might make, besides those of their role."""


def role_of(world: View, who: Id) -> Role:
    chosen = [world.of(who, Style).role, *(phase.role for phase in phases_of(world, who))]
    usual: Role = "shooter" if shoots(world, weapon_of(world, who)) else "brawler"
    return next((role for role in reversed(chosen) if role), usual)


def _repertoire(world: View, who: Id) -> list[str]:
    sources: list[Phase | Style] = [*reversed(phases_of(world, who)), world.of(who, Style)]
    for source in sources:
        if source.moves or source.role:
            return list(source.moves or combat.data["roles"][source.role])
    return list(combat.data["roles"][role_of(world, who)])


def _prepared(world: View, who: Id, move: str) -> Plan | None:
    """The move with whatever it needs, if that is to be had."""
    weapon = weapon_of(world, who)
    if move in ("hurl", "drive"):
        lying = (id for id in contents(world, where(world, who)) if sees(world, who, id))
        if move == "drive":
            found = next((id for id in lying if world.has(id, Hazard)), None)
        else:
            loose = (id for id in lying if portable(world, id) and not world.has(id, Weapon))
            found = next((id for id in loose if not tagged(world, id, "paper", "cloth")), None)
        return Plan(move, found) if found else None
    if shoots(world, weapon) and move != "rally":
        return Plan({"strike": "shoot", "heavy": "aim", "lunge": "aim"}.get(move, move))
    if move == "rally":
        return Plan(move) if any(not statuses_of(world, id) for id in friends(world, who)) else None
    possible = {"aim": False, "lunge": weapon is not None, "grab": not statuses_of(world, PLAYER)}
    return Plan(move) if possible.get(move, True) else None


def _forced(world: View, who: Id, target: Id) -> Plan | None:
    own, weapon = world.of(who, Fighter), weapon_of(world, who)
    if own.move == "spoiled":
        return Plan("lash" if phases_of(world, who) else "reel")
    if heart_left(world, who) == 0:
        return Plan("waver")
    if own.dropped and weapon is None and holder(world, own.dropped) == where(world, who):
        return Plan("rearm", own.dropped)
    return Plan("close") if world.of(target, Fighter).back and not reaches(world, weapon) else None


def _choose(world: World, who: Id, target: Id, shown: list[Fighter]) -> Plan:
    if forced := _forced(world, who, target):
        return forced
    plain = _prepared(world, who, "strike") or Plan("strike")
    crowd = sum(one.target == target and move_named(one.move).verb == "attack" for one in shown)
    if crowd >= _MOST_AT_ONCE:
        return Plan("circle")
    if free_to_move(world, Act(who, "attack")):  # A refusal: whoever is held can manage nothing clever.
        return plain
    last = world.of(who, Fighter).move
    if move_named(last).open and plain.move == "strike":
        return Plan("fury")
    if move_named(last).open or any(move_named(one.move).answers for one in shown):
        return plain
    hand: list[str | Plan] = [*_repertoire(world, who), *PLANS(world, who)]
    # Drawn one at a time, since finding out whether a move can be made is the costly part.
    while hand:
        drawn = hand.pop(world.roll(len(hand), "move", who))
        plan = drawn if isinstance(drawn, Plan) else _prepared(world, who, drawn)
        if plan and plan.move != last:
            return plan
    return plain


def _mark(world: World, who: Id) -> Id:
    """Whom they go for: the player as often as all of the player's friends together."""
    side = [id for id in allies(world) if not screen_of(world, id)]
    if not side:
        return PLAYER
    reachable = shoots(world, weapon_of(world, who)) or not screen_of(world, PLAYER)
    return world.pick(side + [PLAYER] * (len(side) * reachable), "mark", who)


def _join(world: World, who: Id) -> None:
    if not world.has(who, Roused):
        rouse(world, who)
    weapon = weapon_of(world, who)
    if not world.has(who, Fighter):
        world.put(who, Fighter(back=role_of(world, who) == "shooter"))
    if weapon and not is_equipped(world, weapon):
        world.put(weapon, Equipped(True))


@combat.during(ROUND)
def show_the_next_moves(world: World) -> None:
    if not in_fight(world):
        return
    for id in (PLAYER, *allies(world)):
        world.update(id, Fighter, guarding=False)
    present = foes(world)
    # The lead passes round, so that the first in the list is not always the dangerous one.
    first = world.now % max(1, len(present))
    shown: list[Fighter] = []
    for who in present[first:] + present[:first]:
        _join(world, who)
        target = _mark(world, who)
        plan = _choose(world, who, target, shown)
        world.update(who, Fighter, move=plan.move, target=target, using=plan.using)
        shown.append(world.of(who, Fighter))
        key = "next-maul" if plan.move == "grab" and is_beast(world, who) else f"next-{plan.move}"
        thing = plan.using if world.kind(plan.using) == "thing" else None
        world.emit(Fought(key, who, target, thing, words=plan.words))


@combat.extend(STATES)
def the_next_move_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if fighter := world.get(id, Fighter):
        if fighter.back or fighter.cover:
            yield "in cover" if fighter.cover else "at the back"
        if state := move_of(world, id).state:
            yield state


@combat.extend(TRAITS)
def stances(world: View, observer: Id, id: Id) -> Iterator[str]:
    if fighter := world.get(id, Fighter):
        yield from ("back-line",) * fighter.back
        yield from (f"next-{fighter.move}",) * bool(fighter.move)
