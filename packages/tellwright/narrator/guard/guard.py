"""The checks that each kind of text must pass, in order."""

from collections.abc import Callable, Sequence
from functools import partial

from tellwright.narrator.guard import (
    amounts,
    beings,
    deaths,
    moves,
    names,
    outcomes,
    phrases,
    puppeting,
    surface,
    talk,
    things,
    transfers,
)
from tellwright.narrator.guard.knowledge import Knowledge, sayable
from tellwright.narrator.guard.turn import Reading, Turn
from tellwright.scene import Percept, Scene, Setting, SpeakerView

LONGEST = 1000
"""Characters in one sentence. A model that runs on for longer has lost its way."""


class Guard:
    """Built once a turn. Each method gives the kind of fault, or None if the sentence may be shown."""

    def __init__(self, scene: Scene, setting: Setting, typed: str = "") -> None:
        """`typed` is the player's line: its words may be echoed, but it makes nothing true."""
        self._banned = setting.banned
        self._turn = Turn(scene, setting, typed)

    def narration(self, sentence: str, percept: int | None = None, atmosphere: bool = False) -> str | None:
        """`percept` indexes the event that the sentence tells. Atmosphere may tell no event at all."""
        turn = self._turn
        if fault := self._on_its_face(sentence, turn.known):
            return fault
        if turn.here.states(sentence):
            return None
        if surface.leaves_the_story(sentence, turn.known.text):
            return "out_of_world"
        percepts = turn.scene.percepts
        told = percepts[percept] if percept is not None and 0 <= percept < len(percepts) else None
        reading = turn.read(sentence)
        if fault := _untruth(reading, turn, told):
            return fault
        if atmosphere and (puppeting.acts_for_player(reading) or _tells_an_event(reading)):
            return "not_atmosphere"
        return None

    def speech(self, sentence: str, view: SpeakerView) -> str | None:
        """For one sentence of a character's reply, with no narration around it."""
        own = Knowledge(sayable(view))
        heard = (view.heard, *(exchange.heard for exchange in view.exchanges))
        known = Knowledge([*sayable(view), *heard], self._turn.public)
        if fault := self._on_its_face(sentence, known):
            return fault
        if own.states(sentence):
            return None
        if surface.has_stage_direction(sentence):
            return "stage_direction"
        reading = self._turn.read(sentence.strip('"“” '))
        if talk.narrates_self(reading, view):
            return "stage_direction"
        if fault := _goes_beyond(reading, known) or talk.makes_offer(reading, view, self._turn):
            return fault
        return "withheld_answer" if talk.answers_anyway(reading, view, own) else None

    def document(self, sentence: str, allowed: Sequence[str]) -> str | None:
        """For in-world text, such as a notice or a news feed, which may state only what is `allowed`."""
        known = Knowledge(allowed, self._turn.public)
        return self._on_its_face(sentence, known) or _goes_beyond(self._turn.read(sentence), known)

    def _on_its_face(self, sentence: str, known: Knowledge) -> str | None:
        if len(sentence) > LONGEST or not any(character.isalnum() for character in sentence):
            return "malformed"
        if surface.has_phrase(sentence, self._banned):
            return "banned_phrase"
        if surface.has_markup(sentence) or surface.has_assistant_talk(sentence, known.text):
            return "out_of_world"
        return None


def _untruth(reading: Reading, turn: Turn, told: Percept | None) -> str | None:
    checks: tuple[tuple[str, Callable[[Reading, Turn], bool]], ...] = (
        ("invented_name", lambda *_: names.has_unknown_name(reading, turn.mentionable)),
        ("wrong_number", amounts.has_wrong_number),
        ("false_death", deaths.has_false_death),
        ("invented_being", beings.has_invented_being),
        ("offstage", beings.has_someone_offstage),
        ("offstage", things.cites_unknown_thing),
        ("invented_thing", things.has_invented_thing),
        ("wrong_outcome", partial(outcomes.has_wrong_outcome, told=told)),
        ("false_transfer", transfers.has_false_transfer),
        ("false_move", moves.has_false_move),
        ("puppeting", puppeting.has_puppeting),
    )
    return next((fault for fault, finds in checks if finds(reading, turn)), None)


def _tells_an_event(reading: Reading) -> bool:
    speaks = any(chunk.head.quoted for chunk in reading)
    return speaks or bool(phrases.find("claims.atmosphere.event", reading))


def _goes_beyond(reading: Reading, known: Knowledge) -> str | None:
    if names.has_unknown_name(reading, known):
        return "invented_name"
    if amounts.has_new_number(reading, known):
        return "wrong_number"
    return "invented_fact" if talk.has_new_fact(reading, known) else None
