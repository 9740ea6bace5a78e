"""Plays turns on a thread of their own, so that the player never waits to type."""

import gc
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator

from msgspec import Struct

from tellwright.game import Game, Notice, RealTime, Resolved, Update
from tellwright.scene import Scene
from tellwright.terminal.choices import Offer, offer

_log = logging.getLogger("tellwright")

_GLANCE = 0.15
"""Seconds between looks for something that is expected, such as a picture."""
_DRAWING = 0.02
"""Seconds left to the screen, to draw the opening."""


class Began(Struct, frozen=True):
    typed: str


class Passed(Struct, frozen=True):
    """Time has passed by itself. If it is `told`, the game's updates and an Offer follow."""

    scene: Scene
    told: bool


class Over(Struct, frozen=True):
    """No more lines will be played."""

    error: Exception | None = None


Event = Began | Passed | Update | Offer | Over
"""A turn is Began, the game's updates and an Offer. The opening has no Began."""


class Turns:
    """While it runs, only its thread touches the game. `deliver` is called on that thread."""

    def __init__(self, game: Game, deliver: Callable[[Event], None], *, attended: bool = True) -> None:
        """Unless it is `attended`, what arrives between lines waits for the next one."""
        self._attended = attended
        self._game = game
        self._deliver = deliver
        self._changed = threading.Condition()
        self._waiting: deque[str] = deque()
        self._telling = True
        self._leaving = False
        self._thread = threading.Thread(target=self._work, name="turns", daemon=True)

    @property
    def waiting(self) -> tuple[str, ...]:
        """Lines that were typed ahead."""
        with self._changed:
            return tuple(self._waiting)

    def start(self) -> None:
        self._thread.start()

    def submit(self, typed: str) -> None:
        """Cut the telling short, and play the line in its turn. A blank line only cuts."""
        with self._changed:
            # Not while a line is being understood: typing ahead must not change what the last line does.
            if self._telling:
                self._game.interrupt()
            if typed.strip() and not self._leaving:
                self._waiting.append(typed)
                self._changed.notify()

    def leave(self) -> None:
        """Once the lines that were typed have been played."""
        with self._changed:
            self._leaving = True
            self.submit("")
            self._changed.notify()

    def stop(self) -> None:
        """Drop the lines that wait, and see the present turn safely to its end."""
        with self._changed:
            self._waiting.clear()
            self.leave()
        self._game.interrupt()
        if self._thread.is_alive():
            self._thread.join()

    def _work(self) -> None:
        try:
            self._play(self._game.open())
            if self._attended and not self._has_work(_DRAWING):
                self._game.rehearse()
                gc.freeze()  # Nearly all that there is by now is kept, and a collection would stall a turn.
            while not self._game.left and (typed := self._next()):
                self._deliver(Began(typed))
                self._play(self._game.turn(typed))
        except Exception as error:
            self._deliver(Over(error))
        else:
            self._deliver(Over())

    def _let_time_pass(self, real_time: RealTime) -> None:
        updates = real_time.catch_up()
        self._deliver(Passed(self._game.scene, told=updates is not None))
        if updates is not None:
            self._play(updates)

    def _has_work(self, timeout: float | None) -> bool:
        with self._changed:
            return bool(self._changed.wait_for(lambda: self._waiting or self._leaving, timeout))

    def _next(self) -> str:
        game = self._game
        while True:
            owed = game.real_time.seconds_to_wait if game.real_time else None
            glancing = self._attended and game.expecting
            if game.real_time and not owed:
                self._let_time_pass(game.real_time)
            elif self._has_work(min(owed or _GLANCE, _GLANCE) if glancing else owed):
                break
            elif glancing and (updates := game.arrivals()):
                self._deliver(Passed(game.scene, told=True))
                self._play(updates)
        with self._changed:
            self._telling = False
            return self._waiting.popleft() if self._waiting else ""

    def _play(self, updates: Iterator[Update]) -> None:
        try:
            for update in updates:
                if isinstance(update, Resolved):
                    self._begin_telling()
                self._deliver(update)
        except Exception as error:
            _log.exception("A turn failed.")
            self._deliver(Notice(f"That went wrong ({type(error).__name__}: {error}). Your game is safe."))
        self._deliver(offer(self._game))

    def _begin_telling(self) -> None:
        with self._changed:
            self._telling = True
            if self._waiting or self._leaving:
                self._game.interrupt()
