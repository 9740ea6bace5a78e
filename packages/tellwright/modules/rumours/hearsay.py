"""Who has heard a rumour, when, and in what form. Nothing here writes."""

from collections.abc import Iterable, Iterator

from tellwright.core import DAY, HOUR, PLAYER, Component, Data, Id, View, derived
from tellwright.modules.combat import is_beast
from tellwright.modules.minds import HEARD_OF, HEARSAY, Belief, Fact, Holds, belief
from tellwright.modules.rumours.communities import Ties, circles
from tellwright.modules.rumours.module import rumours

_ROUND_A_COMMUNITY = 4 * HOUR
_A_GOOD_STORY = 50
_FADES_A_DAY = 3
_BURIED_FADES_A_DAY = 20


class Seed(Data, array_like=True):
    """A place and time from which something is being said."""

    community: Id
    minute: int
    chain: tuple[Id, ...] = ()
    """Who says it, then where they had it. It is empty if nobody knows who began it."""


@rumours.add
class Rumour(Component):
    """On a fact."""

    weight: int
    actor: Id | None = None
    seeds: tuple[Seed, ...] = ()
    denials: tuple[Seed, ...] = ()
    garbled: Id | None = None
    rivals: tuple[Id, ...] = ()
    buried: int | None = None

    def indexed(self) -> Iterable[str]:
        return (self.actor,) if self.actor else ()

    @property
    def strength(self) -> int:
        return 35 + self.weight // 2


class Arrival(Data, order=True):
    minute: int
    steps: int
    chain: tuple[Id, ...]


def original(world: View, fact: Id) -> Id:
    own = world.get(fact, Fact)
    return (own and own.version_of) or fact


def _arrival(world: View, who: Id, fact: Id, weight: int, seeds: tuple[Seed, ...]) -> Arrival | None:
    """When it first reaches them, which may be still to come. Some are always early, and some never hear."""
    return _arrival_among(world, who, fact, weight, seeds, *circles(world, who))


@derived
def _arrival_among(
    world: View, who: Id, fact: Id, weight: int, seeds: tuple[Seed, ...], *their_circles: Id
) -> Arrival | None:
    """It is handed all that changes in play, so that its answers outlast the minute."""
    draw = 0 if world.has(who, Ties) else world.chance(100, "hears", who, fact)
    slowness = 100 * _A_GOOD_STORY // max(15, min(weight, _A_GOOD_STORY))
    found = []
    for circle in their_circles:
        for seed in seeds:
            path = world.of(seed.community, Ties).paths.get(circle)
            if path is None or (draw >= 2 * weight and path.carrier != who):
                continue
            minutes = path.minutes + (0 if path.carrier == who else draw * _ROUND_A_COMMUNITY // 100)
            told_by = path.carrier if path.carrier not in (None, who) else circle
            chain = (told_by or circle, *seed.chain) if path.steps or not seed.chain else seed.chain
            found.append(
                Arrival(seed.minute + minutes * slowness // 100, path.steps, tuple(dict.fromkeys(chain)))
            )
    return min(found, default=None)


def _reaches(world: View, who: Id, fact: Id, rumour: Rumour) -> Arrival | None:
    arrival = _arrival(world, who, fact, rumour.weight, rumour.seeds)
    stopped = arrival and rumour.buried is not None and arrival.minute > rumour.buried
    return None if stopped else arrival


def heard_at(world: View, who: Id, fact: Id) -> int | None:
    """The minute at which it reaches them, as things stand."""
    rumour = world.get(fact, Rumour)
    arrival = _reaches(world, who, fact, rumour) if rumour else None
    return arrival.minute if arrival else None


def _strength(world: View, rumour: Rumour, arrival: Arrival) -> int:
    faded = (world.now - arrival.minute) // DAY * _FADES_A_DAY
    if rumour.buried is not None:
        faded += (world.now - rumour.buried) * _BURIED_FADES_A_DAY // DAY
    return max(0, rumour.strength - 2 * min(3, arrival.steps) - faded)


def _outweighed(world: View, who: Id, rumour: Rumour, arrival: Arrival) -> bool:
    """Of two stories that cannot both be so, they keep their own, or else the one that came last."""
    for rival in rumour.rivals:
        if row := world.get(f"{who}|{rival}", Holds):
            if row.belief.held:
                return True
        elif (other := world.get(rival, Rumour)) and not other.denials:
            came = heard_at(world, who, rival)
            if came is not None and (arrival.minute, "") < (came, rival) and came <= world.now:
                return True
    return False


def _version(world: View, who: Id, fact: Id, rumour: Rumour, steps: int) -> Id:
    if rumour.garbled is None or world.has(who, Ties) or who in world.of(fact, Fact).about:
        return fact
    if world.has(f"{who}|{fact}", Holds):
        return fact
    garbled = steps > 1 or world.has(f"{who}|{rumour.garbled}", Holds)
    return rumour.garbled if garbled or (steps and world.chance(2, "garbles", who, fact)) else fact


@derived
def _heard(world: View, who: Id, fact: Id) -> tuple[Id, Belief] | None:
    """The version that they have, and what they make of it."""
    rumour = world.get(fact, Rumour)
    if rumour is None or who == rumour.actor or is_beast(world, who):
        return None
    arrival = _reaches(world, who, fact, rumour)
    if arrival is None or arrival.minute > world.now or _outweighed(world, who, rumour, arrival):
        return None
    version, strength = _version(world, who, fact, rumour, arrival.steps), _strength(world, rumour, arrival)
    denial = _arrival(world, who, fact, rumour.weight, rumour.denials) if rumour.denials else None
    if denial and denial.minute <= world.now:
        return version, Belief(-strength, "rumour", denial.chain, denial.minute)
    return version, Belief(strength, "rumour", arrival.chain, arrival.minute)


@rumours.extend(HEARSAY)
def word_has_reached_them(world: View, who: Id, fact: Id) -> Iterator[Belief]:
    if (heard := _heard(world, who, original(world, fact))) and heard[0] == fact:
        yield heard[1]


@rumours.extend(HEARD_OF)
def what_is_going_round(world: View, who: Id) -> Iterator[Id]:
    for fact, rumour in world.each(Rumour) if who != PLAYER else ():
        yield from filter(None, (fact, rumour.garbled))


def credits(world: View, who: Id, fact: Id) -> tuple[Id, Belief] | None:
    """The version of a rumour that they believe, if they believe any."""
    rumour = world.get(fact, Rumour)
    for version in (fact, rumour.garbled if rumour else None):
        if version and (held := belief(world, who, version)).held:
            return version, held
    return None
