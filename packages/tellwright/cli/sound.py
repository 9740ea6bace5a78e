"""`tellwright sound`: the sound designer's commands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from tellwright.cli.output import show, warn
from tellwright.english import counted

if TYPE_CHECKING:
    from tellwright.audio.tools import Coverage

app = typer.Typer(help="Make, check and audition soundpacks.", no_args_is_help=True)

Pack = Annotated[str, Argument(help="A soundpack's folder, or a bundled id such as core.")]
Licence = Annotated[str, Option("--licence", "--license", help="The sounds' terms, such as CC0-1.0.")]
Credit = Annotated[str, Option(help="Who made the sounds.")]


@app.command()
def new(folder: Annotated[Path, Argument(metavar="DIR")], licence: Licence = "", credit: Credit = "") -> None:
    """Start an empty soundpack."""
    from tellwright.audio import tools

    with _plain_errors():
        show(f"Wrote {tools.new_pack(folder, licence, credit)}.")


@app.command("import")
def import_(
    folder: Annotated[Path, Argument(metavar="DIR", help="Recordings. They are only read.")],
    out: Annotated[Path, Option(metavar="PACK", help="The pack to make or add to.")],
    licence: Licence = "",
    credit: Credit = "",
) -> None:
    """Turn a folder of recordings into cues at matched loudness."""
    from tellwright.audio import tools

    with _plain_errors():
        result = tools.import_folder(folder, out, licence, credit)
    warn(*result.notes)
    show(*(f"{name}: {counted(len(files), 'file')}" for name, files in result.cues.items()))
    copies = counted(sum(map(len, result.cues.values())), "file")
    show(f"Imported {copies} as {counted(len(result.cues), 'cue')} into {out}.")


@app.command()
def check(pack: Pack, strict: Annotated[bool, Option(help="Fail on warnings too.")] = False) -> None:
    """Name each file that is missing, unused, clipped, too loud or quiet, or clicks when it loops."""
    from tellwright.audio import tools

    with _plain_errors():
        report = tools.check(tools.find_pack(pack), _core())
    warn(*(f"error: {fault}" for fault in report.errors))
    show(*(f"warning: {fault}" for fault in report.warnings))
    counts = {
        "cue": report.cues,
        "file": report.files,
        "error": len(report.errors),
        "warning": len(report.warnings),
    }
    show(", ".join(counted(count, noun) for noun, count in counts.items()) + ".")
    if report.errors or (strict and report.warnings):
        raise typer.Exit(1)


@app.command()
def coverage(
    world: Annotated[str, Argument(help="A bundled id or a path.")],
    pack: Annotated[list[str] | None, Option(help="A pack to lay over the world's. Repeat for more.")] = None,
    strict: Annotated[bool, Option(help="Fail if a cue is missing.")] = False,
) -> None:
    """List the cues that a world asks for and no pack has."""
    with _plain_errors():
        found = _coverage(world, pack or [])
    warn(*found.faults)
    show(*(f"missing: {name}" for name in found.missing))
    show(*(f"falls back: {name} to {general}" for name, general in found.fallbacks.items()))
    show(f"{len(found.exact)} covered, {len(found.fallbacks)} by fallback, {len(found.missing)} missing.")
    if found.faults or (strict and found.missing):
        raise typer.Exit(1)


@app.command()
def play(
    pack: Pack,
    cue: str,
    out: Annotated[Path | None, Option(metavar="FILE.wav", help="Render to a file instead.")] = None,
    seconds: Annotated[float | None, Option(help="By default, all of it.")] = None,
    times: Annotated[int, Option(min=1, max=100, help="Repeat a one-shot, to hear its variants.")] = 1,
    tension: Annotated[int, Option(min=0, max=100, help="Decides which stems of music are heard.")] = 100,
) -> None:
    """Hear a cue as the game would play it."""
    from tellwright.audio import tools
    from tellwright.cli.settings import load_settings

    with _plain_errors():
        folder = tools.find_pack(pack)
        audition = tools.audition(folder, cue, seconds, times=times, tension=tension, beneath=_core())
        show(f"{audition.name}, {audition.seconds:.1f} s")
        if faults := audition.render(out) if out else audition.play(load_settings().sound):
            raise tools.ToolError("\n".join(faults))


@app.command()
def generate(
    pack: Pack,
    world: Annotated[str | None, Option(help="Add the cues that this world lacks.")] = None,
    cue: Annotated[
        list[str] | None, Option(metavar="NAME[=DESCRIPTION]", help="Add this cue. Repeat for more.")
    ] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask before spending.")] = False,
    max_credits: Annotated[int, Option(min=0, help="Refuse a larger order.")] = 10_000,
) -> None:
    """Buy the pack's missing sounds from ElevenLabs, after showing the cost."""
    from tellwright.audio import tools
    from tellwright.audio.voices.eleven_client import api_key

    with _plain_errors():
        folder = tools.find_pack(pack)
        wanted = dict.fromkeys(_coverage(world, [pack]).missing if world else (), "")
        for name, _, description in (asked.partition("=") for asked in cue or ()):
            wanted[name.strip()] = description.strip()
        orders, passed_over = tools.orders(folder, wanted)
        warn(*passed_over)
        if not orders:
            show("Nothing to generate. Name gaps with --world or --cue, or list new files in the manifest.")
            return
        total = sum(order.credits for order in orders)
        show(
            *(
                f'{order.cue}: "{order.prompt}", {order.seconds:g} s, {order.credits} credits'
                for order in orders
            )
        )
        show(f"Cost: about {total:,} ElevenLabs credits for {counted(len(orders), 'sound')}.")
        if total > max_credits:
            raise tools.ToolError(f"That is more than {max_credits:,}. Raise --max-credits to go on.")
        api_key()
        if not yes:
            typer.confirm("Spend them?", abort=True)
        for path in tools.generate(folder, orders):
            show(f"Wrote {path}.")


def _coverage(world: str, packs: list[str]) -> "Coverage":
    from tellwright.audio import tools
    from tellwright.content import UnknownWorldError, load_world

    try:
        loaded = load_world(world)
    except UnknownWorldError as error:
        raise tools.ToolError(str(error)) from error
    return tools.coverage(loaded.cues, [*loaded.soundpacks, *map(tools.find_pack, packs)])


def _core() -> list[Path]:
    from tellwright.bundled import bundled

    return [folder for folder in [bundled("soundpacks") / "core"] if folder.is_dir()]


@contextmanager
def _plain_errors() -> Iterator[None]:
    from soundfile import SoundFileError

    from tellwright.audio.tools import ToolError
    from tellwright.audio.voices import VoiceFault
    from tellwright.packfiles import PackError

    try:
        yield
    except (ToolError, PackError, VoiceFault, SoundFileError) as error:
        warn(str(error))
        raise typer.Exit(1) from error
    except UnicodeEncodeError as error:
        warn(f"The name {error.object[:200]!a} is not valid in this system's encoding. Rename it.")
        raise typer.Exit(1) from error
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        raise typer.Exit(1) from error
