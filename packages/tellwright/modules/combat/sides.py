"""Who fights whom."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    WORLD,
    Component,
    Condition,
    Hook,
    Id,
    PersonId,
    View,
)
from tellwright.modules.basics import TRAITS
from tellwright.modules.bodies import alive
from tellwright.modules.combat.module import combat
from tellwright.modules.people import awake
from tellwright.modules.senses import CONCEALED, Hidden
from tellwright.modules.space import where, who_is_in

_FEW = 10
"""Up to this many, asking where each hostile person is costs less than listing a zone."""

ALLIES = Hook[[], Id]()
"""Those who fight on the player's side when they are there. Yield a few, and never scan for them."""


@combat.facet("person")
class Hostile(Component):
    hostile: bool = False
    """They attack the player on sight."""

    def indexed(self) -> tuple[str, ...]:
        return ("hostile",) if self.hostile else ()


@combat.add
class Feud(Component):
    """A quarrel between two people of whom neither is the player. Both have a row."""

    against: tuple[Id, ...] = ()
    deadly: bool = False


@combat.add
class Fight(Component):
    """On the world, while the player is in one."""


@combat.add
class Roused(Component):
    """What a fight called someone away from."""

    home: Id | None
    """None if they were keeping to their routine."""
    at: Id | None
    """Where the fight left them. If the story has moved them since, they stay put."""
    by_nature: bool
    """They are hostile again once they have recovered."""


@combat.add
class Bound(Component):
    until: int


def is_hostile(world: View, who: Id | None) -> bool:
    row = world.get(who, Hostile)
    return row is not None and row.hostile


def _able(world: View, who: Id) -> bool:
    return awake(world, who) and not world.has(who, Hidden) and not world.has(who, Bound)


def _is_foe(world: View, who: Id, here: Id | None) -> bool:
    present = is_hostile(world, who) and where(world, who) == here
    return present and _able(world, who) and not any(CONCEALED(world, who, PLAYER))


def foes(world: View) -> list[Id]:
    """Those who are fighting the player here. Darkness does not stop them, but not noticing does."""
    hostile = world.find(Hostile, "hostile")
    if not hostile or not alive(world, PLAYER):
        return []
    here = where(world, PLAYER)
    return [
        id for id in (hostile if len(hostile) <= _FEW else who_is_in(world, here)) if _is_foe(world, id, here)
    ]


def allies(world: View) -> list[Id]:
    """Those who are here and fit to fight beside the player."""
    willing = (id for id in sorted(set(ALLIES(world))) if not is_hostile(world, id))
    return [id for id in willing if where(world, id) == where(world, PLAYER) and _able(world, id)]


def enemies(world: View, who: Id) -> list[Id]:
    """Whom they could strike at now."""
    if who == PLAYER:
        return foes(world)
    found: list[Id] = []
    if world.has(WORLD, Fight):
        if is_hostile(world, who):
            fighting = alive(world, PLAYER) and _is_foe(world, who, where(world, PLAYER))
            found = [PLAYER, *allies(world)] if fighting else []
        elif who in allies(world):
            found = foes(world)
    if feud := world.get(who, Feud):
        here = where(world, who)
        found += [id for id in feud.against if where(world, id) == here and _able(world, id)]
    return found


def friends(world: View, who: Id) -> list[Id]:
    """The others on their side of the player's fight."""
    side = foes(world) if is_hostile(world, who) else [PLAYER, *allies(world)]
    return [id for id in side if id != who] if who in side else []


def in_fight(world: View, who: Id = PLAYER) -> bool:
    return world.has(WORLD, Fight) if who == PLAYER else bool(enemies(world, who))


@combat.extend(TRAITS)
def hostility_shows(world: View, observer: Id, id: Id) -> Iterator[str]:
    if is_hostile(world, id) and _able(world, id):
        yield "hostile"


@combat.add
class IsHostile(Condition, tag="hostile"):
    """Someone would attack the player on sight."""

    who: PersonId

    def holds(self, world: View) -> bool:
        return is_hostile(world, self.who) and alive(world, self.who)
