"""The cheapest way to each goal, supposing that nothing once gained is lost again.

That makes it quick, and hopeful: a goal with no way here has none in play, but a way here may fail.
It is Knuth's generalisation of Dijkstra's algorithm, over goals that need several others.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from msgspec import Struct

from tellwright.planning.means import Means
from tellwright.planning.order import in_order
from tellwright.planning.ways import Doubt, Goal, Way

_FIRST_REACH = 6

Measure = Callable[[Goal, Way, list[int]], int | None]
"""The cost of a way, given the cost of each need, or None to rule it out."""


def effort(goal: Goal, way: Way, needs: list[int]) -> int:
    return sum(needs) + way.cost + len(way.steps)


def least_time(goal: Goal, way: Way, needs: list[int]) -> int:
    return max(needs, default=0) + way.minutes


class Chart(Struct, frozen=True):
    costs: dict[Goal, int]
    """Only goals that hold or have a way are here."""
    best: dict[Goal, Way]
    ways: dict[Goal, list[Way]]
    """Of every goal that was looked at, and does not hold."""
    final: frozenset[Goal]
    waits: dict[Goal, int]
    """The minutes until the last wait on the cheapest way to a goal ends. Those with none are left out."""

    def in_order(self, needs: Iterable[Goal]) -> list[Goal]:
        return in_order(tuple(needs), self.final, self.waits)

    def plan(self, goal: Goal) -> list[Goal]:
        """Every goal on the cheapest way to one, whether it holds or not, each after those that it needs."""
        done: dict[Goal, None] = {}
        waiting = [(goal, False)] if goal in self.costs else []
        while waiting:
            wanted, ready = waiting.pop()
            if ready or wanted not in self.best:
                done.setdefault(wanted)
            elif wanted not in done:
                waiting += [
                    (wanted, True),
                    *((need, False) for need in reversed(self.in_order(self.best[wanted].needs))),
                ]
        return list(done)

    def blockers(self, goal: Goal) -> list[Goal]:
        """Why a goal has no way: each is needed for the one before. The last has no way, or came earlier."""
        chain = [goal]
        while len(set(chain)) == len(chain) and (lacking := list(self._lacking(chain[-1]))):
            # Stepping back the way that it came says less than any need that is new.
            chain.append(next((need for need in lacking if need not in chain), lacking[0]))
        return chain

    def _lacking(self, goal: Goal) -> Iterator[Goal]:
        lacks = ([need for need in way.needs if need not in self.costs] for way in self.ways.get(goal, ()))
        return (needs[0] for needs in sorted(filter(None, lacks), key=len))


def chart(
    means: Means,
    goals: Iterable[Goal],
    doubt: Doubt = Doubt.NONE,
    *,
    banned: Container[Goal] = (),
    granted: Container[Goal] = (),
    measure: Measure = effort,
) -> Chart:
    """Goals that are `banned` are taken to be out of reach, and those `granted` to hold."""
    search = _Search(means, goals, doubt, banned, granted)
    search.widen(inf)
    return _settle(search, measure)


def chart_near(
    means: Means, goal: Goal, doubt: Doubt, *, banned: Container[Goal] = (), measure: Measure = effort
) -> Chart:
    """As cheap a way to one goal, found without looking at what is too far off to matter.

    The measure must never be less than `effort`.
    """
    search, reach = _Search(means, [goal], doubt, banned, ()), float(_FIRST_REACH)
    while True:
        more = search.widen(reach)
        found = _settle(search, measure)
        if not more or found.costs.get(goal, inf) <= reach:
            return found
        reach = found.costs.get(goal, 3 * reach)


class _Search:
    """Works back from the goals to all that they need, the nearest first."""

    def __init__(
        self,
        means: Means,
        goals: Iterable[Goal],
        doubt: Doubt,
        banned: Container[Goal],
        granted: Container[Goal],
    ) -> None:
        self.means = means
        self.met: list[Goal] = []
        self.ways: dict[Goal, list[Way]] = {}
        self._doubt, self._banned, self._granted = doubt, banned, granted
        self._order = count()
        self._waiting = [(0, next(self._order), goal) for goal in goals]
        self._seen: set[Goal] = set()

    def widen(self, reach: float) -> bool:
        """Take in each goal that a plan of that cost could hold. Returns whether any are left."""
        waiting, seen = self._waiting, self._seen
        while waiting and waiting[0][0] <= reach:
            far, _, goal = heappop(waiting)
            if goal in seen or goal in self._banned:
                continue
            seen.add(goal)
            if goal in self._granted or goal.holds(self.means.world):
                self.met.append(goal)
                continue
            self.ways[goal] = [way for way in self.means.ways(goal) if way.doubt <= self._doubt]
            for way in self.ways[goal]:
                for need in way.needs:
                    if need not in seen:
                        heappush(waiting, (far + way.cost + len(way.steps), next(self._order), need))
        return bool(waiting)


def _settle(search: _Search, measure: Measure) -> Chart:
    met, ways = search.met, search.ways
    found = Chart({}, {}, ways, search.means.final, {})
    order = count()
    queue: list[tuple[int, int, Goal, Way | None]] = [(0, next(order), goal, None) for goal in met]

    def offer(goal: Goal, way: Way) -> None:
        if goal not in found.costs and all(need in found.costs for need in way.needs):
            cost = measure(goal, way, [found.costs[need] for need in way.needs])
            if cost is not None:
                heappush(queue, (cost, next(order), goal, way))

    users: dict[Goal, list[tuple[Goal, Way]]] = defaultdict(list)
    for goal, options in ways.items():
        for way in options:
            for need in way.needs:
                users[need].append((goal, way))
            if not way.needs:
                offer(goal, way)
    while queue:
        cost, _, goal, best = heappop(queue)
        if goal not in found.costs:
            found.costs[goal] = cost
            if best is not None:
                found.best[goal] = best
                _note_waits(found.waits, goal, best, search.means.world.now)
            for user, way in users[goal]:
                offer(user, way)
    return found


def _note_waits(waits: dict[Goal, int], goal: Goal, way: Way, now: int) -> None:
    ends = [waits[need] for need in way.needs if need in waits]
    ends += [step.until - now for step in way.steps if step.until]
    if ends:
        waits[goal] = max(ends)
