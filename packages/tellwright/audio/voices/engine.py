"""What every speech engine offers, and the one way in which it fails."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from tellwright.english import one_line

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tellwright.audio.voices.settings import VoiceSettings


class VoiceFault(Exception):
    """Speech failed. The message is one printable line that names the cause."""

    def __init__(self, cause: str) -> None:
        super().__init__(one_line(cause)[:400])


class Actor(Struct, frozen=True):
    """One of an engine's own voices."""

    id: str
    gender: str = "neutral"
    age: str = "adult"
    name: str = ""


class Request(Struct, frozen=True):
    """Everything that decides what an engine returns, and so the key of the cache."""

    text: str
    actor: str
    speed: float = 1.0
    direction: str = ""
    """How to deliver it, in the engine's own terms."""


class Audio(Struct, frozen=True):
    """A stretch of mono speech at the engine's own rate."""

    samples: NDArray[np.float32]
    rate: int


class Engine(ABC):
    """Constructing one does no work. Any method may block, and may be called from any thread."""

    billed: ClassVar[bool] = False
    """A passage is paid for when it is asked for, so it is worth finishing after the player cuts it short."""
    paced: ClassVar[bool] = True
    """It can speak faster or slower on request."""

    def __init__(self, settings: VoiceSettings) -> None:
        self.settings = settings

    @abstractmethod
    def check(self) -> str:
        """Say what is set up, or raise what is not, without starting anything or using the network."""

    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """Its voices, the narrator's first."""

    @abstractmethod
    def say(self, request: Request) -> Generator[Audio]:
        """Yield speech as soon as there is any."""

    @abstractmethod
    def close(self) -> None:
        """End its processes and connections for good."""

    def warm_up(self) -> None:
        """Do now what would otherwise delay the first line. It costs no money."""
        self.actors()

    def accepts(self, actor: str) -> bool:
        """Whether it can speak in a voice that it does not list."""
        return True

    def direction(self, emotion: str) -> str:
        """How it is told to convey an emotion, if it can be."""
        return ""

    def has_effect(self, cue: str) -> bool:
        return False

    def effect(self, cue: str) -> Audio:
        raise VoiceFault(f"The speech engine has no sound for {cue}.")


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise VoiceFault(f'{module} is not installed. In the project\'s folder: pip install ".[{extra}]"')
