"""Which save a sitting plays in."""

import os
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from tellwright.cli.faults import CommandError
from tellwright.content import UnknownWorldError, find_world
from tellwright.game import Campaign
from tellwright.saves import SUFFIX, describe


def resume(path: Path, world: str, seed: int | None) -> Campaign:
    """Resume a save, unless the command line describes a different game."""
    saved = describe(path)
    if saved.world.casefold() != _world_id(world).casefold():
        raise CommandError(
            f"{path} is a campaign of {saved.title} ({saved.world}), not of {world}."
            " Name that world to resume it, or another file to start afresh."
        )
    campaign = Campaign.resume(path)
    if seed not in (None, begun := campaign.save.header.seed):
        campaign.save.close()
        raise CommandError(
            f"{path} was begun with seed {begun}, not {seed}."
            " Leave out --seed to resume it, or name another file to start afresh."
        )
    return campaign


def new_save(folder: Path, world_id: str) -> Path:
    """An unused name."""
    paths = (folder / f"{world_id}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def obstacle(folder: Path) -> str:
    """Why no save could be made in a folder, which need not exist yet, or an empty string."""
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    try:
        # Permissions alone do not say: the disk may be full, or mounted read-only.
        with TemporaryFile(dir=existing, buffering=0) as trial:
            trial.write(b"\0")
    except OSError as error:
        return f"A save cannot be written in {existing}: {error.strerror}."
    return ""


def _world_id(world: str) -> str:
    try:
        return find_world(world).name
    except UnknownWorldError:
        return Path(world).name  # A save holds its world, so it outlives the folder.
