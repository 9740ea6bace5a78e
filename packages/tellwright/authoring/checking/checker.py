"""Runs every check on a pack."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from msgspec import Struct

from tellwright.authoring.checking import clues, logic, phrases, reach, sounds, timing
from tellwright.authoring.checking.study import Study
from tellwright.authoring.solving import Verdict
from tellwright.authoring.solving.verdicts import disproof, verdicts
from tellwright.content.building import survey
from tellwright.packfiles import Problem


class Findings(Struct, frozen=True):
    """As `world check --json` prints it."""

    errors: list[Problem] = []
    warnings: list[Problem] = []
    endings: list[Verdict] = []


def check(folder: Path, cores: int = 1) -> Findings:
    """Routes are looked for only in a pack that loads. All else is checked in whatever can be read."""
    found = survey(folder)
    if found.built is None:
        return Findings(found.errors)
    study = Study(found.built)
    warnings = sorted({*found.built.warnings, *reason_about(study)})
    reasons = {id: disproof(study.means, id) for id in study.written("ending")}
    lost = [
        study.fault(id, (), f"this ending cannot be reached: {why}") for id, why in reasons.items() if why
    ]
    errors = sorted([*found.errors, *(problem for problem in lost if problem not in study.excused)])
    return Findings(errors, warnings, [] if found.errors else verdicts(study.pack, reasons, cores))


def reason_about(study: Study) -> Iterator[Problem]:
    return (problem for problem in _suspicions(study) if problem not in study.excused)


def _suspicions(study: Study) -> Iterator[Problem]:
    """Causes come before `unmet`, which then passes over whatever follows from them."""
    yield from logic.unset_flags(study)
    yield from logic.misnamed_portents(study)
    yield from logic.contradictions(study)
    yield from reach.keys_behind_their_doors(study)
    yield from study.unmet(chain(reach.places_and_things(study), logic.conditions_asked(study)))
    yield from reach.never_on_stage(study)
    yield from reach.traps(study)
    yield from logic.never_reached(study)
    yield from logic.over_at_once(study)
    yield from clues.too_few_clues(study)
    yield from clues.hanging_on_one_life(study)
    yield from clues.secrets_in_public(study)
    yield from timing.jobs_out_of_time(study)
    yield from timing.fronts_too_fast(study)
    yield from timing.routines_that_cannot_be_walked(study)
    yield from timing.never_at_the_same_time(study)
    yield from sounds.missing_sounds(study)
    yield from phrases.faulty_patterns(study)
