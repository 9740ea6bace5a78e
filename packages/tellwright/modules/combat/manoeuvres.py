"""Shoving, grappling and disarming: attacks that win position and not blood."""

from tellwright.core import PLAYER, Act, Done, Refusal, View, World
from tellwright.modules.bodies import alive
from tellwright.modules.checks import Approach, Edge, check
from tellwright.modules.combat.arms import Hazard, best_of, weapon_of
from tellwright.modules.combat.attacking import open_hostilities
from tellwright.modules.combat.blows import Blow, land
from tellwright.modules.combat.ground import an_opponent, close_in, within_reach
from tellwright.modules.combat.heart import shake
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, answers, spoil
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import enemies, in_fight, is_hostile
from tellwright.modules.people import awake
from tellwright.modules.senses import sees
from tellwright.modules.space import where
from tellwright.modules.statuses import afflict, cure
from tellwright.modules.things import hand_over, is_equipped
from tellwright.scene import Outcome


def _contest(world: World, act: Act, approach: Approach) -> Outcome:
    """Roll for it. A full success spoils the target's move, and so does a lesser one if it is well timed."""
    target = act.target or ""
    timed = answers(world, act, target)
    outcome = check(world, act, approach, combat.text(f"label-{act.manner}"))
    close_in(world, act)
    if outcome == "failure":
        world.emit(Fought(f"{act.manner}-failed", act.actor, target, None, "attack", outcome, "scuffle"))
    if target in enemies(world, act.actor) and target != PLAYER:
        world.update(target, Fighter, trick=act.manner)
        if outcome == "success" or (outcome == "cost" and timed):
            spoil(world, target)
            world.put(act.actor, Edge(-(outcome == "cost")))
        elif outcome == "failure":
            world.put(target, Edge(1))
    return outcome


def into_something_here(world: View, act: Act) -> Refusal | None:
    here = act.other is None or (world.kind(act.other) == "thing" and sees(world, act.actor, act.other))
    return None if here else combat.refuse("into-what")


@combat.verb("attack", manner="shove", checks=[an_opponent, within_reach, into_something_here])
def shove(world: World, act: Act) -> Done:
    """Shove someone, to break their guard or their grip, or into something that hurts."""
    target = act.target or ""
    # A shove alone is rudeness. It takes harm, or someone who is already hostile, to make a fight of it.
    if act.other or is_hostile(world, target):
        open_hostilities(world, act)
    outcome = _contest(world, act, "force")
    if outcome == "failure":
        return Done(failed=True)
    if world.of(act.actor, Fighter).held_by:
        world.update(act.actor, Fighter, held_by=None)
    cure(world, act.actor, "held")
    if act.other is None:
        key = "shoved" if world.of(target, Fighter).move == "spoiled" else "shoved-a-little"
        world.emit(Fought(key, act.actor, target, None, "attack", outcome, "push"))
        return Done()
    hazard = world.get(act.other, Hazard) or Hazard(1)
    # The opening that a shove makes is for the next blow, not for this one.
    shown = world.of(target, Fighter).move
    world.update(target, Fighter, move="")
    land(world, Blow(act.actor, target, act.other, "shove"), hazard.damage, outcome)
    if alive(world, target) and awake(world, target) and world.has(target, Fighter):
        world.update(target, Fighter, move=shown)
        if hazard.inflicts:
            afflict(world, target, hazard.inflicts)
    return Done()


@combat.verb("attack", manner="grapple", checks=[an_opponent, within_reach])
def grapple(world: World, act: Act) -> Done:
    """Seize someone, so that they fight badly and cannot run."""
    open_hostilities(world, act)
    outcome = _contest(world, act, "force")
    if outcome != "failure":
        afflict(world, act.target or "", "held", quietly=True)
        if in_fight(world):
            world.update(act.target or "", Fighter, held_by=act.actor)
        key = "seized-you" if act.target == PLAYER else "seized"
        world.emit(Fought(key, act.actor, act.target, None, "attack", outcome, "scuffle"))
    return Done(failed=outcome == "failure")


def armed(world: View, act: Act) -> Refusal | None:
    drawn = is_equipped(world, weapon_of(world, act.target or ""))
    return None if drawn else combat.refuse("unarmed")


@combat.verb("attack", manner="disarm", checks=[an_opponent, within_reach, armed])
def disarm(world: World, act: Act) -> Done:
    """Knock someone's weapon away. It takes a full success, unless they are overreaching."""
    target = act.target or ""
    open_hostilities(world, act)
    weapon = weapon_of(world, target) or ""
    outcome = _contest(world, act, best_of(world, act.actor, "finesse", "wits"))
    if world.of(target, Fighter).move == "spoiled" or outcome == "success":
        hand_over(world, weapon, where(world, target))
        world.update(target, Fighter, dropped=weapon)
        world.emit(Fought("disarmed", act.actor, target, weapon, "attack", outcome, "drop.metal"))
        shake(world, target, 1)
    elif outcome == "cost":
        afflict(world, target, "dazed", quietly=True)
        world.emit(Fought("jarred", act.actor, target, weapon, "attack", outcome, "block"))
    return Done(failed=outcome == "failure")
