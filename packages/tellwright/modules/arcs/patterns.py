"""What an arc is: roles to cast, and a tree of beats that name them. Authors and models write the same."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from tellwright.core import HOUR, Component, Conditions, Data, Duration, Effects, Label, PersonId, Ref
from tellwright.modules.arcs.module import arcs
from tellwright.modules.channels import Channel

arcs.section("arcs", "arc")

RoleKind = Literal["person", "newcomer", "place", "prop", "good", "front", "faction"]
BeatType = Literal["omen", "hook", "job", "turn", "ending"]
Outcome = Literal["done", "failed", "ignored", "undone"]
Errand = Literal["locate", "retrieve", "deliver", "escort", "hunt"]
Deed = Literal[
    "put", "hide", "remove", "rumour", "regard", "shortage", "relief", "tick", "safety", "standing"
]
Pronouns = Literal["he", "she", "they"]

_SLOT = re.compile(r"\{([A-Za-z_]+)[^{}]*\}")


class Role(Data, omit_defaults=True):
    kind: RoleKind = "person"
    entry: Annotated[str, Ref("person", "zone", "good", "front", "faction")] | None = None
    """Who or what plays it. Left out, it is cast by lot."""
    of: Label = ""
    """For a person, another role: they sell that good, oppose that front or belong to that faction."""
    name: tuple[str, ...] = ()
    """For a newcomer or a prop. One is drawn."""
    pronouns: Pronouns = "they"
    description: str = ""
    text: str = ""
    """What is written on a prop, or what a newcomer says when they have no better answer."""
    aliases: tuple[str, ...] = ()
    """Other words that the player may use for a newcomer or a prop."""

    @property
    def own(self) -> bool:
        """It is made for the story, and not cast from the world."""
        return self.kind in ("newcomer", "prop")


class Move(Data, omit_defaults=True):
    """One of the few things that a made story may do to the world."""

    do: Deed
    role: Label = ""
    to: Label = ""
    """A role: where something is put, or whom a regard or a standing is for if not the player."""
    by: int = 0
    text: str = ""
    """A rumour's sentence."""


class Job(Data, omit_defaults=True):
    kind: Errand
    giver: Label
    target: Label
    """A newcomer or a prop."""
    name: str
    briefing: str
    conclusion: str = ""
    to: Label = ""
    pay: int = 1
    """1, 2 or 3 times the price of an ordinary thing."""


class Beat(Data, omit_defaults=True):
    id: Label
    channel: Channel
    text: tuple[str, ...]
    """For a chat, its lines in turn."""
    type: BeatType = "turn"
    note: str = ""
    """What it tells, in a plain sentence, for the journal and for gossip. Left out, it is the text."""
    follows: Label = ""
    """The beat that it reacts to. Left out, the one written before it."""
    on: Outcome | None = None
    """It comes only if the job in the beat that it follows ends this way. Undone is failed or ignored."""
    after: Duration = 6 * HOUR
    foreshadows: Label = ""
    """A later beat that it prepares for."""
    by: Label = ""
    """The role that speaks a dialogue."""
    at: Label = ""
    """The role of the place where a document lies."""
    name: str = ""
    """What a document is called."""
    job: Job | None = None
    moves: tuple[Move, ...] = ()
    when: Conditions = ()
    """Unless these hold when it is due, it is dropped, with all that follows from it."""
    then: Effects = ()

    def texts(self) -> Iterator[str]:
        """Every template in it."""
        yield from (*self.text, self.note, self.name, *(move.text for move in self.moves))
        yield from (self.job.name, self.job.briefing, self.job.conclusion) if self.job else ()

    def roles(self) -> set[str]:
        """Those that it names or uses."""
        used = {self.by, self.at, *(role for move in self.moves for role in (move.role, move.to))}
        used |= {self.job.giver, self.job.target, self.job.to} if self.job else set()
        named = {slot.partition("_")[0] for text in self.texts() for slot in slots_in(text)}
        return (used | named) - {"", "pay", "weekday"}


class RoleWords(Data, omit_defaults=True):
    name: tuple[str, ...] = ()
    pronouns: Pronouns = "they"
    description: str = ""
    text: str = ""
    aliases: tuple[str, ...] = ()


class BeatWords(Data, omit_defaults=True):
    text: tuple[str, ...] = ()
    note: str = ""
    name: str = ""
    """What a document is called."""
    rumour: str = ""
    job: str = ""
    """The job's name."""
    briefing: str = ""
    conclusion: str = ""


class Telling(Data, omit_defaults=True):
    """All the words of an arc, without its plot."""

    title: str
    beats: dict[Label, BeatWords]
    roles: dict[Label, RoleWords] = {}
    """For each newcomer and prop."""
    theme: Label = ""


@arcs.facet("arc", always=True)
class Arc(Component, omit_defaults=True):
    title: str
    """The heading in the player's journal."""
    beats: tuple[Beat, ...]
    roles: dict[Label, Role] = {}
    theme: Label = ""
    """What it is about, so that a model's next arc is about something else."""
    when: Conditions = ()
    """It may start only while these hold."""
    retellings: tuple[Telling, ...] = ()
    """It comes round once more for each of these, with another cast and in these words."""

    def beat(self, id: str) -> Beat:
        return next(beat for beat in self.beats if beat.id == id)

    def parent(self, beat: Beat) -> str:
        index = self.beats.index(beat)
        return beat.follows or (self.beats[index - 1].id if index else "")

    def children(self, id: str) -> list[Beat]:
        return [beat for beat in self.beats if self.parent(beat) == id]


@arcs.facet("world", key="storyteller")
class Licence(Component):
    stock: bool = True
    """False leaves out the patterns that come with the game."""
    without: tuple[Label, ...] = ()
    """Stock patterns to leave out."""
    model: bool = True
    """False keeps a model from making arcs and bounties."""
    spare: tuple[PersonId, ...] = ()
    """People who are never cast by lot."""
    from_day: int = 2
    """Nothing starts before this day, nor ever on the first."""
    at_once: int = 1
    """How many patterns may be running together."""


def slots_in(text: str) -> list[str]:
    return [slot.lower() for slot in _SLOT.findall(text)]
