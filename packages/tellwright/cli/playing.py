"""Sets up a sitting from the command line, and hands it to a front end."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from tellwright.cli import campaigns
from tellwright.cli.faults import CommandError, silence_output
from tellwright.cli.output import show_json, warn
from tellwright.cli.settings import Settings
from tellwright.content import Pack, find_world, load_world
from tellwright.core import AnyCommand
from tellwright.game import Campaign, Game, RealTime
from tellwright.game.legends import legend_in
from tellwright.game.watching import Watch
from tellwright.images import Easel
from tellwright.llm import Models
from tellwright.modules.characters import Return
from tellwright.saves import SUFFIX, saves_folder
from tellwright.stdin import read_line


class Choice(Struct, frozen=True):
    """What to play."""

    world: str
    save: Path | None = None
    seed: int | None = None
    record: Path | None = None
    live: bool = False
    character: Path | None = None
    """A finished campaign, whose character begins this one."""
    watch: bool = False

    def __post_init__(self) -> None:
        if self.watch and (self.save or self.live):
            raise CommandError(
                "--watch starts the game again at each edit, so it cannot go with --save or --live."
            )


def play_json(choice: Choice, settings: Settings) -> None:
    """A line in, an object out."""
    if choice.live:
        raise CommandError("--live cannot go with --json, which answers only when it is given a line.")
    with headless(choice, settings) as game:
        try:
            show_json(game.begin())
            while not game.left and (line := read_line()) is not None:
                show_json(game.type(line))
        except (
            BrokenPipeError
        ):  # A reader that has seen enough is no failure, though typer would call it one.
            silence_output()


@contextmanager
def headless(choice: Choice, settings: Settings) -> Iterator[Game]:
    """A sitting for a program: the default character, and no sound device."""
    _check_recording(choice)
    with ExitStack() as stack:

        def start(pack: Pack) -> Campaign:
            # Bots play thousands of games, and the player's list of saves is no place for them.
            path = choice.save or Path(stack.enter_context(TemporaryDirectory())) / f"{pack.id}{SUFFIX}"
            return Campaign.start(pack, path, choice.seed, _returning(choice, pack))

        game = stack.enter_context(_sitting(_campaign(choice, start), settings, choice.record, device=False))
        game.temporary = choice.save is None
        game.watch = Watch(game, find_world(choice.world)) if choice.watch else None
        yield game


def play_in_terminal(choice: Choice | None, settings: Settings) -> None:
    """With no choice, the player is asked."""
    from tellwright.cli.creation import choose_character
    from tellwright.cli.lobby import choose_game
    from tellwright.terminal import Display, Terminal

    terminal = Terminal(Display(settings.accessible, settings.width, settings.effects))
    scratch = ExitStack()

    def start(pack: Pack) -> Campaign:
        if chosen.watch:
            folder = Path(scratch.enter_context(TemporaryDirectory()))
        else:
            folder = chosen.save.parent if chosen.save else saves_folder()
        # Now, so that nobody answers questions for a game that cannot begin.
        if fault := campaigns.obstacle(folder):
            raise CommandError(f"{fault} Name another place with --save FILE.")
        setup = _returning(chosen, pack)
        # Piped lines are moves, and must not be taken for answers.
        if not setup and terminal.at_keyboard:
            setup = choose_character(terminal, pack)
        return Campaign.start(pack, chosen.save or campaigns.new_save(folder, pack.id), chosen.seed, setup)

    try:
        chosen = choice or choose_game(terminal)
        _check_recording(chosen)
        campaign = _campaign(chosen, start)
    except EOFError:  # The player left without answering a question.
        return
    with scratch, _sitting(campaign, settings, chosen.record, device=not settings.mute) as game:
        game.real_time = RealTime(game) if chosen.live else None
        if chosen.watch:
            game.watch, game.temporary = Watch(game, find_world(chosen.world)), True
        terminal.play(game)
    if chosen.watch:
        if not game.left:  # /quit has just said so.
            terminal.note("A game with --watch is not kept. /save NAME in play keeps a copy.")
        return
    listed = campaign.save.path.parent == saves_folder()
    way = "`tellwright` offers to continue it" if listed else "The same --save resumes it"
    terminal.note(f"Your game is in {campaign.save.path}. {way}.")


def _returning(choice: Choice, pack: Pack) -> list[AnyCommand]:
    return [Return(legend_in(choice.character, pack))] if choice.character else []


def _campaign(choice: Choice, start: Callable[[Pack], Campaign]) -> Campaign:
    if choice.save and choice.save.exists():
        if choice.character:
            raise CommandError(f"--character begins a new campaign, and {choice.save} already holds one.")
        return campaigns.resume(choice.save, choice.world, choice.seed)
    return start(load_world(choice.world))


@contextmanager
def _sitting(campaign: Campaign, settings: Settings, record: Path | None, *, device: bool) -> Iterator[Game]:
    models = Models(settings.models, settings.backend)
    with Game(campaign, models, settings.sound, record, mute=not device) as game:
        game.easel = Easel(settings.pictures, game.models)
        yield game
    # A recording is finished on closing, so only now is it known whether that went well.
    if record:
        warn(*game.stage.notices())


def _check_recording(choice: Choice) -> None:
    """Before play, so that an hour of it is not recorded to nowhere, or over a save."""
    if (path := choice.record) is None:
        return
    if path.suffix.lower() != ".wav" or path.is_dir():
        raise CommandError(f"--record needs the name of a .wav file, and {path} is not one.")
    if choice.save and path.resolve() == choice.save.resolve():
        raise CommandError("--record and --save name the same file.")
    if not (path.parent.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)):
        raise CommandError(f"{path} cannot be written. Check that its folder exists and is yours.")
