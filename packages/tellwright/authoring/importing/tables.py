"""Markdown tables as labelled lines, since a table cannot be read aloud."""

import re
from collections.abc import Iterator
from itertools import chain, repeat

from tellwright.authoring.importing.privacy import is_secret_label

_ROW = r"(?=.*\|).*+"
_TABLE = re.compile(rf"^({_ROW})\n(?=.*\|)[ \t|:]*+-[ \t|:-]*+$((?:\n{_ROW})*+)", re.M)
_PIPE = re.compile(r"(?<!\\)\|")
_VALUES_HEADING = re.compile(r"[*_]*(value|detail|description|info|information|note|score)s?[*_]*", re.I)
_LONGEST_HEADING = 40


def without_tables(body: str) -> str:
    return _TABLE.sub(lambda table: "\n\n".join(_lines(table[1], table[2].split("\n")[1:])), body)


def _cells(row: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in _PIPE.split(row.strip().strip("|"))]


def _lines(first: str, rest: list[str]) -> Iterator[str]:
    head, rows = _cells(first), list(map(_cells, rest))
    labels = ["Secret" if is_secret_label(cell) else cell[:_LONGEST_HEADING] for cell in head]
    pairs = len(head) <= 2 and "Secret" not in labels  # Then the first row is often no heading at all.
    for row in (head, *rows) if pairs and not _VALUES_HEADING.fullmatch(head[-1]) else rows:
        if is_secret_label(row[0]):
            yield f"Secret: {', '.join(row)}"
        elif pairs:
            yield ": ".join(filter(None, row))
        else:
            cells = zip(chain(labels, repeat("")), row, strict=False)
            yield from (f"{label}: {cell}".removeprefix(": ") for label, cell in cells if cell)
    if not pairs and is_secret_label(head[0]):
        yield f"Secret: {', '.join(head)}"
