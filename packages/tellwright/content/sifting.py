"""Validates a pack, taking out each faulty value until what is left can be built."""

import re
from typing import Any

from tellwright.content.formats import Format
from tellwright.content.scalars import READING, Reading
from tellwright.content.sources import Source, id_of
from tellwright.core import WORLD, Complaint
from tellwright.packfiles import DataPath, Fault, Problem, examine


def sift(form: Format, source: Source, *, report: bool) -> tuple[Any, Reading]:
    """The filled model, or None if too little is left. Faults that only follow from others go unreported."""
    while True:
        reading = Reading(source.kinds)
        READING.set(reading)
        filled, faults = examine(form.model, source.data)
        if filled is not None:
            return filled, reading
        if report:
            form.resolve()
            faults = examine(form.model, source.data)[1]
        placed = [(fault, source.problem_at(fault.path, fault.message)) for fault in faults]
        changed = _take_out(source, reading, faults)
        if report:
            source.problems += (it for fault, it in placed if not _follows(source, reading, fault, it))
        if not changed:
            return None, reading
        report = False


def _unresolved(reading: Reading, fault: Fault) -> bool:
    return fault.kind == "other" and id_of(fault.subject) in reading.unresolved


def _take_out(source: Source, reading: Reading, faults: list[Fault]) -> bool:
    for fault in faults:
        meant = reading.unresolved[id_of(fault.subject)] if _unresolved(reading, fault) else [fault.meant]
        if not (_unresolved(reading, fault) and source.gaps.defines(fault.subject)):
            source.gaps.lose(meant, defining=False)
        if fault.path:
            source.gaps.open(source.as_written(fault.path), [fault.meant])
    # Only the title has no default. Nothing depends on it, and so a stand-in will do.
    stand_ins = {fault.subject: "?" for fault in faults if not fault.path and fault.kind == "missing"}
    source.data.update(stand_ins)
    paths = {fault.path: not _unresolved(reading, fault) for fault in faults if fault.path}
    return source.remove(paths) or bool(stand_ins)


def _follows(source: Source, reading: Reading, fault: Fault, problem: Problem) -> bool:
    gaps = source.gaps
    emptied = fault.subject == str(None) and (problem.file, problem.line + 1) in source.unread
    if emptied or (problem.file, problem.line) in source.unread:
        return True
    if fault.kind == "missing":
        entry = fault.path[:2]
        unread = (hole for hole in source.unread_holes if hole.path[: len(entry)] == entry)
        return any(fault.subject in hole.keys for hole in unread) or (not fault.path and source.headless)
    if fault.kind == "unknown":
        return gaps.any_key and not fault.meant
    return _unresolved(reading, fault) and gaps.defines(fault.subject)


def accounted_for(source: Source, complaint: Complaint) -> bool:
    """Whether an audit may be speaking of something that the author wrote, and that was taken out."""
    gaps, path = source.gaps, source.path_of(complaint.id, complaint.field)
    if path and any(hole.touches(source.as_written(path)) for hole in gaps.holes):
        return True
    if any(map(gaps.defines if complaint.field else gaps.mentions, _quoted(complaint.message) - {"in"})):
        return True
    if any(gaps.under(entry) for entry in _pointed_at(source, path[:2], _quoted(complaint.message))):
        return True
    near = [source.paths[id] for id in source.named_by(complaint.id) if id != WORLD]
    keys = {key for entry in near for hole in gaps.under(entry) for key in hole.keys}
    keys |= {str(hole.path[0]) for hole in gaps.holes if hole.path and hole.path[0] not in source.sections}
    keys |= {key for hole in gaps.holes if len(hole.path) <= 1 for key in hole.keys}
    spoken = {*_quoted(complaint.message), *re.findall(r"\w{4,}", complaint.message)}
    return any(word in keys or f"{word}s" in keys for word in spoken)


def _pointed_at(source: Source, entry: DataPath, keys: set[str]) -> list[DataPath]:
    """The entries that these keys of an entry refer to."""
    ids = (id_of(source.written((*entry, key))[1]) for key in keys)
    return [source.paths[id] for id in ids if id in source.paths and id != WORLD]


def _quoted(message: str) -> set[str]:
    return set(re.findall(r"(?<!\w)'([^']+)'", message))
