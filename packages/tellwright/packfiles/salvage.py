"""Cuts the faulty blocks out of a YAML file, going by its indents, so that the rest can be read."""

import re
from collections import Counter
from collections.abc import Callable

Flaw = tuple[int, str]
"""A line, counted from 1, and what is wrong there."""

_KEY = r"""(?:"[^"]*"|'[^']*'|[^\s"'\[{#&*!|>@`-][^:#]*)"""
_HEAD = re.compile(rf" *(?:-|{_KEY}:)(?=\s|$)")
_OPENS_BLOCK = re.compile(rf"\s*{_KEY}:\s*(?:&\S+\s*)?(?:#.*)?$")
_DEEPEST = 6
_MOST_FLAWS = 100


class Salvage:
    """Lines keep their numbers, and a block that is cut keeps its key."""

    def __init__(self, text: str, flaw_in: Callable[[str], Flaw | None]) -> None:
        self.flaws: list[Flaw] = []
        self.cut: dict[int, str] = {}
        """What was taken out, by its first line."""
        self._lines = text.split("\n")
        self._flaw_in = flaw_in
        whole = range(len(self._lines))
        self._mend(whole, self._blocks(whole), 0)

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    def _mend(self, block: range, parts: list[range], depth: int) -> None:
        for part in parts:
            if len(self.flaws) < _MOST_FLAWS and self._flaw(part):
                self._mend(part, self._parts(part) if depth < _DEEPEST else [], depth + 1)
        if (flaw := self._flaw(block)) is None:
            return
        # Each part can be read alone, so it is most likely that some are out of line with the others.
        indents = Counter(self._indent(part.start) for part in parts)
        odd = [part for part in parts if self._indent(part.start) != indents.most_common(1)[0][0]]
        if not any(part.start + 1 in self.cut for part in odd):
            self.flaws.append(flaw)
        for part in odd:
            self._cut(part, keep_key=False)
        if self._flaw(block):
            self._cut(block, keep_key=depth > 0)

    def _flaw(self, block: range) -> Flaw | None:
        flaw = self._flaw_in("\n".join(self._lines[block.start : block.stop]))
        return flaw and (flaw[0] + block.start, flaw[1])

    def _cut(self, block: range, *, keep_key: bool) -> None:
        lines = self._lines[block.start : block.stop]
        self.cut[block.start + 1] = "\n".join((self.cut.get(block.start + 1, ""), *lines))
        head = _HEAD.match(lines[0]) if keep_key else None
        self._lines[block.start : block.stop] = [head[0] if head else "", *[""] * (len(lines) - 1)]

    def _parts(self, block: range) -> list[range]:
        """None where what follows the key is a single value, such as text over several lines."""
        parts = self._blocks(block[1:]) if _OPENS_BLOCK.match(self._lines[block.start]) else []
        return parts if any(_HEAD.match(self._lines[part.start].lstrip()) for part in parts[:2]) else []

    def _blocks(self, within: range) -> list[range]:
        starts: list[int] = []
        for number in within:
            line = self._lines[number].strip()
            if line and not line.startswith(("#", "]", "}")) and (not starts or self._begins(number, starts)):
                starts.append(number)
        return list(map(range, starts, [*starts[1:], within.stop]))

    def _begins(self, number: int, starts: list[int]) -> bool:
        first, last = (self._lines[at] for at in (starts[0], starts[-1]))
        line, margin = self._lines[number], self._indent(starts[0])
        if line.lstrip().startswith("- ") and not last.lstrip().startswith("- "):
            return self._indent(number) < self._indent(starts[-1])  # A list may be as far left as its key.
        if self._indent(starts[-1]) < margin and _OPENS_BLOCK.match(last) and not first.startswith("\t"):
            # A key that has slipped to the right is in the wrong block, and has brought its own with it.
            slipped = self._indent(starts[-1] + 1) == margin
            margin = self._indent(starts[-1]) if slipped else margin
        return self._indent(number) <= margin

    def _indent(self, number: int) -> int:
        line = self._lines[number]
        if line.startswith("\t") and _OPENS_BLOCK.match(line):
            # A tab has no width of its own, so a key is taken to be just left of what it holds.
            inner = next((it for it in self._lines[number + 1 :] if it.strip()), "")
            if inner.startswith(" "):
                return max(0, len(inner) - len(inner.lstrip()) - 2)
        line = line.expandtabs(4)
        return len(line) - len(line.lstrip())
