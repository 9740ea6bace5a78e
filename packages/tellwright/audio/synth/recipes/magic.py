"""Spells, charms and curses."""

from ..book import Book
from ..instruments import chime, choir, harp
from ..rooms import HALL
from ..signals import RATE, Rng, Signal, curve, fade, mix
from ..solids import GLASS, IRON, strike
from ..textures import thud, whoosh
from ..throats import cry

BOOK = Book("magic", gain=-3, priority=60)


@BOOK.shot(2, room=HALL, also="magic")
def magic_cast(rng: Rng) -> Signal:
    """A spell is cast."""
    gathering = fade(strike(rng, GLASS, 0.9, 1.6)[::-1], 0.1, 0.01)
    release = len(gathering) / RATE
    motes = [
        (release + rng.uniform(0, 0.5), 0.13, chime(rng, 587 * ratio, 0)) for ratio in (1, 1.5, 2, 2.25, 3)
    ]
    return mix(
        (0, 0.4, gathering),
        (release - 0.25, 0.7, whoosh(rng, 0.8, 1600)),
        (release, 0.5, thud(rng, 80, 0.5)),
        *motes,
    )


@BOOK.shot(room=HALL, gain=-5, mood="calm")
def magic_heal(rng: Rng) -> Signal:
    """A healing charm."""
    rising = [
        (0.11 * n, 0.4, harp(rng, 293.7 * ratio, 0.2)) for n, ratio in enumerate((1, 1.26, 1.5, 2, 2.245, 3))
    ]
    return mix(*rising, (0.1, 0.4, choir(rng, 440, 1)), (0.2, 0.06, whoosh(rng, 1.4, 6000)))


@BOOK.shot(room=HALL, mood="dread")
def magic_curse(rng: Rng) -> Signal:
    """A curse falls."""
    sinking = [
        (0.1, 0.4, cry(rng, curve(1.8, hertz, hertz * 0.97, hertz * 0.75), (400, 750, 2400), 0.5))
        for hertz in (73, 78, 104)
    ]
    return mix(*sinking, (0, 0.3, whoosh(rng, 1.5, 2400)), (0.55, 0.6, strike(rng, IRON, 0.3, 1.8)))
