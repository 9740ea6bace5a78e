"""Bells and a gong, which keep their pitch from one play to the next."""

from ..book import Book
from ..rooms import HALL, OUTDOORS
from ..signals import Rng, Signal, fade, mix
from ..solids import Material, bell, strike

BOOK = Book("bells", gain=-1, gain_spread=1)


@BOOK.shot(room=OUTDOORS)
def bell_(rng: Rng) -> Signal:
    """A bell rings."""
    return bell(rng, 440, 4.5)


@BOOK.shot(gain=-5)
def bell_small(rng: Rng) -> Signal:
    """A small bell jingles."""
    note = bell(rng, 1480, 1.5)
    return mix((0, 1, note), (0.13, 0.6, note), (0.29, 0.7, note), (0.47, 0.3, note))


@BOOK.shot(room=OUTDOORS, gain=1, priority=70)
def bell_great(rng: Rng) -> Signal:
    """A great bell tolls."""
    return bell(rng, 147, 10)


@BOOK.shot(room=OUTDOORS)
def bell_ship(rng: Rng) -> Signal:
    """A ship's bell strikes twice."""
    note = bell(rng, 700, 3)
    return mix((0, 0.9, note), (0.38, 1, note))


@BOOK.shot(room=HALL)
def gong(rng: Rng) -> Signal:
    """A gong."""
    plate = Material(75, 3800, 110, 6, 0.35, -4, 0.1)
    # In a gong, energy climbs into the high modes after the blow.
    return mix((0, 1, strike(rng, plate, 0.35)), (0, 0.5, fade(strike(rng, plate, 0.9, 0.5), 0.6, 1)))
