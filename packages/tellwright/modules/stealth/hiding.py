"""Who is hidden, and the roll that keeps them so.

One roll stands for as long as they keep still. Moving, handling things, or a guard's arrival takes another.
"""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Condition,
    Event,
    Hook,
    Id,
    Sign,
    View,
    World,
    cancel,
)
from tellwright.modules.basics import STATES, TENSION, TRAITS
from tellwright.modules.checks import Missed, check
from tellwright.modules.combat import allies, is_hostile
from tellwright.modules.crime import is_guard, off_limits
from tellwright.modules.minds import regard
from tellwright.modules.people import awake, followers, others_here
from tellwright.modules.senses import CONCEALED, Hidden, is_deaf, noun_for
from tellwright.modules.space import where, who_is_in
from tellwright.modules.stealth.module import stealth
from tellwright.scene import Outcome

CREEPING = "creep"
"""The manner of each `go` that a sneak is made of."""

_FOND = 20

FRIENDLY = Hook[[Id], bool]()
"""Yield True for someone who is on the player's side, whatever they feel."""


@stealth.add
class Hiding(Component):
    cover: Id | None = None
    seen_by: tuple[Id, ...] = ()
    tested: bool = False
    """A roll has been made for this place."""
    suspected_by: Id | None = None
    moving: bool = False
    tailing: bool = False
    """One roll has been made for the whole way."""

    def indexed(self) -> tuple[str, ...]:
        return ("hiding",)


class Stirred(Event):
    """Something that only the one who is told of it perceives."""

    key: str
    who: Id
    other: Id | None = None
    outcome: Outcome = "success"

    def sign(self, world: View) -> Sign:
        hid = self.key.startswith("hid")
        return Sign(
            stealth.text(self.key),
            self.who,
            self.other,
            reach="private",
            verb="hide" if hid else "",
            outcome=self.outcome,
            cue="hide" if hid else "",
            beat="routine" if hid else "tension",
        )


class Spotted(Event):
    who: Id
    by: Id

    def sign(self, world: View) -> Sign:
        return Sign(stealth.text("spotted"), self.by, self.who, reach="seen", beat="tension")


class Emerged(Event):
    who: Id
    key: str = "emerged"

    def sign(self, world: View) -> Sign:
        return Sign(stealth.text(self.key), self.who, reach="seen", cue="equip.cloth")


def is_hiding(world: View, who: Id) -> bool:
    return world.has(who, Hiding)


def friends(world: View, who: Id) -> tuple[Id, ...]:
    return (*followers(world, who), *allies(world)) if who == PLAYER else ()


def is_friendly(world: View, id: Id) -> bool:
    """Whether the player would go after them, or come in on them, openly."""
    fond = regard(world, id, PLAYER).liking >= _FOND or id in followers(world, PLAYER)
    return not is_hostile(world, id) and (fond or any(FRIENDLY(world, id)))


def among_friends(world: View, who: Id) -> bool:
    """There are people here, all of them friendly, and the player has every right to be with them."""
    present = watchers(world, who) if who == PLAYER else []
    return (
        bool(present)
        and all(is_friendly(world, id) for id in present)
        and not off_limits(world, where(world, who))
    )


def hearers(world: View, who: Id) -> list[Id]:
    return [id for id in watchers(world, who) if not is_deaf(world, id)]


def watchers(world: View, who: Id) -> list[Id]:
    """Those from whom there is any need to hide. People who live here keep secrets only from the player."""
    here = (id for id in who_is_in(world, where(world, who)) if id != who and PLAYER in (who, id))
    own_side = friends(world, who)
    return [id for id in here if awake(world, id) and id not in own_side and not world.has(id, Hidden)]


def unhide(world: World, who: Id) -> bool:
    was_hiding = is_hiding(world, who)
    world.drop(who, Hiding)
    cancel(world, f"look for {who}")
    return was_hiding


def emerge(world: World, who: Id) -> None:
    if unhide(world, who) and watchers(world, who):
        world.emit(Emerged(who))


def spot(world: World, who: Id, by: Id) -> None:
    unhide(world, who)
    world.interrupted |= PLAYER in (who, by)
    world.emit(Spotted(who, by))


def suspect(world: World, who: Id, watcher: Id) -> None:
    """It leaves a few minutes in which to act or slip away."""
    if watcher == PLAYER:
        world.emit(Stirred("watched", PLAYER))
    else:
        world.emit(Stirred("glimpsed" if is_deaf(world, watcher) else "suspicious", who, watcher))
        world.update(who, Hiding, suspected_by=watcher)
    world.interrupted = True


def keep_hidden(world: World, who: Id, label: str) -> Outcome:
    """Roll against whoever is here, if anyone is."""
    present = sorted(watchers(world, who), key=lambda id: not is_guard(world, id))
    if not present:
        return "success"
    act = Act(who, "hide", other=world.of(who, Hiding).cover, manner=label)
    outcome = check(world, act, "finesse", stealth.text(f"label-{label}"))
    world.update(who, Hiding, tested=True, seen_by=friends(world, who))
    if outcome == "failure":
        spot(world, who, present[0])
        world.emit(Missed(act))
    elif outcome == "cost":
        suspect(world, who, present[0])
    return outcome


@stealth.extend(CONCEALED)
def hiders(world: View, observer: Id, id: Id) -> Iterator[bool]:
    if row := world.get(id, Hiding):
        yield observer not in row.seen_by


@stealth.extend(TRAITS)
def hiding_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if is_hiding(world, id):
        yield "hiding"


@stealth.extend(STATES)
def where_they_hide(world: View, observer: Id, id: Id) -> Iterator[str]:
    if row := world.get(id, Hiding):
        yield f"hidden behind {noun_for(world, observer, row.cover).the}" if row.cover else "hidden"


@stealth.extend(TENSION)
def held_breath(world: View, observer: Id) -> Iterator[int]:
    if is_hiding(world, observer) and others_here(world, observer):
        yield 25


@stealth.add
class IsHiding(Condition, tag="hiding"):
    """The player is hidden."""

    def holds(self, world: View) -> bool:
        return is_hiding(world, PLAYER)
