"""For each ending: a route that was played, a proof that there is none, or neither."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Literal

from msgspec import Struct

from tellwright.authoring.solving.pursuit import Pursuit
from tellwright.authoring.solving.sitting import Sitting
from tellwright.authoring.solving.wording import described, why_not
from tellwright.content import Pack
from tellwright.core import Id, View
from tellwright.game import Campaign, Game
from tellwright.modules.basics.logic import Not
from tellwright.modules.fronts.clauses import Averted, Doomed
from tellwright.modules.story import Ending
from tellwright.planning import Doubt, Goal, Means, Reached
from tellwright.planning.charts import chart_near
from tellwright.planning.order import in_order
from tellwright.planning.rules.logic import clash
from tellwright.planning.rules.plots import shadowed_by

EFFORT = 3000
"""For one ending, in lines typed. Planning is counted in the same coin."""
_MOST_SEEDS = 30


class Verdict(Struct, frozen=True):
    id: Id
    verdict: Literal["reachable", "unreachable", "unknown"]
    seed: int | None = None
    route: list[str] = []
    reason: str = ""
    """Why there is no route."""


class Search(Struct, frozen=True):
    seed: int | None = None
    """None if nothing was found."""
    route: list[str] = []
    stuck: Goal | None = None
    rival: Id | None = None
    """Another ending that kept coming first."""


def solve(pack: Pack, ending: Id, effort: int = EFFORT) -> Verdict:
    reason = disproof(Means(pack.world(0)), ending)
    return Verdict(ending, "unreachable", reason=reason) if reason else play_to(pack, ending, effort)


def disproof(means: Means, ending: Id) -> str:
    """Why it cannot be reached, if that is so. Asked before the game begins, it holds for any seed."""
    return _ruled_out(means, Reached(ending), Doubt.REMOTE)


def play_to(pack: Pack, ending: Id, effort: int = EFFORT) -> Verdict:
    goal = Reached(ending)
    found = find_route(pack, goal, effort)
    if found.seed is not None and _ending_of(pack, found.seed, found.route) == ending:
        return Verdict(ending, "reachable", found.seed, found.route)
    reason = _ruled_out(Means(pack.world(0)), goal, Doubt.ROAMING) or _gave_up(found, goal)
    return Verdict(ending, "unknown", reason=reason)


def _ruled_out(means: Means, goal: Reached, doubt: Doubt) -> str:
    made, when = chart_near(means, goal, doubt), means.world.of(goal.id, Ending).when
    if goal in made.costs:
        return ""
    if pair := clash(when):
        return f"{described(pair[0])} and {described(pair[1])} cannot both hold"
    if when and (earlier := shadowed_by(means.world, goal.id)):
        return f"{earlier!r} is written first, and holds whenever this does"
    return why_not(made, goal) if made.ways[goal] else "it has no 'when', and no 'end' effect names it"


def _gave_up(found: Search, goal: Goal) -> str:
    if found.seed is not None:
        return "the route that was found went otherwise when it was played in full"
    stuck = f"the search got stuck on {described(found.stuck)}" if found.stuck not in (None, goal) else ""
    rival = f"the ending {found.rival!r} kept coming first" if found.rival else ""
    return ", and ".join(filter(None, (stuck, rival))) or "the search ran out of effort"


def find_route(pack: Pack, goal: Goal, effort: int = EFFORT) -> Search:
    """Each try has a new seed, and learns from the last which other endings get in the way."""
    rivals: list[Id] = []
    stuck: list[Goal] = []
    for seed in range(1, _MOST_SEEDS + 1):
        sitting = Sitting(pack, seed)
        precautions, shunned = _precautions(sitting.world, goal, rivals, Random(seed))
        pursuit = Pursuit(
            sitting, min(effort, max(EFFORT // 3, effort // 2)), (seed - 1) * (seed % 3 != 2), shunned
        )
        if pursuit.run(*precautions, goal):
            return Search(seed, sitting.route)
        rivals += [id for id, _ in pursuit.actor.ended_by[:1]]
        stuck += filter(None, [pursuit.stuck])
        effort -= pursuit.actor.spent + 20
        if effort <= 0:
            break
    rival = max(rivals, key=rivals.count) if 2 * len(rivals) >= seed else None
    return Search(stuck=max(stuck, key=stuck.count, default=None), rival=rival)


def _precautions(
    world: View, goal: Goal, rivals: list[Id], chance: Random
) -> tuple[list[Goal], tuple[Goal, ...]]:
    """What to do first, and what to keep from happening, so that other endings do not come."""
    own = in_order(world.of(goal.id, Ending).when) if isinstance(goal, Reached) else [goal]
    first: list[Goal] = []
    shunned: list[Goal] = []
    for rival in dict.fromkeys(rivals):
        if options := list(_spoilers(world, rival, own)):
            spoiler = chance.choice(options)
            if isinstance(spoiler, Doomed):
                first += [Averted(spoiler.front)] if chance.random() < 0.7 else []
            elif isinstance(spoiler, Not):
                first += spoiler.of
            elif not spoiler.holds(world) and chance.random() < 0.7:
                shunned.append(spoiler)
    return first, tuple(shunned)


def _spoilers(world: View, rival: Id, own: list[Goal]) -> Iterator[Goal]:
    ending = world.get(rival, Ending)
    return (need for need in in_order(ending.when if ending else ()) if need not in own)


def _ending_of(pack: Pack, seed: int, route: list[str]) -> str | None:
    """In a whole game, with its save and its narrator, as `play --json` would run it."""
    with TemporaryDirectory() as folder, Game(Campaign.start(pack, Path(folder, "route.save"), seed)) as game:
        report = game.begin()
        for line in route:
            report = game.type(line)
        return report.ending
