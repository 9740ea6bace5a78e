"""Turns advice into a line that works, and that names nothing which the player has not heard of."""

import re

from tellwright.core import PLAYER, Id, View
from tellwright.game.engine import Engine
from tellwright.modules.basics import Name
from tellwright.modules.gear.crafting import recipes
from tellwright.modules.senses import is_stranger, known, sees
from tellwright.planning import Goal, Step, lines_for
from tellwright.planning.advice import Advice
from tellwright.scene import Discourse, Page

_MOST_WORDINGS = 4
_MOST_ASKINGS = 3


def heard_of(engine: Engine, id: Id | None) -> bool:
    return id is None or sees(engine.world, PLAYER, id) or known(engine.world, PLAYER, id) is not None


def line_for(engine: Engine, one: Advice) -> str | None:
    """The first line of advice that works to its end. It is all tried, and taken back."""
    typed: list[str] = []
    legs = [Step("go", ("go to {target}", "go {target}"), exit) for exit in one.journey]
    bare, engine.bare = engine.bare, True
    try:
        for step in (*legs, *filter(None, [one.step])):
            if typed and (engine.scene.in_combat or engine.scene.ending):
                return typed[0]
            promise = one.promise if step is one.step else None
            if (line := _wording(engine, step, promise, typed)) is None:
                return None
            typed.append(line)
        in_vain = not one.step and one.promise and not one.promise.holds(engine.world)
        return None if in_vain and not engine.scene.in_combat else typed[0]
    finally:
        engine.bare = bare
        engine.rollback()


def _wording(engine: Engine, step: Step, promise: Goal | None, before: list[str]) -> str | None:
    """One that the game would understand after the lines `before`, and that names nothing unheard of."""
    if not heard_of(engine, step.target):
        return None
    if not heard_of(engine, step.other):
        step = Step("talk", ("talk to {target}", "ask {target} for news"), step.target)
    if step.words and _spoils(engine, step.words):
        return None
    lines = lines_for(engine.world, step)
    if step.kind == "wait":
        return lines[0]
    for line in lines[:_MOST_WORDINGS]:
        # A fight has only to begin.
        if _works(engine, line, None if step.kind == "fight" else promise):
            return line
        engine.rollback()
        for earlier in before:
            _status(engine, earlier)
    return None


def _status(engine: Engine, line: str) -> str:
    return engine.resolve(engine.interpreter.read(line, engine.scene, Discourse())).status


def _works(engine: Engine, line: str, promise: Goal | None) -> bool:
    """A missed roll counts as working, so that no hint foretells the dice."""
    for _ in range(_MOST_ASKINGS):
        if (status := _status(engine, line)) not in ("done", "failed"):
            return False
        if status == "failed" or promise is None or engine.scene.ending or promise.holds(engine.world):
            return True
    return False


def _spoils(engine: Engine, words: str) -> bool:
    world = engine.world
    unheard = (
        name for id, name in world.each(Name) if not heard_of(engine, id) or is_stranger(world, PLAYER, id)
    )
    named = [it.noun.name for it in unheard if re.search(rf"\b{re.escape(it.noun.name)}\b", words, re.I)]
    return not all(any(name in made for made in _recipes(world)) for name in named)


def _recipes(world: View) -> list[str]:
    """What the player can read in /recipes that they know how to make."""
    page = recipes(world, "")
    return [row[0] for part in page.parts for row in part.rows] if isinstance(page, Page) else []
