"""/hint: a nudge, then a direction, then a line to type.

It plans from the whole world, and says only what the player could already put a name to. It changes nothing.
"""

import re
import tomllib
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct

from tellwright.core import PLAYER, Id, View, refusal
from tellwright.english import fill, listing
from tellwright.game.engine import Engine
from tellwright.modules.basics import SUGGESTIONS, Name
from tellwright.modules.combat import foes, move_of
from tellwright.modules.gear.crafting import recipes
from tellwright.modules.senses import is_stranger, known, noun_for, sees, slots_for
from tellwright.modules.space import Exit
from tellwright.planning import Goal, Step, lines_for
from tellwright.planning.advice import Advice, advice
from tellwright.scene import Discourse, Page

_MOST_PLANS = 12
_MOST_WORDINGS = 4
_MOST_ASKINGS = 3


class Hint(Struct, frozen=True):
    about: object
    """The same for as long as it points to the same thing."""
    grades: tuple[str, ...]


@cache
def texts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("hints.toml").read_text(encoding="utf-8"))


def hint(engine: Engine) -> Hint:
    if engine.scene.ending:
        return Hint("over", (texts()["over"],))
    if engine.scene.in_combat:
        return _in_a_fight(engine)
    for one in islice(advice(engine.world), _MOST_PLANS):
        if line := _line(engine, one):
            kind, about = (one.step.kind, one.step.target) if one.step else ("go", one.journey[-1])
            grades = (texts()["nudge"][kind], _direction(engine, one), fill(texts()["step"], {"line": line}))
            return Hint((kind, about), grades)
    return Hint("none", (texts()["none"],))


def _in_a_fight(engine: Engine) -> Hint:
    world = engine.world
    seen = (move_of(world, id) for id in foes(world) if sees(world, PLAYER, id))
    answers = next((move.answers for move in seen if move.answers), ())
    moves = sorted(
        SUGGESTIONS(world, PLAYER),
        key=lambda move: ((move.act.manner or move.act.verb) not in answers, -move.weight),
    )
    move = next((move for move in moves if not refusal(world, move.act)), None)
    line = fill(move.text, slots_for(world, PLAYER, move.act)) if move else "wait"
    direction = fill(
        texts()["direction"]["answer" if answers else "no-answer"], {"answers": listing(answers, "or")}
    )
    return Hint("battle", (texts()["nudge"]["battle"], direction, fill(texts()["step"], {"line": line})))


def _heard_of(engine: Engine, id: Id | None) -> bool:
    return id is None or sees(engine.world, PLAYER, id) or known(engine.world, PLAYER, id) is not None


def _direction(engine: Engine, one: Advice) -> str:
    world, wordings = engine.world, texts()["direction"]
    if not one.journey:
        step = one.step
        if step and step.target and sees(world, PLAYER, step.target):
            return fill(wordings["at-hand"], {"it": noun_for(world, PLAYER, step.target)})
        return str(wordings["patience" if step and step.kind == "wait" else "here"])
    zones = [world.of(id, Exit).way.to for id in one.journey]
    furthest = next((zone for zone in reversed(zones) if _heard_of(engine, zone)), zones[0])
    return fill(
        wordings["known" if furthest == zones[-1] else "beyond"], {"place": noun_for(world, PLAYER, furthest)}
    )


def _line(engine: Engine, one: Advice) -> str | None:
    """The first line of advice that works to its end. It is all tried, and taken back."""
    typed: list[str] = []
    legs = [Step("go", ("go to {target}", "go {target}"), exit) for exit in one.journey]
    try:
        for step in (*legs, *filter(None, [one.step])):
            if typed and (engine.scene.in_combat or engine.scene.ending):
                break
            promise = one.promise if step is one.step else None
            if (line := _wording(engine, step, promise, typed)) is None:
                return None
            typed.append(line)
        return typed[0]
    finally:
        engine.rollback()


def _wording(engine: Engine, step: Step, promise: Goal | None, before: list[str]) -> str | None:
    """One that the game would understand after the lines `before`, and that names nothing unheard of."""
    if not _heard_of(engine, step.target):
        return None
    if not _heard_of(engine, step.other):
        step = Step("talk", ("talk to {target}", "ask {target} for news"), step.target)
    if step.words and _spoils(engine, step.words):
        return None
    lines = lines_for(engine.world, step)
    if step.kind in ("wait", "fight"):
        return lines[0]
    for line in lines[:_MOST_WORDINGS]:
        if _works(engine, line, promise):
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
        name for id, name in world.each(Name) if not _heard_of(engine, id) or is_stranger(world, PLAYER, id)
    )
    named = [it.noun.name for it in unheard if re.search(rf"\b{re.escape(it.noun.name)}\b", words, re.I)]
    return not all(any(name in made for made in _recipes(world)) for name in named)


def _recipes(world: View) -> list[str]:
    """What the player can read in /recipes that they know how to make."""
    page = recipes(world, "")
    return [row[0] for part in page.parts for row in part.rows] if isinstance(page, Page) else []
