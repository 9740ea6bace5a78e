"""`tellwright world`: the author's commands."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tellwright.cli import making
from tellwright.cli.faults import CommandError
from tellwright.cli.output import show, show_json
from tellwright.english import counted
from tellwright.packfiles import expanded

app = typer.Typer(help="Make, check and test worlds.", no_args_is_help=True)
app.add_typer(making.app)

World = Annotated[str, Argument(help="A bundled id, or a world's folder.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]

_MAP_MARK = b'<meta name="generator" content="Tellwright">'


@app.command()
def check(
    world: World,
    json: Json = False,
    routes: Annotated[bool, Option("--routes", help="Print the route to each ending.")] = False,
) -> None:
    """Find a world's faults, and a route to each of its endings."""
    from tellwright.authoring.checking import check
    from tellwright.content import find_world

    found = check(find_world(world), os.cpu_count() or 1)
    if json:
        show_json(found)
    else:
        show(*(f"error: {problem}" for problem in found.errors))
        show(*(f"warning: {problem}" for problem in found.warnings))
        for ending in found.endings:
            how = ending.reason or f"{counted(len(ending.route), 'line')} with seed {ending.seed}"
            show(f"{ending.id}: {ending.verdict}, {how}")
            show(*(f"    > {line}" for line in (ending.route if routes else ())))
        show(f"{counted(len(found.errors), 'error')}, {counted(len(found.warnings), 'warning')}.")
    raise typer.Exit(1 if found.errors else 0)


@app.command()
def test(
    world: World,
    games: Annotated[int, Option(min=0, max=10_000, help="For each of the five bots.")] = 4,
    turns: Annotated[int, Option(min=1, max=100_000, help="The most lines in one game.")] = 250,
    seed: Annotated[int, Option(min=0, max=10**15, help="Of the first game. The rest count up from it.")] = 1,
    json: Json = False,
    routes: Annotated[bool, Option("--routes", help="Give a route to all, even what no bot saw.")] = False,
) -> None:
    """Run a world's transcripts, and set bots loose in it."""
    from tellwright.authoring.testing import run_trial, summary
    from tellwright.content import load_world

    pack = load_world(world)
    with _progress_bar() as progress:
        trial = run_trial(
            pack,
            games=games,
            turns=turns,
            seed=seed,
            routes=routes,
            cores=os.cpu_count() or 1,
            progress=progress,
        )
    if json:
        show_json(trial)
    else:
        show(*summary(trial, routes=routes))
    raise typer.Exit(1 if trial.failed else 0)


@app.command("map")
def map_(
    world: World,
    out: Annotated[Path | None, Option(metavar="FILE", help="By default WORLD-map.html, here.")] = None,
) -> None:
    """Draw a world's zones, clues and fronts in one HTML file."""
    from tellwright.authoring.mapping import draw
    from tellwright.content import load_world

    pack = load_world(world)
    path = expanded(out) if out else Path(f"{Path(pack.folder).resolve().name}-map.html")
    if path.suffix.lower() not in (".html", ".htm"):
        raise CommandError(f"The map is a web page, so its name must end in .html, and {path} does not.")
    if path.exists() and path.stat().st_size and _MAP_MARK not in path.read_bytes():
        raise CommandError(f"{path} already exists, and is not an earlier map. Name another file with --out.")
    path.write_text(draw(pack), encoding="utf-8")
    show(f"Wrote {path}.")


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """On standard error, and only at a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # It is drawn only when told, since a thread of its own would be copied into each worker in mid-stroke.
    with Progress(
        *Progress.get_default_columns()[:2],
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda label, done, total: bar.update(
            task, description=label, completed=done, total=total, refresh=True
        )
