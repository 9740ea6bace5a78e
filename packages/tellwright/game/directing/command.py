"""Reads the rest of a /director line."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tellwright.core import Id, Kind, View
from tellwright.core.fields import parse_duration
from tellwright.game.directing import entries, people, talk_of_the_town
from tellwright.game.directing.timeline import timeline
from tellwright.game.director import Director
from tellwright.modules.basics import Name
from tellwright.modules.talk import gist, mentions
from tellwright.packfiles import nearest
from tellwright.scene import Page, Part

if TYPE_CHECKING:
    from tellwright.game.commands import Answer
    from tellwright.game.game import Game

_WARNING = (
    "Director mode shows every secret, lie and plan in this world, and will spoil it."
    " Type /director on if you want that."
)
_USES = (
    ("inspect NAME", "Anyone or anything, as it really is"),
    ("why NAME", "Why they said and did what they did"),
    ("trace NAME [about WORDS]", "Where each of their beliefs came from"),
    ("beliefs", "Where the player is wrong, and what they have yet to learn"),
    ("rumours", "What is going round, and how far it has got"),
    ("factions", "Their resources, alertness, goals and last moves"),
    ("timeline [TURNS]", "What happened, beside what the player read"),
    ("skip TIME", "Let time pass: skip 3 days. /undo takes it back"),
    ("off", "Leave director mode"),
)
_OF_SOMEONE = ("inspect", "why", "trace")
_MOST_TURNS = 200


def _find(world: View, name: str) -> Id | None:
    """By id, or by any part of a name, whether or not the player has heard it."""
    name = "player" if name.casefold() in ("me", "you", "myself") else name
    if exact := next((id for id in (name, name.casefold()) if world.has(id, Kind)), None):
        return exact
    having = [set(world.find(Name, word)) for word in re.findall(r"\w+", name.casefold())]
    if len(having) > 1 and (with_every_word := set.intersection(*having)):
        return min(with_every_word, key=lambda id: (len(world.of(id, Name).noun.name), id))
    named = sorted(mentions(world, name), key=lambda one: (-one.length, world.kind(one.id) != "person"))
    return named[0].id if named else None


def _of_someone(game: Game, use: str, rest: str) -> Answer:
    world = game.engine.world
    name, _, words = rest.partition(" about ")
    id = _find(world, name.strip())
    if id is None:
        meant = nearest(name[:40], world.ids(Kind)) if name else None
        fault = "Nobody and nothing has that name." if name else f"Say whom, as in /director {use} NAME."
        return fault + (f" Did you mean {meant}?" if meant else "")
    if use == "trace":
        return people.trace(world, id, gist(words))
    if use == "why":
        return people.why(world, id)
    return people.inspect(world, id) if world.kind(id) == "person" else entries.inspect(world, id)


def _skip(game: Game, rest: str) -> Answer:
    try:
        return Director(game).skipping(parse_duration(rest.replace("a ", "1 ").replace("an ", "1 ")))
    except ValueError as error:
        return f"Cannot skip that: {error}"


def director(game: Game, rest: str) -> Answer:
    use, _, rest = rest.partition(" ")
    use, rest, world = use.lower(), rest.strip(), game.engine.world
    if use in ("on", "off"):
        game.directing = use == "on"
    if not game.directing:
        return "Director mode is off." if use == "off" else _WARNING
    if use in _OF_SOMEONE:
        return _of_someone(game, use, rest)
    if use == "skip":
        return _skip(game, rest)
    if use == "timeline":
        turns = int(rest[:6]) if rest.isdecimal() else 10
        return timeline(world, game.campaign.save, max(1, min(turns, _MOST_TURNS)))
    pages = {
        "beliefs": people.misbeliefs,
        "rumours": talk_of_the_town.rumours,
        "factions": talk_of_the_town.factions,
    }
    if use in pages:
        return pages[use](world)
    return Page("Director", (Part(rows=tuple((f"/director {use}", text) for use, text in _USES)),))
