"""Decides which of a model's sentences are shown, and what those sentences may propose."""

from typing import Any

from tellwright.english import one_line, sentences
from tellwright.narrator.brief import Brief
from tellwright.narrator.drafts import SPEAKER_LABEL, Draft, entries, word
from tellwright.narrator.guard import Guard
from tellwright.narrator.memory import Wording, words_of
from tellwright.scene import EMOTIONS, Claim, Line, Proposal, Reply, Scene, Setting, SpeakerView

_MOST_NARRATED = 6
_MOST_SPOKEN = 6
"""Two more than are asked for, since speech runs to fragments: "No. Never."."""
_LONGEST_SENTENCE = 500
_LONGEST_NOTE = 160


class Editor:
    def __init__(self, scene: Scene, setting: Setting, typed: str, brief: Brief, wording: Wording) -> None:
        self._guard = Guard(scene, setting, typed)
        self._brief = brief
        self._wording = wording
        shown = " ".join(f"{percept.text} {percept.prose}" for percept in scene.percepts)
        self._on_screen = [words_of(sentence) for sentence in sentences(f"{shown} {scene.place.description}")]
        self._typed = words_of(typed)
        self._narrated = 0
        self._spoken: dict[int, list[str]] = {}
        self._spoiled: set[int] = set()
        self.stopped: list[tuple[str, str]] = []
        """Each sentence that was dropped, and why."""
        self.speech_stopped = False

    @property
    def said(self) -> list[str]:
        return [sentence for entry in self._spoken.values() for sentence in entry]

    def passed(self, draft: Draft) -> Line | None:
        text = one_line(draft.text)
        is_speech = draft.speaker not in ("", "narrator")
        verdict = self._speech(draft, text) if is_speech else self._narration(draft, text)
        if isinstance(verdict, Line):
            return verdict
        self.stopped.append((text, verdict))
        self._spoiled.add(draft.entry)
        self.speech_stopped |= is_speech
        return None

    def reply(self, whole: dict[str, Any], said: str) -> Reply | None:
        """What a cleanly ended answer proposes. An entry counts only if all its sentences were shown."""
        view = self._brief.view
        if view is None or not self._spoken:
            return None
        claims: list[Claim] = []
        changes: dict[str, Proposal] = {}
        for number, entry in enumerate(entries(whole, "lines")):
            if number in self._spoken and number not in self._spoiled:
                # The claim is the shown sentence itself, so no unchecked paraphrase reaches the game.
                text = " ".join(self._spoken[number])
                if entry.get("claim") is True:
                    claims.append(Claim(text))
                for change in entries(entry, "changes"):
                    if offered := self._brief.changes.get(label := word(change, "change")):
                        changes.setdefault(label, self._proposal(offered, change, text, view))
        return Reply(view.speaker.handle, said, tuple(claims), tuple(changes.values()), view.lines[0])

    def _proposal(self, offered: Proposal, change: dict[str, Any], text: str, view: SpeakerView) -> Proposal:
        note = one_line(str(change.get("note") or ""))
        usable = 0 < len(note) <= _LONGEST_NOTE and self._guard.speech(note, view) is None
        amount = change.get("amount")
        bounded = max(-10_000, min(amount, 10_000)) if type(amount) is int else 0
        return Proposal(offered.kind, offered.subject, note if usable else text, bounded)

    def _narration(self, draft: Draft, text: str) -> Line | str:
        percept = self._brief.events.get(draft.percept)
        if self._narrated >= _MOST_NARRATED or len(text) > _LONGEST_SENTENCE:
            return "too_long"
        if text[:1].islower():
            return "fragment"
        if (
            not (words := words_of(text))
            or words in (*self._on_screen, self._typed)
            or self._wording.has_said(text)
        ):
            return "repeat"
        if fault := self._guard.narration(text, percept, atmosphere=percept is None):
            return fault
        self._narrated += 1
        return Line(self._wording.note(text), percept=percept)

    def _speech(self, draft: Draft, text: str) -> Line | str:
        view = self._brief.view
        if view is None or draft.speaker not in (SPEAKER_LABEL, view.speaker.name.lower()):
            return "wrong_speaker"
        text = text.strip('"“” ')
        if len(self.said) >= _MOST_SPOKEN or len(text) > _LONGEST_SENTENCE:
            return "too_long"
        if not any(map(str.isalnum, text)) or text in (*self.said, *(one.text for one in view.allowed)):
            return "repeat"
        # "Good evening" can be answered in kind, but a whole question handed back is a model's tic.
        if len(self._typed) > 2 and words_of(text) == self._typed:
            return "repeat"
        if fault := self._guard.speech(text, view):
            return fault
        self._spoken.setdefault(draft.entry, []).append(text)
        emotion = draft.emotion if draft.emotion in EMOTIONS else view.emotion
        return Line(text, view.speaker.handle, view.speaker.name, emotion, self._brief.answer)
