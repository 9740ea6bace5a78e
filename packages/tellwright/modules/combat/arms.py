"""Weapons, armour, and what in the surroundings can hurt."""

from collections.abc import Iterator

from tellwright.core import Component, Id, Label, View, World
from tellwright.english import fill
from tellwright.modules.basics import FEATURES, TRAITS
from tellwright.modules.checks import Approach, Stats, stat_for
from tellwright.modules.combat.module import combat
from tellwright.modules.space import contents
from tellwright.modules.things import Wearable, is_equipped

_RANGED = ("bow", "gun", "energy")


@combat.facet("thing", key="weapon")
class Weapon(Component):
    damage: int = 2
    kind: Label = "blunt"
    """blade, blunt, bow, gun or energy. The last three shoot, and a blade may be used with finesse."""
    reach: bool = False
    """It strikes to and from the back line, as a spear does."""
    inflicts: Label = ""
    """A status that a clean hit gives."""

    @property
    def ranged(self) -> bool:
        return self.kind in _RANGED

    def install(self, world: World, id: Id) -> None:
        world.put(id, self)
        world.put(id, Wearable("hand"))


@combat.facet("thing", key="armour")
class Armour(Component):
    protects: int = 1
    """Taken off every hit while it is worn. A hit always does at least 1."""

    def install(self, world: World, id: Id) -> None:
        world.put(id, self)
        world.put(id, world.of(id, Wearable))


@combat.facet("thing", key="hazard")
class Hazard(Component):
    """Something that people can be shoved into."""

    damage: int = 3
    inflicts: Label = ""
    """A status that it gives."""


def weapon_of(world: View, who: Id) -> Id | None:
    """The one that they wield, or else the best that they carry."""
    arms = [id for id in contents(world, who) if world.has(id, Weapon)]
    return max(arms, key=lambda id: (is_equipped(world, id), world.of(id, Weapon).damage), default=None)


def shoots(world: View, weapon: Id | None) -> bool:
    return world.of(weapon, Weapon).ranged


def reaches(world: View, weapon: Id | None) -> bool:
    """Whether it strikes to and from the back line."""
    return shoots(world, weapon) or world.of(weapon, Weapon).reach


def best_of(world: View, who: Id, *approaches: Approach) -> Approach:
    stats = world.of(who, Stats)
    return max(approaches, key=lambda approach: stats.value(stat_for(world, approach)))


def approach_with(world: View, who: Id, weapon: Id | None) -> Approach:
    if shoots(world, weapon):
        return "finesse"
    return best_of(world, who, "force", "finesse") if world.of(weapon, Weapon).kind == "blade" else "force"


@combat.extend(TRAITS)
def arms_show(world: View, observer: Id, id: Id) -> Iterator[str]:
    if weapon := world.get(id, Weapon):
        yield from ("weapon", "ranged") if weapon.ranged else ("weapon",)
    elif world.has(id, Armour):
        yield "armour"
    elif world.has(id, Hazard):
        yield "hazard"


@combat.extend(FEATURES)
def what_it_is_good_for(world: View, observer: Id, id: Id) -> Iterator[str]:
    if weapon := world.get(id, Weapon):
        key = "about-ranged" if weapon.ranged else "about-reach" if weapon.reach else "about-weapon"
        yield fill(combat.text(key).text, {"amount": weapon.damage})
    if armour := world.get(id, Armour):
        yield fill(combat.text("about-armour").text, {"amount": armour.protects})
