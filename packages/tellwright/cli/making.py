"""`tellwright world new`, `import` and `generate`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from tellwright.cli.faults import CommandError
from tellwright.cli.output import quoted, show
from tellwright.english import counted, listing, printable
from tellwright.packfiles import expanded

if TYPE_CHECKING:
    from tellwright.authoring.generating import Progress

app = typer.Typer()

Out = Annotated[Path, Option(metavar="DIR", help="A new or empty folder.")]
_LONGEST_NOTE = 300


@app.command()
def new(folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a small, commented world that can be won."""
    from tellwright.authoring.scaffolding import new_world

    with _plain_errors():
        new_world(folder := expanded(folder))
    show(f"Wrote {folder / 'world.yaml'}. Open it in an editor, and see your changes as you save them:")
    show(f"    tellwright play {quoted(folder)} --watch")


@app.command("import")
def import_(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="They are only read.")],
    out: Out,
    player: Annotated[str, Option(metavar="NAME", help="Stands for {{user}} in cards.")] = "Traveller",
) -> None:
    """Make a world from character cards, lorebooks, story cards, Markdown notes or Trizbort maps."""
    from tellwright.authoring.importing import NOTES, import_world

    with _plain_errors():
        made = import_world([expanded(path) for path in files], out := expanded(out), player)
    for note in made.notes:
        show(note if len(note) <= _LONGEST_NOTE else f"{note[:_LONGEST_NOTE]}…")
    counts = [
        counted(made.places, "place"),
        counted(made.people, "person", "people"),
        counted(made.things, "thing"),
        counted(made.lore, "piece of lore", "pieces of lore"),
    ]
    show(f"Wrote {listing(counts)} to {out}. {NOTES} there keeps these notes. To play it:")
    show(f"    tellwright play {quoted(out)}")


@app.command()
def generate(
    idea: Annotated[str, Argument(metavar='"IDEA"', help="A sentence or a page.")],
    out: Out,
    cap: Annotated[
        float | None, Option(metavar="DOLLARS", help="The most to spend in this run. By default models.cap.")
    ] = None,
    narrator: Annotated[Literal["claude", "local"] | None, Option(help="Which kind of model writes.")] = None,
) -> None:
    """Have a model write a world and repair it until it can be won. The same command resumes."""
    from tellwright.authoring.generating import generate
    from tellwright.cli.settings import load_settings
    from tellwright.llm import Models

    settings, out = load_settings(narrator=narrator, models__cap=cap), expanded(out)
    models = Models(settings.models, settings.backend)
    if not models.serves("world"):
        advice = "Set ANTHROPIC_API_KEY, or use --narrator local, and a --cap above 0."
        raise CommandError(f"No model is available to write a world. {models.take_notice() or advice}")
    show(f"Writing {out}. This run will spend at most ${settings.models.cap:.2f} on Claude.")
    with _plain_errors(), _progress_lines() as report:
        outcome = generate(idea, out, models, report)
    for kind, problems in (("error", outcome.faults), ("warning", outcome.warnings)):
        for problem in problems:
            show(f"{kind}: {problem}")
    show(f"This run spent ${models.spent:.2f}, and the world has cost ${outcome.spent:.2f} in all.")
    if outcome.stopped or outcome.faults:
        why = outcome.stopped or f"It still has {counted(len(outcome.faults), 'error')}."
        raise CommandError(f"{why}\nWhat was written is kept, and the same command goes on from there.")
    show("It passes the checker, and can be won. design.md gives the plot away. To play it:")
    show(f"    tellwright play {quoted(out)}")


@contextmanager
def _progress_lines() -> Iterator["Callable[[Progress], None]"]:
    """A line for each finished step, under which a terminal shows the step in hand."""
    from rich.console import Console
    from rich.text import Text

    console = Console(markup=False, highlight=False, soft_wrap=True)
    with console.status("") as status:

        def report(progress: "Progress") -> None:
            if progress.over:
                console.print(printable(progress.text))
            else:
                status.update(Text(printable(progress.text)))  # A status reads a str as markup.

        yield report


@contextmanager
def _plain_errors() -> Iterator[None]:
    from tellwright.authoring.scaffolding import MakingError

    try:
        yield
    except MakingError as error:
        raise CommandError(str(error)) from None
