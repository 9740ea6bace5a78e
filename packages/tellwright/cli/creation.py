"""Asks who the player will be, before a new campaign."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tellwright.content import Pack
from tellwright.core import PLAYER, AnyCommand, View
from tellwright.english import Pronouns, capital
from tellwright.game.legends import legend_in
from tellwright.modules.basics import Name
from tellwright.modules.characters import (
    SORTS,
    Create,
    Legend,
    Origin,
    Return,
    default_character,
    name_problem,
    origins,
    outline,
)
from tellwright.modules.story import Ending, story
from tellwright.saves import SaveError, list_saves, saves_folder
from tellwright.terminal import Option, Terminal

_MOST_RETURNING = 3
_PRONOUNS: dict[Pronouns, str] = {"they": "they, them", "she": "she, her", "he": "he, him"}


def choose_character(terminal: Terminal, pack: Pack) -> list[AnyCommand]:
    """Nothing is asked in a world that offers no choice, where the character is the author's."""
    world = pack.world(0)
    usual = default_character(world)
    legends = list(islice(_finished(world, pack), _MOST_RETURNING))
    if not usual.origins and not legends:
        return []
    name = capital(world.of(PLAYER, Name).noun.name)
    offers = [
        Option(name, " · ".join(world.of(id, Origin).name for id in usual.origins)),
        Option("Someone of your own", "A few quick questions."),
        *(
            Option(f"{old.made.name} again", f"Returning from “{old.past.chapters[-1].title}”.")
            for old in legends
        ),
    ]
    picked = terminal.choose("Who will you be?", offers)
    if picked > 1:
        return [Return(legends[picked - 2])]
    return [_interview(terminal, world)] if picked else []


def _interview(terminal: Terminal, world: View) -> Create:
    noun = world.of(PLAYER, Name).noun
    name = terminal.ask("What is your name?", noun.name, name_problem)
    kinds = sorted(_PRONOUNS, key=lambda kind: kind != noun.pronouns)
    pronouns = kinds[terminal.choose("Your pronouns?", [Option(_PRONOUNS[kind]) for kind in kinds])]
    chosen = []
    for sort in SORTS:
        ids = origins(world, sort)
        offers = [Option(world.of(id, Origin).name, outline(world, id)) for id in ids]
        chosen += [ids[terminal.choose(f"Your {sort}?", offers)]] if len(ids) > 1 else ids
    return Create(name, pronouns, tuple(chosen))


def _finished(world: View, pack: Pack) -> Iterator[Legend]:
    """A finished save's summary is its ending's title, so no other save needs to be opened."""
    titles = {ending.title for _, ending in world.each(Ending)}
    titles |= {usual["title"] for usual in story.data["classes"].values()}
    for save in list_saves(saves_folder()):
        if save.world == pack.id and save.summary in titles:
            with suppress(SaveError):  # In use, or its character died.
                yield legend_in(save.path, pack)
