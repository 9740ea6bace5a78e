"""What one person thinks of another. It runs one way, and indifference needs no row."""

from collections.abc import Iterable

from tellwright.core import Component, Data, Event, Hook, Id, PersonId, View, World, replace
from tellwright.modules.minds.module import minds

_MILESTONES = 6


class Regard(Data):
    """Trust, fear and liking run from -100 to 100: 20 is noticeable, and 50 is strong."""

    trust: int = 0
    fear: int = 0
    liking: int = 0
    debt: int = 0
    """Favours that they owe."""

    def plus(self, more: "Regard") -> "Regard":
        return Regard(
            bounded(self.trust + more.trust),
            bounded(self.fear + more.fear),
            bounded(self.liking + more.liking),
            bounded(self.debt + more.debt),
        )


class Milestone(Data, array_like=True):
    minute: int
    text: str
    size: int


@minds.add
class Bond(Component):
    """Kept under "WHO|WHOM"."""

    who: Id
    whom: Id
    regard: Regard = Regard()
    milestones: tuple[Milestone, ...] = ()
    met: int | None = None
    """When they last spoke."""

    def indexed(self) -> Iterable[str]:
        return (self.who, f"of {self.whom}")


@minds.facet("person")
class Feelings(Data):
    regards: dict[PersonId, Regard] = {}
    """What they think of others at the start, by person."""

    def install(self, world: World, id: Id) -> None:
        for whom, felt in self.regards.items():
            world.put(f"{id}|{whom}", Bond(id, whom, Regard().plus(felt)))


REPUTATION = Hook[[Id, Id], Regard]()
"""Who, whom: what is added to their own dealings, by hearsay, faction or title."""


class Shifted(Event):
    who: Id
    whom: Id
    by: Regard
    why: str


def bounded(value: int, most: int = 100) -> int:
    return most if value > most else -most if value < -most else value


def bond(world: View, who: Id, whom: Id) -> Bond:
    """Their own dealings, without reputation."""
    return world.get(f"{who}|{whom}", Bond) or Bond(who, whom)


def regard(world: View, who: Id, whom: Id) -> Regard:
    felt = bond(world, who, whom).regard
    for more in REPUTATION(world, who, whom):
        felt = felt.plus(more)
    return felt


def shift(
    world: World,
    who: Id,
    whom: Id,
    why: str = "",
    *,
    trust: int = 0,
    fear: int = 0,
    liking: int = 0,
    debt: int = 0,
) -> None:
    """Change what `who` thinks of `whom`. `why` makes it a dated milestone, which `whom` may be shown."""
    if who == whom:
        return
    old, by = bond(world, who, whom), Regard(trust, fear, liking, debt)
    milestones = old.milestones
    if why:
        kept = [stone for stone in milestones if stone.text != why]
        if len(kept) >= _MILESTONES:
            kept.remove(min(kept, key=lambda stone: stone.size))
        milestones = (*kept, Milestone(world.now, why, abs(trust) + abs(fear) + abs(liking) + 10 * abs(debt)))
    world.put(f"{who}|{whom}", replace(old, regard=old.regard.plus(by), milestones=milestones))
    world.emit(Shifted(who, whom, by, why))


def meet(world: World, who: Id, whom: Id) -> None:
    world.put(f"{who}|{whom}", replace(bond(world, who, whom), met=world.now))


def since_meeting(world: View, who: Id, whom: Id) -> int | None:
    """Minutes since they last spoke, or None if they never have."""
    met = bond(world, who, whom).met
    return None if met is None else world.now - met
