"""Things made, mended and broken."""

from ..book import Book
from ..rooms import CHAMBER
from ..signals import Rng, Signal, mix
from ..solids import (
    BLADE,
    CLAY,
    COIN,
    EARTH,
    GLASS,
    IRON,
    LATCH,
    PLANK,
    PLATE,
    STONE,
    WOOD,
    bounce,
    creak,
    rattle,
    scrape,
    strike,
)
from ..textures import crunch, thud

BOOK = Book("works", gain=-1, pitch_spread=0.5, gain_spread=1)


@BOOK.shot(2, also="break", intensity=65)
def break_wood(rng: Rng) -> Signal:
    """Wood splinters."""
    return mix(
        (0, 0.8, strike(rng, PLANK, 0.9)),
        (0.01, 1, crunch(rng, 0.45, 450, 500, 6000)),
        (0.09, 0.9, strike(rng, WOOD, 1)),
        (0.3, 0.45, rattle(rng, WOOD, 0.5, 8, 1.3)),
    )


@BOOK.shot(2, intensity=65)
def break_glass(rng: Rng) -> Signal:
    """Glass shatters."""
    return mix(
        (0, 0.7, strike(rng, CLAY, 1)),
        (0, 0.9, crunch(rng, 0.4, 3000, 2500, 12000)),
        (0.01, 0.9, rattle(rng, GLASS, 0.3, 14, 0.8)),
        (0.25, 0.35, rattle(rng, COIN, 0.7, 18)),
    )


@BOOK.shot(2, room=CHAMBER, intensity=70)
def break_stone(rng: Rng) -> Signal:
    """Stone cracks and crumbles."""
    return mix(
        (0, 1, strike(rng, STONE, 0.9, 1.5)),
        (0, 0.9, thud(rng, 65, 0.5)),
        (0.03, 0.5, crunch(rng, 1.3, 900, 300, 5000)),
        (0.15, 0.6, rattle(rng, STONE, 0.9, 16, 2)),
    )


@BOOK.shot(2, intensity=65)
def break_metal(rng: Rng) -> Signal:
    """Metal snaps."""
    return mix(
        (0, 0.3, creak(rng, PLATE, 0.25, 90, 300)),
        (0.22, 1, strike(rng, IRON, 1, 0.7)),
        (0.5, 0.45, bounce(rng, PLATE, 0.15, 5, 0.7)),
    )


@BOOK.shot(2, gain=-4)
def craft(rng: Rng) -> Signal:
    """Sawing and tapping."""
    strokes = [
        (0.27 * n, 0.6, mix((0, 1, scrape(rng, WOOD, 0.26)), (0, 0.7, creak(rng, WOOD, 0.26, 90, 190, 110))))
        for n in range(4)
    ]
    return mix(*strokes, (1.3, 1, strike(rng, WOOD, 0.8, 1.4)), (1.55, 0.9, strike(rng, WOOD, 0.8, 1.4)))


@BOOK.shot(2, gain=-4)
def repair(rng: Rng) -> Signal:
    """A ratchet and a hammer."""
    pawl = strike(rng, LATCH, 0.8)
    clicks = [
        (0.36 * turn + 0.032 * tooth, rng.uniform(0.25, 0.5), pawl) for turn in (0, 1) for tooth in range(7)
    ]
    return mix(*clicks, (0.85, 1, bounce(rng, PLATE, 0.26, 3)))


@BOOK.shot(2, gain=-3)
def dig(rng: Rng) -> Signal:
    """A spade bites earth."""
    return mix(
        (0, 0.7, strike(rng, EARTH)),
        (0, 0.35, scrape(rng, PLATE, 0.2)),
        (0, 0.7, crunch(rng, 0.4, 2000, 500, 5000)),
        (0.75, 0.5, crunch(rng, 0.6, 700, 200, 2500)),
    )


@BOOK.shot(2, gain=-3)
def chains(rng: Rng) -> Signal:
    """Chains rattle."""
    return mix((0, 1, rattle(rng, LATCH, 1, 40, 0.9)), (0.05, 0.5, rattle(rng, BLADE, 0.9, 10, 0.8)))
