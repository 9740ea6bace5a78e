"""Finding what is hidden. A search costs time and never a roll, so no clue is lost to the dice."""

from collections.abc import Iterator
from typing import Annotated

from tellwright.core import (
    AUDIT,
    PLAYER,
    Act,
    Complaint,
    Component,
    Effect,
    Event,
    Hook,
    Id,
    Ref,
    Refusal,
    Sign,
    View,
    World,
    holds,
    replace,
)
from tellwright.modules.basics import FEATURES, SUGGESTIONS, Looks, Name, Suggestion, prose
from tellwright.modules.bodies import alive, at_mercy
from tellwright.modules.senses import Hidden, Lamp, at_hand, in_view, light_in, sees
from tellwright.modules.space import Door, In, contents, holder, is_shut, where
from tellwright.modules.things.module import things

SEARCH_MINUTES = 5
WRITTEN_FOR = Hook[[Act], bool]()
"""Yield True if an author's words will follow this act, so that it need not say that nothing was found."""


@things.add
class Searched(Component):
    """On a zone or thing that the player has searched. `lead` is what that search pointed to."""

    lead: Id | None = None


class Found(Event):
    actor: Id
    thing: Id
    text: str = ""

    def sign(self, world: View) -> Sign:
        return Sign(
            things.text("found"),
            self.actor,
            self.thing,
            verb="search",
            prose=self.text,
            cue="search",
            beat="discovery",
        )


class Rummaged(Event):
    key: str
    actor: Id
    thing: Id | None
    text: str = ""

    def sign(self, world: View) -> Sign:
        return Sign(
            things.text(self.key),
            self.actor,
            self.thing,
            reach="private",
            verb="search",
            cue="search",
            prose=self.text,
        )


def reveal(world: World, finder: Id, id: Id) -> None:
    hidden = world.get(id, Hidden)
    world.drop(id, Hidden)
    if hidden and sees(world, finder, id):
        world.emit(Found(finder, id, hidden.found))


def _answers_to(world: View, id: Id, name: str) -> bool:
    names = world.get(id, Name)
    return names is not None and name.casefold() in map(str.casefold, (id, names.noun.name, *names.aliases))


def findable(world: View, actor: Id) -> dict[Id, Id | None]:
    """Each hidden thing within reach, with what must be searched to find it, if not the zone."""
    zone, visible = where(world, actor) or "", in_view(world, actor)
    open_to_search = [id for id in visible if not is_shut(world, id) and not alive(world, id)]
    nearby = [
        *world.find(Door, zone),
        *(id for outer in (zone, *open_to_search) for id in world.find(In, outer)),
    ]
    found = {}
    for id in nearby:
        hidden = world.get(id, Hidden)
        if hidden and hidden.searchable and holds(world, hidden.when):
            cover = next((thing for thing in visible if _answers_to(world, thing, hidden.behind)), None)
            outer = holder(world, id)
            found[id] = cover or (outer if outer in visible else None)
    return found


@things.rewrite("search")
def open_it_to_search_it(world: View, act: Act) -> Act | None:
    if is_shut(world, act.target) and not world.has(act.target, Door) and act.manner != "fetch":
        return Act(act.actor, "open", act.target)
    if act.target is not None and (
        world.kind(act.target) == "zone" or not sees(world, act.actor, act.target)
    ):
        return replace(act, target=None, other=None)
    return replace(act, other=None)


def searchable(world: View, act: Act) -> Refusal | None:
    if light_in(world, where(world, act.actor)) == "dark":
        lamp = next((id for id in contents(world, act.actor) if world.has(id, Lamp)), None)
        return things.refuse("search-unlit" if lamp else "search-dark", lamp)
    unwilling = alive(world, act.target) and act.target != act.actor and not at_mercy(world, act.target)
    return things.refuse("search-person") if unwilling else None


@things.verb("search", checks=[searchable, at_hand], minutes=SEARCH_MINUTES)
def search(world: World, act: Act) -> None:
    """Search the place, or something in it."""
    covers = findable(world, act.actor)
    found = [id for id, cover in covers.items() if cover in (None, act.target)]
    lead = next((cover for cover in covers.values() if cover and act.target is None), None)
    if act.actor == PLAYER:
        world.put(act.target or where(world, PLAYER) or "", Searched(lead))
    for id in found:
        reveal(world, act.actor, id)
    plain = [id for id in contents(world, act.target) if id not in found and sees(world, act.actor, id)]
    for id in plain:
        world.emit(Found(act.actor, id))
    if lead:
        world.emit(Rummaged("search-lead", act.actor, lead))
    elif not found and not plain and not any(WRITTEN_FOR(world, act)):
        looks = (
            prose(world, world.of(act.target, Looks).description) if world.kind(act.target) == "thing" else ""
        )
        world.emit(Rummaged("search-thing" if act.target else "search-zone", act.actor, act.target, looks))


@things.extend(FEATURES)
def a_close_look_gives_a_hint(world: View, observer: Id, id: Id) -> Iterator[str]:
    if id in findable(world, observer).values():
        yield things.text("worth-searching").text


@things.extend(SUGGESTIONS)
def places_to_search(world: View, observer: Id) -> Iterator[Suggestion]:
    here = where(world, observer)
    lead = world.of(here, Searched).lead
    if not world.has(here, Searched):
        yield Suggestion(18, "search the area", Act(observer, "search"))
    for id in in_view(world, observer):
        if (id == lead or at_mercy(world, id)) and not world.has(id, Searched):
            yield Suggestion(60, "search {target}", Act(observer, "search", id))


@things.extend(AUDIT)
def covers_exist(world: View) -> Iterator[Complaint]:
    for id, hidden in world.each(Hidden):
        zones = world.of(id, Door).sides if world.has(id, Door) else (where(world, id),)
        around = [thing for zone in zones for thing in contents(world, zone)]
        if hidden.behind and around and not any(_answers_to(world, thing, hidden.behind) for thing in around):
            yield Complaint(id, f"nothing in its zone is called {hidden.behind!r}", ("hidden", "behind"))


@things.add
class Reveal(Effect):
    """Something hidden comes to light."""

    what: Annotated[str, Ref("thing", "person")]

    def apply(self, world: World) -> None:
        reveal(world, PLAYER, self.what)
