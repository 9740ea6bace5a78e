"""A seeded bot plays whole campaigns of the flagship as each archetype, and the books are checked every turn.

    python -m benchmarks.campaigns [CAMPAIGNS]

The bot sees only the Scene, types its moves, and takes nothing back.
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.fights import tactical
from tellwright.content import Pack, load_world
from tellwright.core import WORLD, Begin, Id, World
from tellwright.game import Engine
from tellwright.modules.characters import Create, origins
from tellwright.modules.people.comings import Move
from tellwright.modules.story import Ending, Over
from tellwright.modules.things import Give
from tellwright.planning.reading import sites
from tellwright.scene import Discourse, Scene
from tests.support.census import Census, census, flows

MOST_TURNS = 1000


class Campaign(NamedTuple):
    ending: Id | None
    won: bool
    turns: int
    flows: Counter[str]
    """How often each source and sink was drawn on."""
    unexplained: list[str]


def next_line(scene: Scene) -> str:
    tactics = tactical(scene) if scene.in_combat else []
    return (*tactics, *scene.suggestions, "wait")[0]


def staged_by_effects(world: World) -> set[Id]:
    """The things that a pack's own `give` and `move` take on and off stage."""
    nodes = [site.node for site in sites(world)]
    return {node.thing for node in nodes if isinstance(node, Give)} | {
        node.what for node in nodes if isinstance(node, Move)
    }


def character(world: World, archetype: Id, seed: int) -> Create:
    dice = Random(seed)
    rest = (dice.choice(origins(world, sort)) for sort in ("background", "trait", "flaw"))
    return Create(origins=(archetype, *rest))


def play(pack: Pack, archetype: Id, seed: int, staged: set[Id]) -> Campaign:
    world = pack.world(seed)
    engine = Engine(world)
    for command in (character(world, archetype, seed), Begin()):
        engine.run(command)
    books: Census = census(world)
    drawn_on: Counter[str] = Counter()
    unexplained: list[str] = []
    turns = 0
    while turns < MOST_TURNS and not world.has(WORLD, Over):
        line, turns = next_line(engine.scene), turns + 1
        engine.commit()
        engine.resolve(engine.interpreter.read(line, engine.scene, Discourse()))
        for flow in flows(world):
            books[flow.sort] += flow.amount
            drawn_on[flow.why] += 1
        found = census(world)
        for sort in {sort for sort, _ in books.items() ^ found.items()}:
            if sort in staged and abs(found[sort] - books[sort]) == 1:
                drawn_on["give and move"] += 1
            elif found[sort] != books[sort]:
                unexplained.append(f"seed {seed}, {line!r}: {sort or 'coins'} {found[sort] - books[sort]:+}")
        books = found
    over = world.get(WORLD, Over)
    ending = over.ending if over else None
    won = world.has(ending, Ending) and world.of(ending, Ending).won
    return Campaign(ending, won, turns, drawn_on, unexplained)


def campaigns(count: int) -> dict[Id, list[Campaign]]:
    """By archetype. No two share a seed."""
    pack = load_world("ninefoot")
    archetypes, staged = origins(pack.world(0), "archetype"), staged_by_effects(pack.world(0))
    seeds = range(1, count + 1)
    return {
        id: [play(pack, id, seed, staged) for seed in seeds[place :: len(archetypes)]]
        for place, id in enumerate(archetypes)
    }


def report(results: dict[Id, list[Campaign]]) -> None:
    for id, played in results.items():
        wins = [one.turns for one in played if one.won]
        endings = Counter(one.ending or "unfinished" for one in played)
        print(f"{id:12} won {len(wins)} of {len(played)}, median {median(wins or [0]):g} turns", end="; ")
        print(", ".join(f"{name} {times}" for name, times in endings.most_common()))
    every = [one for played in results.values() for one in played]
    drawn_on = sum((one.flows for one in every), Counter[str]())
    unexplained = [fault for one in every for fault in one.unexplained]
    print(f"{sum(one.turns for one in every):,} turns")
    print("sources and sinks:", ", ".join(f"{why} {times:,}" for why, times in drawn_on.most_common()))
    print(f"unexplained changes: {len(unexplained)}", *unexplained[:20], sep="\n  ")


if __name__ == "__main__":
    report(campaigns(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
