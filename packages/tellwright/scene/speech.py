"""What a character may say, as the engine decided it, and what a model's wording of it proposes."""

from typing import Literal

from msgspec import Struct

from tellwright.scene.entities import Entity, Handle

Stance = Literal["greet", "tell", "refuse", "bargain", "unknown", "react", "farewell"]
"""A lie is a "tell" whose content is false, so that no prompt knows that it is one."""

Form = Literal["plan", "name", "narration", "writing", "speech", "offer"]
"""What a text that is written ahead of time is. An offer is speech about a job, which may promise its pay."""


class Exchange(Struct, frozen=True):
    heard: str
    said: str


class Proposal(Struct, frozen=True):
    """A change that a reply asks for. The engine bounds and checks it."""

    kind: str
    subject: str = ""
    text: str = ""
    amount: int = 0


class SpeakerView(Struct, frozen=True):
    speaker: Entity
    stance: Stance
    lines: tuple[str, ...]
    """Wordings of the same answer, in the speaker's voice. With no model, one is spoken as it stands."""
    emotion: str = "neutral"
    heard: str = ""
    """What was just said to them."""
    verbatim: bool = False
    """The first of `lines` is spoken exactly, model or not: a briefing, a shout, something overheard."""
    keep: str = ""
    """A title under which the recording is kept to be heard again."""
    card: str = ""
    """Personality and way of speaking. It holds no secrets."""
    wants: tuple[str, ...] = ()
    may_say: tuple[str, ...] = ()
    """Further things that they are free to mention."""
    edge: tuple[str, ...] = ()
    """Subjects that they know nothing about."""
    exchanges: tuple[Exchange, ...] = ()
    digest: str = ""
    """The engine's summary of talk before `exchanges`."""
    allowed: tuple[Proposal, ...] = ()
    """The changes that a reply may propose, by kind and subject; `text` says what each means."""


class Claim(Struct, frozen=True):
    text: str


class Reply(Struct, frozen=True):
    """What a model's wording adds to the game: the second logged command of a turn."""

    speaker: Handle
    said: str
    """The sentences that were shown."""
    claims: tuple[Claim, ...] = ()
    changes: tuple[Proposal, ...] = ()
    written: str = ""
    """The engine's wording of the answer that this stands for, since a speaker may say several in a turn."""
