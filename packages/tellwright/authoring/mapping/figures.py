"""Boxes and the lines between them, placed and ready for the page."""

import textwrap
from collections import Counter

from msgspec import Struct

_LINE_HEIGHT = 15
MARGIN = 24
_CLEARANCE = 3
GAP = 24
"""Between boxes in a grid."""
_LANES = (GAP // 2, GAP // 4, 3 * GAP // 4)


class Box(Struct, frozen=True):
    x: int
    y: int
    """Of its middle."""
    width: int
    height: int
    lines: tuple[str, ...]
    style: str = ""
    tip: str = ""
    link: str = ""

    @property
    def baselines(self) -> list[tuple[int, str]]:
        top = self.y - (len(self.lines) - 1) * _LINE_HEIGHT // 2
        return [(top + place * _LINE_HEIGHT, line) for place, line in enumerate(self.lines)]

    def covers(self, x: float, y: float) -> bool:
        return (
            abs(x - self.x) < self.width / 2 + _CLEARANCE and abs(y - self.y) < self.height / 2 + _CLEARANCE
        )

    def edge_toward(self, x: float, y: float) -> tuple[int, int]:
        across, down = x - self.x, y - self.y
        scale = max(abs(across) / (self.width / 2 + 2), abs(down) / (self.height / 2 + 2)) or 1
        return round(self.x + across / scale), round(self.y + down / scale)


class Line(Struct, frozen=True):
    path: str
    style: str = ""
    tip: str = ""


class Figure(Struct, frozen=True):
    boxes: list[Box]
    lines: list[Line]

    @property
    def width(self) -> int:
        return max((box.x + box.width // 2 for box in self.boxes), default=0) + MARGIN

    @property
    def height(self) -> int:
        return max((box.y + box.height // 2 for box in self.boxes), default=0) + MARGIN


def wrapped(text: str, columns: int, most: int) -> tuple[str, ...]:
    return tuple(textwrap.wrap(text, columns, max_lines=most, placeholder="…"))


def straight(start: Box, end: Box, boxes: list[Box]) -> str | None:
    """A path between their edges, unless it would pass under another box."""
    across, down = end.x - start.x, end.y - start.y
    steps = (abs(across) + abs(down)) // 10 + 1
    points = [(start.x + across * step / steps, start.y + down * step / steps) for step in range(steps)]
    if any(box.covers(*point) for box in boxes if box not in (start, end) for point in points):
        return None
    return "M{} {} L{} {}".format(*start.edge_toward(end.x, end.y), *end.edge_toward(start.x, start.y))


class Lanes:
    """Lines along the gaps in a grid of boxes. Those that share a gap are kept apart while there is room."""

    def __init__(self) -> None:
        self._columns: Counter[int] = Counter()
        self._rows: Counter[int] = Counter()

    def path(self, start: Box, end: Box) -> str:
        """First across, and then up or down. Its ends are off centre, clear of the straight lines."""
        right, down = (1 if end.x >= start.x else -1), (1 if end.y >= start.y else -1)
        from_x, from_y = start.x + right * start.width // 4, start.y + down * start.height // 2
        to_x, to_y = end.x - right * end.width // 2, end.y - down * end.height // 4
        row, column = _least_used(self._rows, from_y, down), _least_used(self._columns, to_x, -right)
        return f"M{from_x} {from_y} V{row} H{column} V{to_y} H{to_x}"


def _least_used(uses: Counter[int], edge: int, outward: int) -> int:
    lane = min((edge + outward * offset for offset in _LANES), key=lambda lane: uses[lane])
    uses[lane] += 1
    return lane


def flowing(start: Box, end: Box) -> str:
    """From the right of one box to the left of another."""
    left, right = start.x + start.width // 2, end.x - end.width // 2 - 2
    middle = (left + right) // 2
    return f"M{left} {start.y} C{middle} {start.y} {middle} {end.y} {right} {end.y}"
