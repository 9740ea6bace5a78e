"""How far the player has got with someone, by each way of working on them."""

from typing import Literal

from tellwright.core import DAY, PLAYER, Component, Condition, Data, Id, PersonId, View, World, replace
from tellwright.modules.minds import regard, shift
from tellwright.modules.talk.module import talk

Way = Literal["persuade", "intimidate", "deceive", "bribe", "blackmail"]
Lever = Literal["persuade", "intimidate", "deceive", "bribe", "blackmail", "trust"]

COMPELLING: tuple[Lever, ...] = ("persuade", "intimidate", "bribe", "blackmail")
"""The ways that can make someone do what they would rather not."""
CONFIDING = 40
_MOST_GOODWILL = 10


@talk.facet("person")
class Resistance(Component):
    stubborn: int = 0
    """Taken from every roll to sway them."""
    usual_bribe: int = 5
    """What they would think a fair bribe."""


class Attempt(Data, omit_defaults=True):
    minute: int = -DAY
    won: bool = False
    ever_won: bool = False
    misses: int = 0
    coins: int = 0
    """Offered in vain, or paid and not yet used up."""


@talk.add
class Pressed(Component):
    """On the person whom the player has worked on."""

    attempts: dict[str, Attempt] = {}
    goodwill: int = 0
    """All the liking that mere talk has earned."""


def attempt(world: View, who: Id, way: str) -> Attempt:
    """The last try in this way, of which only the history remains after a day."""
    last = world.of(who, Pressed).attempts.get(way, Attempt())
    return last if world.now - last.minute < DAY else Attempt(ever_won=last.ever_won, misses=last.misses)


def note_attempt(world: World, who: Id, way: str, tried: Attempt) -> None:
    world.update(who, Pressed, attempts={**world.of(who, Pressed).attempts, way: tried})


def lever(world: View, who: Id, asker: Id, levers: tuple[Lever, ...], price: int = 0) -> str:
    """Which of these has worked on them, if any. A price is a bribe of at least that much."""
    if "trust" in levers and regard(world, who, asker).trust >= CONFIDING:
        return "trust"
    ways = [*levers, *(["bribe"] if price else [])] if asker == PLAYER else []
    won = (way for way in ways if attempt(world, who, way).won)
    return next((way for way in won if way != "bribe" or attempt(world, who, way).coins >= price), "")


def spend_bribe(world: World, who: Id, price: int) -> None:
    paid = attempt(world, who, "bribe")
    note_attempt(world, who, "bribe", replace(paid, coins=max(0, paid.coins - price)))


def warm_to(world: World, who: Id, liking: int) -> None:
    """Liking won by words alone. There is only so much of it, however the words are varied or repeated."""
    earned = world.of(who, Pressed).goodwill
    if liking > 0:
        liking = min(liking, _MOST_GOODWILL - earned)
        world.update(who, Pressed, goodwill=earned + liking)
    if liking:
        shift(world, who, PLAYER, liking=liking)


@talk.add
class IsSwayed(Condition, tag="swayed"):
    """The player has at some time won someone over, in any way or in one of these."""

    who: PersonId
    by: tuple[Way, ...] = ()

    def holds(self, world: View) -> bool:
        tried = world.of(self.who, Pressed).attempts
        return any(last.ever_won for way, last in tried.items() if not self.by or way in self.by)
