"""`tellwright export`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tellwright.cli.faults import CommandError
from tellwright.cli.output import show
from tellwright.packfiles import expanded


def export(
    save: Annotated[Path, Argument(metavar="SAVE")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Write a new file, not to the screen.")] = None,
    json: Annotated[
        bool, Option("--json", help="JSON, not Markdown. A FILE ending in .json implies it.")
    ] = False,
) -> None:
    """Write a campaign out as a story, in Markdown or JSON."""
    from tellwright.game.export import as_json, as_markdown, read_story

    out = out and expanded(out)
    wants_json = json or (out is not None and out.suffix.lower() == ".json")
    text = (as_json if wants_json else as_markdown)(read_story(expanded(save)))
    if out is None:
        sys.stdout.write(text)
        return
    try:
        file = out.open("x", encoding="utf-8")
    except FileExistsError:
        raise CommandError(f"{out} already exists. Name a new file.") from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        out.unlink()  # Half a story would pass for the whole, and be in the way of the next try.
        raise CommandError(f"{out} could not be written: {error.strerror}.") from None
    show(f"Wrote {out}.")
