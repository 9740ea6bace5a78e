"""The player's commands, with everyone else's mounted beside them."""

import time
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tellwright import __version__
from tellwright.cli import sound, world
from tellwright.cli.export import export
from tellwright.cli.faults import CommandError
from tellwright.cli.output import show, show_json, show_wrapped
from tellwright.english import counted
from tellwright.packfiles import expanded

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(world.app, name="world")
app.add_typer(sound.app, name="sound")

Narrator = Annotated[
    Literal["plain", "claude", "local"] | None,
    Option(help="By default claude if ANTHROPIC_API_KEY is set, and otherwise plain."),
]
Voice = Annotated[Literal["off", "local", "elevenlabs", "soundboard"] | None, Option(help="Speak the story.")]
Mute = Annotated[bool | None, Option("--mute/--no-mute", help="Open no sound device.")]
Accessible = Annotated[
    bool | None,
    Option("--accessible/--no-accessible", help="Whole sentences, no redraws, and captions for sounds."),
]


@app.callback(invoke_without_command=True)
def lobby(
    context: typer.Context,
    narrator: Narrator = None,
    voice: Voice = None,
    mute: Mute = None,
    accessible: Accessible = None,
    version: Annotated[bool, Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A role-playing game in which the rules decide and the narrator only tells.

    With no command, continue a campaign or pick a world.
    """
    context.obj = _given(narrator=narrator, voice=voice, mute=mute, accessible=accessible)
    if version:
        show(f"Tellwright {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from tellwright.cli.playing import play_in_terminal
        from tellwright.cli.settings import load_settings

        play_in_terminal(None, load_settings(**context.obj))


@app.command()
def play(
    context: typer.Context,
    world: Annotated[str, Argument(metavar="WORLD", help="A bundled id or a path.")],
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed and input give the same game.")
    ] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Create this save, or resume it.")] = None,
    narrator: Narrator = None,
    voice: Voice = None,
    mute: Mute = None,
    record: Annotated[Path | None, Option(metavar="OUT.wav", help="Send the sound to a file.")] = None,
    accessible: Accessible = None,
    json: Annotated[bool, Option("--json", help="Answer each line of input with one object.")] = False,
    live: Annotated[
        bool, Option("--live", help="Time passes as it really does, between sittings too.")
    ] = False,
    character: Annotated[
        Path | None, Option(metavar="SAVE", help="Begin with the character from a finished campaign.")
    ] = None,
    watch: Annotated[
        bool, Option("--watch", help="For authors: reload the world as it is edited. Nothing is saved.")
    ] = False,
) -> None:
    """Play a world."""
    from tellwright.cli.playing import Choice, play_in_terminal, play_json
    from tellwright.cli.settings import load_settings

    flags = context.obj | _given(narrator=narrator, voice=voice, mute=mute, accessible=accessible)
    save, record, character = (path and expanded(path) for path in (save, record, character))
    choice = Choice(world, save, seed, record, live, character, watch)
    (play_json if json else play_in_terminal)(choice, load_settings(**flags))


@app.command()
def worlds(json: Annotated[bool, Option("--json", help="Print one JSON list.")] = False) -> None:
    """List the bundled worlds."""
    from tellwright.content import list_worlds

    if json:
        show_json(list_worlds())
        return
    for listing in list_worlds():
        show(f"{listing.id}: {listing.title}")
        show_wrapped("    ", listing.premise)


@app.command()
def saves() -> None:
    """List your campaigns, the latest first."""
    from tellwright.saves import list_saves, saves_folder

    found = list_saves(saves_folder())
    if not found:
        show(f"There are no saves in {saves_folder()} yet.")
    for save in found:
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.modified))
        show(str(save.path))
        show_wrapped("    ", save.problem or f"{save.title} · {save.summary} · turn {save.turn} · {played}")


@app.command()
def replay(save: Annotated[Path, Argument(metavar="SAVE")]) -> None:
    """Rerun a save's log with no model, and compare the state after every turn."""
    from tellwright import game

    outcome = game.replay(expanded(save))
    if not outcome.matched:
        raise CommandError(f"Turn {outcome.turns} of {save} came out differently from when it was played.")
    show(f"Replayed {counted(outcome.turns, 'turn')}, and every hash matched. The last is {outcome.hash}.")


app.command()(export)


@app.command()
def mcp(
    world: Annotated[str, Argument(metavar="WORLD", help="A bundled id or a path.")],
    seed: Annotated[int | None, Option(metavar="N")] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Create this save, or resume it.")] = None,
    narrator: Annotated[Literal["plain", "claude", "local"], Option(help="A model costs money.")] = "plain",
    director: Annotated[bool, Option("--director", help="Add tools that read and change anything.")] = False,
) -> None:
    """Serve a game to an MCP client over standard input and output."""
    from importlib.util import find_spec

    from tellwright.cli.playing import Choice, headless
    from tellwright.cli.settings import load_settings

    if find_spec("mcp") is None:
        raise CommandError('This needs the mcp extra. In the project\'s folder: pip install ".[mcp]"')
    from tellwright.mcp_server import server_for

    with headless(Choice(world, save and expanded(save), seed), load_settings(narrator=narrator)) as game:
        server_for(game, director=director).run("stdio")


@app.command()
def doctor(context: typer.Context, narrator: Narrator = None) -> None:
    """Check settings, key, models, audio and voices, and say how to mend each."""
    from tellwright.cli.doctor import examine

    faults = 0
    for check in examine(narrator or context.obj.get("narrator")):
        show_wrapped(f"{check.verdict:<7}{check.subject:<10}", check.detail)
        faults += check.verdict == "fault"
    if faults:
        raise CommandError(f"Found {counted(faults, 'fault')}.")


def _given(**flags: object) -> dict[str, object]:
    return {name: value for name, value in flags.items() if value is not None}
