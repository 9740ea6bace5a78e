"""Turns a folder of recordings into cues. The folder is only read, and the pack is only added to."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tellwright import packfiles
from tellwright.audio import decoding
from tellwright.audio.library import read_manifest
from tellwright.audio.manifest import MANIFEST, SUFFIXES, Manifest, usual_bus
from tellwright.audio.tools import levels
from tellwright.audio.tools.editing import ToolError, add_cues, new_pack
from tellwright.audio.tools.naming import cues_among
from tellwright.audio.tools.writing import vacant, write_new
from tellwright.scene.sound import Bus

_OTHER_AUDIO = (".m4a", ".aac", ".wma", ".caf", ".mid", ".midi", ".webm")
_TERMS = ("licen", "copying", "credit", "attribution")


class Imported(Struct):
    cues: dict[str, list[str]] = {}
    """Each new cue's files, inside the pack."""
    notes: list[str] = []
    """What was passed over or is worth knowing, each starting with a file or a cue."""


def import_folder(source: Path, pack: Path, licence: str = "", credit: str = "") -> Imported:
    """Add a levelled copy of each sound to the pack, making the pack if there is none."""
    if not source.is_dir():
        raise ToolError(f"{source} is not a folder.")
    had_manifest = (pack / MANIFEST).exists()
    manifest = read_manifest(pack) if had_manifest else Manifest.model_validate({})
    result = Imported()
    known = {name.casefold() for name in manifest.cues}
    own = {packfiles.inside(pack, file).resolve() for cue in manifest.cues.values() for file in cue.paths}
    found = packfiles.pack_files(source, SUFFIXES + _OTHER_AUDIO)
    paths = _playable(
        (path.relative_to(source) for path in found if path.resolve() not in own), source, result
    )
    entries: dict[str, dict[str, object]] = {}
    try:
        for name, variants in cues_among(paths, source.resolve().name).items():
            if name.casefold() in known:
                result.notes.append(f"{name}: the pack already has this cue, which is left as it is")
            elif entry := _import_cue(name, variants, source, pack, result):
                entries[name] = entry
    finally:
        # Even after an interruption, what was copied is listed, so that running again carries on from there.
        if entries:
            if not had_manifest:
                new_pack(pack, licence, credit)
            add_cues(pack, _with_licence(entries, licence if had_manifest else "", manifest), credit)
            _copy_terms(source, pack)
    if not entries and not (paths and known):
        raise ToolError("\n".join([f"{source} holds no sound that can be imported.", *result.notes]))
    return result


def _playable(paths: Iterable[Path], source: Path, result: Imported) -> list[Path]:
    """One file for each name, and a lossless one where it was exported twice."""
    chosen: dict[Path, Path] = {}
    for path in sorted(paths, key=lambda path: (SUFFIXES + _OTHER_AUDIO).index(path.suffix.lower())):
        try:
            decoding.duration(source / path)
        except decoding.UnplayableError as error:
            result.notes.append(f"{path}: skipped, because {error}")
            continue
        if (twin := chosen.setdefault(path.with_name(path.stem), path)) != path:
            result.notes.append(f"{path}: skipped as another export of {twin.name}")
    return sorted(chosen.values())


def _import_cue(
    name: str, variants: list[Path], source: Path, pack: Path, result: Imported
) -> dict[str, object]:
    bus = _bus(name, source, variants[0])
    files = []
    for number, path in enumerate(variants, 1):
        stem = f"{name}-{number}" if len(variants) > 1 else name
        try:
            copy, clipped = _levelled_copy(source / path, pack, stem, bus)
        except decoding.UnplayableError as error:
            result.notes.append(f"{path}: skipped, because {error}")
            continue
        files.append(copy.relative_to(pack).as_posix())
        if clipped is not None:
            result.notes.append(f"{path}: the recording clips at {clipped:.2f} s, which no level can undo")
    if not files:
        return {}
    result.cues[name] = files
    return {"files": files} if bus == usual_bus(name) else {"files": files, "bus": bus}


def _bus(name: str, source: Path, path: Path) -> Bus:
    """By the cue's name, then by a folder such as `music`. Failing those, loop points mark an ambience."""
    for hint in (name, *path.parent.parts):
        if (bus := usual_bus(hint)) != "sfx":
            return bus
    with suppress(decoding.UnplayableError):
        if decoding.read(source / path)[2]:
            return "ambient"
    return "sfx"


def _levelled_copy(path: Path, pack: Path, stem: str, bus: Bus) -> tuple[Path, float | None]:
    """A lossless file, so that no second encoding is heard, and where the original clips."""
    samples, rate, loop = decoding.read(path)
    level = levels.measure(samples, rate, bus, loops=bus in ("ambient", "music"))
    if level.silent:
        raise decoding.UnplayableError("it is silent")
    copy = vacant(pack, stem, ".wav" if loop else ".flac")
    write_new(copy, levels.amplified(samples, level.correction), rate, loop)
    return copy, levels.clips_at(samples, rate)


def _with_licence(
    entries: dict[str, dict[str, object]], licence: str, manifest: Manifest
) -> dict[str, dict[str, object]]:
    if licence in ("", manifest.licence):
        return entries
    return {name: {**entry, "licence": licence} for name, entry in entries.items()}


def _copy_terms(source: Path, pack: Path) -> None:
    for path in sorted(source.iterdir()):
        is_text = path.suffix.lower() in ("", ".txt", ".md") and path.is_file()
        if is_text and path.name.lower().startswith(_TERMS):
            copy = pack / path.name
            if copy.exists() and copy.read_bytes() != path.read_bytes():
                copy = vacant(pack, path.stem, path.suffix)
            if not copy.exists():
                shutil.copyfile(path, copy)
