"""Things heard from a distance, to scatter over ambiences."""

from ..book import Book
from ..circuits import loudspeaker, motor
from ..rooms import CHAMBER, HALL, OUTDOORS, VAULT, distant
from ..signals import Rng, Signal, curve, fade, lowpass, mix, steady
from ..solids import BLADE, CLAY, GLASS, IRON, PLANK, PLATE, STONE, WOOD, bell, bounce, creak, rattle, strike
from ..textures import bubble, burst, crunch, grains, thunder, whoosh
from ..throats import VOWELS, cry

BOOK = Book("offstage", bus="ambient", priority=20, limit=2, pitch_spread=1, gain_spread=3, intensity=20)


@BOOK.shot(4, room=HALL, pitch_spread=2)
def far_drip(rng: Rng) -> Signal:
    """Water drips."""
    return mix((0, 0.3, burst(rng, 0.01, 1500, 8000)), (0.008, 1, bubble(rng, rng.uniform(800, 1900), 0.07)))


@BOOK.shot(4, room=CHAMBER)
def far_creak(rng: Rng) -> Signal:
    """Timber creaks."""
    return creak(rng, PLANK, rng.uniform(0.7, 1.4), 14, rng.uniform(35, 70), rng.uniform(50, 130), 20)


@BOOK.shot(3, room=CHAMBER)
def far_cups(rng: Rng) -> Signal:
    """Cups clink."""
    return lowpass(
        mix(
            (0, 1, rattle(rng, CLAY, 0.35, 3)),
            (rng.uniform(0, 0.3), 0.4, strike(rng, GLASS)),
            (0.4, 0.6, strike(rng, PLANK, 0.5)),
        ),
        5000,
    )


@BOOK.shot(2, room=None)
def far_cart(rng: Rng) -> Signal:
    """A cart goes by."""
    hooves = [
        (
            0.29 * n + 0.04 * (n % 2) + rng.uniform(0, 0.02),
            rng.uniform(0.5, 1),
            strike(rng, WOOD, 0.45, 0.8 + 0.2 * (n % 2)),
        )
        for n in range(17)
    ]
    wheels = grains(rng, steady(5, 160), 140, 1600, 0.03)
    return distant(rng, fade(mix(*hooves, (0, 0.6, wheels)), 2.2, 2.5), 3000)


@BOOK.shot(2, room=OUTDOORS)
def far_traffic(rng: Rng) -> Signal:
    """A vehicle passes."""
    engine = lowpass(motor(rng, rng.uniform(38, 55) * curve(5, 1.06, 1.05, 0.95, 0.94)), 600)
    return mix((0, 1, whoosh(rng, 5, 1000)), (0, 0.4, engine * curve(5, 0, 0.3, 1, 0.3, 0.1, 0)))


@BOOK.shot(room=None)
def far_siren(rng: Rng) -> Signal:
    """A siren, streets away."""
    return distant(rng, fade(loudspeaker(rng, curve(6, 520, 880, 560, 870, 540, 830, 500)), 2.5, 3), 1300)


@BOOK.shot(room=None, pitch_spread=0)
def far_bell(rng: Rng) -> Signal:
    """A bell, far off."""
    note = bell(rng, 220, 6)
    return distant(rng, mix((0, 1, note), (2.3, 0.9, note)), 1400)


@BOOK.shot(3, room=OUTDOORS, intensity=50)
def far_thunder(rng: Rng) -> Signal:
    """Thunder rolls."""
    return fade(thunder(rng, 7, 0.05), 0.4, 1)


@BOOK.shot(2, room=CHAMBER, pitch_spread=0.2)
def far_anvil(rng: Rng) -> Signal:
    """A hammer rings on an anvil."""
    anvil = strike(rng, BLADE, 0.7, 1.1)
    blows = [mix((0, 1, anvil), (0, 0.6, strike(rng, STONE)), (0.17, 0.2, anvil)) for _ in range(4)]
    return mix(
        *((0.66 * n + rng.uniform(0, 0.04), rng.uniform(0.7, 1), blow) for n, blow in enumerate(blows))
    )


@BOOK.shot(3, room=VAULT)
def far_hull(rng: Rng) -> Signal:
    """Metal groans."""
    return lowpass(
        mix(
            (0, 1, creak(rng, IRON, 1.4, 12, rng.uniform(30, 70), 18)),
            (1.3, 0.6, strike(rng, IRON, 0.3, 1.5)),
        ),
        1200,
    )


@BOOK.shot(2, room=HALL)
def far_steam(rng: Rng) -> Signal:
    """A valve hisses."""
    return mix(
        (0, 0.5, strike(rng, PLATE, 0.5)),
        (0.03, 1, burst(rng, rng.uniform(1.5, 2.5), 1200, 5000, attack=0.06)),
    )


@BOOK.shot(2, room=VAULT)
def far_stones(rng: Rng) -> Signal:
    """Pebbles fall."""
    return mix((0, 1, bounce(rng, STONE, 0.25, 6)), (0.2, 0.3, crunch(rng, 1, 120, 900, 5000)))


@BOOK.shot(3)
def far_embers(rng: Rng) -> Signal:
    """A log shifts in the fire."""
    return mix(
        (0, 1, strike(rng, WOOD, 1, 0.7)),
        (0.02, 0.5, crunch(rng, 0.9, 130, 1200, 8000)),
        (0.15, 0.3, strike(rng, PLANK, 0.4)),
    )


@BOOK.shot(3, room=None)
def far_voice(rng: Rng) -> Signal:
    """Someone calls out."""
    hertz = rng.uniform(180, 300)
    first, second = (
        cry(rng, hertz * curve(0.3, 0.9, 1.2, 1.2), VOWELS[1], 0.15),
        cry(rng, hertz * curve(0.6, 1.05, 1, 0.85), VOWELS[rng.choice([0, 3])], 0.15),
    )
    return distant(rng, mix((0, 0.8, first), (0.27, 1, second)), 1600)


@BOOK.shot(2, room=OUTDOORS, also="crowd", bus="sfx", gain=-3, priority=55, cooldown=2, intensity=70)
def crowd_cheer(rng: Rng) -> Signal:
    """A crowd cheers."""
    shouts = [
        (
            rng.uniform(0, 1) ** 2,
            rng.uniform(0.1, 0.3),
            cry(
                rng,
                rng.uniform(150, 420) * curve(rng.uniform(0.8, 2.2), 0.8, 1.1, 1.05, 0.8),
                VOWELS[n % 2],
                0.4,
            ),
        )
        for n in range(45)
    ]
    return mix(*shouts, (0.2, 0.9, grains(rng, curve(3.2, 10, 160, 90, 0), 800, 3000, 0.02)))
