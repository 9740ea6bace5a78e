"""What the planner costs, and how large the storyteller's prompts are. Run it from the root of a checkout."""

import time
from pathlib import Path

from tellwright.content import load_world
from tellwright.core import DAY, Begin, World, pass_time
from tellwright.llm import tokens
from tellwright.modules.arcs import Plot, stock_patterns
from tellwright.modules.arcs.planner import Plan
from tellwright.storyteller import PHASES, Draft, assemble
from tellwright.storyteller.phases import ask_for, judge

REPLIES = Path("tests/storyteller/replies")
RUNS = 20


def _on_day_two(name: str, seed: int) -> World:
    world = load_world(name).world(seed)
    Begin().run(world)
    pass_time(world, DAY + 60 - world.now)
    return world


def planning(name: str) -> None:
    seconds = []
    for seed in range(RUNS):
        world = _on_day_two(name, seed)
        start = time.process_time()
        Plan().fire(world)
        seconds.append(time.process_time() - start)
        assert world.ids(Plot)
    print(f"{name}: the planner casts and starts an arc in {sorted(seconds)[RUNS // 2] * 1000:.1f} ms")


def prompts() -> None:
    context = assemble(_on_day_two("tests/worlds/saltby", 1))
    assert context is not None
    draft = Draft(context, 0)
    for phase in PHASES:
        ask, reply = ask_for(draft), (REPLIES / f"{phase}.json").read_text(encoding="utf-8")
        print(f"{phase}: {tokens(ask.prefix + ask.prompt)} in, {tokens(reply)} out, at most {ask.max_tokens}")
        arc, faults = judge(draft, reply, lambda names, allowed: lambda text, kind: None)
        assert not faults, faults
        draft = Draft(context, 0, arc, (*draft.replies, reply))


if __name__ == "__main__":
    began = time.process_time()
    stock_patterns()
    print(f"The stock patterns load once, in {(time.process_time() - began) * 1000:.1f} ms")
    planning("tests/worlds/saltby")
    prompts()
