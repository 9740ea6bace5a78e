"""What an actor can try: checks on a read-only world, then an effect."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from tellwright.core.data import Data, Id
from tellwright.core.events import Wording

if TYPE_CHECKING:
    from tellwright.core.world import View, World


class Act(Data):
    """One try at one verb, by the player or anyone else. `scene.Step` explains the fields."""

    actor: Id
    verb: str
    target: Id | None = None
    other: Id | None = None
    manner: str = ""
    words: str = ""
    count: int = 0
    stat: str = ""
    ordered: Act | None = None
    """For the verb "order": what the target is told to do."""


class Refusal(Data):
    """Why an act cannot be tried. Its wording may name the act's {actor}, {target} and {other}."""

    wording: Wording
    about: Id | None = None
    """Fills {it}."""
    slots: dict[str, str | int] = {}


class Done(Data):
    """What an effect returns when the act did not simply succeed in the action's usual time."""

    failed: bool = False
    minutes: int | None = None


Check: TypeAlias = Callable[["View", Act], Refusal | None]
Rewrite: TypeAlias = Callable[["View", Act], Act | None]
Doing: TypeAlias = Callable[["World", Act], Done | None]


class Action(Data):
    verb: str
    effect: Doing
    checks: tuple[Check, ...] = ()
    manner: str = ""
    minutes: int = 1
    """Zero for looking, which takes no turn unless it changes something."""
    when: Callable[[View, Act], bool] | None = None
    """Limits the acts that this action handles, in place of the verb's general one."""
    rank: int = 0
    """Of those that fit: the highest rank, then one with a manner, one with `when`, the later module's."""

    as_typed: bool = False
    """If it fits an act, no rewrite is tried first."""

    @property
    def help(self) -> str:
        return (self.effect.__doc__ or "").strip().partition("\n")[0]

    def fits(self, world: View, act: Act) -> bool:
        return self.manner in ("", act.manner) and (self.when is None or self.when(world, act))
