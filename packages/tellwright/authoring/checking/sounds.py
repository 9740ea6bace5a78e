"""Sounds that a world asks for and none of its soundpacks has."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tellwright.audio.tools import coverage
from tellwright.authoring.checking.study import Study
from tellwright.content import soundpack_folders
from tellwright.core import WORLD
from tellwright.modules.basics import About
from tellwright.modules.space import Zone
from tellwright.packfiles import DataPath, Problem

_KEYS = ("sound", "ambience")


def _uses(value: Any, cue: str, path: tuple[str | int, ...] = ()) -> Iterator[DataPath]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _uses(item, cue, (*path, key))
    elif isinstance(value, str) and value.strip().lower() == cue and any(key in _KEYS for key in path[-2:]):
        yield path


def missing_sounds(study: Study) -> Iterator[Problem]:
    pack, world = study.pack, study.world
    if study.source.gaps.mentions("soundpacks"):
        return
    for name in pack.sounds:
        if len(soundpack_folders(Path(pack.folder), [name])) == 1:
            yield study.fault(WORLD, ("soundpacks",), f"there is no soundpack {name!r}, here or bundled")
    palettes = [(WORLD, world.one(About).music), *((id, zone.music) for id, zone in world.each(Zone))]
    music = {f"music.{palette}.exploration": (id, palette) for id, palette in palettes if palette}
    found = coverage([*pack.cues, *music], pack.soundpacks)
    for fault in found.faults:
        yield study.fault(WORLD, ("soundpacks",), fault)
    for cue in filter(None, found.missing):
        if cue in music:
            id, palette = music[cue]
            yield study.fault(id, ("music",), f"no soundpack has music for the palette {palette!r}")
            continue
        hint = f"; did you mean {found.meant[cue]!r}?" if cue in found.meant else ""
        for path in list(_uses(study.source.data, cue))[:1] or [()]:
            yield study.source.problem(WORLD, path, f"no soundpack has the sound {cue!r}{hint}")
