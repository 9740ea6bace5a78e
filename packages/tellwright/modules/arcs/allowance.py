"""The further gate on a story that no author wrote, which has a set size and a small allowance of change."""

from collections import Counter
from collections.abc import Iterator

from tellwright.modules.arcs.gates import MOST_BEATS, faults
from tellwright.modules.arcs.patterns import Arc

SIZES = {"arc": (10, MOST_BEATS), "bounty": (3, 5)}
_MOST_NEWCOMERS, _MOST_ADDED = 3, 6
_MOST_MOVES = {"shortage": 2, "rumour": 3, "safety": 3, "tick": 4, "regard": 8, "standing": 4}


def made_faults(arc: Arc, mode: str) -> list[str]:
    return [*faults(arc), *_size(arc, mode), *_changes(arc)]


def _size(arc: Arc, mode: str) -> Iterator[str]:
    least, most = SIZES[mode]
    if not least <= len(arc.beats) <= most:
        yield f"it needs {least} to {most} beats, and has {len(arc.beats)}"
    if not 1 <= sum(beat.job is not None for beat in arc.beats) <= (3 if mode == "arc" else 1):
        yield "an arc has one to three jobs, and a bounty has one"
    if mode == "arc" and len({beat.channel for beat in arc.beats}) < 3:
        yield "it must use at least three channels"
    endless = (beat.id for beat in arc.beats if beat.type == "ending" and arc.children(beat.id))
    yield from (f"beat {id!r}: nothing may follow an ending" for id in endless)


def _changes(arc: Arc) -> Iterator[str]:
    if arc.when or any(beat.when or beat.then for beat in arc.beats):
        yield "only a pack's own arc may have 'when' or 'then'"
    moves = [move for beat in arc.beats for move in beat.moves]
    if sum(move.do == "tick" and move.by > 0 for move in moves) > 2:
        yield "at most two moves may hasten a front"
    for deed, count in Counter(move.do for move in moves).items():
        if count > (most := _MOST_MOVES.get(deed, 2 * MOST_BEATS)):
            yield f"at most {most} moves may be {deed!r}"
    if sum(role.own for role in arc.roles.values()) > _MOST_ADDED:
        yield f"it may have at most {_MOST_ADDED} newcomers and props"
    if sum(role.kind == "newcomer" for role in arc.roles.values()) > _MOST_NEWCOMERS:
        yield f"it may have at most {_MOST_NEWCOMERS} newcomers"
