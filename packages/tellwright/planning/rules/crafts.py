"""Making things, taking them apart, and dressing up."""

from collections.abc import Iterator

from tellwright.core import Id, View
from tellwright.modules.basics import Name
from tellwright.modules.gear.crafting import Recipe
from tellwright.modules.gear.outfits import DressedAs, Outfit
from tellwright.modules.gear.salvaging import Salvage
from tellwright.modules.space import Zone
from tellwright.modules.space.places import Has
from tellwright.modules.things import portable
from tellwright.modules.things.holding import Wearing
from tellwright.modules.trade.piles import Carries
from tellwright.planning.goals import Sees, at
from tellwright.planning.means import Means, rule
from tellwright.planning.ways import ROLL, Goal, Way, doing, remote


def _to_hand(world: View, id: Id) -> Goal:
    return at(id) if world.has(id, Zone) else Has(id) if portable(world, id) else Sees(id)


def making(world: View, thing: Id) -> Iterator[Way]:
    for id in world.find(Recipe, thing):
        recipe = world.of(id, Recipe)
        parts = (Has(part) if count == 1 else Carries(part, count) for part, count in recipe.from_.items())
        needs = (*recipe.when, *parts, *(_to_hand(world, tool) for tool in recipe.with_))
        steps = doing("use", "make {words}", words=world.of(thing, Name).noun.a)
        yield Way(needs, steps, recipe.takes // 30 + (ROLL if recipe.check else 0))
    for id, whole in world.each(Salvage):
        if thing in whole.salvage:
            yield Way((Has(id),), doing("use", "salvage {target}", id), 5)


@rule(DressedAs)
def _dress(means: Means, goal: DressedAs) -> Iterator[Way]:
    yield Way(tuple(map(Wearing, means.world.of(goal.outfit, Outfit).pieces)))
    yield remote()
