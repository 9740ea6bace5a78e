"""Someone sets out to find someone else, does what they came for, and goes home."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal

from tellwright.core import (
    DAY,
    HOUR,
    PLAYER,
    Act,
    Alarm,
    Component,
    Duration,
    Effect,
    Effects,
    Id,
    PersonId,
    View,
    World,
    apply,
    cancel,
    perform,
    replace,
    schedule,
)
from tellwright.english import Noun, fill
from tellwright.modules.agency.module import agency
from tellwright.modules.bodies import alive
from tellwright.modules.combat import Bound, in_fight, is_beast, is_hostile
from tellwright.modules.minds import Fact, FactId, because
from tellwright.modules.people import DETAINED, Following, awake, go_home, home_of, passable, turn_aside
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import pin, walk, where
from tellwright.modules.talk import Speech, say

Purpose = Literal["warn", "report", "flee", "bargain", "collect", "avenge", "betray"]

MOST_ERRANDS = 8
_FURTHEST = 60
"""How many of the nearest zones someone will look in."""
_TRIES_AGAIN = 30
_LINGERS = 30


@agency.add
class Errand(Component):
    to: Purpose
    whom: Id = PLAYER
    why: str = ""
    fact: Id | None = None
    say: str = ""
    coins: int = 0
    then: Effects = ()
    until: int = 0
    home: Id | None = None
    """Where they set out from, unless they were keeping to a routine."""
    stage: Literal["waiting", "going", "done"] = "waiting"


DEEDS: dict[Purpose, Callable[[World, Id, Errand], None]] = {}
"""What is done on arrival. Each file adds its own."""
STILL_WANTED: dict[Purpose, Callable[[View, Id, Errand], bool]] = {}
"""Whether an errand that arose in play still has a point."""


def is_free(world: View, who: Id) -> bool:
    held = world.has(who, Following) or world.has(who, Bound) or is_hostile(world, who)
    return (
        who != PLAYER
        and alive(world, who)
        and not held
        and not is_beast(world, who)
        and bool(where(world, who))
    )


@agency.extend(DETAINED)
def in_no_state_to_walk_home(world: View, who: Id) -> Iterator[bool]:
    yield world.has(who, Bound) or in_fight(world, who)


def send(world: World, who: Id, errand: Errand, after: int = 1) -> bool:
    """Return whether they take it on. One that is not yet done keeps them from another."""
    old = world.get(who, Errand)
    if not is_free(world, who) or (old.stage != "done" if old else len(world.ids(Errand)) >= MOST_ERRANDS):
        return False
    errand = replace(errand, until=world.now + after + DAY)
    world.put(who, replace(errand, stage="going", home=old.home) if old else errand)
    schedule(world, f"errand {who}", world.now + after, NextStep(who))
    return True


def speak(world: World, who: Id, errand: Errand, key: str = "", **slots: Noun | str | int) -> None:
    lines = (errand.say,) if errand.say else agency.text(key or errand.to).tellings
    worded = tuple(fill(line, slots) for line in lines)
    say(world, who, Speech(worded, "react", verbatim=True, why=errand.why), errand.whom)


def pass_on(world: World, who: Id, errand: Errand) -> None:
    if world.has(errand.fact, Fact):
        perform(world, Act(who, "talk", errand.whom, errand.fact, "tell"))


def way_to(world: View, who: Id, whom: Id) -> list[Id] | None:
    ways = walk(world, where(world, who) or "", lambda exit: not passable(world, who, exit))
    goal = where(world, whom)
    return next((exits for zone, exits in islice(ways, _FURTHEST) if zone == goal), None)


def _finish(world: World, who: Id, errand: Errand) -> None:
    world.drop(who, Errand)
    cancel(world, f"errand {who}")
    if errand.stage != "waiting" and is_free(world, who):
        go_home(world, who, errand.home)


def _arrive(world: World, who: Id, errand: Errand) -> int:
    world.put(who, replace(errand, stage="done"))
    whom = "the player" if errand.whom == PLAYER else noun_for(world, who, errand.whom)
    because(world, who, fill(agency.data["did"][errand.to], {"whom": whom}), errand.why)
    DEEDS[errand.to](world, who, errand)
    apply(world, errand.then)
    world.interrupted |= errand.whom == PLAYER and errand.to not in ("flee", "betray")
    return HOUR if errand.to == "flee" else _LINGERS


def _step(world: World, who: Id, errand: Errand) -> int:
    """Do one thing, and return the minutes until the next."""
    if not awake(world, who) or (in_fight(world, who) and errand.to != "flee"):
        return _TRIES_AGAIN
    if errand.stage == "waiting":
        errand = replace(errand, stage="going", home=home_of(world, who))
        turn_aside(world, who)
        world.put(who, errand)
        pin(world, who)
    if (
        errand.to == "flee"
        or errand.whom == who
        or (sees(world, who, errand.whom) and awake(world, errand.whom))
    ):
        return _arrive(world, who, errand)
    exits = way_to(world, who, errand.whom)
    return (perform(world, Act(who, "go", exits[0])).minutes if exits else 0) or _TRIES_AGAIN


@agency.add
class NextStep(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        who, errand = self.who, world.of(self.who, Errand)
        wanted = errand.say or errand.to not in STILL_WANTED or STILL_WANTED[errand.to](world, who, errand)
        able = is_free(world, who) and alive(world, errand.whom) and world.now <= errand.until
        if errand.stage == "done" or not (wanted and able):
            _finish(world, who, errand)
        else:
            schedule(world, f"errand {who}", world.now + _step(world, who, errand), self)


@agency.add
class Send(Effect, tag="errand"):
    """Someone sets out to warn, report, flee, bargain, collect, avenge or betray."""

    who: PersonId
    to: Purpose
    whom: PersonId = PLAYER
    fact: FactId | None = None
    """What they pass on."""
    say: str = ""
    coins: int = 0
    """What they ask, to bargain or collect."""
    after: Duration = 1
    then: Effects = ()

    def apply(self, world: World) -> None:
        why = agency.text("authored").text
        send(
            world,
            self.who,
            Errand(self.to, self.whom, why, self.fact, self.say, self.coins, self.then),
            self.after,
        )
