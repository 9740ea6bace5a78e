"""Who fights whom, and how they go back to their lives afterwards."""

from collections.abc import Iterator

from tellwright.core import (
    HOUR,
    PLAYER,
    WORLD,
    Alarm,
    Component,
    Condition,
    Effect,
    Hook,
    Id,
    PersonId,
    View,
    World,
    schedule,
)
from tellwright.modules.basics import TRAITS
from tellwright.modules.bodies import Health, alive
from tellwright.modules.combat.module import combat
from tellwright.modules.people import awake, go_home, home_of
from tellwright.modules.senses import CONCEALED, Hidden
from tellwright.modules.space import pin, where, who_is_in

_COOLS_AFTER = 3 * HOUR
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


def rouse(world: World, who: Id) -> None:
    """Keep them here until things have been quiet for some hours."""
    if not world.has(who, Roused):
        world.put(who, Roused(home_of(world, who), where(world, who), is_hostile(world, who)))
        pin(world, who)
    schedule(world, f"cool {who}", world.now + _COOLS_AFTER, CoolOff(who))


def provoke(world: World, who: Id, against: Id = PLAYER, *, deadly: bool = False) -> None:
    """Set someone on the player, or two others on each other. Only a `deadly` feud ends in a death."""
    who, against = (against, who) if who == PLAYER else (who, against)
    if who == against or not alive(world, who) or not alive(world, against):
        return
    if against == PLAYER:
        rouse(world, who)
        world.put(who, Hostile(True))
        return
    for one, other in ((who, against), (against, who)):
        rouse(world, one)
        old = world.of(one, Feud)
        world.put(one, Feud(tuple(sorted({*old.against, other})), deadly or old.deadly))


def calm(world: World, who: Id, *, for_good: bool = True) -> None:
    """They stop fighting anyone. Unless it is `for_good`, one who is hostile by nature will be again."""
    world.drop(who, Hostile)
    for other in world.of(who, Feud).against:
        world.update(other, Feud, against=tuple(id for id in world.of(other, Feud).against if id != who))
    world.drop(who, Feud)
    if for_good and world.has(who, Roused):
        world.update(who, Roused, by_nature=False)


@combat.add
class CoolOff(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        who, roused = self.who, world.of(self.who, Roused)
        if alive(world, who) and (world.has(who, Bound) or who in foes(world)):
            rouse(world, who)
            return
        calm(world, who)
        world.drop(who, Roused)
        if not alive(world, who):
            return
        world.update(who, Health, now=world.of(who, Health).most)
        if roused.by_nature:
            world.put(who, Hostile(True))
        if where(world, who) == roused.at and who not in ALLIES(world):
            go_home(world, who, roused.home)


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


@combat.add
class Attacks(Effect):
    """Someone turns on the player, or on someone else. They cool off after three quiet hours."""

    who: PersonId
    against: PersonId = PLAYER
    for_good: bool = False
    """They never cool off towards the player. Against anyone else, they fight to the death."""

    def apply(self, world: World) -> None:
        provoke(world, self.who, self.against, deadly=self.for_good)
        if self.for_good and self.against == PLAYER and world.has(self.who, Roused):
            world.update(self.who, Roused, by_nature=True)


@combat.add
class Calm(Effect):
    """Someone stops being hostile."""

    who: PersonId

    def apply(self, world: World) -> None:
        calm(world, self.who)
