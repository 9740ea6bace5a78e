"""The narrator that needs no model: the author's words, and a little colour that is never repeated."""

import re
from collections.abc import Iterator

from tellwright.english import fill, printable
from tellwright.narrator.memory import NarratorMemory, Wording
from tellwright.narrator.phrasebook import phrases
from tellwright.narrator.reading import is_left_behind, only_refused, place_percept
from tellwright.narrator.roster import company, shortened, surroundings, without_party, worded
from tellwright.scene import Line, Percept, Scene, SpeakerView

_COLOURS_A_TURN = 2
_REST = 3
"""Turns between unprompted lines of atmosphere."""


class Plain:
    """Tells one turn."""

    def __init__(self, scene: Scene, memory: NarratorMemory, wording: Wording) -> None:
        self._scene = scene
        self._memory = memory
        self._wording = wording
        self._place = place_percept(scene)
        self._colours = 0
        self._remarked = False
        self._held: list[Line] = []
        self.gave_atmosphere = False

    def given(self, index: int, *, alone: bool) -> Iterator[Line]:
        """What the player gets for a percept whoever narrates. `alone` says that no model will add to it."""
        percept = self._scene.percepts[index]
        if percept.verb == "read" and percept.prose:
            yield Line(printable(percept.prose).strip("\n"), percept=index, paragraph=True, style="document")
        else:
            yield from _paragraphs(percept.prose, index)
        if index == self._place:
            yield from self._describe(index, alone=alone)

    def held(self) -> Iterator[Line]:
        """The things and ways out that `given` kept back, so that they would follow a model's lines."""
        while self._held:
            yield self._held.pop(0)

    def speech(self, index: int, view: SpeakerView) -> Iterator[Line]:
        if view.lines:
            yield from spoken(
                view.lines[0] if view.verbatim else self._wording.freshest(view.lines), view, index
            )

    def colour(self, index: int) -> Iterator[Line]:
        percept = self._scene.percepts[index]
        spent = self._colours >= _COLOURS_A_TURN and percept.beat == "routine"
        if percept.prose or spent or is_left_behind(self._scene, index):
            return
        options = [telling for telling in percept.tellings if telling != percept.text]
        if text := self._wording.fresh(options, _names(percept)):
            self._colours += 1
            yield Line(printable(shortened(text, self._scene)), percept=index)

    def atmosphere(self) -> Iterator[Line]:
        """Once a turn: a change in the hour or the weather, or else now and then a detail of the place."""
        scene = self._scene
        if self._remarked or not can_remark(scene):
            return
        self._remarked = True
        remarks = [self._wording.fresh(phrases(*change)) for change in changes(scene, self._memory)]
        if not any(remarks) and self._wants_detail():
            remarks = [self._wording.fresh(scene.place.details)]
        for remark in filter(None, remarks):
            self.gave_atmosphere = True
            yield Line(printable(remark))

    def _wants_detail(self) -> bool:
        scene = self._scene
        if self._place is not None:
            # A first description is enough to take in. The details keep for when the player comes back.
            return not scene.place.first_visit or scene.percepts[self._place].kind == "looked"
        if any(percept.prose or percept.speech or percept.beat != "routine" for percept in scene.percepts):
            return False
        idle = any(percept.verb in ("wait", "rest", "listen") for percept in scene.percepts)
        return idle or (not self._colours and self._memory.tellings - self._memory.coloured >= _REST)

    def _describe(self, index: int, *, alone: bool) -> Iterator[Line]:
        place = self._scene.place
        in_full = place.first_visit or self._scene.percepts[index].kind == "looked"
        text = place.description if in_full else place.brief and self._wording.fresh([place.brief])
        yield from _paragraphs(text, index)
        if alone:
            yield from self.atmosphere()
            if not (in_full or text or self.gave_atmosphere):
                yield from _paragraphs(self._homecoming(), index)
        scene = self._scene if self._scene.percepts[index].kind == "looked" else without_party(self._scene)
        people = company(scene, self._wording, in_full=in_full)
        told = worded([*people, *surroundings(scene, self._wording, in_full=in_full)], self._wording)
        lines = [Line(printable(text), percept=index, style="roster") for text in told]
        yield from lines[: len(people)]
        self._held = lines[len(people) :]
        if alone:
            yield from self.held()

    def _homecoming(self) -> str:
        """For a return on which the author's lines have run out."""
        place = self._scene.place
        name = re.sub(r"^The ", "the ", place.name)
        forms = [fill(form, {"place": name}) for form in phrases("roster", "return")]
        if unheard := self._wording.fresh(forms, [name]):
            return self._wording.note(unheard)
        return self._wording.fresh(forms)


def spoken(text: str, view: SpeakerView, index: int) -> Iterator[Line]:
    if text := printable(text).strip():
        yield Line(text, view.speaker.handle, view.speaker.name, view.emotion, index)


def can_remark(scene: Scene) -> bool:
    """Nobody wants to hear about the weather in a fight, after the end, or in answer to a refusal."""
    return not (scene.in_combat or scene.ending or only_refused(scene))


def changes(scene: Scene, memory: NarratorMemory) -> list[tuple[str, str]]:
    """How the hour and the weather differ from when they were last noted, as phrasebook keys."""
    moment, outdoors, found = scene.moment, scene.place.outdoors, []
    if memory.part and moment.part != memory.part:
        found.append(("sky" if outdoors else "hour", str(moment.part)))
    if outdoors and moment.weather and moment.weather != (memory.weather or "clear") and memory.tellings:
        found.append(("weather", moment.weather))
    return found


def _paragraphs(text: str, index: int) -> Iterator[Line]:
    for paragraph in re.split(r"\n\s*\n", printable(text)):
        if paragraph.strip():
            yield Line(paragraph.strip(), percept=index, paragraph=True)


def _names(percept: Percept) -> list[str]:
    return [
        entity.name for entity in (percept.actor, percept.target, percept.other, percept.toward) if entity
    ]
