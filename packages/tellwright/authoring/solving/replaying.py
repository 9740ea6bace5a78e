"""Plays routes in a whole game, with its save and its narrator, as `play --json` would run them."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tellwright.authoring.solving.searching import Search
from tellwright.content import Pack
from tellwright.core import Id
from tellwright.game import Campaign, Game


def replay(pack: Pack, found: dict[Id, Search]) -> dict[Id, Id | None]:
    """The ending that each route comes to."""
    reached: dict[Id, Id | None] = {}
    for seed in {it.seed for it in found.values() if it.seed is not None}:
        reached.update(_with_seed(pack, seed, {id: it.route for id, it in found.items() if it.seed == seed}))
    return reached


def _with_seed(pack: Pack, seed: int, routes: dict[Id, list[str]]) -> Iterator[tuple[Id, Id | None]]:
    """The lines with which two routes begin are typed once: the game is undone to where they part."""
    with TemporaryDirectory() as folder, Game(Campaign.start(pack, Path(folder, "route.save"), seed)) as game:
        reports = [game.begin()]
        last: list[str] = []
        for id in sorted(routes, key=routes.__getitem__):
            shared = _in_common(last, routes[id])
            game.undo(reports[-1].turn - reports[shared].turn)
            last = routes[id]
            reports[shared + 1 :] = map(game.type, last[shared:])
            yield id, reports[-1].ending


def _in_common(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((place for place, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))
