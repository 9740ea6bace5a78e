"""Writes the missing stages, then checks and repairs until the world passes or the rounds run out."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from tellwright.authoring.checking import check
from tellwright.authoring.generating import repairs
from tellwright.authoring.generating.desk import Desk
from tellwright.authoring.generating.scribe import Progress, Scribe, yaml_in
from tellwright.authoring.generating.stages import DESIGN, STAGES
from tellwright.authoring.generating.thinness import thin_talk
from tellwright.authoring.scaffolding import SCHEMA_LINE, MakingError
from tellwright.content.building import build
from tellwright.english import counted, printable
from tellwright.llm import ModelFault, Models, schema_for
from tellwright.modules.story import Ending
from tellwright.packfiles import Problem

_LONGEST_IDEA = 8000
_MOST_ROUNDS = 5


class Outcome(Struct, frozen=True):
    faults: list[Problem] = []
    """What keeps it from passing."""
    warnings: list[Problem] = []
    stopped: str = ""
    """Why the model could not go on."""
    spent: float = 0
    """Dollars, over all runs."""


class _Review(Struct, frozen=True):
    faults: list[Problem] = []
    warnings: list[Problem] = []
    thin: list[Problem] = []
    """Worth asking the model for, but no fault to show the author."""


def generate(idea: str, folder: Path, models: Models, report: Callable[[Progress], None]) -> Outcome:
    """With the same idea and folder, it takes up an earlier run where that stopped."""
    idea = " ".join(printable(idea).split())
    if not 0 < len(idea) <= _LONGEST_IDEA:
        raise MakingError(f"Give an idea for the world, in up to {_LONGEST_IDEA:,} characters.")
    run = _Run(Desk(folder, idea), models, report)
    stopped = ""
    try:
        run.write()
        run.repair()
    except ModelFault as fault:
        stopped = str(fault)
    return Outcome(run.review.faults, run.review.warnings, stopped, run.desk.record.spent)


class _Run:
    def __init__(self, desk: Desk, models: Models, report: Callable[[Progress], None]) -> None:
        if desk.record.finished:
            raise MakingError(f"{desk.folder} is finished, and nothing in it was touched. Name a new folder.")
        self.desk = desk
        self.review = _Review()
        self._scribe = Scribe(models, desk, report)
        self._report = report
        self._refused: list[str] = []

    def write(self) -> None:
        for number, stage in enumerate(STAGES, 1):
            if stage.file not in self.desk.written():
                reply = self._scribe.ask(f"{number}/{len(STAGES)} {stage.label}", stage.prompt)
                self.desk.write(stage.file, reply if stage is DESIGN else SCHEMA_LINE + yaml_in(reply))

    def repair(self) -> None:
        self._check()
        for _ in range(_MOST_ROUNDS):
            if self.review.faults:
                self._mend(self.review.faults + self.review.warnings)
        if self.review.faults:
            return
        if self.review.warnings or self.review.thin:
            self._polish()
        self.desk.record.finished = True
        self.desk.keep_record()

    def _polish(self) -> None:
        """The world already passes, so a polish that breaks it gets one repair, and is then taken back."""
        passing, review = self.desk.written(), self.review
        try:
            self._mend(review.warnings + review.thin)
            if self.review.faults:
                self._mend(self.review.faults)
        except ModelFault as fault:
            self._report(Progress(f"The warnings were left. {fault}", over=True))
        if self.review.faults:
            self.review = review
            for file, text in passing.items():
                self.desk.write(file, text)

    def _mend(self, problems: list[Problem]) -> None:
        faults = repairs.quoted_faults(self.desk, problems)
        label, schema = f"Repairing {counted(len(faults), 'fault')}", schema_for(repairs.Repair)
        reply = self._scribe.ask(label, "repair.j2", schema, faults=faults, refused=self._refused)
        self._refused = repairs.apply(self.desk, reply)
        self._check()

    def _check(self) -> None:
        self._report(Progress("Checking"))
        self.review = _reviewed(self.desk.folder)


def _reviewed(folder: Path) -> _Review:
    """To pass, a world needs no errors, and a win that the checker has really played to."""
    found = check(folder)
    if found.errors:
        return _Review(found.errors, found.warnings)
    built = build(folder)
    world = built.pack.world(0)
    unproven = [
        built.source.problem(ending.id, (), f"no route to it was found: {ending.reason}")
        for ending in found.endings
        if ending.verdict != "reachable"
    ]
    if any(ending.verdict == "reachable" and world.of(ending.id, Ending).won for ending in found.endings):
        thin = [built.source.problem(id, (), lack) for id, lack in thin_talk(world)]
        return _Review([], found.warnings + unproven, thin)
    no_win = Problem("world.yaml", 1, "no ending with `won: true` could be reached")
    return _Review([no_win, *unproven], found.warnings)
