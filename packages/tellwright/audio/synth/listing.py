"""What the manifest says of each recipe: its files, its fields and its loop points."""

from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML

from tellwright.audio.manifest import MANIFEST, Cue, Manifest

from .book import Recipe
from .seams import best_loop

_HEADING = "# Written by `make sounds`. To change it, edit the recipes in tellwright/audio/synth/recipes.\n"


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


def _manifest(recipes: Iterable[Recipe], pack: Path) -> Manifest:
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


def is_built_here(pack: Path) -> bool:
    """Whether the folder's manifest, if it has one, is the builder's to replace."""
    path = pack / MANIFEST
    return not path.exists() or path.read_bytes().startswith(_HEADING.strip().encode())


def write_manifest(recipes: Iterable[Recipe], pack: Path) -> None:
    content = _manifest(recipes, pack).model_dump(mode="json", exclude_defaults=True)
    yaml = YAML(typ="safe", pure=True)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 110
    pack.mkdir(parents=True, exist_ok=True)
    with (pack / MANIFEST).open("w", encoding="utf-8", newline="\n") as file:
        file.write(_HEADING)
        yaml.dump(content, file)
