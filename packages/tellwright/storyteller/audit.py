"""The concept, and its audit for repeats, grounding and stakes."""

from collections.abc import Iterator

from tellwright.english import listing
from tellwright.modules.arcs import Arc, Role
from tellwright.storyteller.context import Context
from tellwright.storyteller.forms import Concept

_PLACES = ("spot", "haunt", "refuge")
_RECENT = 3


def conceived(context: Context, concept: Concept) -> tuple[Arc, list[str]]:
    """An arc that has only its cast, and what is wrong with it."""
    people = {"lead": concept.lead, "second": concept.second, "third": concept.third}
    roles = {name: Role("person", id) for name, id in people.items() if id}
    roles |= {name: Role("place", id) for name, id in zip(_PLACES, concept.places, strict=False)}
    concerns = {
        "good": Role("good", concept.good),
        "threat": Role("front", concept.threat),
        "faction": Role("faction", concept.faction),
    }
    roles |= {name: role for name, role in concerns.items() if role.entry}
    found = [*_grounding(context, concept, roles), *_repeats(context, concept), *_stakes(context, concept)]
    return Arc("", (), roles, concept.theme), found


def _grounding(context: Context, concept: Concept, roles: dict[str, Role]) -> Iterator[str]:
    for role in roles.values():
        if role.entry not in (table := context.offered(role.kind)):
            yield f"{role.entry!r} is not a listed {role.kind}; use {listing(table, 'or') or 'none'}"
    if len({role.entry for role in roles.values()}) < len(roles):
        yield "nobody and nothing may be cast twice"
    if not concept.lead or (context.mode == "arc" and not concept.second):
        yield "every story needs a lead, and an arc a second too"
    if not 2 <= len(concept.places) <= len(_PLACES):
        yield "it needs two or three places"


def _repeats(context: Context, concept: Concept) -> Iterator[str]:
    if concept.theme in [past.theme for past in context.past[-_RECENT:]]:
        yield f"the theme {concept.theme} was used lately"
    last = context.past[-1].cast if context.past else ()
    if concept.lead in last and context.people.keys() - last:
        yield f"{concept.lead!r} was in the last story, and cannot lead this one"


def _stakes(context: Context, concept: Concept) -> Iterator[str]:
    """What is at stake must be something that the rules can move, and someone in the cast must care."""
    cast = {concept.lead, concept.second, concept.third}
    for stake, field, id, table in (
        ("supply", "good", concept.good, context.goods),
        ("threat", "threat", concept.threat, context.fronts),
        ("standing", "faction", concept.faction, context.factions),
    ):
        if concept.stake == stake and not id:
            yield f"the stake {stake} needs a listed {field}"
        if id in table and cast.isdisjoint(table[id].with_):
            yield f"{id!r} needs {listing(table[id].with_, 'or')} in the cast"
    if concept.stake == "friendship" and not concept.second:
        yield "a friendship needs a second"
