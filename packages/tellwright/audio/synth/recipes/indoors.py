"""Ambiences under a roof."""

from ..beds import LENGTH, air, beat, events, flames, hum, patter, swell, talk, water, wind
from ..book import Book, every
from ..rooms import CHAMBER, HALL, VAULT, Room, reverberate
from ..signals import Rng, Signal, fold, mix
from ..solids import DOOR, IRON, PLANK, WOOD, bounce, creak, strike
from ..textures import bubble, burst, whoosh

BOOK = Book("indoors", intensity=20)

EMBERS = every(10, 30, "far.embers", -2)
SETTLING = every(25, 80, "far.creak", -9)
HULL = every(25, 70, "far.hull", -3)


@BOOK.loop(every(4, 12, "far.cups", -2), every(20, 50, "far.creak", -6), gain=-3, intensity=35)
def ambience_tavern(rng: Rng) -> Signal:
    """Drinkers talk by a fire."""
    return talk(rng, 9, Room(0.8, 1.3, 0.01), 1500) + 0.3 * flames(rng)


@BOOK.loop(every(2, 8, "far.drip", -2), every(35, 100, "far.stones", -2), gain=-8, mood="dread")
def ambience_cave(rng: Rng) -> Signal:
    """Air moves through a cave."""
    seep = events(
        rng, rng.uniform(0, LENGTH, 40), lambda r: bubble(r, r.uniform(700, 2400)), Room(3.5, 3, 0.03), 20
    )
    return wind(rng, 120, 0.2, 0.5) + 0.12 * seep


@BOOK.loop(
    every(6, 18, "far.drip", -6), every(35, 100, "animal.rat"), SETTLING, also="ambience.dungeon", gain=-11
)
def ambience_cellar(rng: Rng) -> Signal:
    """A cellar's close air."""
    return air(rng, 55, 260) + 0.25 * wind(rng, 330, 0.2, 0.6) + 0.04 * water(rng, 6, 700, 2500)


@BOOK.loop(every(8, 25, "far.drip"), every(25, 70, "animal.rat"), gain=-6)
def ambience_sewer(rng: Rng) -> Signal:
    """Water trickles in a tunnel."""
    return 0.5 * fold(reverberate(water(rng, 60, 300, 2400), VAULT), LENGTH) + air(rng, 50, 240)


@BOOK.loop(SETTLING, every(100, 240, "far.bell", -4), gain=-11, mood="calm")
def ambience_chapel(rng: Rng) -> Signal:
    """A high, still space."""
    return (
        air(rng, 70, 600) + 0.3 * hum(rng, 73.4, 1.8) * swell(rng, 0.2, 0.3) + 0.3 * wind(rng, 370, 0.15, 1)
    )


@BOOK.loop(every(20, 60, "far.cups", -9), also="ambience.court", gain=-8)
def ambience_hall(rng: Rng) -> Signal:
    """Low voices in a great hall."""
    return talk(rng, 4, Room(3, 2.2, 0.03), 1000) + 0.6 * air(rng, 60, 500) + 0.25 * flames(rng)


@BOOK.loop(SETTLING, also="ambience", gain=-15, mood="calm")
def ambience_room(rng: Rng) -> Signal:
    """A quiet room."""
    return air(rng, 60, 420) + 0.3 * wind(rng, 240, 0.3) + 0.06 * air(rng, 600, 5000)


@BOOK.loop(SETTLING, also="ambience.office", gain=-13, mood="calm")
def ambience_study(rng: Rng) -> Signal:
    """A clock ticks."""
    tick, tock = bounce(rng, WOOD, 0.012, 2, 0.55), bounce(rng, WOOD, 0.012, 2, 0.75)
    return air(rng, 60, 420) + 0.5 * beat(rng, 12, lambda _: mix((0, 1, tick), (1, 0.8, tock)), CHAMBER)


@BOOK.loop(EMBERS, gain=-5, mood="calm")
def ambience_fire(rng: Rng) -> Signal:
    """A fire crackles."""
    return flames(rng)


@BOOK.loop(every(6, 16, "far.anvil", 3), every(30, 70, "far.steam", -2), EMBERS, gain=-4, intensity=45)
def ambience_forge(rng: Rng) -> Signal:
    """Bellows feed a forge."""
    return flames(rng) + 0.7 * beat(rng, 6, lambda r: whoosh(r, 2.8, 520), CHAMBER)


@BOOK.loop(every(8, 22, "far.creak", -2), gain=-4, intensity=35)
def ambience_mill(rng: Rng) -> Signal:
    """A mill wheel turns."""
    cogs = beat(rng, 40, lambda r: bounce(r, PLANK, 0.11, 2), CHAMBER)
    axle = beat(rng, 5, lambda r: creak(r, DOOR, 1.6, 15, 45, 22), CHAMBER)
    return (
        0.55 * cogs
        + 0.3 * axle
        + 0.7 * air(rng, 50, 300) * swell(rng, 6, 0.2)
        + 0.45 * water(rng, 130, 250, 1700)
    )


@BOOK.loop(every(12, 35, "far.steam", -3), HULL, also="ambience.engine", gain=-4, intensity=45)
def ambience_machinery(rng: Rng) -> Signal:
    """Machinery thrums."""
    pistons = beat(
        rng,
        56,
        lambda r: mix((0, 1, strike(r, IRON, 0.3, 1.4)), (0.2, 0.15, burst(r, 0.2, 900, 4000, attack=0.02))),
        HALL,
    )
    return 0.7 * hum(rng, 49, 0.9) + 0.6 * pistons + 0.6 * air(rng, 80, 2200)


@BOOK.loop(
    HULL,
    every(25, 70, "machine.beep", -14),
    every(45, 120, "far.steam", -10),
    also="ambience.ship.space",
    gain=-7,
)
def ambience_station(rng: Rng) -> Signal:
    """Vents and reactors hum."""
    return 0.7 * hum(rng, 55) + air(rng, 45, 350) + 0.22 * air(rng, 500, 3500)


@BOOK.loop(
    every(20, 60, "machine.beep", -12),
    every(60, 160, "machine.spark", -16),
    also="ambience.servers",
    gain=-10,
)
def ambience_lab(rng: Rng) -> Signal:
    """Fans whirr under strip lights."""
    return (
        air(rng, 110, 2400)
        + 0.3 * hum(rng, 120, 0.8)
        + 0.07 * hum(rng, 437, 2)
        + 0.06 * patter(rng, 7, 2000, 6000, 1.2)
    )
