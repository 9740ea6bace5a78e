"""What the audio process has reported, kept for the player."""

import threading
from collections import deque

from tellwright.audio.messages import Decision, Notice, Ready, Report
from tellwright.english import one_line

_DECISIONS_KEPT = 30


class Logbook:
    """Any thread may write or read."""

    def __init__(self, output: str) -> None:
        self.output = output
        self._decisions: deque[Decision] = deque(maxlen=_DECISIONS_KEPT)
        self._notices: list[str] = []
        self._told = 0
        self._lock = threading.Lock()

    def take(self, report: Report) -> None:
        match report:
            case Ready():
                self.output = one_line(report.output)
                if not report.playing:
                    self.notify("No sound device was found, so the game is silent. /audio says more.")
            case Notice():
                self.notify(report.text)
            case Decision():
                with self._lock:
                    self._decisions.append(report)

    def notify(self, text: str) -> None:
        """Each thing is said once in a game."""
        with self._lock:
            if (line := one_line(text)) not in self._notices:
                self._notices.append(line)

    def new_notices(self) -> list[str]:
        with self._lock:
            new, self._told = self._notices[self._told :], len(self._notices)
            return new

    def all_notices(self) -> tuple[str, ...]:
        with self._lock:
            return tuple(self._notices)

    def decisions(self) -> tuple[tuple[str, ...], ...]:
        with self._lock:
            return tuple(
                (
                    f"{item.at // 60:.0f}:{item.at % 60:04.1f}",
                    one_line(item.cue),
                    item.fate,
                    one_line(item.why),
                )
                for item in self._decisions
            )
