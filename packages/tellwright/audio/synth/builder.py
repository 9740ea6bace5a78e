"""Turns recipes into Ogg files."""

import zlib
from pathlib import Path

import numpy as np

from tellwright.audio.loudness import LOUDNESS
from tellwright.audio.manifest import usual_bus

from .book import Recipe
from .encoding import encode, holds
from .listing import describe, paths
from .mastering import master_loops, master_shot
from .signals import Signal


def render(recipe: Recipe) -> list[Signal]:
    """The seed is the cue's name, so adding or changing one recipe alters no other."""
    sounds = recipe.make(np.random.default_rng(zlib.crc32(recipe.name.encode())))
    lufs = LOUDNESS[describe(recipe).bus or usual_bus(recipe.name)]
    if recipe.kind == "shot":
        return [master_shot(sound, lufs) for sound in sounds]
    return master_loops(sounds, lufs)


def build(recipe: Recipe, pack: Path) -> list[Path]:
    """Write those of a cue's files that would change, and return them."""
    written = []
    for name, sound in zip(paths(recipe), render(recipe), strict=True):
        path, ogg = pack / name, encode(sound, recipe.kind)
        if not holds(path, ogg):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(ogg)
            written.append(path)
    return written
