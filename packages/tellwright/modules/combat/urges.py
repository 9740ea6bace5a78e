"""What everyone but the player does with their turn of a fight."""

from collections.abc import Iterator

from tellwright.core import PLAYER, WORLD, Act, Id, View, World
from tellwright.modules.combat.arms import reaches, weapon_of
from tellwright.modules.combat.attacking import likeliest_enemy
from tellwright.modules.combat.heart import shake
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, is_beast, move_of
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Feud, Fight, enemies, friends, is_hostile
from tellwright.modules.people import URGES, Urge
from tellwright.modules.statuses import afflict

_FIGHTING = 85


@combat.extend(URGES)
def fight(world: View, person: Id) -> Iterator[Urge]:
    if not world.has(WORLD, Fight) and not world.has(person, Feud):
        return
    against = enemies(world, person)
    if not against:
        return
    if is_hostile(world, person) and PLAYER in against:
        acts = [*_as_shown(world, person, against), Act(person, "bide")]
    else:
        acts = [Act(person, "attack", likeliest_enemy(world, person))]
    yield from (Urge(_FIGHTING, act) for act in acts)


def _as_shown(world: View, who: Id, against: list[Id]) -> list[Act]:
    """The ways to make the move that they showed, best first."""
    own, move = world.of(who, Fighter), move_of(world, who)
    if own.move == "waver":
        runs = is_beast(world, who) or world.chance(2, "runs", who) == 0
        ways = [Act(who, "flee"), Act(who, "flee", manner="surrender")]
        return [ways[0], Act(who, "attack", PLAYER)] if is_beast(world, who) else ways if runs else ways[1:]
    if move.verb == "take":
        return [Act(who, "take", own.using)]
    if not move.verb or own.target not in against:
        return []
    in_range = move.manner == "throw" or reaches(world, weapon_of(world, who))
    if move.verb == "attack" and world.of(own.target, Fighter).back and not in_range:
        return []
    return [Act(who, move.verb, own.target, own.using, move.manner)]


@combat.verb("bide")
def bide(world: World, act: Act) -> None:
    # A move that rolls nothing. It is an action so that no idle urge takes a fighter's turn.
    who, own = act.actor, world.of(act.actor, Fighter)
    if own.move == "close" and own.target:
        world.update(own.target, Fighter, back=False)
    elif own.move == "rally":
        world.emit(Fought("rallied", who, verb="talk"))
        for friend in friends(world, who):
            afflict(world, friend, "heartened")
            shake(world, friend, -2)
    elif move_of(world, who).verb == "attack" and world.of(own.target, Fighter).back:
        world.emit(Fought("fell-short", who, own.target, cue="swing"))
