"""Taking things apart, for less than went into them."""

from collections.abc import Iterable, Iterator

from tellwright.core import (
    BUILD,
    Act,
    Component,
    Id,
    Refusal,
    ThingId,
    View,
    World,
)
from tellwright.english import listing
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.gear.crafting import Recipe, known_recipes, some
from tellwright.modules.gear.mending import at_leisure
from tellwright.modules.gear.module import gear
from tellwright.modules.gear.reports import Worked
from tellwright.modules.senses import an_object
from tellwright.modules.things import Wearable, held_or_takeable, pick_up_first
from tellwright.modules.trade import (
    issue,
    make_countable,
    piles_of,
    sort_of,
    spend,
    stock_of,
)


@gear.facet("thing")
class Salvage(Component):
    salvage: dict[ThingId, int] = {}
    """What taking it apart gives. What a recipe makes gives half of its materials, and needs none of this."""


def parts_of(world: View, sort: Id) -> dict[Id, int]:
    """The least that any recipe would allow, so that no way of making it turns one material into another."""
    recipes = [world.of(id, Recipe) for id in world.find(Recipe, sort)]
    if not recipes:
        return world.of(sort, Salvage).salvage
    halves = {
        part: min((recipe.from_.get(part, 0) + 1) // 2 // recipe.count for recipe in recipes)
        for part in recipes[0].from_
    }
    return {part: count for part, count in halves.items() if count}


@gear.during(BUILD)
def count_the_parts(world: World) -> None:
    for _, row in world.each(Salvage):
        for sort in row.salvage:
            make_countable(world, sort)


@gear.rewrite("attempt")
def to_take_apart(world: View, act: Act) -> Act | None:
    if act.manner != "salvage" or act.target is None:
        return None
    verb = "salvage" if parts_of(world, sort_of(world, act.target)) else "attempt"
    return Act(act.actor, verb, act.target, manner=act.manner)


def has_parts(world: View, act: Act) -> Refusal | None:
    return None if parts_of(world, sort_of(world, act.target or "")) else gear.refuse("no-parts")


@gear.verb("salvage", checks=[an_object, held_or_takeable, at_leisure, has_parts], minutes=15)
def salvage(world: World, act: Act) -> None:
    """Take something apart for its materials."""
    thing = act.target or ""
    if not pick_up_first(world, act):
        return
    parts = parts_of(world, sort_of(world, thing))
    for sort, count in parts.items():
        issue(world, sort, count, act.actor, "salvage")
    world.emit(Worked("salvaged", "salvage", act.actor, thing, text=listing(some(world, parts))))
    spend(world, thing, 1, "salvage")


@gear.extend(SUGGESTIONS)
def things_to_take_apart(world: View, observer: Id) -> Iterator[Suggestion]:
    for sort, row in world.each(Salvage):
        for thing in piles_of(world, sort, observer):
            if not world.has(thing, Wearable) and _is_wanted(world, observer, row.salvage):
                yield Suggestion(34, "salvage {target}", Act(observer, "salvage", thing))


def _is_wanted(world: View, who: Id, parts: Iterable[Id]) -> bool:
    recipes = known_recipes(world, who)
    return any(stock_of(world, part, who) < recipe.from_.get(part, 0) for part in parts for recipe in recipes)
