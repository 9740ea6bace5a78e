"""What a turn hands to a front end, in order: Resolved, then any Lines, Pages and Notices, then a Report."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tellwright.scene import Line, NarrationPlan, Page, Percept, Question, Scene

Status = Literal["done", "failed", "refused", "unclear", "meta"]

VERDICTS = {"success": "success", "cost": "success, at a cost", "failure": "miss", "refused": "refused"}


class Named(Struct, frozen=True):
    verb: str
    target: str | None


class Resolved(Struct, frozen=True):
    """The engine's result, already saved."""

    status: Status
    scene: Scene
    steps: tuple[Named, ...] = ()
    message: str = ""
    """What the game says for itself: a question, why a line was not understood, or what a command did."""
    question: Question | None = None
    """What a later step of the line turned out to need."""

    @property
    def result(self) -> list[str]:
        return [text for text in (*map(account, self.scene.percepts), self.message) if text]


class Notice(Struct, frozen=True):
    """One line about the program and not the story, such as a fault in a service."""

    text: str


class Progress(Struct, frozen=True):
    """How far a download has got, in bytes. These come before the Resolved of the command that asked."""

    label: str
    done: int
    total: int

    @property
    def share(self) -> float:
        return self.done / self.total if self.total else 0


class Spoken(Struct, frozen=True):
    speaker: str | None
    text: str


class Report(Struct, frozen=True):
    """A whole turn, as `play --json` prints it."""

    turn: int
    status: Status
    place: str
    steps: tuple[Named, ...]
    result: list[str]
    narration: list[Spoken]
    suggestions: tuple[str, ...]
    ending: str | None
    hash: str
    model_calls: int
    notices: list[str]


Update = Resolved | Line | NarrationPlan | Page | Notice | Progress | Report


def report(updates: Sequence[Update], scene: Scene, turn: int, hash: str, model_calls: int) -> Report:
    resolved = next(update for update in updates if isinstance(update, Resolved))
    pages = [line for update in updates if isinstance(update, Page) for line in update.lines()]
    return Report(
        turn=turn,
        status=resolved.status,
        place=scene.place.name,
        steps=resolved.steps,
        result=resolved.result + pages,
        narration=[Spoken(update.name, update.text) for update in updates if isinstance(update, Line)],
        suggestions=scene.suggestions,
        ending=scene.ending.id if scene.ending else None,
        hash=hash,
        model_calls=model_calls,
        notices=[update.text for update in updates if isinstance(update, Notice)],
    )


def account(percept: Percept) -> str:
    roll = percept.roll
    if roll is None:
        return percept.text
    modifiers = "".join(f" {amount:+} {reason}" for reason, amount in roll.modifiers)
    first, second = roll.dice
    return f"{percept.text}: {first} + {second}{modifiers} = {roll.total}, {VERDICTS[roll.outcome]}."
