"""Lets each ability be typed by its name."""

import re
from collections.abc import Iterator

from tellwright.core import (
    AUDIT,
    BUILD,
    WORLD,
    Complaint,
    View,
    World,
)
from tellwright.modules.abilities.knacks import Ability
from tellwright.modules.abilities.module import abilities
from tellwright.modules.basics import About
from tellwright.scene import Phrase


def _spelt(ability: Ability) -> str:
    return "_".join(re.findall(r"\w+(?:'\w+)?", ability.name.lower()))


@abilities.during(BUILD)
def let_them_be_typed(world: World) -> None:
    phrases = [
        Phrase("invoke", f"{opening}{_spelt(ability)} [on|at|against|for] [<target:person>]", id)
        for id, ability in world.each(Ability)
        for opening in ("use|cast|invoke|try|do|perform|unleash [my|a|the] ", "")
        if _spelt(ability)
    ]
    phrases += [
        Phrase("invoke", f"give|fix|deal <target:person> [with] [my|a|the] {_spelt(ability)}", id)
        for id, ability in world.each(Ability)
        if _spelt(ability) and ability.hostile
    ]
    if phrases:
        world.update(WORLD, About, phrases=(*world.one(About).phrases, *phrases))


@abilities.extend(AUDIT)
def names_can_be_typed(world: View) -> Iterator[Complaint]:
    for id, ability in world.each(Ability):
        if not _spelt(ability):
            yield Complaint(id, "the name needs a word in it, so that it can be typed", ("name",))
