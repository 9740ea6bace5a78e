"""Lines for the benchmarks to type, found by playing a world once. The same seed then gives the same game."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from tellwright.api import Game, start
from tellwright.game import commands

SEED = 1
_TRIES = 3

# Each is a feature, what in the scene it needs, and a line. Those that make enemies come last.
_FEATURES = (
    ("look", "", "look"),
    ("inventory", "", "inventory"),
    ("examine", "things", "examine {}"),
    ("search", "", "search"),
    ("take", "things", "take {}"),
    ("drop", "carried", "drop {}"),
    ("greet", "people", "talk to {}"),
    ("ask", "people", "ask {} for any news"),
    ("tell", "people", "tell {} that the roads are bad"),
    ("persuade", "people", "persuade {} to help me"),
    ("browse", "people", "ask {} what is for sale"),
    ("buy", "things", "buy {}"),
    ("listen", "", "listen"),
    ("free attempt", "things", "kick {}"),
    ("go", "exits", "go to {}"),
    ("sneak", "exits", "sneak to {}"),
    ("two steps", "exits", "go to {} and then search"),
    ("wait an hour", "", "wait 1 hour"),
    ("hide", "", "hide"),
)
_HOSTILE = (("steal", "people", "pickpocket {}"), ("attack", "people", "attack {}"), ("flee", "", "flee"))
_NOT_TIMED = {"quit", "retire", "undo", "director", "picture", "voice"}
"""They end the game, have a place of their own in a lap, ask a question first or need a service."""


class Move(NamedTuple):
    feature: str
    """Empty for a line that was refused, or only went in search of something to try. It is still typed."""
    line: str
    first_words: str
    """How the answer begins on screen."""
    hash: str


def _move(game: Game, feature: str, line: str) -> Move:
    report = game.type(line)
    text = next(iter([*report.result, *(spoken.text for spoken in report.narration)]), "")
    ran = report.status not in ("refused", "unclear") or feature == "nonsense"
    return Move(feature if ran else "", line, text.partition(":")[0][:20], report.hash)


def _attempts(game: Game, dice: random.Random, feature: str, group: str, form: str) -> Iterator[Move]:
    for _ in range(_TRIES):
        if group and not getattr(game.scene, group) and game.scene.exits:
            yield _move(game, "", f"go to {dice.choice(game.scene.exits).noun.the}")
    names = [entity.noun.the for entity in getattr(game.scene, group)] if group else [""]
    for name in dice.sample(names, min(_TRIES, len(names))):
        yield (move := _move(game, feature, form.format(name)))
        if move.feature:
            return


def every_feature(world: str, laps: int) -> list[Move]:
    """Each lap tries every feature and slash command, takes back its crimes, and moves on."""
    dice, moves = random.Random(SEED), list[Move]()
    with start(world, seed=SEED) as game:
        game.begin()
        for lap in range(laps):
            for feature in _FEATURES:
                moves += _attempts(game, dice, *feature)
            moves.append(_move(game, "nonsense", "frobnicate the zorkmid"))
            for name in sorted(commands.known(game).keys() - _NOT_TIMED):
                moves.append(_move(game, f"/{name}", f"/save lap {lap}" if name == "save" else f"/{name}"))
            peaceful = game.campaign.turn
            for feature in _HOSTILE:
                moves += _attempts(game, dice, *feature)
            moves += [_move(game, "/undo", "/undo") for _ in range(game.campaign.turn - peaceful)]
    return moves


def suggestions(world: str, count: int) -> list[Move]:
    """Picked at random. An ending is taken back."""
    dice = random.Random(SEED)
    with start(world, seed=SEED) as game:
        game.begin()
        return [
            _move(game, "suggestion", "/undo" if game.scene.ending else dice.choice(game.scene.suggestions))
            for _ in range(count)
        ]
