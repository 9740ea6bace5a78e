"""For each ending: a route that was played, a proof that there is none, or neither."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Literal

from msgspec import Struct

from tellwright.authoring.solving.cores import across_cores
from tellwright.authoring.solving.families import families
from tellwright.authoring.solving.replaying import replay
from tellwright.authoring.solving.searching import EFFORT, Search, find_sibling
from tellwright.authoring.solving.wording import described, why_not
from tellwright.content import Pack
from tellwright.core import Id, Kind
from tellwright.modules.story import Ending
from tellwright.planning import Doubt, Goal, Means, Reached
from tellwright.planning.charts import chart_near
from tellwright.planning.rules.logic import clash
from tellwright.planning.rules.plots import shadowed_by

_SMALL_WORLD = 100
"""With no more entries than this, it is solved sooner than another process could start."""


class Verdict(Struct, frozen=True):
    id: Id
    verdict: Literal["reachable", "unreachable", "unknown"]
    seed: int | None = None
    route: list[str] = []
    reason: str = ""
    """Why there is no route."""


def solve(pack: Pack, ending: Id, effort: int = EFFORT) -> Verdict:
    return verdicts(pack, {ending: disproof(Means(pack.world(0)), ending)}, effort=effort)[0]


def disproof(means: Means, ending: Id) -> str:
    """Why it cannot be reached, if that is so. Asked before the game begins, it holds for any seed."""
    return _ruled_out(means, Reached(ending), Doubt.REMOTE)


def verdicts(pack: Pack, disproofs: dict[Id, str], cores: int = 1, effort: int = EFFORT) -> list[Verdict]:
    """A route is looked for to each ending whose disproof is empty."""
    world = pack.world(0)
    kindred = families(world, [id for id, why in disproofs.items() if not why])
    cores = cores if len(world.ids(Kind)) > _SMALL_WORLD else 1
    played = {it.id: it for it in chain(*across_cores(partial(_play_to, pack, effort), kindred, cores))}
    return [played.get(id) or Verdict(id, "unreachable", reason=why) for id, why in disproofs.items()]


def _play_to(pack: Pack, effort: int, family: Sequence[Id]) -> list[Verdict]:
    found: dict[Id, Search] = {}
    for id in family:
        trunk = next((it for it in found.values() if it.seed is not None), Search())
        found[id] = find_sibling(pack, Reached(id), trunk, effort)
    reached = replay(pack, found)
    return [
        Verdict(id, "reachable", it.seed, it.route)
        if reached.get(id) == id
        else _unknown(pack, Reached(id), it)
        for id, it in found.items()
    ]


def _unknown(pack: Pack, goal: Reached, found: Search) -> Verdict:
    reason = _ruled_out(Means(pack.world(0)), goal, Doubt.ROAMING) or _gave_up(found, goal)
    return Verdict(goal.id, "unknown", reason=reason)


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
