"""The usual look: wrapped, spaced and in colour."""

from collections.abc import Sequence

from rich.text import Text

from tellwright.english import capital, counted, printable
from tellwright.game import VERDICTS, Status
from tellwright.scene import Line, Page, Percept, Roll, Scene
from tellwright.terminal import theme
from tellwright.terminal.choices import choice_rows
from tellwright.terminal.display import Option
from tellwright.terminal.pages import show_page
from tellwright.terminal.paper import Paper
from tellwright.terminal.status import status_rows, when
from tellwright.terminal.theme import ACCENT, ENGINE, QUIET, inked

PROMPT = Text.assemble(("> ", f"bold {ACCENT}"))

_FACES = "⚀⚁⚂⚃⚄⚅"
_LONGEST_ECHO = 600
_PROMPT_ROWS = 2


class Styled:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._block = ""
        """The kind of thing last shown. A blank row goes between kinds."""

    def heading(self, title: str, lines: Sequence[str]) -> None:
        self._start("")
        self._paper.write(inked(title.upper(), f"bold {ACCENT}"))
        for line in lines:
            self._paper.write(inked(line, QUIET))

    def menu(self, question: str, options: Sequence[Option]) -> None:
        self._start("")
        top = self._paper.printed
        self._paper.write(inked(question))
        digits = len(str(len(options)))
        for number, option in enumerate(options, 1):
            self._start("" if option.detail else "option")
            self._paper.write(inked(option.label, "bold"), Text.assemble((f"{number:>{digits}}  ", ACCENT)))
            if option.detail:
                self._paper.write(inked(option.detail, QUIET), " " * (digits + 2))
        console = self._paper.console
        # The question and the first options have scrolled away, so they are given again in short.
        if console.is_terminal and self._paper.printed - top + _PROMPT_ROWS > console.height:
            self._start("")
            self._paper.write(inked(question))
            self._paper.rows(choice_rows([option.label for option in options], self._paper.measure))

    def result(self, percept: Percept) -> None:
        self._start("result")
        if percept.roll:
            self._roll(percept.text, percept.roll)
        else:
            colour = theme.MIXED if percept.outcome == "refused" else ENGINE
            self._paper.write(inked(percept.text, colour), _bullet(colour))

    def message(self, text: str, status: Status) -> None:
        self._start("result")
        colour = theme.MIXED if status in ("refused", "unclear") else ENGINE
        self._paper.write(inked(text, colour), _bullet(colour, "?" if status == "unclear" else "▸"))

    def arrival(self, scene: Scene) -> None:
        self._start("")
        name, time = inked(scene.place.name, f"bold {ACCENT}"), when(scene)
        space = self._paper.measure - name.cell_len - time.cell_len - 2
        self._paper.write(Text.assemble(name, (f" {'─' * space} ", QUIET), time) if space > 1 else name)

    def line(self, line: Line) -> None:
        kind = f"{line.style} {line.speaker}"
        text = inked(
            _unquoted(line.text) if line.speaker else line.text, QUIET if line.style == "roster" else ""
        )
        if line.style == "document":
            self._document(line.text)
        elif kind == self._block and not line.paragraph and self._paper.tail:
            self._paper.extend(text)
        elif line.speaker:
            self._start("")
            name = inked(capital(line.name or "someone"), theme.speaker_style(line.speaker))
            self._paper.begin(Text.assemble(name, "  “", text), hang="  ", closer="”")
        else:
            self._start("")
            self._paper.begin(text)
        self._block = kind

    def page(self, page: Page) -> None:
        self._start("")
        show_page(self._paper, page)

    def notice(self, text: str) -> None:
        self._start("notice")
        self._paper.write(inked(text, f"italic {QUIET}"), _bullet(QUIET, "!"))

    def ending(self, scene: Scene, turns: int) -> None:
        assert scene.ending
        colour = theme.GOOD if scene.ending.won else theme.BAD
        rule = Text.assemble(("━" * self._paper.measure, colour))
        verdict = f"You have {scene.ending.verdict}"
        title = inked(scene.ending.title.upper(), f"bold {colour}")
        tally = inked(f"{verdict}, on day {scene.moment.day}, after {counted(turns, 'turn')}.", QUIET)
        self._start("")
        self._paper.rows([rule, Text(), *self._centred(title), *self._centred(tally), Text(), rule])

    def standing(self, scene: Scene, spent: float | None, choices: Sequence[str]) -> None:
        self._start("")
        self._paper.rows(status_rows(scene, spent, self._paper.measure))
        self._paper.rows(choice_rows(choices, self._paper.measure))

    def echo(self, typed: str) -> None:
        self._start("")
        shown = inked(typed[:_LONGEST_ECHO] + "…" * (len(typed) > _LONGEST_ECHO), "bold")
        first, *others = self._paper.wrapped(shown)
        self._paper.rows([PROMPT + first], margin="")
        self._paper.rows(others)

    def prompt(self) -> None:
        self._start("")
        self._paper.prompt(PROMPT)

    def rest(self) -> None:
        self._start("")

    def _start(self, block: str) -> None:
        if not block or block != self._block:
            self._paper.gap()
        self._block = block

    def _roll(self, label: str, roll: Roll) -> None:
        colour = theme.OUTCOMES[roll.outcome]
        faces = " ".join(_FACES[die - 1] for die in roll.dice)
        added = inked(" ".join(f"{amount:+} {reason}" for reason, amount in roll.modifiers), QUIET)
        throw = Text.assemble(faces, " ", added, (" = ", QUIET), (str(roll.total), "bold"), "   ")
        throw.append(VERDICTS[roll.outcome], f"bold {colour}")
        tried = inked(label, ENGINE)
        if tried.cell_len + throw.cell_len + 5 <= self._paper.measure:
            self._paper.write(Text.assemble(tried, "   ", throw), _bullet(ENGINE))
        else:
            self._paper.write(tried, _bullet(ENGINE))
            self._paper.write(throw, "  ")

    def _document(self, text: str) -> None:
        self._start("")
        edge = Text.assemble(("  │ ", ACCENT))
        for row in printable(text).expandtabs(4).splitlines():
            self._paper.write(Text.assemble((row, "italic")), edge, edge)

    def _centred(self, text: Text) -> list[Text]:
        rows = self._paper.wrapped(text)
        return [Text.assemble(" " * ((self._paper.measure - row.cell_len) // 2), row) for row in rows]


def _bullet(colour: str, mark: str = "▸") -> Text:
    return Text.assemble((f"{mark} ", colour))


def _unquoted(speech: str) -> str:
    """Speech gets its quotation marks here, whether or not its author gave it any."""
    inner = speech.strip()[1:-1]
    wrapped = speech.strip()[:1] in '"“' and speech.strip()[-1:] in '"”' and not set(inner) & set('"“”')
    return inner if wrapped else speech
