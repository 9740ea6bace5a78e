"""Plays Tellwright from Python. See docs/api.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from tellwright.content import UnknownWorldError, list_worlds, load_world
from tellwright.game import Campaign, Game, Report
from tellwright.game.director import Director
from tellwright.llm import Backend, Models, ModelSettings
from tellwright.packfiles import PackError
from tellwright.saves import SaveError
from tellwright.scene import Scene

__all__ = [
    "Director",
    "Game",
    "PackError",
    "Report",
    "SaveError",
    "Scene",
    "UnknownWorldError",
    "list_worlds",
    "resume",
    "start",
]

File = str | PathLike[str]


@contextmanager
def start(
    world: File, *, seed: int | None = None, save: File | None = None, narrator: Backend = "plain"
) -> Iterator[Game]:
    """A new, silent game. With no `save` it leaves nothing behind, and an existing file is never replaced."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "game.save") if save is None else Path(save)
        campaign = Campaign.start(load_world(Path(world)), path, seed)
        with Game(campaign, Models(ModelSettings(), narrator)) as game:
            game.temporary = save is None
            yield game


def resume(save: File, *, narrator: Backend = "plain") -> Game:
    """Go on with a saved game. Close it, or use it in a `with` block."""
    return Game(Campaign.resume(Path(save)), Models(ModelSettings(), narrator))
