"""Ambiences under the sky. Anything an ear could learn is scattered by the mixer and kept out of the loop."""

from ..beds import LENGTH, air, beat, events, hum, insects, patter, swell, talk, water, waves, wind
from ..book import DARK, DAY, Book, every
from ..rooms import CHAMBER, HALL, OUTDOORS, VAULT, Room
from ..signals import Rng, Signal, fade, lowpass
from ..solids import DOOR, STONE, creak, strike
from ..textures import splash

BOOK = Book("outdoors", gain=-2, intensity=25)

GULLS = every(9, 28, "animal.gull", -1, DAY)
BIRDS = every(4, 14, "animal.bird", -3, DAY)
CROWS = every(30, 80, "animal.crow", -3, DAY)
OWLS = every(25, 70, "animal.owl", -3, DARK)
DOGS = every(35, 90, "animal.dog", -5)
TIMBERS = every(6, 18, "far.creak", -2)


@BOOK.loop(every(12, 35, "animal.bird", -5, DAY), every(15, 40, "animal.frog", -6, DARK), gain=-4)
def ambience_river(rng: Rng) -> Signal:
    """A river runs."""
    return water(rng, 260, 330, 3800) + 0.6 * air(rng, 150, 2600) + 0.25 * water(rng, 12, 170, 600)


@BOOK.loop(GULLS, TIMBERS, every(60, 150, "far.bell", -7), every(30, 80, "far.voice", -7, DAY), gain=-4)
def ambience_harbour(rng: Rng) -> Signal:
    """Water laps at a quay."""
    laps = events(
        rng,
        rng.uniform(0, LENGTH, 22),
        lambda r: fade(lowpass(splash(r, 1.2, r.uniform(170, 300)), 1800), 0.2, 0.3),
        OUTDOORS,
        12,
    )
    return 0.8 * laps + 0.7 * waves(rng, 5, 2000) + 0.4 * wind(rng, 350)


@BOOK.loop(GULLS, also="ambience.shore")
def ambience_sea(rng: Rng) -> Signal:
    """Waves break."""
    return waves(rng, 3, 5500) + 0.2 * wind(rng, 400)


@BOOK.loop(every(3, 9, "far.creak", 1), every(25, 70, "animal.gull", -4, DAY), also="ambience.deck", gain=-3)
def ambience_ship(rng: Rng) -> Signal:
    """A hull works through the water."""
    hull = beat(rng, 4, lambda r: lowpass(creak(r, DOOR, 2, 9, 26, 38, 12), 1200), CHAMBER)
    return (
        waves(rng, 4, 2200) + 0.3 * hull + 0.35 * wind(rng, 520, howl=0.2) + 0.2 * water(rng, 50, 250, 1500)
    )


@BOOK.loop(
    every(8, 22, "far.voice", -1), every(25, 60, "far.cart", -2), every(15, 40, "far.cups", -6), DOGS, gain=-4
)
def ambience_market(rng: Rng) -> Signal:
    """A market bustles."""
    feet = events(rng, rng.uniform(0, LENGTH, 90), lambda r: strike(r, STONE, 0.3, 2), OUTDOORS, 12)
    return talk(rng, 16, Room(1.1, 1.1, 0.03), 2300) + 0.2 * feet + 0.3 * air(rng, 80, 2000)


@BOOK.loop(
    every(25, 70, "far.cart", 0, DAY),
    every(30, 80, "far.voice", -3, DAY),
    DOGS,
    every(90, 200, "far.bell", -4),
    gain=-8,
)
def ambience_street(rng: Rng) -> Signal:
    """A street murmurs."""
    return wind(rng, 300, 0.2) + 0.55 * talk(rng, 4, Room(1.5, 2, 0.04), 1100) + 0.3 * air(rng, 200, 4000)


@BOOK.loop(every(10, 30, "far.voice", -3), gain=-3, intensity=45)
def ambience_crowd(rng: Rng) -> Signal:
    """A crowd talks."""
    return talk(rng, 40, HALL) + 0.25 * air(rng, 120, 2500)


@BOOK.loop(every(20, 50, "crowd.cheer", -10), every(6, 16, "far.voice"), intensity=65)
def ambience_arena(rng: Rng) -> Signal:
    """The stands roar."""
    return (talk(rng, 70, VAULT, 2600) + 0.6 * air(rng, 400, 1500)) * swell(rng, 0.3, 0.2) + 0.15 * patter(
        rng, 40, 800, 2500, 0.8
    )


@BOOK.loop(BIRDS, CROWS, OWLS, every(25, 70, "far.creak", -7), gain=-8, mood="calm")
def ambience_forest(rng: Rng) -> Signal:
    """Leaves stir."""
    gusts = swell(rng, 0.35, 0.4)
    return (0.45 * patter(rng, 2500, 1200, 6000) + 0.6 * air(rng, 400, 3000)) * gusts + 0.8 * wind(
        rng, 260, 0.2
    )


@BOOK.loop(every(3, 10, "animal.frog", -2), CROWS, OWLS, every(9, 25, "far.drip", -8), gain=-8)
def ambience_marsh(rng: Rng) -> Signal:
    """Reeds whisper over still water."""
    return (
        wind(rng, 280, 0.25)
        + 0.2 * patter(rng, 900, 1500, 5500, 0.8)
        + 0.3 * water(rng, 2, 160, 700)
        + 0.12 * insects(rng, 3, 3300, 1.2)
    )


@BOOK.loop(BIRDS, CROWS, DOGS, OWLS, gain=-9, mood="calm")
def ambience_fields(rng: Rng) -> Signal:
    """A breeze moves through grass."""
    return wind(rng, 380, 0.3) + 0.25 * air(rng, 1800, 7000) * swell(rng, 0.4, 0.45)


@BOOK.loop(every(20, 60, "animal.owl", -2), DOGS, gain=-10, mood="calm")
def ambience_night(rng: Rng) -> Signal:
    """Crickets chirp."""
    return 0.5 * insects(rng, 7, 4200, 2.2) + wind(rng, 200, 0.2)


@BOOK.loop(gain=-4, intensity=40)
def ambience_wind(rng: Rng) -> Signal:
    """Wind blows."""
    return wind(rng, 430, 0.4, 0.4) + 0.35 * air(rng, 45, 160) * swell(rng, 3, 0.3)


@BOOK.loop(gain=-3, intensity=35)
def ambience_rain(rng: Rng) -> Signal:
    """Rain falls."""
    return (
        0.7 * patter(rng, 5000, 900, 8000, 0.2)
        + 0.4 * patter(rng, 70, 500, 5000)
        + 0.2 * water(rng, 25, 1200, 4500)
        + 0.7 * air(rng, 120, 2500)
    )


@BOOK.loop(every(14, 40, "far.thunder", 6), gain=-1, intensity=75, mood="tense")
def ambience_storm(rng: Rng) -> Signal:
    """A storm rages."""
    return (
        0.7 * patter(rng, 9000, 700, 7000) * swell(rng, 0.4, 0.3)
        + wind(rng, 480, 0.45, 0.35)
        + 0.6 * air(rng, 40, 180) * swell(rng, 1, 0.3)
    )


@BOOK.loop(every(70, 170, "animal.wolf", -5, DARK), every(50, 130, "animal.crow", -7, DAY), gain=-8)
def ambience_desert(rng: Rng) -> Signal:
    """Dry wind lifts the sand."""
    return wind(rng, 300, 0.35, 0.2) + 0.14 * patter(rng, 5000, 2500, 9000) * swell(rng, 0.4, 0.7)


@BOOK.loop(
    every(7, 20, "far.traffic"), every(60, 160, "far.siren", -5), every(40, 100, "far.steam", -9), gain=-6
)
def ambience_city(rng: Rng) -> Signal:
    """Traffic hums."""
    return (
        air(rng, 45, 700)
        + 0.5 * wind(rng, 800, 0.25)
        + 0.18 * hum(rng, 100)
        + 0.2 * talk(rng, 3, VAULT, 1000)
    )


@BOOK.loop(
    CROWS,
    OWLS,
    every(80, 200, "animal.wolf", -5, DARK),
    every(20, 55, "far.creak", -4),
    also="ambience.ruins",
    gain=-8,
    mood="dread",
)
def ambience_graveyard(rng: Rng) -> Signal:
    """Wind moans among the stones."""
    return wind(rng, 220, 0.35, 0.8) + 0.1 * patter(rng, 120, 1200, 6000, 1.1)
