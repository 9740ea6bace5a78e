"""The guard for text that is written ahead of time, and so is held to its own cast and not to a turn."""

from collections.abc import Iterator, Sequence

from tellwright.english import Noun, sentences
from tellwright.narrator.guard import amounts, deaths, names, phrases, puppeting, surface
from tellwright.narrator.guard.guard import Guard
from tellwright.narrator.guard.knowledge import Knowledge
from tellwright.narrator.guard.numbers import numbers_in
from tellwright.narrator.guard.turn import Reading
from tellwright.scene import Entity, Form, Place, Proposal, Scene, Setting, SpeakerView

_SPEAKER = Entity("speaker", "person", Noun("speaker"))


class Proof(Guard):
    def __init__(
        self, setting: Setting, people: Sequence[Noun], background: Sequence[str], told: Sequence[str] = ()
    ) -> None:
        """`people` are alive and at large. `background` may be spoken of, and `told` is known to be true."""
        cast = tuple(Entity(f"cast {index}", "person", noun) for index, noun in enumerate(people))
        super().__init__(
            Scene(Place("nowhere", ""), Entity("you", "person", Noun("you")), people=cast), setting
        )
        self._told = tuple(filter(str.strip, told))
        self._allowed = (*filter(str.strip, background), *self._told)
        self._known, self._certain = Knowledge(self._allowed, self._turn.public), Knowledge(told)
        self._granted = {fault for line in told for one in sentences(line) for fault in self._claims(one)}

    def fault(self, sentence: str, form: Form) -> str | None:
        """The kind of fault, or None if the sentence may be used."""
        if form != "plan" and (fault := self._on_its_face(sentence, self._known)):
            return fault
        if form == "name":
            return None
        # Every word of a headline would be taken for a name.
        sentence = sentence.capitalize() if sentence.isupper() else sentence
        claims = (one for one in self._claims(sentence) if one not in self._granted)
        if fault := next((one for one in claims if one != "puppeting" or form == "narration"), None):
            return fault
        if form == "plan":
            return "invented_name" if names.has_unknown_name(self._turn.read(sentence), self._known) else None
        # A new story's figures are its own, except in an offer, where the player would take them as terms.
        figures = () if self._told or form == "offer" else (f"{one}." for one in numbers_in(sentence))
        allowed = (*self._allowed, *figures)
        if form in ("speech", "offer"):
            licence = (Proposal("job reward"),) if form == "offer" else ()
            view = SpeakerView(_SPEAKER, "tell", self._told, may_say=allowed, allowed=licence)
            return self.speech(sentence, view)
        if form == "narration" and surface.leaves_the_story(sentence, self._known.text):
            return "out_of_world"
        return self.document(sentence, allowed)

    def _claims(self, sentence: str) -> Iterator[str]:
        """What only the rules can make true, however much the background may say so."""
        turn, reading = self._turn, self._turn.read(sentence)
        if deaths.has_false_death(reading, turn):
            yield "false_death"
        if phrases.find("claims.story.fates", reading):
            yield "false_fate"
        if amounts.has_new_number(_sums(reading), self._certain):
            yield "wrong_sum"
        if puppeting.has_puppeting(reading, turn):
            yield "puppeting"


def _sums(reading: Reading) -> Reading:
    return [chunk for chunk in reading if chunk.has("@money")]
