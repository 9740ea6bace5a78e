"""A crime is known to those who saw it. It brings heat only once one of them has told."""

from collections.abc import Iterable, Iterator, Sequence

from tellwright.core import (
    PLAYER,
    Alarm,
    Component,
    Data,
    Event,
    Hook,
    Id,
    Sign,
    View,
    World,
    cancel,
    replace,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.basics import tagged
from tellwright.modules.bodies import alive
from tellwright.modules.combat import Roused, is_beast, is_hostile
from tellwright.modules.crime.infamy import Heat, add_heat, heat
from tellwright.modules.crime.module import crime
from tellwright.modules.minds import believe, feel, record, regard, shift
from tellwright.modules.people import awake
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import where, who_is_in
from tellwright.modules.talk import Speech, say
from tellwright.modules.trade import Shop

_TIME_TO_TELL = 30
_MOST_KEPT = 12
_SILENCING = 50

SILENCED = Hook[[Id, Id], bool]()
"""Witness, culprit: yield True if they will keep it to themselves."""
UNRECOGNISED = Hook[[Id, Id], bool]()
"""Witness, culprit: yield True if they see someone, and cannot tell who."""


@crime.facet("person")
class Guard(Component):
    guard: bool = False
    """They uphold the law: what they see is reported at once, and they stop anyone who is wanted."""

    def indexed(self) -> tuple[str, ...]:
        return ("guard",) if self.guard else ()


class Crime(Event):
    """It is emitted whether or not anyone saw it, so only `witnesses` may act on it."""

    kind: str
    """theft, assault, killing, breaking-in, trespass, damage or resisting."""
    culprit: Id
    victim: Id | None
    witnesses: tuple[Id, ...]
    thing: Id | None = None
    zone: Id | None = None
    fact: Id = ""
    fooled: tuple[Id, ...] = ()
    """They saw it, and did not recognise the culprit. They are not among the witnesses."""


class Charge(Data):
    kind: str
    victim: Id | None
    thing: Id | None
    witnesses: tuple[Id, ...]
    fact: Id
    zone: Id | None
    minute: int


@crime.add
class Record(Component):
    """On a culprit: what has been reported and not yet answered for, and what may yet be reported."""

    charges: tuple[Charge, ...] = ()
    untold: tuple[Charge, ...] = ()


class Reported(Event):
    culprit: Id
    charge: Charge
    by: Id


class Exposed(Event):
    """Someone has drawn every eye, and cannot stay hidden."""

    who: Id


class Observed(Event):
    culprit: Id
    witness: Id
    others: int

    def sign(self, world: View) -> Sign:
        wording = crime.text("seen-by-many" if self.others else "seen")
        return Sign(wording, self.culprit, self.witness, reach="private", kind="seen", beat="tension")


def charges(world: View, who: Id = PLAYER) -> tuple[Charge, ...]:
    """What they are wanted for. All but a killing lapses once the heat is off."""
    standing = world.of(who, Record).charges
    return standing if not standing or heat(world, who) else tuple(c for c in standing if c.kind == "killing")


def pardon(world: World, who: Id) -> None:
    world.drop(who, Record)
    world.drop(who, Heat)
    cancel(world, f"report {who}")


def is_guard(world: View, who: Id | None) -> bool:
    return world.has(who, Guard) and world.of(who, Guard).guard


def onlookers(world: View, who: Id) -> list[Id]:
    """Those who can see them now."""
    here = who_is_in(world, where(world, who))
    return [id for id in here if id != who and awake(world, id) and sees(world, id, who)]


def _react(world: World, event: Crime, witness: Id) -> None:
    usual = crime.data["kinds"][event.kind]
    wronged = witness == event.victim
    believe(world, witness, event.fact)
    if witness == PLAYER or (not wronged and any(SILENCED(world, witness, event.culprit))):
        return
    size = usual["heat"] if wronged else usual["heat"] // 2
    slots = {"victim": noun_for(world, PLAYER, event.victim or witness)}
    why = fill(usual["suffered" if wronged else "saw"], slots) if event.culprit == PLAYER else ""
    shift(world, witness, event.culprit, why, trust=-size, liking=-size, fear=usual.get("fear", 0))
    feel(world, witness, "angry" if wronged else "afraid" if "fear" in usual else "wary", 20 + size)


def _protest(world: World, event: Crime) -> None:
    if noticed := [id for id in event.witnesses if sees(world, event.culprit, id)]:
        if event.kind not in ("assault", "resisting"):
            first = event.victim if event.victim and event.victim in noticed else noticed[0]
            world.emit(Observed(event.culprit, first, len(noticed) - 1))
        world.interrupted |= PLAYER in (event.culprit, event.victim)
    speaker = _willing(world, event.culprit, sorted(event.witnesses, key=lambda id: id != event.victim))
    lines = crime.data["kinds"][event.kind].get("own" if speaker == event.victim else "protest")
    if speaker and lines and not any(is_guard(world, id) for id in event.witnesses):
        say(world, speaker, Speech(tuple(lines), "react", emotion="angry"), event.culprit)


def commit(
    world: World,
    kind: str,
    culprit: Id,
    victim: Id | None,
    seen_by: Sequence[Id],
    thing: Id | None = None,
    *,
    quietly: bool = False,
) -> None:
    """Make something a crime, with all that follows for those who saw it. `quietly` spares the outcry."""
    usual, zone = crime.data["kinds"][kind], where(world, culprit)
    witnesses = tuple(sorted({id for id in seen_by if id != culprit and not is_beast(world, id)}))
    fooled = tuple(id for id in witnesses if any(UNRECOGNISED(world, id, culprit)))
    witnesses = tuple(id for id in witnesses if id not in fooled)
    fact = record(world, kind, culprit, victim, thing, text=usual.get("fact", ""), zone=zone)
    event = Crime(kind, culprit, victim, witnesses, thing, zone, fact, fooled)
    for witness in witnesses:
        _react(world, event, witness)
    if not quietly:
        _protest(world, event)
    world.emit(event)
    if witnesses:
        _await_a_report(world, culprit, Charge(kind, victim, thing, witnesses, fact, zone, world.now))


def _await_a_report(world: World, culprit: Id, charge: Charge) -> None:
    """What was done to one thing is one charge, however often it comes to light."""

    def same(other: Charge) -> bool:
        return charge.thing is not None and other.fact == charge.fact

    if any(map(same, charges(world, culprit))):
        return
    untold = world.of(culprit, Record).untold
    if earlier := next(filter(same, untold), None):
        charge = replace(earlier, witnesses=tuple(sorted({*earlier.witnesses, *charge.witnesses})))
    others = (other for other in untold if not same(other))
    world.update(culprit, Record, untold=(*others, charge)[-_MOST_KEPT:])
    Report(culprit).fire(world)


def bring_charges(world: World, culprit: Id, more: Iterable[Charge]) -> None:
    """For old crimes that have only now come out. Each is reported as soon as one of its witnesses will."""
    known = {charge.fact for charge in charges(world, culprit)}
    fresh = (charge for charge in more if charge.fact not in known)
    world.update(culprit, Record, untold=(*world.of(culprit, Record).untold, *fresh)[-_MOST_KEPT:])
    Report(culprit).fire(world)


def _willing(world: View, culprit: Id, witnesses: Iterable[Id]) -> Id | None:
    """The first of them who would speak up."""
    able = (id for id in witnesses if id != PLAYER and alive(world, id))
    return next((id for id in able if not any(SILENCED(world, id, culprit))), None)


def _informer(world: View, culprit: Id, charge: Charge) -> Id | None:
    guards = [id for id in charge.witnesses if is_guard(world, id)]
    others = charge.witnesses if world.now >= charge.minute + _TIME_TO_TELL else ()
    return _willing(world, culprit, (*guards, *others))


@crime.add
class Report(Alarm):
    culprit: Id

    def fire(self, world: World) -> None:
        who, untold = self.culprit, world.of(self.culprit, Record).untold
        told = [(charge, by) for charge in untold if (by := _informer(world, who, charge))]
        waiting = [c for c in untold if world.now < c.minute + _TIME_TO_TELL and c not in dict(told)]
        world.put(who, Record((*charges(world, who), *dict(told))[-_MOST_KEPT:], tuple(waiting)))
        if waiting:
            schedule(world, f"report {who}", min(c.minute for c in waiting) + _TIME_TO_TELL, self)
        for charge, by in told:
            add_heat(world, who, crime.data["kinds"][charge.kind]["heat"])
            world.emit(Reported(who, charge, by))


@crime.extend(SILENCED)
def friends_and_the_frightened(world: View, witness: Id, culprit: Id) -> Iterator[bool]:
    felt = regard(world, witness, culprit)
    yield not is_guard(world, witness) and max(felt.fear, felt.liking) >= _SILENCING


@crime.extend(SILENCED)
def crooks_do_not_go_to_the_law(world: View, witness: Id, culprit: Id) -> Iterator[bool]:
    roused = world.get(witness, Roused)
    fierce = roused.by_nature if roused else is_hostile(world, witness)
    crook = world.of(witness, Shop).fence or tagged(world, witness, "outlaw") or fierce
    yield crook and not is_guard(world, witness)
