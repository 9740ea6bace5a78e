"""The interpreter's public face."""

from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tellwright.english import one_line
from tellwright.interpreter.actions import Actions
from tellwright.interpreter.answers import answer, finished
from tellwright.interpreter.cast import Cast
from tellwright.interpreter.chain import plan
from tellwright.interpreter.lexicon import table
from tellwright.interpreter.line import read_line
from tellwright.interpreter.memory import remembered
from tellwright.interpreter.settle import settle
from tellwright.interpreter.vocabulary import Vocabulary
from tellwright.scene import Discourse, Intent, Scene, Setting

if TYPE_CHECKING:
    from threading import Event

    from tellwright.llm import Models

LONGEST_LINE = 2000
MOST_CLAUSES = 40


class Interpreter:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._setting)

    def read(self, text: str, scene: Scene, discourse: Discourse) -> Intent:
        """What a line means, with no model. The same arguments always give the same answer."""
        if len(text) > LONGEST_LINE:
            return _refusal(f"That line is too long to read. The most is {LONGEST_LINE:,} characters.")
        text = one_line(text)
        cast = Cast(scene, discourse)
        if short := answer(text, cast, discourse):
            if short.steps and short.steps[0].unbound:
                again = self.read(short.steps[0].text, scene, Discourse(discourse.referents))
                return replace(again, steps=again.steps + short.steps[1:]) if again.steps else again
            return short
        text = finished(text, cast, discourse, self._vocabulary.currency)
        readings = list(islice(read_line(Actions(text, cast, self._vocabulary)), MOST_CLAUSES + 1))
        if len(readings) > MOST_CLAUSES:
            return _refusal(f"That is too much for one line. The most is {MOST_CLAUSES} steps.")
        if not readings:
            return Intent(confidence=100, sure=True, reply=table("replies")["blank"])
        return settle(*plan(readings, cast, text), cast)

    def consult(
        self,
        text: str,
        scene: Scene,
        discourse: Discourse,
        local_intent: Intent,
        models: "Models",
        cancel: "Event | None" = None,
    ) -> Intent:
        """A model's reading, in one call. `local_intent` stands if the model names what is not on offer.

        Raises ModelFault when the call fails or its reply is malformed.
        """
        from tellwright.interpreter.consultation import Consultation  # It loads pydantic, which is slow.

        return Consultation(self._setting, text, scene, discourse).run(local_intent, models, cancel)

    def remember(self, discourse: Discourse, intent: Intent, scene: Scene) -> Discourse:
        """What a line leaves behind for the next. `scene` is usually the one after the turn."""
        return remembered(discourse, intent, scene)


def _refusal(reply: str) -> Intent:
    return Intent(confidence=100, sure=True, reply=reply, refused=True)
