"""One turn being told: the author's lines and a model's, woven together in the order of events."""

import threading
from collections.abc import Generator, Iterator
from contextlib import closing

from msgspec.structs import replace

from tellwright.llm import ModelFault, Models
from tellwright.narrator import staging
from tellwright.narrator.brief import Brief, ask_for, brief_for
from tellwright.narrator.drafts import DIALOGUE, NARRATION, Drafts, word
from tellwright.narrator.editor import Editor
from tellwright.narrator.gist import unsaid
from tellwright.narrator.memory import NarratorMemory, Wording
from tellwright.narrator.phrasebook import phrases
from tellwright.narrator.plain import Plain, can_remark, spoken
from tellwright.scene import Line, NarrationPlan, Reply, Scene, Setting, Sfx, SpeakerView

_LINES_KEPT = 3
_LONGEST_KEPT = 160
_MOST_STOPPED = 12
"""Twice what a whole reply should hold. A small model that loops would go on to its limit of tokens."""


class Telling:
    """Iterate it once for the lines. Its attributes describe what has been told so far."""

    def __init__(
        self,
        setting: Setting,
        models: Models,
        scene: Scene,
        typed: str,
        memory: NarratorMemory,
        cancel: threading.Event,
        retell: int,
    ) -> None:
        self.replies: tuple[Reply, ...] = ()
        self.notice = ""
        """One line that names a fault, or an empty string."""
        self.stopped: list[tuple[str, str]] = []
        """The model's sentences that were dropped, each with the reason. Not for the player."""
        self._setting, self._models, self._scene, self._typed = setting, models, scene, typed
        self._before, self._cancel, self._retell = memory, cancel, retell
        self._wording = Wording(memory, retell)
        self._plain = Plain(scene, memory, self._wording)
        self._lines: list[Line] = []
        self._sfx: list[Sfx] = []
        self._ambient: tuple[str, ...] = ()
        self._music = staging.music(scene)
        self._reached = 0
        """The percepts before this one have had their authored lines."""
        self._told: set[int | None] = set()
        self._flow = self._tell()

    def __iter__(self) -> Iterator[Line]:
        with closing(self._flow):
            for line in self._flow:
                previous = self._lines[-1] if self._lines else None
                if previous is None or (previous.speaker, previous.style) != (line.speaker, line.style):
                    line = replace(line, paragraph=True)
                self._lines.append(line)
                yield line

    @property
    def plan(self) -> NarrationPlan:
        effects = staging.effects(self._scene)
        return NarrationPlan(tuple(self._lines), tuple(self._sfx), self._ambient, self._music, effects)

    @property
    def memory(self) -> NarratorMemory:
        before, scene = self._before, self._scene
        prose = [
            line.text[:_LONGEST_KEPT] for line in self._lines if line.style == "prose" and not line.speaker
        ]
        prose = [text for text in prose if text not in scene.place.description]
        noted = can_remark(scene)
        return NarratorMemory(
            tellings=before.tellings + 1,
            said=self._wording.said,
            last=(*before.last, *prose)[-_LINES_KEPT:],
            part=scene.moment.part if noted else before.part,
            weather=(scene.moment.weather if noted and scene.place.outdoors else "") or before.weather,
            coloured=before.tellings if self._plain.gave_atmosphere else before.coloured,
        )

    def _tell(self) -> Generator[Line]:
        brief = brief_for(self._scene)
        if brief and self._models.serves("dialogue" if brief.view else "narrate"):
            yield from self._with_model(brief)
        else:
            yield from self._plainly()
        unspoken = self._models.take_notice()
        if cause := self.notice or unspoken:
            self.notice = f"{cause.rstrip('.')}. The plain narrator carries on."

    def _plainly(self) -> Iterator[Line]:
        for index, percept in enumerate(self._scene.percepts):
            yield from self._plain.colour(index)
            yield from self._plain.given(index, alone=True)
            if percept.speech:
                yield from self._plain.speech(index, percept.speech)
        yield from self._plain.atmosphere()

    def _with_model(self, brief: Brief) -> Iterator[Line]:
        # What is already written goes out first, and is read while the model thinks.
        yield from self._catch_up(min(brief.events.values()), brief)
        editor = Editor(self._scene, self._setting, self._typed, brief, self._wording)
        self.stopped = editor.stopped
        drafts = Drafts(DIALOGUE if brief.view else NARRATION)
        try:
            yield from self._stream(brief, drafts, editor)
            whole = drafts.whole()
        except ModelFault as fault:
            self.notice, whole = str(fault), None
        yield from self._fill_in(brief, editor, broken=whole is None)
        if whole is None:
            return
        self._stage(word(whole, "ambient"), word(whole, "music"))
        said = [line.text for line in self._lines if line.speaker and line.percept == brief.answer]
        if not self._retell and (reply := editor.reply(whole, " ".join(said))):
            self.replies = (reply,)

    def _stream(self, brief: Brief, drafts: Drafts, editor: Editor) -> Iterator[Line]:
        scene = self._scene
        # A detail is offered once, or the same drip would fall in every turn.
        details = () if brief.view else scene.place.details
        detail = next((one for one in details if self._wording.is_news(one)), "")
        ask = ask_for(brief, scene, self._setting, self._typed, self._before, self._retell, detail)
        with closing(self._models.stream(ask, self._cancel)) as pieces:
            for draft in (draft for piece in pieces for draft in drafts.feed(piece)):
                if line := editor.passed(draft):
                    yield from self._catch_up(line.percept or 0, brief)
                    self._told.add(line.percept)
                    self._cue(draft.cue)
                    yield line
                elif len(editor.stopped) >= _MOST_STOPPED:
                    raise ModelFault("The model ran on, and was cut short.")

    def _catch_up(self, through: int, brief: Brief) -> Iterator[Line]:
        """The lines that do not depend on the model, up to and including a percept's."""
        for index in range(self._reached, through + 1):
            self._reached = index + 1
            yield from self._plain.held()
            yield from self._plain.given(index, alone=False)
            if (view := self._scene.percepts[index].speech) and index != brief.answer:
                yield from self._plain.speech(index, view)

    def _fill_in(self, brief: Brief, editor: Editor, *, broken: bool) -> Iterator[Line]:
        """Tell plainly whatever the model left untold. Above all, an answer must never go missing."""
        failed = broken or not self._told
        furthest = max((index for index in self._told if index is not None), default=-1)
        for index in range(len(self._scene.percepts)):
            if failed and index > furthest:
                yield from self._plain.colour(index)
            yield from self._catch_up(index, brief)
            if brief.view and index == brief.answer:
                yield from self._rest_of_answer(index, brief.view, editor, broken=broken)
        if not self._told:
            yield from self._plain.atmosphere()
        yield from self._plain.held()

    def _rest_of_answer(
        self, index: int, view: SpeakerView, editor: Editor, *, broken: bool
    ) -> Iterator[Line]:
        if not editor.said:
            return self._plain.speech(index, view)
        finished = not (broken or editor.speech_stopped)
        return spoken(unsaid(view, " ".join(editor.said), finished=finished), view, index)

    def _cue(self, cue: str) -> None:
        sounded = {percept.cue for percept in self._scene.percepts} | {sfx.cue for sfx in self._sfx}
        if cue in phrases("sounds", "cue") and cue not in sounded:
            self._sfx.append(Sfx(cue, "with_line", len(self._lines)))

    def _stage(self, ambient: str, music: str) -> None:
        if not self._told:
            return
        if ambient in phrases("sounds", "ambient") and ambient not in self._scene.place.ambience:
            self._ambient = (ambient,)
        if self._music == "keep" and music in ("swell", "hush"):
            self._music = "swell" if music == "swell" else "hush"
