"""Refuses recipes and salvage that would make things, or money, from nothing."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from tellwright.core import AUDIT, Complaint, Id, View
from tellwright.modules.gear.crafting import Recipe
from tellwright.modules.gear.module import gear
from tellwright.modules.gear.salvaging import Salvage, parts_of
from tellwright.modules.trade import Worth
from tellwright.modules.trade.piles import MOST_IN_A_PILE


def _worth(world: View, counts: dict[Id, int]) -> int:
    return sum(world.of(sort, Worth).price * count for sort, count in counts.items())


def _countable(*counts: int) -> bool:
    return bool(counts) and all(1 <= count <= MOST_IN_A_PILE for count in counts)


def _loops(world: View) -> Iterator[Complaint]:
    order = TopologicalSorter[Id]()
    for _, recipe in world.each(Recipe):
        order.add(recipe.makes, *recipe.from_)
    for id, row in world.each(Salvage):
        for part in row.salvage:
            order.add(part, id)
    try:
        order.prepare()
    except CycleError as error:
        loop = error.args[1]
        yield Complaint(loop[0], f"recipes and salvage go round in a loop: {' to '.join(loop)}")


@gear.extend(AUDIT)
def nothing_from_nothing(world: View) -> Iterator[Complaint]:
    recipes = world.each(Recipe)
    faulty = [
        id for id, recipe in recipes if not (_countable(recipe.count) and _countable(*recipe.from_.values()))
    ]
    for id in faulty:
        yield Complaint(id, f"a recipe uses and makes from 1 to {MOST_IN_A_PILE} of each thing", ("from",))
    for id, row in world.each(Salvage):
        if world.find(Recipe, id):
            yield Complaint(
                id, "a recipe makes this, so it gives half its materials; remove 'salvage'", ("salvage",)
            )
        elif not _countable(*row.salvage.values()):
            yield Complaint(id, f"salvage gives from 1 to {MOST_IN_A_PILE} of each thing", ("salvage",))
    if faulty:
        return
    for sort in sorted({*world.ids(Salvage), *(recipe.makes for _, recipe in recipes)}):
        price, parts = world.of(sort, Worth).price, _worth(world, parts_of(world, sort))
        if 0 < price < parts:
            yield Complaint(
                sort,
                f"its parts are worth {parts}, so it could be bought and broken up at a profit",
                ("price",),
            )
    yield from _loops(world)
