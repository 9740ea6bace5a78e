"""Carries out the steps of a way, by typing them."""

from random import Random

from tellwright.authoring.solving.fighting import best_move
from tellwright.authoring.solving.roaming import Explorer
from tellwright.authoring.solving.sitting import RuleCrashError, Sitting
from tellwright.core import PLAYER, Id
from tellwright.modules.bodies import alive
from tellwright.modules.combat import in_fight
from tellwright.modules.senses import sees
from tellwright.planning import Goal, Step, Way, lines_for
from tellwright.planning.gauges import gauge
from tellwright.planning.lines import wait_line

_MOST_MISSES = 8
_MOST_REPEATS = 3
"""Of a line that works and has not yet done what was wanted: each asking may bring a new answer."""
_MOST_WORDINGS = 6
_LONGEST_FIGHT = 40
_LONGEST_ROAM = 120
_MOST_INTERRUPTIONS = 60
_EARNED = 3
"""Each line that is kept adds this to the budget, which limits casting about, not a route's length."""
_LONGEST_ROUTE = 600


class OutOfEffortError(Exception):
    pass


class Actor:
    def __init__(self, sitting: Sitting, budget: int, chance: Random, shunned: list[Goal]) -> None:
        self.aims: list[Goal] = []
        """What is being pursued, each for the sake of the one before."""
        self.shunned = shunned
        self.spent = 0
        self.ended_by: list[Id] = []
        """The other endings that it ran into."""
        self._sitting = sitting
        self._world = sitting.world
        self._budget = budget
        self._start = sitting.mark
        self._explorer = Explorer(chance)
        self._caution = chance.choice((3, 2, 5))

    def satisfied(self) -> bool:
        return any(aim.holds(self._world) for aim in self.aims)

    def spend(self, effort: int) -> None:
        self.spent += effort
        if self.spent > self._budget + _EARNED * min(self._sitting.mark - self._start, _LONGEST_ROUTE):
            raise OutOfEffortError

    def perform(self, way: Way) -> bool:
        """Whether the goal was met or, where the way promises no more, brought nearer."""
        before = gauge(self._world, self.aims[-1])
        for place, step in enumerate(way.steps, 1):
            if not self._step(step, final=place == len(way.steps) and not way.partial):
                return False
            if self.satisfied():
                return True
        stalled = before is not None and bool(way.steps) and gauge(self._world, self.aims[-1]) == before
        return way.partial and not stalled

    def _step(self, step: Step, *, final: bool) -> bool:
        if step.kind == "fight":
            return self._attack(step)
        if in_fight(self._world):
            mark = self._sitting.mark
            if not self._fight():
                self._sitting.back_to(mark)
                return step.kind == "go" and self._any_wording(step, final)
            if self.satisfied():
                return True
        if step.kind == "roam":
            return self._roam()
        return self._wait(step) if step.kind == "wait" else self._any_wording(step, final)

    def _type(self, line: str) -> str:
        """The status, or "ruin" if it brought about something that must not be."""
        sitting = self._sitting
        self.spend(1)
        try:
            status = sitting.type(line).status
        except RuleCrashError:
            return "refused"
        if not sitting.changed:
            sitting.back_to(sitting.mark - 1)
            return "refused"
        if self.aims[0].holds(self._world):
            return status
        if sitting.over:
            self.ended_by.append(sitting.over.ending)
        return "ruin" if sitting.over or any(goal.holds(self._world) for goal in self.shunned) else status

    def _any_wording(self, step: Step, final: bool) -> bool:
        mark = self._sitting.mark
        for line in lines_for(self._world, step)[:_MOST_WORDINGS]:
            outcome = self._insist(line, final)
            if outcome == "done":
                return True
            self._sitting.back_to(mark)
            if outcome in ("ruin", "failed"):
                break
        return False

    def _insist(self, line: str, final: bool) -> str:
        misses = repeats = 0
        while misses < _MOST_MISSES and repeats < _MOST_REPEATS:
            status = self._type(line)
            if status == "ruin":
                return status
            if self.satisfied() or (status == "done" and not final):
                return "done"
            if status == "refused":
                break
            misses, repeats = misses + (status == "failed"), repeats + (status == "done")
        return "failed" if misses else "refused"

    def _wait(self, step: Step) -> bool:
        world = self._world
        until = world.now + step.span if step.span else step.until
        for _ in range(_MOST_INTERRUPTIONS):
            if world.now >= until or self.satisfied():
                return True
            if in_fight(world) and not self._fight():
                return False
            if world.now < until and self._type(wait_line(until - world.now)) in ("ruin", "refused"):
                return False
        return False

    def _attack(self, step: Step) -> bool:
        world, foe = self._world, step.target or ""
        if step.words == "lose":
            return self._lose(step)
        for _ in range(_MOST_MISSES):
            if self.satisfied() or not alive(world, foe) or not sees(world, PLAYER, foe):
                break
            if not in_fight(world) and self._type(lines_for(world, step)[0]) in ("ruin", "refused"):
                return False
            if not self._fight(lethal=step.words == "attack", for_its_own_sake=True):
                return False
        return self.satisfied() or not alive(world, foe)

    def _lose(self, step: Step) -> bool:
        if not in_fight(self._world):
            self._type(lines_for(self._world, Step("fight", ("attack {target}",), step.target))[0])
        mark = self._sitting.mark
        for line in step.lines:
            for _ in range(_LONGEST_FIGHT):
                if self._type(line) in ("ruin", "refused") or self.satisfied():
                    break
            if self.satisfied():
                return True
            self._sitting.back_to(mark)
        return False

    def _fight(self, *, lethal: bool = False, for_its_own_sake: bool = False) -> bool:
        aim = self.satisfied if for_its_own_sake else lambda: False
        for _ in range(_LONGEST_FIGHT):
            if not in_fight(self._world) or aim() or self.aims[0].holds(self._world):
                return True
            self.spend(3)
            line = best_move(self._sitting, aim, lethal=lethal, caution=self._caution)
            if line is None or self._type(line) in ("ruin", "refused"):
                return False
        return False

    def _roam(self) -> bool:
        for _ in range(_LONGEST_ROAM):
            mark = self._sitting.mark
            if self._type(self._explorer(self._sitting)) == "ruin":
                self._sitting.back_to(mark)
            elif self.satisfied():
                return True
        return False
