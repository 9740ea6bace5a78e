"""Attacking to kill or to subdue, and throwing things."""

from collections.abc import Iterator

from tellwright.core import PLAYER, WORLD, Act, Done, Id, Refusal, View, World, perform, refusal, replace
from tellwright.modules.bodies import Unconscious, alive
from tellwright.modules.checks import MODIFIERS, Approach, Edge, check
from tellwright.modules.combat.arms import Weapon, approach_with, weapon_of
from tellwright.modules.combat.blows import Blow, base_damage, land, miss
from tellwright.modules.combat.fights import Ambush, start_fight
from tellwright.modules.combat.ground import an_opponent, at_range, close_in, screen_of, within_reach
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, Style, answers, move_of, spoil
from tellwright.modules.combat.outcomes import helpless, subdue
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Bound, enemies, in_fight, is_hostile
from tellwright.modules.combat.tempers import provoke, rouse
from tellwright.modules.people import awake
from tellwright.modules.senses import CONCEALED
from tellwright.modules.space import carries, where
from tellwright.modules.statuses import afflict
from tellwright.modules.things import Equipped, equipped, hand_over, is_equipped
from tellwright.scene import Outcome


def likeliest_enemy(world: View, who: Id) -> Id | None:
    """For an attack that names nobody: whoever is open, or else whoever is in front."""
    return min(
        enemies(world, who),
        key=lambda id: (screen_of(world, id) is not None, not move_of(world, id).open),
        default=None,
    )


@combat.rewrite("attack")
def whom_and_with_what(world: View, act: Act) -> Act:
    if world.kind(act.target) == "thing":
        return replace(act, verb="attempt", manner="throw" if act.manner == "throw" else "break")
    if act.manner == "break-free":  # Whoever "her" was last, it now means the one who has hold.
        named = act.target if act.target in enemies(world, act.actor) or not in_fight(world) else None
        return Act(act.actor, "attack", world.of(act.actor, Fighter).held_by or named, manner="shove")
    armed = act.manner in ("", "subdue") and act.other is None
    weapon = weapon_of(world, act.actor) if armed else act.other
    gripping = world.of(act.actor, Fighter).held_by if act.manner == "shove" else None
    return replace(act, target=act.target or gripping or likeliest_enemy(world, act.actor), other=weapon)


def open_hostilities(world: World, act: Act) -> bool:
    """Make a fight of it, and return whether the target is taken by surprise."""
    target = act.target or ""
    surprise = not awake(world, target) or any(CONCEALED(world, target, act.actor))
    if world.has(target, Unconscious) or world.has(target, Bound):
        return True
    picked = act.actor == PLAYER and not is_hostile(world, target)
    if picked and surprise:
        world.put(WORLD, Ambush(target, world.now))
    if target not in enemies(world, act.actor):
        provoke(world, target, act.actor)
    elif target != PLAYER and act.actor == PLAYER:
        rouse(world, target)
    if PLAYER in (act.actor, target) and not surprise:
        start_fight(world, act.actor if target == PLAYER else target, picked=picked)
    return surprise


def in_hand(world: View, act: Act) -> Refusal | None:
    if act.other is None:
        return combat.refuse("throw-what") if act.manner == "throw" else None
    return None if carries(world, act.actor, act.other) else refusal(world, Act(act.actor, "take", act.other))


def _ready(world: World, act: Act) -> None:
    if act.other and not carries(world, act.actor, act.other) and act.manner != "throw":
        perform(world, Act(act.actor, "take", act.other))
    drawn = any(world.has(id, Weapon) for id in equipped(world, act.actor))
    if act.other and world.has(act.other, Weapon) and not is_equipped(world, act.other):
        if drawn:
            perform(world, Act(act.actor, "equip", act.other))
        elif carries(world, act.actor, act.other):
            world.put(act.other, Equipped(True))


_CHECKS = [an_opponent, within_reach, in_hand]


@combat.verb("attack", checks=_CHECKS)
def attack(world: World, act: Act) -> Done:
    """Attack someone. It pays best when they are wide open."""
    return _strike(world, act, approach_with(world, act.actor, act.other))


def still_standing(world: View, act: Act) -> Refusal | None:
    return combat.refuse("already-out") if world.has(act.target, Unconscious) else None


@combat.verb("attack", manner="subdue", checks=[*_CHECKS, still_standing])
def knock_senseless(world: World, act: Act) -> Done:
    """Attack without killing. Someone taken by surprise goes down at once."""
    return _strike(world, act, approach_with(world, act.actor, act.other))


@combat.verb("attack", manner="throw", checks=_CHECKS)
def throw(world: World, act: Act) -> Done:
    """Throw something at someone. It reaches the back line, and spoils their aim."""
    hand_over(world, act.other or "", where(world, act.actor))
    return _strike(world, act, "finesse")


def _strike(world: World, act: Act, approach: Approach) -> Done:
    target = act.target or ""
    defenceless = helpless(world, target)
    blow = Blow(act.actor, target, act.other, act.manner, open_hostilities(world, act))
    if act.manner != "throw":
        _ready(world, act)
    label = combat.text(f"label-{act.manner}" if act.manner in ("subdue", "throw", "punch") else "label")
    outcome = "success" if defenceless else check(world, act, approach, label)
    countered = world.of(target, Fighter).move == "guard" and not at_range(world, act)
    close_in(world, act)
    if outcome == "failure":
        miss(world, blow)
    elif act.manner == "subdue" and blow.surprise and not world.of(target, Style).phases:
        subdue(world, target, act.actor)
    else:
        land(world, blow, base_damage(world, act.actor, act.other) + (outcome == "success"), outcome)
    if alive(world, target) and awake(world, target):
        _follow_through(world, act, outcome, countered=countered)
    return Done(failed=outcome == "failure")


def _follow_through(world: World, act: Act, outcome: Outcome, *, countered: bool) -> None:
    target, inflicts = act.target or "", world.of(act.other, Weapon).inflicts
    if outcome == "success" and inflicts:
        afflict(world, target, inflicts)
    if outcome == "cost" and act.actor == PLAYER and not at_range(world, act):
        world.put(target, Edge(1))
    if countered:
        world.update(target, Fighter, move="counter", target=act.actor)
    elif outcome != "failure" and answers(world, act, target):
        if act.manner == "throw":
            spoil(world, target)
        else:
            world.update(target, Fighter, move="")
        world.emit(Fought("interrupted", act.actor, target))


@combat.extend(MODIFIERS)
def mercy_is_harder(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.manner == "subdue" and awake(world, act.target or "") and not move_of(world, act.target).open:
        yield "pulling the blow", -1
