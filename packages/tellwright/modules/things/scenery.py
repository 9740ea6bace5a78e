"""Things that are only a description, and what a player means by going through one or opening it."""

import re

from tellwright.core import Act, Data, Id, Kind, View, World, replace
from tellwright.english import read_noun, sentences
from tellwright.modules.basics import Looks, Name, Passages, Tags, prose, tagged
from tellwright.modules.people import CameFrom
from tellwright.modules.senses import sees
from tellwright.modules.space import Exit, exits, move, where
from tellwright.modules.things.module import things
from tellwright.modules.things.searching import findable


@things.facet("zone")
class Scenery(Data):
    scenery: dict[str, Passages] = {}
    """Fixed things that need only a description, each under its name and any aliases: "eel barrel, tub"."""

    def install(self, world: World, id: Id) -> None:
        for names, description in self.scenery.items():
            name, *aliases = (part.strip() for part in names.split(","))
            thing = f"{id}/{name}"
            world.put(thing, Kind("thing"))
            world.put(thing, Name(read_noun(name), tuple(aliases)))
            world.put(thing, Looks(description))
            world.put(thing, Tags(("scenery",)))
            move(world, thing, id)


def _nouns(world: View, id: Id) -> set[str]:
    name = world.of(id, Name)
    return {label.lower().rpartition(" ")[2] for label in (name.noun.name, *name.aliases)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def nouns_typed(world: View, id: Id, act: Act) -> set[str]:
    """The words of an act that could stand for something."""
    return _nouns(world, id) & _words(act.words)


def _way_by(world: View, act: Act) -> Id | None:
    """The way out that a door, a ramp or a hut stands for: by name, by the description, or the one way on."""
    zone, nouns = where(world, act.actor), nouns_typed(world, act.target or "", act)
    ways = {id: world.of(id, Exit) for id in exits(world, zone) if sees(world, act.actor, id)}
    named = [id for id, exit in ways.items() if nouns & _nouns(world, exit.way.to)]
    if named or nouns.isdisjoint(things.data["passages"].split()):
        return named[0] if len(named) == 1 else None
    written = " ".join(prose(world, world.of(id, Looks).description) for id in (zone, act.target))
    beside = _words(" ".join(line for line in sentences(written) if nouns & _words(line)))
    described = [id for id, exit in ways.items() if beside & {exit.direction, *_nouns(world, exit.way.to)}]
    onward = [id for id, exit in ways.items() if exit.way.to != world.of(act.actor, CameFrom).zone]
    return next((some[0] for some in (described, onward, list(ways)) if len(some) == 1), None)


@things.rewrite("attempt", "take", "open", "use", "equip")
def what_is_meant_by_it(world: View, act: Act) -> Act | None:
    thing = act.target or ""
    if not tagged(world, thing, "scenery") or act.other or not sees(world, act.actor, thing):
        return None
    if act.verb == "equip":
        return replace(act, verb="use", manner="on")  # One puts the kettle on.
    hides = thing in findable(world, act.actor).values()
    passing = act.verb != "attempt" or act.manner in things.data["passing"].split()
    if passing and not hides and (way := _way_by(world, act)):
        return Act(act.actor, "go", way)
    if act.manner == "follow":
        return Act(act.actor, "examine", thing)
    return replace(act, verb="search") if act.verb == "open" else None
