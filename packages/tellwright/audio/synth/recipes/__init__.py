"""Every recipe of the core soundpack, a module for each family of sounds."""

from ..book import Recipe
from . import (
    bells,
    combat,
    doors,
    elements,
    indoors,
    interface,
    machines,
    magic,
    music,
    offstage,
    outdoors,
    steps,
    things,
    wildlife,
    works,
)


def catalogue() -> list[Recipe]:
    effects = (steps, doors, things, works, elements, bells, combat, magic, machines, interface)
    backgrounds = (wildlife, offstage, outdoors, indoors)
    sounds = [recipe for module in (*effects, *backgrounds) for recipe in module.BOOK.recipes]
    return sounds + [music.recipe(name, score) for name, score in music.scores().items()]
