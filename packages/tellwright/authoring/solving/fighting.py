"""Chooses each move in a fight by trying them all. The seed fixes the dice, so it sees how they fall."""

from collections.abc import Callable, Iterator

from tellwright.authoring.solving.sitting import Sitting
from tellwright.core import PLAYER, Act, Id, Play, View, refusal
from tellwright.english import fill
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import Health, alive
from tellwright.modules.combat import foes, in_fight
from tellwright.modules.combat.advice import URGENT
from tellwright.modules.senses import slots_for

_DECISIVE = 1000


def best_move(sitting: Sitting, aim: Callable[[], bool], *, lethal: bool, caution: int) -> str | None:
    """`caution` is what a point of the player's health is worth, where a foe's is worth 2."""
    world, enemies = sitting.world, foes(sitting.world)
    scored = []
    for move in _moves(world, enemies):
        line = fill(move.text, slots_for(world, PLAYER, move.act))
        sitting.engine.run(Play(move.act))
        score = _DECISIVE if aim() else _standing(world, enemies, lethal, caution)
        sitting.engine.rollback()
        scored.append((score + (move.act.verb == "attack"), line))
    return max(scored, key=lambda option: option[0])[1] if scored else None


def _moves(world: View, enemies: list[Id]) -> Iterator[Suggestion]:
    moves = [move for move in SUGGESTIONS(world, PLAYER) if move.weight >= URGENT - 1]
    for foe in enemies[:3]:
        moves.append(Suggestion(0, "attack {target}", Act(PLAYER, "attack", foe)))
        moves.append(Suggestion(0, "subdue {target}", Act(PLAYER, "attack", foe, manner="subdue")))
    moves.append(Suggestion(0, "defend", Act(PLAYER, "defend")))
    for act, move in {move.act: move for move in reversed(moves)}.items():
        if act.verb != "flee" and not refusal(world, act):
            yield move


def _standing(world: View, enemies: list[Id], lethal: bool, caution: int) -> int:
    if not alive(world, PLAYER):
        return -_DECISIVE
    still = foes(world) if in_fight(world) else []
    killed = sum(not alive(world, id) for id in enemies)
    left = sum(2 * world.of(id, Health).now + 6 for id in still)
    return caution * world.of(PLAYER, Health).now - left + (4 if lethal else -8) * killed
