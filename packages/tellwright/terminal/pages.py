"""Lays out the answer to a slash command."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from tellwright.english import printable
from tellwright.scene import Page, Part
from tellwright.terminal.paper import Paper
from tellwright.terminal.pictures import show_picture
from tellwright.terminal.theme import ACCENT, ENGINE, inked

_NARROWEST_PROSE = 30


def show_page(paper: Paper, page: Page) -> None:
    if page.title:
        paper.write(inked(page.title, f"bold {ACCENT}"))
    for part in page.parts:
        paper.gap()
        _show_part(paper, part)


def _show_part(paper: Paper, part: Part) -> None:
    if part.picture:
        show_picture(paper, part.picture)
    if part.heading:
        paper.write(inked(part.heading, "bold"))
    # Wrapping would scramble a drawing, so where none fits its words stand in for it.
    for drawing in (part.wide, part.drawing):
        rows = [Text(printable(row)) for row in drawing]
        if rows and all(row.cell_len <= paper.console.width - 3 for row in rows):
            paper.rows(rows)
            return
    paragraphs = [inked(text) for text in part.text]
    # Short lines read as a list, and long ones need room between them.
    roomy = any(paragraph.cell_len > paper.measure for paragraph in paragraphs)
    for index, paragraph in enumerate(paragraphs):
        if index and roomy:
            paper.gap()
        paper.write(paragraph)
    if part.rows:
        if paragraphs:
            paper.gap()
        _show_table(paper, part.rows)


def _show_table(paper: Paper, rows: tuple[tuple[str, ...], ...]) -> None:
    from rich.table import Table

    *labels, last = (max(map(cell_len, column)) + 2 for column in zip_longest(*rows, fillvalue=""))
    if len(labels) > 1 and paper.measure - sum(labels) < min(last - 2, _NARROWEST_PROSE):
        # The last column would be a ribbon of a few words a row, so it goes under the one before it.
        count = len(labels)
        halves = ((row[:count], ("",) * (count - 1) + row[count:]) for row in rows)
        rows = tuple(half for pair in halves for half in pair if any(half))
    table = Table.grid(padding=(0, 2))
    for _ in range(max(map(len, rows))):
        table.add_column(overflow="fold")
    for row in rows:
        table.add_row(
            *(inked(cell, "" if column or len(row) == 1 else ENGINE) for column, cell in enumerate(row))
        )
    paper.lay_out(table)
