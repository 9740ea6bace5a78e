"""Who and what a story may use, and the drawing of a cast."""

from collections.abc import Iterable
from itertools import islice

from tellwright.core import PLAYER, Component, Data, Id, View
from tellwright.modules.arcs.history import History
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.patterns import Arc, Licence, Role
from tellwright.modules.basics import Name, tagged
from tellwright.modules.bodies import alive
from tellwright.modules.channels import resident, sociable
from tellwright.modules.combat import helpless, is_hostile
from tellwright.modules.crime import off_limits
from tellwright.modules.economy import Commodity, Market, market_of
from tellwright.modules.factions import Faction, known_factions, members
from tellwright.modules.fronts import Arisen, Front, aware, running
from tellwright.modules.people import current_slot, followers, passable
from tellwright.modules.senses import Hidden
from tellwright.modules.space import Exit, Zone, contents, regulars, walk, where, who_is_in
from tellwright.modules.talk import voice_of
from tellwright.modules.trade import Shop

_NEAREST = 30
_FEWEST_PEOPLE, _FEWEST_PLACES = 4, 3
Cast = dict[str, Id]


@arcs.add
class Staging(Component):
    """How far a running arc has got."""

    cast: Cast = {}
    pending: tuple[str, ...] = ()
    """Beats whose time is set."""
    jobs: dict[Id, str] = {}
    """Each open job, with its beat."""
    used: tuple[str, ...] = ()
    """Roles that a beat has used, and that can no longer be recast."""
    beaten: tuple[str, ...] = ()
    """Roles that the player was asked to stop, and did. The story can go on without them."""


class Company(Data):
    """All that could be cast now."""

    people: tuple[Id, ...]
    places: tuple[Id, ...]
    goods: dict[Id, tuple[Id, ...]]
    """Each with those who sell it."""
    fronts: dict[Id, tuple[Id, ...]]
    """Each with those who oppose it."""
    factions: dict[Id, tuple[Id, ...]]
    """Each with its members."""

    @property
    def enough(self) -> bool:
        """With fewer there is nobody left to tell the story, and nowhere for it to go."""
        return len(self.people) >= _FEWEST_PEOPLE and len(self.places) >= _FEWEST_PLACES

    def holders(self, id: Id) -> tuple[Id, ...]:
        return self.goods.get(id) or self.fronts.get(id) or self.factions.get(id, ())

    def pool(self, kind: str) -> Iterable[Id]:
        pools = {"person": self.people, "place": self.places, "good": self.goods, "front": self.fronts}
        return pools.get(kind, self.factions)


def _reachable(world: View) -> list[Id]:
    def usable(exit: Id) -> bool:
        way = world.of(exit, Exit).way
        barred = world.has(way.door, Hidden) or world.find(Faction, f"closed {way.to}")
        return not barred and not passable(world, PLAYER, exit)

    zones = (zone for zone, _ in islice(walk(world, where(world, PLAYER) or "", usable), _NEAREST))
    return sorted(zone for zone in zones if world.has(zone, Zone) and not tagged(world, zone, "secret"))


def _presentable(world: View, who: Id) -> bool:
    if not (sociable(world, who) and alive(world, who)) or helpless(world, who) or not resident(who):
        return False
    slot = current_slot(world, who)
    unseen = world.has(who, Hidden) or tagged(world, who, "secret") or (slot is not None and slot.secret)
    return not unseen and voice_of(world, who).age != "child" and world.of(who, Name).noun.number == "one"


def _public(world: View, zone: Id) -> bool:
    safe = not any(is_hostile(world, who) and alive(world, who) for who in who_is_in(world, zone))
    return safe and world.of(zone, Zone).light != "dark" and not off_limits(world, zone)


def _frequented(world: View, zone: Id) -> bool:
    """A street, a shop or a place with company, rather than somebody's attic."""
    visitors = {*regulars(world, zone), *who_is_in(world, zone)} - {PLAYER}
    shop = any(world.of(who, Shop).merchant for who in who_is_in(world, zone))
    return world.of(zone, Zone).outdoors or shop or len(visitors) > 2


def _goods(world: View, people: list[Id]) -> dict[Id, tuple[Id, ...]]:
    sellers: dict[Id, dict[Id, None]] = {}
    for who in (who for who in people if world.of(who, Shop).merchant):
        traded = world.of(market_of(world, where(world, who)), Market).goods
        for thing in contents(world, who):
            if (good := world.of(thing, Commodity).good) and good in traded:
                sellers.setdefault(good, {})[who] = None
    return {good: tuple(sellers[good]) for good in sorted(sellers)}


def _fronts(world: View, people: list[Id]) -> dict[Id, tuple[Id, ...]]:
    """Those that somebody is behind, since a story can do nothing about a flood."""
    found = {}
    for id in running(world):
        front = world.of(id, Front)
        opponents = tuple(who for who in front.opposed_by if who in people)
        driven = any(alive(world, who) for who in front.cast)
        if driven and opponents and aware(world, id) and not world.has(id, Arisen):
            found[id] = opponents
    return found


def _factions(world: View, people: list[Id]) -> dict[Id, tuple[Id, ...]]:
    """Those that the player has heard of, since a story would give away any other."""
    present = {id: tuple(who for who in members(world, id) if who in people) for id in known_factions(world)}
    return {id: found for id, found in present.items() if found}


def company(world: View) -> Company:
    zones = _reachable(world)
    taken = {*world.one(Licence).spare, *followers(world, PLAYER)}
    taken |= {who for id in running(world) for who in world.of(id, Front).cast}
    taken |= {id for _, staging in world.each(Staging) for id in staging.cast.values()}
    about = (who for zone in zones for who in who_is_in(world, zone))
    people = sorted(who for who in about if who not in taken and _presentable(world, who))
    places = tuple(zone for zone in zones if _public(world, zone))
    if len(frequented := tuple(zone for zone in places if _frequented(world, zone))) >= _FEWEST_PLACES:
        places = frequented
    goods = {id: sellers for id, sellers in _goods(world, people).items() if id not in taken}
    fronts = {id: opponents for id, opponents in _fronts(world, people).items() if id not in taken}
    return Company(tuple(people), places, goods, fronts, _factions(world, people))


def draw(
    world: View, among: Company, role: Role, cast: Cast, *key: str | int, unlike: tuple[Id, ...] = ()
) -> Id | None:
    """One who fits and has no other role: by choice not in `unlike`, the last story or the cast's homes."""
    fitting = among.holders(cast.get(role.of, "")) if role.of else among.pool(role.kind)
    free = [id for id in fitting if id not in cast.values()]
    homes = [where(world, id) for id in cast.values() if world.kind(id) == "person"]
    lately = [id for past in world.one(History).past[-1:] for id in past.cast]
    for avoided in (homes, unlike, lately):
        free = [id for id in free if id not in avoided] or free
    return free[world.chance(len(free), "cast", *key)] if free else None


def cast_of(
    world: View, arc: Arc, among: Company, *, recast: bool, unlike: tuple[Id, ...] = ()
) -> Cast | None:
    """Every role but the arc's own newcomers and props. With `recast`, a dead `entry` is replaced."""
    roles = {name: role for name, role in arc.roles.items() if not role.own}
    cast = {
        name: role.entry
        for name, role in roles.items()
        if role.entry and world.kind(role.entry) and (role.kind != "person" or alive(world, role.entry))
    }
    for name in sorted(roles.keys() - cast.keys(), key=lambda one: (*_turn_to_draw(roles[one]), one)):
        drawn = draw(world, among, roles[name], cast, arc.title, name, world.now, unlike=unlike)
        if drawn is None or (roles[name].entry and not recast):
            return None
        cast[name] = drawn
    return cast


def _turn_to_draw(role: Role) -> tuple[bool, bool, bool]:
    """Goods, fronts and factions first, then the people who go with them, then others, and places last."""
    return role.kind == "place", role.kind == "person", not role.of
