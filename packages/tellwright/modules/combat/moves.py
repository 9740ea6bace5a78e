"""How someone fights, where they stand, and the move that they have shown they will make next."""

from functools import cache
from typing import Literal

import msgspec

from tellwright.core import Act, Component, Data, Effects, Id, PersonId, View, World
from tellwright.modules.combat.module import combat

Role = Literal["brawler", "brute", "duellist", "shooter", "leader", "beast"]
MoveName = Literal["strike", "heavy", "lunge", "guard", "grab", "aim", "rally", "hurl", "drive", "pounce"]
PLAIN = ("", "subdue", "punch")
"""The manners of an ordinary blow."""


class Phase(Data):
    """A turn in the fight, which comes once, when their health falls far enough."""

    at: int
    say: str = ""
    text: str = ""
    role: Role | None = None
    moves: tuple[MoveName, ...] = ()
    damage: int = 0
    """Added to their hits from then on."""
    then: Effects = ()


@combat.facet("person", key="fights")
class Style(Component):
    role: Role | None = None
    """Left out, they are a shooter if their weapon shoots, and otherwise a brawler."""
    moves: tuple[MoveName, ...] = ()
    """Replaces the role's own. Repeat one to make it likelier."""
    courage: Literal["timid", "steady", "bold", "fearless"] = "steady"
    damage: int | None = None
    """With no weapon. It defaults to 2 for someone who is hostile by nature, and otherwise 1."""
    armour: int = 0
    """Hide or plating that cannot be taken off."""
    backs: tuple[PersonId, ...] = ()
    """They join in when they see the player fighting any of these."""
    phases: tuple[Phase, ...] = ()
    """Someone with phases does not lose heart before the last."""

    @property
    def phases_in_order(self) -> list[Phase]:
        return sorted(self.phases, key=lambda phase: -phase.at)


class Move(Data):
    """An entry under `moves` in text.toml."""

    state: str = ""
    verb: str = ""
    """Left out, the move takes up their turn and does nothing."""
    manner: str = ""
    aim: int = 0
    harm: int = 0
    answers: tuple[str, ...] = ()
    """The verbs and manners that spoil it. A move that has some is only ever made by one foe at a time."""
    open: bool = False
    """They are easier to hit, and hits do more."""


@combat.add
class Fighter(Component, omit_defaults=True):
    """Dropped when the fight ends."""

    move: str = ""
    target: Id | None = None
    using: Id | None = None
    """The thing or ability that the move needs."""
    back: bool = False
    cover: bool = False
    guarding: bool = False
    trick: str = ""
    """The last manoeuvre or answer that was tried on them. They are ready for it next time."""
    held_by: Id | None = None
    retreats: int = 0
    shaken: int = 0
    dropped: Id | None = None
    """The weapon that they lost."""


@combat.add
class Phased(Component):
    reached: int = 0


@cache
def _moves() -> dict[str, Move]:
    return {"": Move(), **msgspec.convert(combat.data["moves"], dict[str, Move])}


def move_named(name: str) -> Move:
    return _moves()[name]


def move_of(world: View, who: Id | None) -> Move:
    return _moves()[world.of(who, Fighter).move]


def phases_of(world: View, who: Id) -> tuple[Phase, ...]:
    """Those that they have reached."""
    return tuple(world.of(who, Style).phases_in_order[: world.of(who, Phased).reached])


def is_beast(world: View, who: Id) -> bool:
    return world.of(who, Style).role == "beast"


def tactic(act: Act) -> str:
    """What the act counts as, among the answers to a move."""
    return act.verb if act.manner in PLAIN else act.manner


def answers(world: View, act: Act, foe: Id | None) -> bool:
    """Whether this act is a right answer to what the foe is about to do."""
    return tactic(act) in move_of(world, foe).answers


def spoil(world: World, foe: Id) -> None:
    """They lose the move that they showed, and are wide open for the turn after."""
    world.update(foe, Fighter, move="spoiled", using=None)
