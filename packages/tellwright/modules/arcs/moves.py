"""The closed set of things that a story does to the world. None takes away what the pack wrote."""

from collections.abc import Callable

from tellwright.core import DAY, PLAYER, Alarm, Id, Kind, View, World, schedule
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.patterns import Deed, Move
from tellwright.modules.bodies import alive
from tellwright.modules.channels import set_down
from tellwright.modules.combat import calm
from tellwright.modules.economy import Market, district_of, plenty, strain
from tellwright.modules.economy.routes import Disrupt, Reopen, Supply
from tellwright.modules.factions import adjust, relate
from tellwright.modules.fronts import Front, Progress, coming, filled, tick
from tellwright.modules.minds import Fact, Forgotten, believe, make, shift
from tellwright.modules.people import relocate, unfollow
from tellwright.modules.senses import Hidden
from tellwright.modules.space import carries, contents, move, where

_CUT = 40
_SHORTAGE_LASTS = _RUMOUR_LASTS = 4 * DAY


def _put(world: World, id: Id, to: Id | None, by: int = 0) -> None:
    """The dead lie where they fell, and what the player has picked up stays theirs."""
    if carries(world, PLAYER, id) or (world.kind(id) == "person" and not alive(world, id)):
        return
    world.drop(id, Hidden)
    if world.kind(id) != "person":
        set_down(world, id, to)
        return
    unfollow(world, id)
    calm(world, id)
    # Whatever they were given may be needed yet.
    for thing in contents(world, id) if to is None else ():
        move(world, thing, where(world, id))
    relocate(world, id, to)


def _hide(world: World, id: Id, to: Id | None, by: int) -> None:
    if not carries(world, PLAYER, id) and (world.kind(id) != "person" or alive(world, id)):
        world.put(id, Hidden())
        (move if world.kind(id) == "person" else set_down)(world, id, to)


def _regard(world: World, id: Id, to: Id | None, by: int) -> None:
    shift(world, id, to or PLAYER, "", trust=by, liking=by)


def _holding(world: View, good: Id) -> dict[Id, int]:
    """The markets that hold it, each with its usual stock."""
    return {id: market.goods[good].stock for id, market in world.each(Market) if good in market.goods}


def _shortage(world: World, id: Id, to: Id | None, by: int) -> None:
    for market, usual in _holding(world, id).items():
        Supply(id, -(usual * plenty(world, market, id) * _CUT // 10_000), (market,)).apply(world)
        Disrupt(market, (id,), _CUT, _SHORTAGE_LASTS, f"arc {market} {id}").apply(world)


def _relief(world: World, id: Id, to: Id | None, by: int) -> None:
    for market, usual in _holding(world, id).items():
        Reopen(f"arc {market} {id}").apply(world)
        Supply(id, usual * max(0, min(_CUT, 100 - plenty(world, market, id))) // 100, (market,)).apply(world)


def _tick(world: World, id: Id, to: Id | None, by: int) -> None:
    """The last clock is the author's alone to hasten, and no clock is ever filled."""
    portent = coming(world, id)
    last = world.of(id, Progress).passed + 1 >= len(world.of(id, Front).portents)
    if portent and (by < 0 or (not last and filled(world, id) + by < portent.segments)):
        tick(world, id, by)


def _standing(world: World, id: Id, to: Id | None, by: int) -> None:
    if to:
        relate(world, id, to, by)
    else:
        adjust(world, id, standing=by)


_MOVES: dict[Deed, Callable[[World, Id, Id | None, int], None]] = {
    "put": _put,
    "hide": _hide,
    "remove": _put,
    "regard": _regard,
    "shortage": _shortage,
    "relief": _relief,
    "tick": _tick,
    "standing": _standing,
    "safety": lambda world, id, to, by: strain(world, district_of(world, id), "safety", by),
}


def make_move(world: World, step: Move, cast: dict[str, Id]) -> None:
    _MOVES[step.do](world, cast[step.role], cast.get(step.to), step.by)


def start_rumour(world: World, teller: Id, text: str, about: tuple[Id, ...]) -> None:
    fact = Fact(text, about, truth=None, weight=40, deed="story", zone=where(world, teller))
    id = make(world, world.spawn("story", "fact"), fact)
    believe(world, teller, id)
    schedule(world, id, world.now + _RUMOUR_LASTS, OldNews(id))


@arcs.add
class OldNews(Alarm):
    """A story's rumour would otherwise still be going round long after the story had shown it false."""

    fact: Id

    def fire(self, world: World) -> None:
        if world.has(self.fact, Fact):
            world.emit(Forgotten(self.fact))
            world.drop(self.fact, Fact)
            world.drop(self.fact, Kind)


def send_off(world: World, id: Id) -> None:
    _put(world, id, None)
