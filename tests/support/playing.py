"""Types what a player types, and reads what a player sees."""

import os
from functools import cache
from pathlib import Path

import pytest

from tellwright.content import find_world, list_worlds
from tellwright.content.building import build
from tellwright.core import Result
from tellwright.game import Campaign, Game

WORLDS = Path(__file__).parent.parent / "worlds"
EVERY_WORLD = [listing.id for listing in list_worlds()] + sorted(path.name for path in WORLDS.iterdir())
SEEDS = range(int(os.environ.get("SEEDS", "1")))


@cache
def pack_at(folder):
    return build(folder).pack


class Sitting:
    def __init__(self, game):
        self.game = game
        self.world = game.engine.world
        *_, self.last = game.open()

    def type(self, *lines):
        """Play the lines, and return all that they showed as one string."""
        shown = []
        for line in lines:
            self.last = self.game.type(line)
            shown += [*self.last.result, *(spoken.text for spoken in self.last.narration)]
            assert "A rule failed" not in " ".join(shown + self.last.notices), shown + self.last.notices
        return "\n".join(shown)

    def arrange(self, change):
        """Change the world behind the player's back. A game that was arranged does not replay."""
        self.game.engine.run(Arranged(change))
        self.game.campaign.amend(self.game.campaign.memo)


class Arranged(dict):
    """A command that is logged as an empty object."""

    def __init__(self, change):
        self.change = change

    def run(self, world):
        self.change(world)
        return Result()


@pytest.fixture
def play(tmp_path):
    """`play("quay")` starts a world from tests/worlds or a bundled one; `play(yaml)` one written in place."""
    games = []

    def start(world="quay", *, seed=1, **options):
        home = tmp_path / f"game{len(games)}"
        if "\n" in world:
            (home / "world").mkdir(parents=True)
            (home / "world" / "world.yaml").write_text(world, encoding="utf-8")
            pack = build(home / "world").pack
        else:
            pack = pack_at(WORLDS / world if (WORLDS / world).is_dir() else find_world(world))
        games.append(Game(Campaign.start(pack, home / "game.save", seed), **options))
        return Sitting(games[-1])

    yield start
    for game in games:
        game.close()
