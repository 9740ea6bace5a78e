"""What has been told already, so that it is not told again."""

from tellwright.core import Component, Data, Id
from tellwright.modules.arcs.module import arcs


class Past(Data):
    title: str
    theme: str
    cast: tuple[Id, ...]


@arcs.add
class History(Component):
    past: tuple[Past, ...] = ()
    """The latest arcs to have started, oldest first."""
    patterns: tuple[str, ...] = ()
    """Those that have been used, once for each telling."""
    ended: int | None = None
    """When one of the planner's last ended."""
    made: int | None = None
    """When a model's story last began or ended."""
    mode: str = ""
    """Whether that was an arc or a bounty."""
