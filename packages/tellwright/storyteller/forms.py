"""The typed output of each phase. The schemas are static, and what a player might read is named `text`."""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator

from tellwright.english import one_line
from tellwright.modules.arcs.patterns import BeatType, Errand, Outcome, Pronouns
from tellwright.modules.channels import Channel

T = TypeVar("T")


def _folded(value: object) -> object:
    return value.strip().strip("{}").casefold() if isinstance(value, str) else value


Choice = Annotated[T, BeforeValidator(_folded)]
"""A fixed word may come back in another letter case."""
Word = Choice[str]
Text = Annotated[str, AfterValidator(one_line)]

Theme = Literal[
    "debt", "slander", "flight", "greed", "intrigue", "rivalry", "inheritance", "imposture", "homecoming",
    "courtship", "superstition", "ambition", "loyalty", "theft", "pride", "atonement",
]  # fmt: skip
Stake = Literal[
    "livelihood", "good name", "home", "friendship", "freedom", "keepsake", "supply", "threat", "standing"
]


class Concept(BaseModel):
    """This phase is shown secrets, so it has no field that could carry one."""

    theme: Choice[Theme]
    stake: Choice[Stake]
    tone: Choice[Literal["wry", "tender", "tense", "bitter", "farcical"]]
    lead: Word
    second: Word
    third: Word
    places: list[Word]
    good: Word
    threat: Word
    faction: Word = ""


class Addition(BaseModel):
    role: Word
    kind: Choice[Literal["newcomer", "prop"]]
    idea: Text


class Placing(BaseModel):
    do: Choice[Literal["put", "hide", "remove"]]
    role: Word
    to: Word


class Task(BaseModel):
    kind: Choice[Errand]
    giver: Word
    target: Word
    to: Word


class Step(BaseModel):
    id: Word
    follows: Word
    on: Choice[Literal["", Outcome]]
    hours: int
    type: Choice[BeatType]
    gist: Text
    foreshadows: Word
    channel: Choice[Channel]
    by: Word
    at: Word
    staging: list[Placing]
    job: Task | None


class Choreography(BaseModel):
    premise: Text
    additions: list[Addition]
    beats: list[Step]


class Prose(BaseModel):
    text: Text


class RoleWords(BaseModel):
    role: Word
    name: Prose
    pronouns: Choice[Pronouns]
    description: Prose
    words: Prose


class JobWords(BaseModel):
    name: Prose
    briefing: Prose
    conclusion: Prose


class BeatWords(BaseModel):
    id: Word
    lines: list[Prose]
    note: Prose
    document: Prose
    job: JobWords | None


class Rendering(BaseModel):
    title: Prose
    roles: list[RoleWords]
    beats: list[BeatWords]


class Change(BaseModel):
    beat: Word
    do: Choice[Literal["regard", "rumour", "shortage", "relief", "tick", "safety", "standing", "pay"]]
    role: Word
    to: Word
    by: int
    text: Text


class Consequences(BaseModel):
    changes: list[Change]
