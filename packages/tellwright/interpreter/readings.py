"""One clause as it was understood, before it is settled into steps."""

from msgspec import Struct

from tellwright.interpreter.cast import Mention
from tellwright.interpreter.doubts import Doubts
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.patterns import Slot
from tellwright.scene import Entity

# Verbs of the interpreter's own, for clauses that ask nothing of the rules.
COMMAND = "command"
REMARK = "remark"
"""A statement or fragment. Its manner is "aside", "own", "told", "negated", "supposed" or "unknown"."""


class Reading(Struct, frozen=True):
    verb: str
    manner: str = ""
    text: str = ""
    doubts: Doubts = ()
    target: Mention | None = None
    other: Mention | None = None
    words: str = ""
    count: int = 0
    missing: Slot | None = None
    order: Entity | None = None
    bare: bool = False
    """It is speech with no verb of saying."""
    joiner: str = ""
    """What joins it to the clause before, as in `Clause`."""

    @property
    def social(self) -> bool:
        return self.verb in words("social")

    @property
    def slight(self) -> bool:
        """A gesture, an approach or a passing thought, which is not worth a step beside anything else."""
        if self.order:
            return False
        if {"musing", "wondering"} & set(self.doubts):
            return True
        if self.verb != "attempt":
            return False
        if {"in-passing", "junk"} & set(self.doubts):
            return True
        if not any(entity.kind == "thing" for entity in self.entities()):
            unfamiliar = {"stretch", "unknown-verb", "light-verb"} & set(self.doubts)
            makes = self.manner in words("making") and words("made_idly").isdisjoint(
                self.words.lower().split()
            )
            figure_of_speech = bool(unfamiliar) and not self.entities() and not makes
            is_empty = "stretch" in self.doubts and self.manner in words("empty_verb")
            return self.manner in words("slight") or figure_of_speech or is_empty
        towards = self.words.partition(" ")[0].lower() in words("preposition") | words("particle")
        return self.manner == "approach" or (self.manner in words("turning") and towards)

    @property
    def mentions(self) -> list[Mention]:
        return [mention for mention in (self.target, self.other) if mention]

    @property
    def absent(self) -> Mention | None:
        """What it needs that is not here."""
        empty = (mention for mention in self.mentions if not mention.entities)
        return next((mention for mention in empty if mention.everything or "absent" in mention.doubts), None)

    @property
    def undecided(self) -> Mention | None:
        return next(
            (mention for mention in self.mentions if len(mention.entities) > 1 and not mention.each), None
        )

    @property
    def lacking(self) -> bool:
        return bool(self.missing or (self.target and self.target.doubts == ("no-referent",)))

    def entities(self) -> list[Entity]:
        return [
            entity for mention in self.mentions if mention.only or mention.each for entity in mention.entities
        ]
