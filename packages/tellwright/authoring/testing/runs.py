"""One game by one bot."""

import traceback
from bisect import bisect_left
from pathlib import Path
from random import Random

from msgspec import Struct

from tellwright.authoring.solving import RuleCrashError, Sitting, why_not
from tellwright.authoring.testing.bots import BOTS
from tellwright.authoring.testing.content import Happened, Piece, pieces
from tellwright.content import Pack
from tellwright.core import PLAYER, View, World
from tellwright.modules.senses import in_view
from tellwright.modules.space import where
from tellwright.modules.story import Ending
from tellwright.planning import Doubt, Means, Reached, chart
from tellwright.planning.goals import Sees


class Incident(Struct, frozen=True):
    what: str
    route: list[str]


class Run(Struct, frozen=True):
    bot: str
    seed: int
    route: list[str]
    ending: str | None
    zone: str
    """Where the player was at the last."""
    seen: set[str]
    crashes: list[Incident]
    dead_end: Incident | None


def play(pack: Pack, turns: int, job: tuple[str, int]) -> Run:
    name, seed = job
    every = pieces(pack.world(seed))
    sitting, bot = Sitting(pack, seed), BOTS[name](Random(f"{name} {seed}"))
    # An event that repeats leaves no mark, so events are looked for at every turn.
    events = [piece for piece in every if isinstance(piece.goal, Happened)]
    seen, crashes = set(in_view(sitting.world, PLAYER)), []
    while sitting.typed < turns and not sitting.over:
        line = bot(sitting)
        try:
            sitting.type(line)
        except RuleCrashError as error:
            crashes.append(Incident(_cause(error), [*sitting.route, line]))
        seen |= {*in_view(sitting.world, PLAYER), *_holding(sitting.world, events)}
    seen |= _holding(sitting.world, [piece for piece in every if not isinstance(piece.goal, Sees)])
    route, ending = sitting.route, sitting.over.ending if sitting.over else None
    zone = where(sitting.world, PLAYER) or ""
    return Run(name, seed, route, ending, zone, seen, crashes, None if ending else _dead_end(sitting))


def _holding(world: View, some: list[Piece]) -> set[str]:
    return {piece.name for piece in some if piece.goal.holds(world)}


def _cause(error: RuleCrashError) -> str:
    cause = error.__cause__ or error
    frame = traceback.extract_tb(cause.__traceback__)[-1]
    file = "/".join(Path(frame.filename).parts[-2:])
    return f"{type(cause).__name__}: {cause} (in {frame.name}, {file}:{frame.lineno})"


def _lost(world: World) -> str:
    """Why no ending that wins can be reached any more, if none can."""
    goals = [Reached(id) for id, ending in world.each(Ending) if ending.won]
    made = chart(Means(world), goals, Doubt.ASSUMED)
    if not goals or any(goal in made.costs for goal in goals):
        return ""
    return "; ".join(f"{goal.id}: {why_not(made, goal)}" for goal in goals)


def _dead_end(sitting: Sitting) -> Incident | None:
    """The game goes on and can no longer be won. The route stops at the line that lost it."""
    if not _lost(sitting.world):
        return None
    route, turns = sitting.route, list(sitting.turns)

    def lost_after(count: int) -> bool:
        sitting.back_to(count)
        sitting.redo(turns[sitting.mark : count])
        return bool(_lost(sitting.world))

    count = bisect_left(range(len(route) + 1), True, key=lost_after)
    lost_after(count)
    return Incident(_lost(sitting.world), route[:count])
