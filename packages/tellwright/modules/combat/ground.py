"""The front line, the back line and cover, and what they do to a roll."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, Refusal, View, World
from tellwright.modules.basics import tagged
from tellwright.modules.checks import MODIFIERS, Approach
from tellwright.modules.combat.arms import reaches, shoots
from tellwright.modules.combat.blows import OPENING
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import PLAIN, Fighter, answers, move_of, tactic
from tellwright.modules.combat.sides import enemies, friends
from tellwright.modules.people import a_person
from tellwright.modules.senses import light_in
from tellwright.modules.space import where
from tellwright.modules.statuses import statuses_of
from tellwright.modules.talk import voice_of

WELL_TIMED = 2
_STRIKES = (*PLAIN, "throw")


def at_range(world: View, act: Act) -> bool:
    return act.manner == "throw" or (act.manner in _STRIKES and shoots(world, act.other))


def _carries_over(world: View, act: Act) -> bool:
    return act.manner == "throw" or (act.manner in _STRIKES and reaches(world, act.other))


def screen_of(world: View, who: Id) -> Id | None:
    """Whoever stands between someone in the back line and their enemies."""
    if not world.of(who, Fighter).back:
        return None
    return next((id for id in friends(world, who) if not world.of(id, Fighter).back), None)


def an_opponent(world: View, act: Act) -> Refusal | None:
    """An enemy can be found by feel and by ear. Anyone else must be in view."""
    if act.target in enemies(world, act.actor):
        return None
    return a_person(world, act) or (combat.refuse("spared") if is_spared(world, act.target or "") else None)


def is_spared(world: View, who: Id) -> bool:
    return who != PLAYER and (tagged(world, who, "protected") or voice_of(world, who).age == "child")


def within_reach(world: View, act: Act) -> Refusal | None:
    screen = None if _carries_over(world, act) else screen_of(world, act.target or "")
    return combat.refuse("screened", screen) if screen else None


def free_to_move(world: View, act: Act) -> Refusal | None:
    stuck = next((status for status in statuses_of(world, act.actor) if status.stuck), None)
    return combat.refuse("stuck", name=stuck.name) if stuck else None


def close_in(world: World, act: Act) -> None:
    """Coming to grips brings both into the front line, and out of cover."""
    if not _carries_over(world, act):
        for id in (act.actor, act.target or ""):
            if world.has(id, Fighter):
                world.update(id, Fighter, back=False, cover=False)


@combat.extend(MODIFIERS)
def the_state_of_the_fight(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.verb not in ("attack", "defend", "invoke"):
        return
    move = move_of(world, act.target)
    if act.verb == "attack":
        yield from _the_ground(world, act)
        yield "committed", move_of(world, act.actor).aim
    if act.verb != "defend" and move.open:
        yield "an opening", OPENING
    if answers(world, act, act.target):
        yield "well timed", WELL_TIMED
    if world.of(act.target, Fighter).trick == tactic(act):
        yield "seen it before", -WELL_TIMED


def _the_ground(world: View, act: Act) -> Iterator[tuple[str, int]]:
    own, theirs = world.of(act.actor, Fighter), world.of(act.target, Fighter)
    if act.manner in _STRIKES and (theirs.guarding or theirs.move == "guard"):
        yield "guarded", -2
    if at_range(world, act):
        yield "cover", -2 * theirs.cover
        yield "room to aim", int(own.back and act.actor == PLAYER)
    elif theirs.back and not _carries_over(world, act):
        yield "closing in", -1
    if light_in(world, where(world, act.actor)) == "dark":
        yield "dark", -1
