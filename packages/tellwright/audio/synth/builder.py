"""Turns recipes into Ogg files and a manifest."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from tellwright.audio.loudness import LOUDNESS
from tellwright.audio.manifest import MANIFEST, Cue, Manifest, usual_bus

from .book import Recipe
from .encoding import encode, holds
from .mastering import master_loops, master_shot
from .seams import best_loop
from .signals import Signal


def paths(recipe: Recipe) -> list[str]:
    folder = recipe.name.partition(".")[0] if recipe.kind != "shot" else "effects"
    if recipe.stems:
        return [f"{folder}/{recipe.name}-{stem}.ogg" for stem, _ in recipe.stems]
    if recipe.variants == 1:
        return [f"{folder}/{recipe.name}.ogg"]
    return [f"{folder}/{recipe.name}-{number + 1}.ogg" for number in range(recipe.variants)]


def describe(recipe: Recipe) -> Cue:
    if not recipe.stems:
        return Cue.model_validate({"files": paths(recipe), **recipe.fields})
    tensions = [tension for _, tension in recipe.stems]
    stems = [
        {"file": path, "tension": tension} for path, tension in zip(paths(recipe), tensions, strict=True)
    ]
    return Cue.model_validate({"stems": stems, **recipe.fields})


def _as_built(recipe: Recipe, pack: Path) -> Cue:
    cue = describe(recipe)
    if recipe.kind == "shot":
        return cue
    return cue.model_copy(update={"loop": best_loop([pack / path for path in cue.paths])})


def manifest(recipes: Iterable[Recipe], pack: Path) -> Manifest:
    """Lists the recipes whose files are in the pack."""
    cues: dict[str, Cue] = {}
    for recipe in recipes:
        if all((pack / path).is_file() for path in paths(recipe)):
            cues |= dict.fromkeys((recipe.name, *recipe.also), _as_built(recipe, pack))
    return Manifest(
        name="Core",
        description="Effects, ambiences and music for any world.",
        licence="MIT",
        credit="Synthesised by Tellwright from its own recipes.",
        cues=dict(sorted(cues.items())),
    )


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


def write_manifest(recipes: Iterable[Recipe], pack: Path) -> None:
    content = manifest(recipes, pack).model_dump(mode="json", exclude_defaults=True)
    yaml = YAML(typ="safe", pure=True)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 110
    pack.mkdir(parents=True, exist_ok=True)
    with (pack / MANIFEST).open("w", encoding="utf-8", newline="\n") as file:
        file.write(
            "# Written by `make sounds`. To change it, edit the recipes in tellwright/audio/synth/recipes.\n"
        )
        yaml.dump(content, file)
