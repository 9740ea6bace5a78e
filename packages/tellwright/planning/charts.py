"""The cheapest way to each goal, supposing that nothing once gained is lost again.

That makes it quick, and hopeful: a goal with no way here has none in play, but a way here may fail.
It is Knuth's generalisation of Dijkstra's algorithm, over goals that need several others.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

from tellwright.planning.means import Means
from tellwright.planning.order import in_order
from tellwright.planning.ways import Doubt, Goal, Way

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
    """The minute at which the last wait on the cheapest way to a goal ends. Those with none are left out."""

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
    met, ways = _explore(means, goals, doubt, banned, granted)
    found = Chart({}, {}, ways, means.final, {})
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
                _note_waits(found.waits, goal, best)
            for user, way in users[goal]:
                offer(user, way)
    return found


def _note_waits(waits: dict[Goal, int], goal: Goal, way: Way) -> None:
    ends = [waits[need] for need in way.needs if need in waits] + [it.until for it in way.steps if it.until]
    if ends:
        waits[goal] = max(ends)


def _explore(
    means: Means, goals: Iterable[Goal], doubt: Doubt, banned: Container[Goal], granted: Container[Goal]
) -> tuple[list[Goal], dict[Goal, list[Way]]]:
    met: list[Goal] = []
    ways: dict[Goal, list[Way]] = {}
    seen: set[Goal] = set()
    waiting = list(goals)
    while waiting:
        goal = waiting.pop()
        if goal in seen or goal in banned:
            continue
        seen.add(goal)
        if goal in granted or goal.holds(means.world):
            met.append(goal)
        else:
            ways[goal] = [way for way in means.ways(goal) if way.doubt <= doubt]
            waiting += (need for way in ways[goal] for need in way.needs)
    return met, ways
