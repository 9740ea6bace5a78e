"""Append-only output, wrapped to a readable measure."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

MARGIN = "  "


class Paper:
    """A paragraph can grow: its full rows are printed at once, and its last waits in `tail`."""

    def __init__(self, console: Console, width: int) -> None:
        self.console = console
        self._width = width
        self.spaced = False
        """The last row is blank."""
        self.printed = 0
        """How many rows of text there have been."""
        self._unfinished: Text | None = None
        self._lead = self._hang = self._closer = Text()

    @property
    def measure(self) -> int:
        """Asked afresh each time, because the terminal may have been resized."""
        return max(min(self.console.width, self._width) - 2 * len(MARGIN), 12)

    @property
    def tail(self) -> Text | None:
        if self._unfinished is None:
            return None
        return Text.assemble(MARGIN, self._lead, self._unfinished, self._closer)

    def wrapped(self, text: Text, less: int = 0) -> list[Text]:
        rows = list(text.wrap(self.console, max(self.measure - less, 1), overflow="fold"))
        for row in rows[:-1]:
            row.rstrip()
        return rows

    def write(self, text: Text, lead: Text | str = "", hang: Text | str | None = None) -> None:
        """A whole paragraph. `lead` goes before its first row and `hang` before the others."""
        self.begin(text, lead, hang)
        self.finish()

    def begin(
        self, text: Text, lead: Text | str = "", hang: Text | str | None = None, closer: str = ""
    ) -> None:
        self.finish()
        self._lead, self._closer = Text.assemble(lead), Text(closer)
        self._hang = Text.assemble(" " * self._lead.cell_len if hang is None else hang)
        self._flow(text)

    def extend(self, text: Text) -> None:
        if self._unfinished is None:
            self.begin(text)
        else:
            self._flow(Text.assemble(self._unfinished, " ", text))

    def finish(self) -> None:
        if (tail := self.tail) is not None:
            self._unfinished = None
            self._print([tail])

    def rows(self, rows: Iterable[Text], margin: str = MARGIN) -> None:
        """As they stand."""
        self.finish()
        self._print([Text.assemble(margin, row) for row in rows])

    def verbatim(self, sequence: str) -> None:
        """An escape sequence of the game's own, on a row of its own."""
        self.finish()
        self.console.print(Segments([Segment(f"{MARGIN}{sequence}\n")]), crop=False)
        self.spaced = False

    def lay_out(self, renderable: RenderableType) -> None:
        options = self.console.options.update(width=self.measure)
        lines = self.console.render_lines(renderable, options, pad=False)
        self.rows(Text.assemble(*((part.text, part.style or "") for part in line)) for line in lines)

    def gap(self) -> None:
        """One blank row, however often it is asked for."""
        self.finish()
        if not self.spaced:
            self._print([Text()])

    def prompt(self, text: Text) -> None:
        """Leave the cursor after it."""
        self.finish()
        self.console.print(text, end="", soft_wrap=True)
        self.spaced = False

    def _flow(self, text: Text) -> None:
        *full, self._unfinished = self.wrapped(text, max(self._lead.cell_len, self._hang.cell_len))
        self.spaced = False
        for row in full:
            self._print([Text.assemble(MARGIN, self._lead, row)])
            self._lead = self._hang

    def _print(self, rows: list[Text]) -> None:
        for row in rows:
            row.rstrip()
        if rows:
            self.console.print(Text("\n").join(rows), soft_wrap=True)
            self.spaced = not rows[-1]
            self.printed += len(rows)
