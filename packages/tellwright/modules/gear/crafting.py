"""Making things by recipe."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

from tellwright.core import (
    BUILD,
    PLAYER,
    Act,
    Component,
    Conditions,
    Done,
    Duration,
    Id,
    Ref,
    Refusal,
    ThingId,
    View,
    World,
    holds,
    replace,
)
from tellwright.english import listing
from tellwright.modules.attempts import family
from tellwright.modules.basics import SUGGESTIONS, Name, Suggestion
from tellwright.modules.checks import Approach, Missed, check
from tellwright.modules.gear.history import note_history
from tellwright.modules.gear.mending import at_leisure
from tellwright.modules.gear.module import gear
from tellwright.modules.gear.reports import Worked
from tellwright.modules.gear.wear import is_broken, wear_down
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import Copy
from tellwright.modules.trade import (
    Worth,
    counted_noun,
    issue,
    make_countable,
    sort_of,
    spend_sort,
    stock_of,
)
from tellwright.scene import Page, Part

gear.section("recipes", "recipe")


@gear.facet("recipe", always=True)
class Recipe(Component):
    makes: ThingId
    from_: dict[ThingId, int]
    """What it uses up, and how many of each."""
    count: int = 1
    with_: tuple[Annotated[str, Ref("thing", "zone")], ...] = ()
    """Tools, fixtures or a zone that must be to hand."""
    takes: Duration = 30
    check: Approach | None = None
    """With a roll, a cost doubles the time and a miss spoils one of the materials."""
    when: Conditions = ()
    """The player knows it only while these hold."""

    def indexed(self) -> Iterable[str]:
        return (self.makes,)


def some(world: View, counts: dict[Id, int]) -> list[str]:
    return [counted_noun(world, sort, count).a for sort, count in counts.items()]


def known_recipes(world: View, who: Id) -> list[Recipe]:
    return [recipe for _, recipe in world.each(Recipe) if who != PLAYER or holds(world, recipe.when)]


def _tool(world: View, who: Id, sort: Id) -> Id | None:
    return next(
        (id for id in (sort, *world.find(Copy, sort)) if sees(world, who, id) and not is_broken(world, id)),
        None,
    )


def _lacking(world: View, who: Id, recipe: Recipe) -> list[str]:
    short = {sort: count - stock_of(world, sort, who) for sort, count in recipe.from_.items()}
    tools = (noun_for(world, who, id).a for id in recipe.with_ if not _tool(world, who, id))
    return [*some(world, {sort: count for sort, count in short.items() if count > 0}), *tools]


def _meant(world: View, act: Act) -> Recipe | None:
    words = {
        form
        for word in re.findall(r"\w{3,}", act.words.casefold())
        for form in (word, word.removesuffix("s"), word.removesuffix("es"))
    } - {"the"}

    def fit(recipe: Recipe) -> int:
        names = {
            *world.of(recipe.makes, Name).indexed(),
            *counted_noun(world, recipe.makes, 1).name.casefold().split(),
        }
        sort = act.target and sort_of(world, act.target)
        # One cooks the oats, as well as the porridge.
        return 9 if sort == recipe.makes else len(words & names) + (sort in recipe.from_)

    named = [recipe for recipe in known_recipes(world, act.actor) if fit(recipe)]
    return min(
        named, key=lambda recipe: (-fit(recipe), len(_lacking(world, act.actor, recipe))), default=None
    )


@gear.rewrite("attempt")
def to_make_by_recipe(world: View, act: Act) -> Act | None:
    if family(act.manner) == "make" and world.ids(Recipe) and (recipe := _meant(world, act)):
        return Act(act.actor, "craft", words=counted_noun(world, recipe.makes, 1).name)
    return None


def makeable(world: View, act: Act) -> Refusal | None:
    recipe = _meant(world, act)
    if recipe is None:
        return gear.refuse("no-recipe")
    lacking = _lacking(world, act.actor, recipe)
    return gear.refuse("lacking", lacking=listing(lacking)) if lacking else None


@gear.verb("craft", checks=[at_leisure, makeable])
def craft(world: World, act: Act) -> Done:
    """Make something. /recipes lists what you know how to make."""
    recipe, who = _meant(world, act), act.actor
    assert recipe is not None
    tried = replace(act, target=recipe.makes)
    outcome = check(world, tried, recipe.check, gear.text("label-craft")) if recipe.check else "success"
    for tool in recipe.with_:
        wear_down(world, _tool(world, who, tool))
    if outcome == "failure":
        spoilt = {min(recipe.from_, key=lambda sort: world.of(sort, Worth).price): 1}
        spend_sort(world, next(iter(spoilt)), 1, who, "crafting")
        world.emit(Worked("spoilt", "craft", who, None, text=listing(some(world, spoilt)), outcome=outcome))
        world.emit(Missed(act))
        return Done(failed=True, minutes=recipe.takes)
    for sort, count in recipe.from_.items():
        spend_sort(world, sort, count, who, "crafting")
    made = issue(world, recipe.makes, recipe.count, who, "crafting")
    note_history(world, made, "made", who)
    world.emit(Worked("made", "craft", who, made, text=listing(some(world, recipe.from_)), outcome=outcome))
    return Done(minutes=recipe.takes * (2 if outcome == "cost" else 1))


@gear.during(BUILD)
def count_the_materials(world: World) -> None:
    for _, recipe in world.each(Recipe):
        for sort in (recipe.makes, *recipe.from_):
            make_countable(world, sort)


@gear.extend(SUGGESTIONS)
def things_to_make(world: View, observer: Id) -> Iterator[Suggestion]:
    for recipe in known_recipes(world, observer):
        if not stock_of(world, recipe.makes, observer) and not _lacking(world, observer, recipe):
            noun = counted_noun(world, recipe.makes, 1)
            yield Suggestion(36, f"craft {noun.a}", Act(observer, "craft", words=noun.name))


@gear.page("recipes")
def recipes(world: View, rest: str) -> Page:
    """What you know how to make, and what you lack for it."""
    rows = []
    for recipe in known_recipes(world, PLAYER):
        needs = [*some(world, recipe.from_), *(noun_for(world, PLAYER, id).a for id in recipe.with_)]
        lacking = _lacking(world, PLAYER, recipe)
        state = f"lacking {listing(lacking)}" if lacking else "ready"
        rows.append((counted_noun(world, recipe.makes, recipe.count).a, listing(needs), state))
    return Page("Recipes", (Part(rows=tuple(rows)) if rows else Part(text=(gear.text("no-recipes").text,)),))
