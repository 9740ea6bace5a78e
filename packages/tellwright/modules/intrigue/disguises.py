"""What is done in a disguise is put down to the disguise, until someone sees through it."""

from collections.abc import Iterator
from typing import Annotated

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Acting,
    Component,
    Condition,
    Id,
    Ref,
    Refusal,
    View,
    World,
    replace,
)
from tellwright.english import read_noun
from tellwright.modules.basics import STATES, SUGGESTIONS, Suggestion
from tellwright.modules.checks import check
from tellwright.modules.crime import (
    UNRECOGNISED,
    Charge,
    Crime,
    bring_charges,
    heat,
    onlookers,
)
from tellwright.modules.factions import PASSES_FOR, faction_of
from tellwright.modules.intrigue.module import intrigue
from tellwright.modules.minds import Fact, because, believe, bond, feel, make, record, shift
from tellwright.modules.people import followers
from tellwright.modules.rumours import Scheme, announce
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import carries
from tellwright.modules.talk import Speech, say
from tellwright.modules.things import Donned, is_equipped

_CLOSE = 40
_MOST_KEPT = 12
_FACE_TO_FACE = ("talk", "persuade", "intimidate", "deceive", "bribe", "buy", "sell")
Model = Annotated[str, Ref("faction", "person")]


@intrigue.facet("thing", key="disguise")
class Disguise(Component):
    """Worn, it hides who the player is."""

    as_: Model | None = None
    """Whom the wearer is taken for."""
    looks: str = ""
    """What a witness describes: "a grey monk"."""


@intrigue.add
class Guise(Component):
    """On a disguise: what it has been used for, and who is wise to it."""

    deeds: tuple[Id, ...] = ()
    wise: tuple[Id, ...] = ()
    tested: dict[Id, int] = {}
    """When each person last had a close look."""


def worn(world: View) -> Id | None:
    return next(
        (id for id in world.ids(Disguise) if is_equipped(world, id) and carries(world, PLAYER, id)), None
    )


@intrigue.rewrite("equip", "unequip")
def whichever_disguise(world: View, act: Act) -> Act | None:
    if act.manner != "disguise":
        return None
    carried = (id for id in world.ids(Disguise) if carries(world, act.actor, id))
    thing = worn(world) or next(carried, None)
    return Act(act.actor, act.verb, thing) if thing else None


def no_disguise(world: View, act: Act) -> Refusal:
    """Had there been one, the act would have been rewritten to name it."""
    return intrigue.refuse("no-disguise")


@intrigue.verb("unequip", manner="disguise", checks=[no_disguise])
def drop_the_disguise(world: World, act: Act) -> None:
    """Take off your disguise."""


@intrigue.verb("equip", manner="disguise", checks=[no_disguise])
def disguise_oneself(world: World, act: Act) -> None:
    """Put on a disguise that you carry."""


def _fooled(world: View, who: Id, thing: Id) -> bool:
    felt = bond(world, who, PLAYER).regard
    close = max(felt.liking, felt.trust) >= _CLOSE or who in followers(world, PLAYER)
    return not close and who not in (*world.of(thing, Guise).wise, world.of(thing, Disguise).as_)


@intrigue.extend(UNRECOGNISED)
def a_stranger_to_them(world: View, witness: Id, culprit: Id) -> Iterator[bool]:
    if culprit == PLAYER and (thing := worn(world)):
        yield _fooled(world, witness, thing)


@intrigue.extend(PASSES_FOR)
def dressed_the_part(world: View) -> Iterator[Id]:
    if (thing := worn(world)) and (faction := faction_of(world, world.of(thing, Disguise).as_)):
        yield faction


def _as_described(world: World, thing: Id, deed: Id) -> Id:
    """The deed as those who were fooled tell it."""
    own, disguise = world.of(deed, Fact), world.of(thing, Disguise)
    if world.kind(disguise.as_) == "person":
        return record(world, own.deed, disguise.as_, own.target, own.other, truth=False, text=own.text)
    looks = read_noun(disguise.looks).a if disguise.looks else intrigue.text("someone-in").text
    looks = looks.replace("{it}", noun_for(world, PLAYER, thing).a)
    about = tuple(id for id in (*own.about, disguise.as_) if id and id != PLAYER)
    told = replace(own, text=own.text.replace("{Actor}", looks), actor=disguise.as_, about=about, shames=())
    return make(world, f"{own.deed}({thing},{own.target},{own.other})", replace(told, truth=not disguise.as_))


@intrigue.on(Crime)
def blame_the_disguise(world: World, event: Crime) -> None:
    if not event.fooled or (thing := worn(world)) is None:
        return
    deeds = dict.fromkeys((*world.of(thing, Guise).deeds, event.fact))
    world.update(thing, Guise, deeds=tuple(deeds)[-_MOST_KEPT:])
    described = _as_described(world, thing, event.fact)
    for who in event.fooled:
        believe(world, who, described, 85, how="saw")
        feel(world, who, "angry" if who == event.victim else "wary")
    if seen := [who for who in event.fooled if sees(world, PLAYER, who)]:
        announce(world, intrigue.text("not-recognised"), seen[0], thing)


def _wise_up(world: World, thing: Id, who: Id) -> None:
    wise = world.of(thing, Guise).wise
    world.update(thing, Guise, wise=(*(id for id in wise if id != who), who)[-4 * _MOST_KEPT :])


def _unmask(world: World, thing: Id, who: Id, why: str) -> None:
    because(world, who, "saw through the player's disguise", why)
    _wise_up(world, thing, who)
    fact = record(world, "imposture", PLAYER, world.of(thing, Disguise).as_)
    world.put(fact, Scheme())
    deeds = [id for id in world.of(thing, Guise).deeds if world.has(id, Fact)]
    for deed in (fact, *deeds):
        believe(world, who, deed)
    known = ((id, world.of(id, Fact)) for id in deeds)
    charges = (Charge(own.deed, own.target, own.other, (who,), id, own.zone, world.now) for id, own in known)
    bring_charges(world, PLAYER, charges)
    announce(world, intrigue.text("seen-through"), who, cue="ui.failure")
    world.update(thing, Guise, deeds=())
    shift(world, who, PLAYER, intrigue.text("unmasked").text, trust=-25)
    say(world, who, Speech(intrigue.text("unmasked").tellings, "react", emotion="cold", why=why))
    world.interrupted = True


@intrigue.on(Acting)
def a_close_look(world: World, event: Acting) -> None:
    act = event.act
    who = act.other if act.verb in ("buy", "sell") else act.target
    if act.actor != PLAYER or act.verb not in _FACE_TO_FACE or not who or (thing := worn(world)) is None:
        return
    tested = {id: minute for id, minute in world.of(thing, Guise).tested.items() if world.now - minute < DAY}
    if who in tested or not _fooled(world, who, thing):
        return
    world.update(thing, Guise, tested={**tested, who: world.now})
    model = faction_of(world, world.of(thing, Disguise).as_)
    difficulty = (
        (bond(world, who, PLAYER).met is not None) + bool(model and faction_of(world, who) == model) - 1
    )
    if check(world, Act(PLAYER, "pose", who), "charm", intrigue.text("try-pose"), difficulty) == "failure":
        _unmask(world, thing, who, "the roll missed")


@intrigue.on(Donned)
def changing_in_company(world: World, event: Donned) -> None:
    if event.actor != PLAYER or not world.has(event.thing, Disguise):
        return
    watchers = [who for who in onlookers(world, PLAYER) if who not in followers(world, PLAYER)]
    for who in watchers:
        if world.of(event.thing, Guise).deeds and _fooled(world, who, event.thing):
            _unmask(world, event.thing, who, "saw it put on or taken off")
        _wise_up(world, event.thing, who)
    if event.verb == "equip":
        seen = any(sees(world, PLAYER, who) for who in watchers)
        announce(world, intrigue.text("seen-changing" if seen else "disguised"), cue="hide")


@intrigue.extend(STATES)
def a_disguise_shows_to_its_wearer(world: View, observer: Id, id: Id) -> Iterator[str]:
    if id == observer == PLAYER and worn(world):
        yield intrigue.text("in-disguise").text


@intrigue.extend(SUGGESTIONS)
def a_reason_to_dress_up(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in world.ids(Disguise):
        if carries(world, observer, id) and not world.has(id, Guise) and not worn(world):
            yield Suggestion(50 if heat(world) else 24, "wear {target}", Act(observer, "equip", id))


@intrigue.add
class Disguised(Condition):
    """The player is in disguise."""

    as_: Model | None = None

    def holds(self, world: View) -> bool:
        thing = worn(world)
        return thing is not None and self.as_ in (None, world.of(thing, Disguise).as_)
