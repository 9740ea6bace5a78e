"""Motors, levers, consoles and alarms."""

import numpy as np

from ..book import Book
from ..circuits import loudspeaker, motor, spark
from ..rooms import CHAMBER, HALL
from ..signals import RATE, Rng, Signal, curve, drift, fade, highpass, lowpass, mix, noise, steady
from ..solids import BONE, IRON, LATCH, PLATE, bounce, creak, strike
from ..textures import burst, sweep, thud
from ..throats import phrase

BOOK = Book("machines", gain=-3, priority=60)


@BOOK.shot(room=CHAMBER, also="machine")
def machine_start(rng: Rng) -> Signal:
    """A machine starts."""
    return mix(
        (0, 0.8, bounce(rng, PLATE, 0.05, 2, 1.8)),
        (0.08, 0.8, fade(motor(rng, curve(2.2, 6, 24, 44, 49, 49)), 0.1, 0.8)),
    )


@BOOK.shot(room=CHAMBER)
def machine_stop(rng: Rng) -> Signal:
    """A machine winds down."""
    return mix(
        (0, 0.8, fade(motor(rng, curve(2, 49, 30, 13, 5)), 0.05, 0.6)),
        (0.05, 0.6, strike(rng, LATCH, 0.7, 2)),
        (1.8, 0.35, strike(rng, IRON, 0.4)),
    )


@BOOK.shot(2, pitch_spread=0.5)
def machine_lever(rng: Rng) -> Signal:
    """A lever is thrown."""
    teeth = [(0.06 * n, 0.3, strike(rng, LATCH, 0.7, 1.8)) for n in range(5)]
    return mix(
        *teeth,
        (0, 0.15, creak(rng, PLATE, 0.35, 80, 190)),
        (0.36, 1, bounce(rng, IRON, 0.03, 2)),
        (0.36, 0.6, thud(rng, 85, 0.25)),
    )


@BOOK.shot(room=HALL, priority=80, cooldown=2, intensity=85, mood="tense")
def machine_alarm(rng: Rng) -> Signal:
    """An alarm sounds."""
    return mix(*((0.75 * n, 1, loudspeaker(rng, curve(0.55, 290, 410, 440))) for n in range(3)))


@BOOK.shot(2, gain=-10)
def machine_beep(rng: Rng) -> Signal:
    """A console answers."""
    first = rng.uniform(700, 900)
    return mix(
        (0, 0.7, bounce(rng, BONE, 0.03, 2, 1.8)),
        (0.05, 0.3, loudspeaker(rng, steady(0.07, first))),
        (0.13, 0.3, loudspeaker(rng, steady(0.13, first * 4 / 3))),
    )


@BOOK.shot(2, gain=-8)
def machine_keys(rng: Rng) -> Signal:
    """Keys clatter."""
    presses = np.cumsum(rng.uniform(0.06, 0.17, 10))
    return mix(
        *((at, rng.uniform(0.5, 1), bounce(rng, BONE, 0.04, 2, rng.uniform(1.8, 2.5))) for at in presses)
    )


@BOOK.shot(gain=-9)
def machine_radio(rng: Rng) -> Signal:
    """A radio crackles."""
    voice = lowpass(highpass(np.tanh(5 * phrase(rng)), 600), 2400)
    seconds = len(voice) / RATE + 0.2
    static = fade(noise(rng, seconds, 600, 3200) * np.exp(0.4 * drift(rng, seconds, 15)), 0.005, 0.02)
    return mix((0, 0.5, static), (0.1, 0.4, voice), (seconds, 0.8, burst(rng, 0.2, 900, 4000)))


@BOOK.shot(room=CHAMBER)
def machine_airlock(rng: Rng) -> Signal:
    """An airlock cycles."""
    bolts = [(0.16 * n, 0.8, strike(rng, IRON, 0.55, 1.2)) for n in range(3)]
    return mix(
        *bolts,
        (0.5, 0.6, sweep(rng, curve(2, 4500, 2200, 900), 1) * curve(2, 0, 1, 0.7, 0.4, 0.15, 0)),
        (2.2, 0.7, thud(rng, 65, 0.4)),
    )


@BOOK.shot(2, gain=-6)
def machine_spark(rng: Rng) -> Signal:
    """Wires spark."""
    return mix((0, 1, spark(rng, 0.3)), (rng.uniform(0.3, 0.45), 0.6, spark(rng, 0.2)))


@BOOK.shot(room=HALL, gain=-5)
def machine_siren(rng: Rng) -> Signal:
    """A siren wails."""
    return fade(loudspeaker(rng, curve(4, 380, 760, 500, 760, 400)), 1, 1.5)
