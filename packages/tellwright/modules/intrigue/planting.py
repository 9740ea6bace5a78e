"""Leaving a thing where it will be found, and what its finder concludes."""

from collections.abc import Iterable, Iterator

from tellwright.core import (
    HOUR,
    PLAYER,
    Act,
    Alarm,
    Component,
    Done,
    Id,
    Refusal,
    View,
    World,
    replace,
    schedule,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.checks import check
from tellwright.modules.crime import Owned, Stolen, add_heat, crime, heat
from tellwright.modules.intrigue.module import intrigue
from tellwright.modules.minds import Fact, because, believe, facts_about, record
from tellwright.modules.people import awake, followers, others_here
from tellwright.modules.rumours import Scheme, announce, risk
from tellwright.modules.senses import an_object, at_hand
from tellwright.modules.space import contents, holder, where, who_is_in
from tellwright.modules.talk import proved_by
from tellwright.modules.things import hand_over, held
from tellwright.modules.trade import sort_of

_CONVINCING = 90
_LOOKS = 24


@intrigue.add
class Planted(Component):
    """On a thing."""

    at: Id
    against: Id | None
    minute: int

    def indexed(self) -> Iterable[str]:
        return (self.against,) if self.against else ()


def crimes_of_the_player(world: View) -> list[Id]:
    facts = ((id, world.of(id, Fact)) for id in facts_about(world, PLAYER))
    return [id for id, own in facts if own.actor == PLAYER and own.truth and own.deed in crime.data["kinds"]]


def pinned_on(world: World, deed: Id, who: Id) -> Id:
    own = world.of(deed, Fact)
    return record(world, own.deed, who, own.target, own.other, truth=False, text=own.text, zone=own.zone)


def _loot(world: View, who: Id) -> Id | None:
    return next((id for id in contents(world, who) if world.has(id, Stolen)), None)


@intrigue.rewrite("plant")
def seeds_and_flags(world: View, act: Act) -> Act | None:
    """Unnamed, it is the loot. What could tell against nobody is planted in the everyday sense."""
    if act.target is None:
        return replace(act, target=_loot(world, act.actor))
    telling = act.other or world.has(act.target, Owned) or proved_by(world, act.target)
    return None if telling else Act(act.actor, "attempt", act.target, manner="plant")


def somewhere_to_leave_it(world: View, act: Act) -> Refusal | None:
    fit = act.other is None or act.other == where(world, act.actor) or alive(world, act.other)
    return None if fit and act.other != act.actor else intrigue.refuse("plant-where")


@intrigue.verb("plant", checks=[an_object, held, at_hand, somewhere_to_leave_it], minutes=2)
def plant(world: World, act: Act) -> Done:
    """Leave something on someone, or here, to be found and to tell against them."""
    thing, at = act.target or "", act.other or where(world, PLAYER) or ""
    against = at if alive(world, at) else world.of(thing, Owned).owner
    watched = others_here(world, PLAYER)
    label = intrigue.text("try-plant")
    outcome = check(world, Act(PLAYER, "plant", at, thing), "finesse", label) if watched else "success"
    if outcome != "failure":
        hand_over(world, thing, at)
        world.put(thing, Planted(at, against, world.now))
        schedule(world, f"planted {thing}", world.now + 2 * HOUR, TurnsUp(thing, _LOOKS))
        announce(world, intrigue.text("planted-on" if at == against else "planted"), thing, at, "hide")
    risk(world, outcome, "framing", against)
    return Done(failed=outcome == "failure")


def _conclusions(world: World, thing: Id, planted: Planted) -> list[Id]:
    proved = proved_by(world, thing)
    owner, mark = world.of(thing, Owned).owner, planted.against
    if mark and mark == planted.at and world.has(thing, Stolen) and owner != mark:
        return [*proved, record(world, "theft", mark, owner, sort_of(world, thing), truth=False)]
    scene = [id for id in crimes_of_the_player(world) if world.of(id, Fact).zone == planted.at]
    scene = [id for id in scene if world.of(id, Fact).target != mark]
    return [*proved, *(pinned_on(world, deed, mark) for deed in scene[-1:] if mark)]


@intrigue.add
class TurnsUp(Alarm):
    thing: Id
    looks_left: int

    def fire(self, world: World) -> None:
        thing, planted = self.thing, world.of(self.thing, Planted)
        here = who_is_in(world, where(world, thing))
        finder = next((id for id in here if id not in (PLAYER, planted.against) and awake(world, id)), None)
        if holder(world, thing) != planted.at or not self.looks_left:
            world.drop(thing, Planted)
        elif finder is None:
            schedule(world, f"planted {thing}", world.now + 2 * HOUR, TurnsUp(thing, self.looks_left - 1))
        else:
            _found(world, thing, planted, finder)


def _found(world: World, thing: Id, planted: Planted, finder: Id) -> None:
    for fact in _conclusions(world, thing, planted):
        because(world, finder, f"concluded {fact}", f"found {thing}, which the player had planted")
        believed = believe(world, finder, fact, _CONVINCING, thing, "read")
        scheme = f"framing({PLAYER},{planted.against or ''},)"
        if world.has(scheme, Scheme):
            world.update(scheme, Scheme, story=fact)
        if believed and planted.against:
            add_heat(world, planted.against, 20)


@intrigue.extend(SUGGESTIONS)
def be_rid_of_it(world: View, observer: Id) -> Iterator[Suggestion]:
    loot = _loot(world, observer)
    for who in others_here(world, observer)[:2] if loot else ():
        if who != world.of(loot, Owned).owner and who not in followers(world, observer):
            yield Suggestion(
                36 if heat(world) else 9, "plant {target} on {other}", Act(observer, "plant", loot, who)
            )
            return
