"""One try at a goal with one seed: take the cheapest way, see to its needs, and go back when it fails."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from tellwright.authoring.solving.acting import Actor, OutOfEffortError
from tellwright.authoring.solving.sitting import Sitting
from tellwright.modules.basics.logic import FlagIs, Not
from tellwright.planning import Chart, Doubt, Goal, Means, Way
from tellwright.planning.charts import chart_near, effort
from tellwright.planning.order import LASTING, in_order, rank
from tellwright.planning.rules.logic import FOR_GOOD

_MOST_WAYS = 6
"""That may fail, for one goal."""
_MOST_ADVANCES = 40
_MOST_PASSES = 4
"""Over the needs of one way, since seeing to one may undo another."""
_DEEPEST = 600
_FRAMES = 1000 + 6 * _DEEPEST
"""Each goal that is pursued for the sake of another takes five calls."""


class Pursuit:
    def __init__(self, sitting: Sitting, budget: int, variety: int, shunned: tuple[Goal, ...] = ()) -> None:
        """With any `variety`, costs and orders are shaken up. No goal in `shunned` may come to hold."""
        self.actor = Actor(sitting, budget, Random(variety), list(shunned))
        self.stuck: Goal | None = None
        """The first goal to which no way worked."""
        self._sitting = sitting
        self._means = Means(sitting.world)
        self._variety = variety
        self._chance = Random(variety)
        self._failed: set[tuple[Goal, Way]] = set()
        self._whims: dict[tuple[Goal, Way], int] = {}

    def run(self, *goals: Goal) -> bool:
        """All but the last are precautions, which are taken if they can be."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _FRAMES))
        try:
            for precaution in goals[:-1]:
                self._take_precaution(precaution, goals[-1])
            self.stuck = None
            return self._achieve(goals[-1], None)
        except OutOfEffortError:
            return False

    def _take_precaution(self, precaution: Goal, goal: Goal) -> None:
        """Averting one ending may bring another, and then it is taken back."""
        sitting, mark = self._sitting, self._sitting.mark
        self._achieve(precaution, None)
        if sitting.over and not goal.holds(sitting.world):
            self.actor.ended_by.append(sitting.over.ending)
            sitting.back_to(mark)

    def _achieve(self, goal: Goal, inherited: Chart | None) -> bool:
        """True too if it has stopped mattering, because a goal that it was wanted for now holds."""
        actor, start = self.actor, self._sitting.mark
        actor.aims.append(goal)
        try:
            if actor.satisfied() or (len(actor.aims) < _DEEPEST and self._try_ways(goal, inherited)):
                return True
        finally:
            actor.aims.pop()
        self.stuck = self.stuck or goal
        self._sitting.back_to(start)
        return False

    def _try_ways(self, goal: Goal, plan: Chart | None) -> bool:
        passed_over: set[Way] = set()
        advances = 0
        while len(passed_over) < _MOST_WAYS and advances < _MOST_ADVANCES:
            plan = plan if plan and goal in plan.best else self._chart(goal, passed_over)
            if (way := plan.best.get(goal)) is None:
                return False
            mark = self._sitting.mark
            followed = self._follow(goal, way, plan)
            if followed and self.actor.satisfied():
                return True
            if followed and way.partial and self._sitting.mark > mark:
                advances += 1
            else:
                passed_over.add(way)
            plan = None
        return False

    def _chart(self, goal: Goal, passed_over: set[Way]) -> Chart:
        def measure(wanted: Goal, way: Way, needs: list[int]) -> int | None:
            if (wanted, way) in self._failed or (wanted is goal and way in passed_over):
                return None
            return effort(wanted, way, needs) + self._whim(wanted, way)

        self._means.causes.catch_up()
        banned = {*self.actor.aims[:-1], *self.actor.shunned}
        made = chart_near(self._means, goal, Doubt.ROAMING, banned=banned, measure=measure)
        self.actor.spend(1 + len(made.ways) // 25)
        return made

    def _whim(self, goal: Goal, way: Way) -> int:
        if not self._variety or (way.steps and way.steps[0].kind == "go"):
            return 0
        if (goal, way) not in self._whims:
            self._whims[goal, way] = self._chance.choice((0, 0, 0, 10, 60))
        return self._whims[goal, way]

    def _follow(self, goal: Goal, way: Way, plan: Chart) -> bool:
        needs = in_order(way.needs)
        if self._variety:
            self._chance.shuffle(needs)
        needs = plan.in_order(needs)
        start, endings = self._sitting.mark, len(self.actor.ended_by)
        with self._keeping(needs):
            ready = self._prepare(needs, plan)
        prepared = self._sitting.mark
        if ready and (self.actor.satisfied() or self.actor.perform(way)):
            return True
        if ready:
            self._failed.add((goal, way))
        # What was got ready is likely to serve the next way too, unless it led to the wrong ending.
        self._sitting.back_to(prepared if ready and len(self.actor.ended_by) == endings else start)
        return False

    def _prepare(self, needs: list[Goal], plan: Chart) -> bool:
        """If a need fails after others were seen to, it is tried again ahead of them."""
        world, mark, failed = self._sitting.world, self._sitting.mark, set(self._failed)
        first = next((need for need in needs if not need.holds(world)), None)
        lacking = self._gather(needs, plan)
        if lacking is None or lacking == first or lacking in plan.final or rank(lacking) != LASTING:
            return lacking is None
        self._sitting.back_to(mark)
        self._failed = failed
        return self._gather(sorted(needs, key=lambda need: need != lacking), plan) is None

    def _gather(self, needs: list[Goal], plan: Chart) -> Goal | None:
        """Returns the need that could not be met, if there is one."""
        world, mark = self._sitting.world, self._sitting.mark
        for _ in range(_MOST_PASSES):
            for need in needs:
                if self.actor.satisfied():
                    return None
                if not need.holds(world) and not self._achieve(
                    need, plan if self._sitting.mark == mark else None
                ):
                    return need
            if self.actor.satisfied() or all(need.holds(world) for need in needs):
                return None
        return next(need for need in needs if not need.holds(world))

    @contextmanager
    def _keeping(self, needs: list[Goal]) -> Iterator[None]:
        """Shun what a need forbids, if it could never be undone."""
        world, shunned = self._sitting.world, self.actor.shunned
        before = len(shunned)
        for need in (need for need in needs if need.holds(world)):
            if isinstance(need, Not) and len(need.of) == 1 and need.of[0] not in self.actor.aims:
                lasting = isinstance(need.of[0], FlagIs) and need not in self._means.causes.of
                shunned += need.of if lasting or isinstance(need.of[0], FOR_GOOD) else ()
        try:
            yield
        finally:
            del shunned[before:]
