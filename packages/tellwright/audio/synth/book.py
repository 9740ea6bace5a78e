"""A recipe says how to make a cue's files and what the manifest should say of it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from tellwright.audio.manifest import Scatter

from .rooms import CLOSE, Room, reverberate
from .signals import Rng, Signal

Make = Callable[[Rng], Signal]
Kind = Literal["shot", "loop", "stems"]

DAY = ("dawn", "morning", "afternoon")
DARK = ("dusk", "evening", "night")


class Recipe(Struct, frozen=True):
    name: str
    kind: Kind
    make: Callable[[Rng], list[Signal]]
    """Gives the variants of a shot, the one loop of an ambience, or the stems of a piece."""
    fields: dict[str, object]
    """Manifest fields, apart from the files."""
    also: tuple[str, ...] = ()
    """Other cues that play the same files."""
    variants: int = 1
    stems: tuple[tuple[str, int], ...] = ()
    """Each stem's name and the tension at which it comes in."""


def every(least: float, most: float, cue: str, gain: float = 0, when: tuple[str, ...] = ()) -> Scatter:
    """A cue to scatter over a loop, with the least and most seconds between plays."""
    return Scatter(cue=cue, every=(least, most), gain=gain, when=when)


class Book:
    """Collects the recipes of one module. A function's name is its cue and its docstring is the caption."""

    def __init__(self, tag: str, **fields: object) -> None:
        self.recipes: list[Recipe] = []
        self._fields = {"tags": (tag,), **fields}

    def shot(
        self, variants: int = 1, *, room: Room | None = CLOSE, also: str = "", **fields: object
    ) -> Callable[[Make], Make]:
        def add(make: Make) -> Make:
            def takes(rng: Rng) -> list[Signal]:
                dry = [make(own) for own in rng.spawn(variants)]
                return [reverberate(sound, room) for sound in dry] if room else dry

            name, described = self._describe(make, fields)
            self.recipes.append(Recipe(name, "shot", takes, described, tuple(also.split()), variants))
            return make

        return add

    def loop(self, *scatter: Scatter, also: str = "", **fields: object) -> Callable[[Make], Make]:
        def add(make: Make) -> Make:
            name, described = self._describe(make, {**fields, "scatter": scatter})
            self.recipes.append(Recipe(name, "loop", lambda rng: [make(rng)], described, tuple(also.split())))
            return make

        return add

    def _describe(self, make: Make, fields: dict[str, object]) -> tuple[str, dict[str, object]]:
        caption = (make.__doc__ or "").rstrip(".")
        name = make.__name__.strip("_").replace("_", ".")
        return name, {**self._fields, "caption": caption[:1].lower() + caption[1:], **fields}
