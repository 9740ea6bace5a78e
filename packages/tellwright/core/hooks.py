"""Points at which any module can add to what another one does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from tellwright.core.data import Data, Id
from tellwright.core.derived import derived

if TYPE_CHECKING:
    from tellwright.core.world import View, World

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """A question put to every module that extends it. Each yields its answers, and writes nothing."""

    def __call__(self, world: View, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        answers: list[R] = []
        arguments = (world, *args)  # This is the hottest loop in a round, so it builds nothing twice.
        for extension in world.rules.extensions.get(self, ()):
            answers += extension(*arguments, **kwargs) if kwargs else extension(*arguments)
        return answers


class KeptHook(Hook[P, R]):
    """A hook that is put so often, with the same few arguments, that its answers are worth keeping."""

    def __init__(self) -> None:
        self._kept = derived(super().__call__)

    def __call__(self, world: View, /, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return self._kept(world, *args, **kwargs)


class Phase:
    """A moment at which modules may change the world, in the order that they were loaded."""

    def __call__(self, world: World) -> None:
        for extension in world.rules.extensions.get(self, ()):
            extension(world)


class Complaint(Data):
    """A fault in a pack that only shows once all of it has been read."""

    id: Id
    message: str
    field: tuple[str | int, ...] = ()
    warning: bool = False


BUILD = Phase()
"""Every entry of the pack is installed. The result is cached for all seeds, so nothing here may roll."""
AUDIT = Hook[[], Complaint]()
"""The pack is built."""
BEGIN = Phase()
"""A new game starts."""
ROUND = Phase()
"""Others act: after each act of the player's that takes time, and when a timer fires during a wait."""
SETTLE = Phase()
"""Something may have changed, so conditions are worth testing. It must be cheap, and do nothing twice."""
