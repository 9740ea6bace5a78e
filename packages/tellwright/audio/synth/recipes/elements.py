"""Light, fire, water and thunder."""

import numpy as np

from ..book import Book
from ..circuits import spark
from ..rooms import OUTDOORS
from ..signals import Rng, Signal, curve, drift, mix, noise, unit
from ..solids import BONE, STONE, WOOD, bounce, rattle, scrape, strike
from ..textures import blast, burst, crunch, grains, splash, thud, thunder, whoosh

BOOK = Book("elements", gain=-1, pitch_spread=0.5, gain_spread=1)


def _flare(rng: Rng, seconds: float) -> Signal:
    flame = (
        noise(rng, seconds, 70, 900, -2)
        * np.exp(0.35 * drift(rng, seconds, 20))
        * curve(seconds, 0, 1, 0.5, 0.25, 0.1, 0)
    )
    return mix((0, 1, unit(flame)), (0.1, 0.35, grains(rng, curve(seconds, 60, 25, 0), 1200, 7000)))


@BOOK.shot(2, also="light", gain=-7)
def light_on(rng: Rng) -> Signal:
    """A light is struck."""
    return mix(
        (0, 0.8, scrape(rng, STONE, 0.13)),
        (0.1, 0.5, burst(rng, 0.6, 1200, 7000, attack=0.02)),
        (0.14, 0.6, _flare(rng, 0.8)),
    )


@BOOK.shot(gain=-10)
def light_off(rng: Rng) -> Signal:
    """A light goes out."""
    return mix((0, 1, burst(rng, 0.35, 250, 2200, attack=0.03)), (0.04, 0.6, _flare(rng, 0.2)))


@BOOK.shot(also="light.off.electric", gain=-7)
def light_on_electric(rng: Rng) -> Signal:
    """A switch clicks."""
    return mix(
        (0, 1, bounce(rng, BONE, 0.018, 2, 1.5)), (0, 0.4, strike(rng, WOOD)), (0.03, 0.12, spark(rng, 0.25))
    )


@BOOK.shot(2, also="fire", intensity=55)
def fire_ignite(rng: Rng) -> Signal:
    """Fire catches."""
    return mix((0, 0.6, whoosh(rng, 0.6, 900)), (0.1, 1, _flare(rng, 2)))


@BOOK.shot(2, room=OUTDOORS, gain=2, priority=80, intensity=100)
def explosion(rng: Rng) -> Signal:
    """An explosion."""
    return mix(
        (0, 1, blast(rng, 2.8, 42)),
        (0.4, 0.1, rattle(rng, STONE, 1.4, 25, 1.6)),
        (0.2, 0.12, crunch(rng, 2, 500, 500, 5000)),
    )


@BOOK.shot(2, room=OUTDOORS, gain=1, priority=70, cooldown=3, intensity=80)
def thunder_(rng: Rng) -> Signal:
    """Thunder."""
    return thunder(rng, 6, 0.8)


@BOOK.shot(2)
def splash_(rng: Rng) -> Signal:
    """A splash."""
    return mix((0, 1, splash(rng, 1.3, 190)), (0, 0.4, thud(rng, 85, 0.3)), (0.3, 0.4, splash(rng, 0.8, 420)))
