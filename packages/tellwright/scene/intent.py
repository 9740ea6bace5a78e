"""What the player means to do."""

from msgspec import Struct

from tellwright.scene.entities import Handle


class Step(Struct, frozen=True, omit_defaults=True):
    verb: str
    target: Handle | None = None
    """The main object: the person, for talk, give, show, attack and the social verbs."""
    other: Handle | None = None
    """The second object: an instrument, a container, what is given or shown, a topic, a trading partner."""
    manner: str = ""
    """Narrows the verb: "ask" for talk, "pick" for unlock. For attempt, the typed verb: "push"."""
    words: str = ""
    """Free text: what is said, asked about or looked for, or what a wait is until ("dawn", "21:30")."""
    count: int = 0
    """Coins offered, things wanted, or minutes to wait. Zero when none was given."""
    order: Handle | None = None
    """Who is told to do this, in "NAME, do this"."""
    stat: str = ""
    """The stat that a model suggests for an attempt. The engine may ignore it."""
    text: str = ""
    """The part of the line that this step came from."""
    unbound: bool = False
    """It names something not in this scene, so `text` is read again in the scene that the step runs in."""


class Question(Struct, frozen=True, omit_defaults=True):
    """Something the game asked, which a short answer settles."""

    text: str
    options: tuple[tuple[str, tuple[Step, ...]], ...] = ()
    """Each answer on offer, with the steps that it stands for."""
    partial: Step | None = None
    """A step that lacks an object, for a question such as "Take what?"."""


class Intent(Struct, frozen=True):
    steps: tuple[Step, ...] = ()
    """What a game with no model does. Empty when it would ask or do nothing."""
    confidence: int = 0
    """From 0 to 100."""
    sure: bool = False
    """When false, a game with a model consults it."""
    question: Question | None = None
    reply: str = ""
    """Why there are no steps, for the player: "You see no sword here."."""
    refused: bool = False
    """The line was understood and cannot be done here, as opposed to being unclear."""
    command: str = ""
    """The slash command that the line amounts to, such as "/help" for "what can I do?"."""


class Discourse(Struct, frozen=True, omit_defaults=True):
    """What earlier lines leave behind for later ones. Saved with each turn, outside the state hash."""

    referents: dict[str, tuple[Handle, ...]] = {}
    """What "it", "him", "her" and "them" stand for."""
    addressee: Handle | None = None
    last: tuple[Step, ...] = ()
    question: Question | None = None


class Phrase(Struct, frozen=True, omit_defaults=True):
    """One way to type a verb. Modules and packs add these to the interpreter's vocabulary."""

    verb: str
    pattern: str
    """Such as "haggle|bargain [with <other:person>] [over|for <target:thing>]"."""
    manner: str = ""
    meant_for: tuple[Handle, ...] = ()
    """The things and places that answer it. With any other, a usual meaning of its words comes first."""
