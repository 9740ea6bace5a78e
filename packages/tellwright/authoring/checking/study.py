"""What every check works from: the world before its first turn, and what can come true in it."""

from collections.abc import Iterable, Iterator

from tellwright.authoring.checking.allowances import Allowances
from tellwright.authoring.solving import why_not
from tellwright.content.building import Built
from tellwright.core import Id
from tellwright.modules.bounties import Bounty
from tellwright.modules.space import Exit
from tellwright.packfiles import Problem
from tellwright.planning import Doubt, Goal, chart
from tellwright.planning.reading import Path, Site, in_written_order

Need = tuple[Goal, Id, Path, str]
"""A goal, where in the pack it is asked for, and what to say if it cannot be met."""


class Study:
    def __init__(self, built: Built) -> None:
        self.pack, self.source = built.pack, built.source
        self.world = built.pack.world(0)
        self.means = Allowances(self.world, self.source)
        self.excused: set[Problem] = set()
        """Faults that may only follow from what was taken out of a pack with errors."""
        self.explained: set[Goal] = set()
        """Goals whose being out of reach has been reported, so that what follows from it need not be."""

    def written(self, kind: str) -> list[Id]:
        """The entries of a section, in the author's order."""
        return [id for id in in_written_order(self.world, kind) if id in self.source.paths]

    def sites(self, kind: type) -> Iterator[Site]:
        return (site for site in self.means.causes.sites if isinstance(site.node, kind))

    def unmet(self, needs: Iterable[Need]) -> Iterator[Problem]:
        """One problem for each cause, at the need that is nearest to it."""
        needs = list(needs)
        made = chart(self.means, (goal for goal, *_ in needs), Doubt.ASSUMED)
        blocked = [(made.blockers(need[0]), need) for need in needs if need[0] not in made.costs]
        for chain, (goal, id, path, what) in sorted(blocked, key=lambda item: len(item[0])):
            if self.explained.isdisjoint(chain):
                yield self.fault(id, path, f"{what}: {why_not(made, goal)}")
            self.explained.update(chain)

    def fault(self, id: Id, path: Path, message: str) -> Problem:
        id, path = self._as_written(id, path)
        entry = self.source.paths.get(id, ())
        problem = self.source.problem(id, self.source.written((*entry, *path))[0][len(entry) :], message)
        if self.means.account_for(id, path, message):
            self.excused.add(problem)
        return problem

    def _as_written(self, id: Id, path: Path) -> tuple[Id, Path]:
        if exit := self.world.get(id, Exit):
            return exit.origin, ("exits", exit.direction, *path[1:])
        job = self.world.get(id, Bounty)
        if job and path[:1] == ("stages",) and len(path) > 1 and job.stages[int(path[1])].done == job.done:
            return id, ("done", *path[3:])
        return id, path
