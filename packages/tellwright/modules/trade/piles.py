"""Things that come by the dozen. A pile is one entity, which is split before an act and merged after it."""

from collections.abc import Iterator

from tellwright.core import (
    AUDIT,
    PLAYER,
    SETTLE,
    Act,
    Acting,
    Complaint,
    Component,
    Condition,
    Data,
    Effect,
    Event,
    Hook,
    Id,
    PersonId,
    Refusal,
    ThingId,
    View,
    World,
)
from tellwright.english import Noun, plural
from tellwright.modules.attempts import family
from tellwright.modules.basics import Name
from tellwright.modules.senses import Hidden, Known, Lamp
from tellwright.modules.space import Copy, Lid, contents, holder
from tellwright.modules.things import Equipped, Gave, Gift, hand_over, is_equipped
from tellwright.modules.trade.module import trade
from tellwright.modules.trade.money import Flowed, Purse

MOST_IN_A_PILE = 9999
_WHOLE = ("take", "drop", "put", "give", "steal")
_SINGLY = ("consume", "equip", "repair", "salvage")
_SPOILING = ("throw", "burn", "break", "tie")

MARKS = Hook[[Id], object]()
"""Whatever sets one of a sort apart, such as an owner or wear. Piles merge only if these are equal."""


@trade.add
class Pile(Component):
    one: Noun
    many: str
    count: int = 1


@trade.add
class Disturbed(Component):
    """On a pile that may now lie beside another of its sort."""


class Issued(Event):
    """A new thing was copied from an old one. Drop whatever you keep that was the old one's alone."""

    thing: Id


@trade.facet("thing")
class Counting(Data):
    count: int = 1
    """How many there are. Name just one of them."""
    plural: str = ""
    """Where adding an s would be wrong: "loaves of bread"."""

    def install(self, world: World, id: Id) -> None:
        make_countable(world, id, self.plural)
        recount(world, id, self.count)


def _plural(one: Noun) -> str:
    return plural(one.name) if one.number == "one" else f"lots of {one.name}"


def make_countable(world: World, id: Id, many: str = "") -> None:
    if not world.has(id, Pile):
        one = world.of(id, Name).noun
        world.put(id, Pile(one, many or _plural(one)))


def sort_of(world: View, thing: Id) -> Id:
    """The thing that the author wrote, of which this may be a copy."""
    return world.of(thing, Copy).of or thing


def count_of(world: View, thing: Id | None) -> int:
    pile = world.get(thing, Pile)
    return pile.count if pile else 1


def counted_noun(world: View, sort: Id, count: int) -> Noun:
    pile = world.get(sort, Pile)
    if pile is None:
        return world.of(sort, Name).noun
    return pile.one if count == 1 else Noun(pile.many, number="many", count=count)


def recount(world: World, thing: Id, count: int) -> None:
    world.update(thing, Pile, count=count)
    world.update(thing, Name, noun=counted_noun(world, thing, count))


def piles_of(world: View, sort: Id, keeper: Id) -> list[Id]:
    return [id for id in contents(world, keeper) if sort_of(world, id) == sort]


def stock_of(world: View, sort: Id, keeper: Id) -> int:
    return sum(count_of(world, id) for id in piles_of(world, sort, keeper))


def _copy(world: World, like: Id, count: int) -> Id:
    """Spent copies are used again, so that trading for ever does not grow the state."""
    sort = sort_of(world, like)
    spare = next((id for id in world.find(Copy, sort) if id != like and holder(world, id) is None), None)
    id = spare or world.spawn(sort, "thing")
    world.copy(like, id)
    world.put(id, Copy(sort))
    world.put(id, Disturbed())
    recount(world, id, count)
    return id


def split(world: World, thing: Id, count: int) -> None:
    """Leave just so many under this id. The rest stay beside them, as a pile of their own."""
    if world.has(thing, Pile):
        world.put(thing, Disturbed())
        if 0 < count < count_of(world, thing):
            world.drop(_copy(world, thing, count_of(world, thing) - count), Equipped)
            recount(world, thing, count)


def _retire(world: World, thing: Id) -> None:
    hand_over(world, thing, None)
    if world.has(thing, Copy):
        world.drop(f"{PLAYER}|{thing}", Known)


def issue(world: World, sort: Id, count: int, to: Id, why: str) -> Id:
    """Bring new things into the world, from a named source."""
    make_countable(world, sort)
    id = _copy(world, sort, count)
    for kind in (Hidden, Gift, Purse):
        world.drop(id, kind)
    if world.has(id, Lamp):
        world.put(id, Lamp())
    hand_over(world, id, to)
    world.emit(Issued(id))
    world.emit(Flowed(why, count, sort))
    return id


def spend(world: World, thing: Id, count: int, why: str) -> None:
    """Take some or all of a pile out of the world, through a named sink."""
    if count < count_of(world, thing):
        recount(world, thing, count_of(world, thing) - count)
    else:
        for inner in contents(world, thing):
            hand_over(world, inner, holder(world, thing))
        _retire(world, thing)
    world.emit(Flowed(why, -count, sort_of(world, thing)))


def spend_sort(world: World, sort: Id, count: int, keeper: Id, why: str) -> None:
    for id in piles_of(world, sort, keeper):
        if taken := min(count, count_of(world, id)):
            spend(world, id, taken, why)
            count -= taken


def portion(world: View, act: Act) -> tuple[Id | None, int]:
    """The thing that an act moves or uses up, and how many of it."""
    if (act.verb, act.manner) == ("attack", "throw"):
        return act.other, 1
    thing = act.other if act.verb in ("give", "bribe") else act.target
    if act.verb in _WHOLE:
        return thing, act.count or count_of(world, thing)
    lighting = act.verb == "use" and world.has(thing, Lamp)
    spoiling = act.verb == "attempt" and family(act.manner) in _SPOILING
    return (thing, 1) if lighting or spoiling or act.verb in (*_SINGLY, "bribe") else (None, 0)


def enough(world: View, thing: Id | None, count: int) -> Refusal | None:
    have = count_of(world, thing)
    return trade.refuse("too-few", have=have) if count > have else None


@trade.check(*_WHOLE)
def as_many_as_that(world: View, act: Act) -> Refusal | None:
    thing, count = portion(world, act)
    return enough(world, thing, count) if world.has(thing, Pile) else None


@trade.on(Acting)
def set_aside_what_is_meant(world: World, event: Acting) -> None:
    thing, count = portion(world, event.act)
    if thing:
        split(world, thing, count)
    elif event.act.verb == "unequip":
        split(world, event.act.target or "", 0)


@trade.on(Gave)
def a_gift_joins_the_pile(world: World, event: Gave) -> None:
    split(world, event.thing, 0)


def _marks(world: View, id: Id) -> list[object]:
    apart = is_equipped(world, id) or world.of(id, Lamp).lit or contents(world, id) or world.has(id, Lid)
    return [id if apart else None, world.get(id, Hidden), world.get(id, Gift), *MARKS(world, id)]


@trade.during(SETTLE)
def merge_piles(world: World) -> None:
    for id in world.ids(Disturbed):
        world.drop(id, Disturbed)
        sort, keeper = sort_of(world, id), holder(world, id)
        if keeper is None:
            _retire(world, id)
            continue
        alike = [pile for pile in piles_of(world, sort, keeper) if _marks(world, pile) == _marks(world, id)]
        if len(alike) > 1:
            # The author's own id is kept in play, since that is the one that effects name.
            kept = sort if sort in alike else id
            recount(world, kept, sum(count_of(world, pile) for pile in alike))
            for pile in alike:
                if pile != kept:
                    _retire(world, pile)


@trade.extend(AUDIT)
def piles_are_plain(world: View) -> Iterator[Complaint]:
    for id, pile in world.each(Pile):
        if not 1 <= pile.count <= MOST_IN_A_PILE:
            yield Complaint(id, f"a count runs from 1 to {MOST_IN_A_PILE}", ("count",))
        elif world.has(id, Purse):
            yield Complaint(id, "a thing with coins cannot also be counted, stocked or made", ("coins",))


@trade.add
class Carries(Condition):
    """Someone has at least so many of a thing."""

    thing: ThingId
    count: int = 1
    who: PersonId = PLAYER

    def holds(self, world: View) -> bool:
        return stock_of(world, self.thing, self.who) >= self.count


@trade.add
class Gain(Effect):
    """Someone gets new copies of a thing, or loses some if the count is negative."""

    thing: ThingId
    count: int = 1
    who: PersonId = PLAYER

    def apply(self, world: World) -> None:
        if self.count > 0:
            world.emit(Gave(None, self.who, issue(world, self.thing, self.count, self.who, "story")))
        else:
            spend_sort(world, self.thing, -self.count, self.who, "story")
