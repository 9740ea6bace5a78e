"""Finds what is wrong with a pack, by file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from msgspec import Struct

from tellwright import packfiles
from tellwright.audio import decoding
from tellwright.audio.decoding import Samples
from tellwright.audio.library import Entry, Library, read_entries
from tellwright.audio.loudness import RATE
from tellwright.audio.manifest import MANIFEST, SUFFIXES
from tellwright.audio.tools import levels
from tellwright.audio.tools.roles import is_loop
from tellwright.packfiles import PackError

_TOLERANCE = 3.0
"""Decibels either side of a bus's loudness."""
_SLACK = 0.002
"""Seconds by which two lengths may differ through rounding, such as those of stems at different rates."""


class Report(Struct):
    """Errors keep a sound from playing, and warnings spoil it. Each starts with the file that it is about."""

    errors: list[str] = []
    warnings: list[str] = []
    cues: int = 0
    files: int = 0


def check(pack: Path, beneath: Iterable[Path] = ()) -> Report:
    """`beneath` are the packs whose cues this one may scatter."""
    try:
        entries = read_entries(pack)
        present = packfiles.pack_files(pack, SUFFIXES)
    except PackError as error:
        return Report(errors=[str(problem) for problem in error.problems])
    report = Report(cues=len(entries))
    library = Library([*beneath, pack])
    named = _Files(pack, present, report)
    for entry in entries:
        _check_sounds(entry, is_loop(entry, library), named, report)
    report.warnings += _manifest_faults(entries, library)
    report.warnings += [f"{name}: unused; no cue names it" for name in named.unused()]
    report.errors, report.warnings = list(dict.fromkeys(report.errors)), list(dict.fromkeys(report.warnings))
    report.files = len(named.used)
    return report


class _Files:
    """Finds the files that cues name, and remembers which have been named."""

    def __init__(self, pack: Path, present: list[Path], report: Report) -> None:
        self._pack = pack
        self._present = {path.relative_to(pack).as_posix(): path for path in present}
        self._report = report
        self.used: set[Path] = set()

    def find(self, entry: Entry, file: str) -> Path | None:
        try:
            path = packfiles.inside(self._pack, file)
        except PackError as error:
            self._report.errors.append(f"{file}: {error.problems[0].message}")
            return None
        if not path.is_file():
            guess = packfiles.nearest(file, self._present)
            hint = f" Did you mean {guess}?" if guess else ""
            self._report.errors.append(f"{file}: missing; {entry.name} names it.{hint}")
            return None
        self.used.add(path.resolve())
        return path

    def unused(self) -> list[str]:
        return [name for name, path in self._present.items() if path.resolve() not in self.used]


def _check_sounds(entry: Entry, loops: bool, files: _Files, report: Report) -> None:
    cue, points = entry.cue, entry.cue.points
    stems: list[tuple[str, Samples]] = []
    for index, file in enumerate(cue.paths):
        if not (path := files.find(entry, file)):
            continue
        try:
            samples, rate, stored = decoding.read(path)
            # A loop is judged at its own rate, because resampling smears a click.
            start, end = (
                (decoding.decode_loop(path, rate, points).loop or (0, 0)) if points else stored or (0, None)
            )
        except decoding.UnplayableError as error:
            report.errors.append(f"{file}: cannot be played, because {error}")
            continue
        faults = list(_peak_faults(samples, rate))
        seconds = samples.shape[1] / rate
        if cue.loop and (cue.loop.end or 0) > seconds + _SLACK:
            faults.append(f"ends at {seconds:.3f} s, before its loop's end at {cue.loop.end:g} s")
        if loops and levels.clicks(samples[:, start:end], rate):
            faults.append("clicks where its loop joins; crossfade the ends or move the loop points")
        if cue.stems:
            stems.append(
                (file, levels.amplified(decoding.resample(samples, rate, RATE), cue.stems[index].gain))
            )
        else:
            faults += _loudness_faults(levels.measure(samples, rate, entry.bus, loops), entry)
        report.warnings += [f"{file}: {fault}" for fault in faults]
    if stems and len(stems) == len(cue.stems):
        _check_stems(entry, stems, report)


def _check_stems(entry: Entry, stems: list[tuple[str, Samples]], report: Report) -> None:
    first, length = stems[0][0], stems[0][1].shape[1]
    mix = np.zeros((max(len(samples) for _, samples in stems), length), np.float32)
    for file, samples in stems:
        if abs(samples.shape[1] - length) > _SLACK * RATE:
            lengths = f"lasts {samples.shape[1] / RATE:.3f} s and {first} lasts {length / RATE:.3f} s"
            report.errors.append(f"{file}: {lengths}, so the stems of {entry.name} drift apart")
        mix[:, : samples.shape[1]] += samples[:, :length]
    level = levels.measure(mix, RATE, entry.bus, loops=True)
    report.warnings += [f"{first}: with the other stems, {fault}" for fault in _loudness_faults(level, entry)]


def _peak_faults(samples: Samples, rate: int) -> Iterator[str]:
    if (second := levels.clips_at(samples, rate)) is not None:
        yield f"clipping at {second:.2f} s"
    elif (peak := levels.peak(samples)) > levels.CEILING + 0.05:
        yield f"peaks at {peak:.1f} dBFS; keep under {levels.CEILING:g} to be safe from clipping"


def _loudness_faults(level: levels.Level, entry: Entry) -> Iterator[str]:
    measured = f"loudness is {level.lufs:.1f} LUFS, and {entry.bus} wants {level.target:g}"
    if level.silent:
        yield "is silent"
    elif level.lufs > level.target + _TOLERANCE:
        yield f"too loud: {measured}"
    elif level.correction > _TOLERANCE:
        yield f"too quiet: {measured}"


def _manifest_faults(entries: list[Entry], library: Library) -> Iterator[str]:
    spellings: dict[str, str] = {}
    for entry in entries:
        if (twin := spellings.setdefault(entry.name.casefold(), entry.name)) != entry.name:
            yield f"{MANIFEST}: {entry.name} hides {twin}, because letter case is ignored"
        for scatter in entry.cue.scatter:
            if not library.find(scatter.cue):
                yield f"{MANIFEST}: {entry.name} scatters {scatter.cue}, which is not a cue"
