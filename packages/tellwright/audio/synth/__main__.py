"""The command that builds the core soundpack."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

import typer

from tellwright.bundled import bundled

from .builder import build
from .listing import is_built_here, write_manifest
from .notation import ScoreError
from .recipes import catalogue


def main(
    cues: Annotated[
        list[str] | None, typer.Argument(help="Cues or patterns, such as 'step.*'. By default all.")
    ] = None,
    pack: Annotated[
        Path | None, typer.Option(help="The folder to write. By default soundpacks/core.")
    ] = None,
) -> None:
    """Synthesise the core soundpack, rewriting only the files whose sound has changed."""
    pack = pack or bundled("soundpacks") / "core"
    if not is_built_here(pack):
        raise typer.BadParameter(f"{pack} is another soundpack, whose manifest would be lost")
    try:
        recipes = catalogue()
    except ScoreError as error:
        raise SystemExit(str(error)) from error
    names = {name: recipe for recipe in recipes for name in (recipe.name, *recipe.also)}
    chosen = {}
    for pattern in cues or ["*"]:
        matches = {recipe.name: recipe for name, recipe in names.items() if fnmatchcase(name, pattern)}
        if not matches:
            raise typer.BadParameter(f"no cue matches {pattern!r}")
        chosen.update(matches)
    written = [path for recipe in chosen.values() for path in build(recipe, pack)]
    write_manifest(recipes, pack)
    typer.echo(f"Recipes built: {len(chosen)}. Files changed in {pack}: {len(written)}.")


if __name__ == "__main__":
    typer.run(main)
