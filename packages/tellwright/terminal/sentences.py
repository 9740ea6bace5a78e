"""The look for screen readers: whole sentences, one to a line, with no layout, symbols or colour."""

import textwrap
from collections.abc import Sequence

from rich.console import Console

from tellwright.english import capital, counted, one_line
from tellwright.game import Status, account
from tellwright.scene import Line, Page, Percept, Scene
from tellwright.terminal.display import Option
from tellwright.terminal.status import gauge_sentence


class Sentences:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._gauges = ""

    def heading(self, title: str, lines: Sequence[str]) -> None:
        self._say(title, *lines)

    def menu(self, question: str, options: Sequence[Option]) -> None:
        self._say(question)
        for number, option in enumerate(options, 1):
            self._say(f"{number}. {_stopped(option.label)} {option.detail.replace(' · ', ', ')}")

    def result(self, percept: Percept) -> None:
        self._say(account(percept))

    def message(self, text: str, status: Status) -> None:
        self._say(text)

    def arrival(self, scene: Scene) -> None:
        moment = scene.moment
        time = ", ".join(filter(None, (f"Day {moment.day}", moment.clock, moment.weather)))
        self._say(f"{_stopped(scene.place.name)} {time}.")

    def line(self, line: Line) -> None:
        if line.style == "document":
            self._say("It reads:", *line.text.splitlines(), "That is the end of it.")
        elif line.name and line.paragraph:
            self._say(f"{capital(line.name)} says: {line.text}")
        else:
            self._say(line.text)

    def page(self, page: Page) -> None:
        self._say(page.title)
        for part in page.parts:
            self._say(part.heading, *part.text, *(_row_sentence(*row) for row in part.rows if row))

    def notice(self, text: str) -> None:
        self._say(f"Notice: {text}")

    def sounds(self, captions: Sequence[str]) -> None:
        self._say(*(f"Sound: {caption}" for caption in captions))

    def ending(self, scene: Scene, turns: int) -> None:
        assert scene.ending
        verdict = scene.ending.verdict
        self._say(f"The end: {scene.ending.title}", f"You have {verdict}, after {counted(turns, 'turn')}.")

    def standing(self, scene: Scene, spent: float | None, choices: Sequence[str]) -> None:
        # Hearing the same figures after every turn would be a trial.
        if (gauges := gauge_sentence(scene, spent)) != self._gauges:
            self._gauges = gauges
            self._say(gauges)
        if choices:
            self.menu("You could:", [Option(choice) for choice in choices])

    def echo(self, typed: str) -> None:
        self._say(f"You typed: {typed}")

    def prompt(self) -> None:
        self._console.out("> ", end="")

    def rest(self) -> None:
        """Nothing is ever held back."""

    def _say(self, *texts: str) -> None:
        for text in filter(None, (one_line(text) for text in texts)):
            # A terminal would break a long line in mid-word, and a screen reader would say both halves.
            rows = [_stopped(text)]
            if self._console.is_terminal:
                rows = textwrap.wrap(rows[0], max(self._console.width - 1, 1), break_on_hyphens=False)
            self._console.out("\n".join(rows))


def _row_sentence(label: str, *cells: str) -> str:
    said = ""
    for cell in filter(None, cells):
        said = f"{_stopped(said)} {cell}" if cell[0].isupper() else f"{said}, {cell}"
    return f"{label}: {said.lstrip(', ')}".strip(": ")


def _stopped(text: str) -> str:
    """A screen reader pauses at a full stop, and may not at the end of a line."""
    return f"{text}." if text[-1:].isalnum() or text.endswith(")") else text
