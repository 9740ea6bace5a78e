"""/hint: a nudge, then a direction, then a line to type.

It plans from the whole world, and says only what the player could already put a name to. It changes nothing.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from msgspec import Struct

from tellwright.core import PLAYER, Id, Kind, refusal, replace
from tellwright.english import fill, listing
from tellwright.game.engine import Engine
from tellwright.game.rehearsal import heard_of, line_for
from tellwright.modules.basics import SUGGESTIONS
from tellwright.modules.combat import foes, move_of
from tellwright.modules.senses import noun_for, sees, slots_for
from tellwright.modules.space import Exit, where
from tellwright.planning import Means
from tellwright.planning.advice import Advice, advice

_MOST_PLANS = 12


class Hint(Struct, frozen=True):
    about: object
    """The same for as long as it points to the same thing."""
    grades: tuple[str, ...]


@cache
def texts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("hints.toml").read_text(encoding="utf-8"))


class Guide:
    """Gives one game's hints. It keeps to a walk that it has advised, for as long as the player does."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._means: Means | None = None
        self._studied: tuple[Id, ...] = ()
        self._last: Advice | None = None
        self._given_at = ""
        """The hash of the state for which that advice was given."""
        self._grade: tuple[object, int] = (None, 0)

    def ask(self, grade: int = 0) -> tuple[tuple[str, ...], bool]:
        """The hint up to that grade, or else one plainer than last time, and whether it has more."""
        given, (about, last) = self.hint(), self._grade
        grade = min(grade or 1 + last * (about == given.about), len(given.grades))
        self._grade = (given.about, grade)
        return given.grades[:grade], grade < len(given.grades)

    def hint(self) -> Hint:
        engine = self.engine
        if engine.scene.ending:
            return Hint("over", (texts()["over"],))
        if engine.scene.in_combat:
            return _in_a_fight(engine)
        for one in chain(self._walk_in_hand(), islice(self._fresh_advice(), _MOST_PLANS)):
            if line := line_for(engine, one):
                self._last, self._given_at = one, engine.world.store.hash
                kind, about = (one.step.kind, one.step.target) if one.step else ("go", one.journey[-1])
                step = fill(texts()["step"], {"line": line})
                return Hint((kind, about), (texts()["nudge"][kind], _direction(engine, one), step))
        return Hint("none", (texts()["none"],))

    def _walk_in_hand(self) -> Iterator[Advice]:
        """What is left of it, with the step at its end."""
        world, last = self.engine.world, self._last
        if last is None or not last.journey or (last.promise and last.promise.holds(world)):
            return
        first = world.of(last.journey[0], Exit)
        if world.store.hash == self._given_at:
            yield last
        elif where(world, PLAYER) == first.way.to and (last.journey[1:] or last.step):
            yield replace(last, journey=last.journey[1:])

    def _fresh_advice(self) -> Iterator[Advice]:
        """The world is slow to study, so that is done again only when it gains or loses an entry."""
        world = self.engine.world
        if self._means is None or self._studied != world.ids(Kind):
            self._means, self._studied = Means(world), world.ids(Kind)
        self._means.causes.catch_up()
        yield from advice(self._means)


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


def _direction(engine: Engine, one: Advice) -> str:
    world, wordings = engine.world, texts()["direction"]
    if not one.journey:
        step = one.step
        if step and step.target and sees(world, PLAYER, step.target):
            return fill(wordings["at-hand"], {"it": noun_for(world, PLAYER, step.target)})
        return str(wordings["patience" if step and step.kind == "wait" else "here"])
    zones = [world.of(id, Exit).way.to for id in one.journey]
    furthest = next((zone for zone in reversed(zones) if heard_of(engine, zone)), zones[0])
    return fill(
        wordings["known" if furthest == zones[-1] else "beyond"], {"place": noun_for(world, PLAYER, furthest)}
    )
