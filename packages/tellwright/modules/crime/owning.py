"""Who owns what, and what becomes of a thing that is stolen."""

from collections.abc import Iterator, Sequence

from tellwright.core import (
    BUILD,
    HOUR,
    PLAYER,
    Act,
    Alarm,
    Component,
    Condition,
    Event,
    Id,
    PersonId,
    Refusal,
    ThingId,
    View,
    World,
    derived,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.attempts import Tried
from tellwright.modules.basics import FEATURES, TRAITS
from tellwright.modules.bodies import alive
from tellwright.modules.crime.crimes import UNRECOGNISED, Record, commit, onlookers
from tellwright.modules.crime.infamy import add_heat
from tellwright.modules.crime.module import crime
from tellwright.modules.minds import Fact, believe, believes, record, shift
from tellwright.modules.senses import known, noun_for
from tellwright.modules.space import carries, contents, holder
from tellwright.modules.talk import Speech, say
from tellwright.modules.things import Gave, Gift, Taken, portable
from tellwright.modules.trade import MARKS, PRICE, Issued, Shop, Traded, sort_of

_TIME_TO_MISS = 2 * HOUR
_FENCES_CUT = 40
_SPOILT = ("burnt", "broken", "thrown-broken")


@crime.facet("thing", "zone")
class Owned(Component):
    owner: PersonId | None = None
    """What starts inside it is theirs too, unless it has an owner of its own."""


@crime.add
class Stolen(Component):
    thief: Id
    missed: bool = False
    """Its owner knows that it is gone, so honest merchants have heard of it."""
    source: Id | None = None
    """Where it was taken from."""


class Stole(Event):
    thief: Id
    thing: Id
    owner: Id
    seen_by: tuple[Id, ...]


class LossNoticed(Event):
    """An owner has missed something. `fact` says that someone took it, and not who."""

    owner: Id
    thing: Id
    fact: Id


class Returned(Event):
    giver: Id
    owner: Id
    thing: Id


def owner_of(world: View, thing: Id | None) -> Id | None:
    """The living person who owns it, or else who has it."""
    owner, keeper = world.of(thing, Owned).owner, holder(world, thing)
    return next((who for who in (owner, keeper) if alive(world, who)), None)


def anothers(world: View, who: Id, thing: Id | None) -> bool:
    """Whether taking it would be a new theft."""
    owner = world.of(thing, Owned).owner
    stolen = world.get(thing, Stolen)
    return owner not in (None, who) and alive(world, owner) and not (stolen and stolen.thief == who)


@crime.during(BUILD)
def own_what_is_inside(world: World) -> None:
    def claim(outer: Id, owner: Id | None) -> None:
        for id in contents(world, outer):
            if not world.has(id, Owned):
                world.put(id, Owned(owner))
                claim(id, owner)

    for id, owned in world.each(Owned):
        claim(id, owned.owner)


def theft(world: World, thief: Id, thing: Id, owner: Id, seen_by: Sequence[Id], source: Id | None) -> None:
    """Call it once the thing has changed hands."""
    world.put(thing, Owned(owner))
    world.put(thing, Stolen(thief, owner in seen_by, source))
    world.drop(thing, Gift)
    if owner not in seen_by:
        schedule(world, f"miss {thing}", world.now + _TIME_TO_MISS, Miss(thing))
    world.emit(Stole(thief, thing, owner, tuple(seen_by)))
    commit(world, "theft", thief, owner, seen_by, sort_of(world, thing))


@crime.add
class Miss(Alarm):
    thing: Id

    def fire(self, world: World) -> None:
        owner, sort = world.of(self.thing, Owned).owner, sort_of(world, self.thing)
        if owner and owner != PLAYER and alive(world, owner) and world.has(self.thing, Stolen):
            world.update(self.thing, Stolen, missed=True)
            fact = record(world, "theft", None, owner, sort)
            believe(world, owner, fact)
            world.emit(LossNoticed(owner, self.thing, fact))


@crime.on(Taken)
def taking_what_is_owned(world: World, event: Taken) -> None:
    owner = world.of(event.thing, Owned).owner
    if owner == event.actor:
        world.drop(event.thing, Stolen)
    elif (
        owner and anothers(world, event.actor, event.thing) and not carries(world, event.actor, event.source)
    ):
        theft(world, event.actor, event.thing, owner, onlookers(world, event.actor), event.source)


@crime.on(Tried)
def spoiling_what_is_owned(world: World, event: Tried) -> None:
    actor, thing = event.act.actor, event.act.target
    if event.key in _SPOILT and thing and anothers(world, actor, thing):
        commit(world, "damage", actor, owner_of(world, thing), onlookers(world, actor), sort_of(world, thing))


def _give_back(world: World, giver: Id, owner: Id, thing: Id) -> None:
    """It settles the charge, and some of the grudge."""
    world.drop(thing, Stolen)
    world.drop(thing, Gift)
    before, sort = world.of(giver, Record), sort_of(world, thing)
    standing, untold = (
        tuple(charge for charge in some if (charge.kind, charge.thing) != ("theft", sort))
        for some in (before.charges, before.untold)
    )
    if (after := Record(standing, untold)) != before:
        world.put(giver, after)
        add_heat(world, giver, (len(standing) - len(before.charges)) * crime.data["kinds"]["theft"]["heat"])
    # Less than a theft costs, and nothing for a thief who was never found out, so that it cannot be farmed.
    shift(world, owner, giver, liking=10 * (after != before))
    world.emit(Returned(giver, owner, thing))
    say(world, owner, Speech(crime.text("returned").tellings, "react"), giver)


@crime.on(Gave)
def a_gift_changes_hands(world: World, event: Gave) -> None:
    owner = world.of(event.thing, Owned).owner
    if event.giver and event.receiver == owner and world.has(event.thing, Stolen):
        _give_back(world, event.giver, event.receiver, event.thing)
    elif event.giver in (None, owner):
        _disown(world, event.thing)


def _disown(world: World, thing: Id) -> None:
    world.drop(thing, Owned)
    world.drop(thing, Stolen)


@crime.on(Traded)
def a_sale_changes_hands(world: World, event: Traded) -> None:
    _disown(world, event.thing)


@crime.on(Issued)
def new_things_are_clean(world: World, event: Issued) -> None:
    _disown(world, event.thing)


@crime.extend(MARKS)
def stolen_piles_stay_apart(world: View, thing: Id) -> Iterator[object]:
    yield world.of(thing, Owned).owner, world.has(thing, Stolen)


@crime.check("sell")
def honest_dealing(world: View, act: Act) -> Refusal | None:
    stolen, owner = world.get(act.target, Stolen), world.of(act.target, Owned).owner
    if stolen and owner == act.other:
        return crime.refuse("their-own")
    return (
        crime.refuse("too-hot") if stolen and stolen.missed and not world.of(act.other, Shop).fence else None
    )


@crime.extend(PRICE)
def a_fence_takes_a_cut(world: View, merchant: Id, customer: Id, thing: Id) -> Iterator[tuple[str, int]]:
    if world.has(thing, Stolen) and world.of(merchant, Shop).fence:
        yield crime.text("no-questions").text, _FENCES_CUT
    known_thief = _knows_for_a_thief(world, merchant, customer) and not world.of(merchant, Shop).fence
    if known_thief and not any(UNRECOGNISED(world, merchant, customer)):
        yield crime.text("known-thief").text, 30


@derived
def _knows_for_a_thief(world: View, who: Id, thief: Id) -> bool:
    thefts = (fact for fact in world.find(Fact, "deed theft") if world.of(fact, Fact).actor == thief)
    return any(believes(world, who, fact) for fact in thefts)


@crime.extend(TRAITS)
def plainly_someones(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Owned) and world.kind(id) == "thing":
        stolen = world.get(id, Stolen)
        if stolen and stolen.thief == observer:
            yield "stolen"
        elif world.of(id, Owned).owner not in (None, observer):
            yield "owned"


@crime.extend(FEATURES)
def whose_it_is(world: View, observer: Id, id: Id) -> Iterator[str]:
    owner = world.of(id, Owned).owner
    if owner and owner != observer and portable(world, id) and not alive(world, holder(world, id)):
        slots = {"it": noun_for(world, observer, id), "owner": noun_for(world, observer, owner)}
        yield fill(crime.text("belongs" if known(world, observer, owner) else "someones").text, slots)


@crime.add
class SeenStealing(Condition):
    """Someone has seen the player steal, or has been told of it."""

    by: PersonId

    def holds(self, world: View) -> bool:
        return _knows_for_a_thief(world, self.by, PLAYER)


@crime.add
class IsStolen(Condition, tag="stolen"):
    """A thing has been stolen, and neither returned nor sold."""

    thing: ThingId

    def holds(self, world: View) -> bool:
        return world.has(self.thing, Stolen)
