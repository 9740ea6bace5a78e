"""Has the channel writers word each message while it waits for the player."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING

import msgspec

from tellwright.core import Id, View
from tellwright.game.updates import Update
from tellwright.modules.basics import Name
from tellwright.modules.channels import Message, in_order, limits, name_of, outlet
from tellwright.modules.talk import Persona
from tellwright.modules.talk.words import mentions
from tellwright.narrator.channels import Copy, reworded, write
from tellwright.scene import Scene

if TYPE_CHECKING:
    from tellwright.game.game import Game

JOB = "wording"
CALLS_A_SITTING = 60
_MOST_KEPT = 48
_Lines = tuple[str, ...]


class Rewording:
    """Wordings are kept in the save, outside the hash, so that a page reads the same a second time."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._calls_left = CALLS_A_SITTING
        self.load()

    def load(self) -> None:
        kept = self._game.campaign.save.kept("wordings") or b"[]"
        self._wordings = msgspec.json.decode(kept, type=list[tuple[_Lines, _Lines]])
        self._tried = {plain for plain, _ in self._wordings}

    def catch_up(self) -> None:
        """Before a turn, since the player may meet the message in it."""
        list(self._game.jobs.finish(JOB))

    def over(self, scene: Scene) -> Scene:
        return reworded(scene, self._wordings)

    def tend(self) -> None:
        """Start on the oldest message that is still unworded."""
        game, world = self._game, self._game.engine.world
        if JOB in game.jobs or not self._calls_left or not game.models.serves_aside("channel"):
            return
        waiting = ((id, world.of(id, Message)) for id in in_order(world, world.ids(Message)))
        for id, message in waiting:
            if message.reword and not message.met and message.lines not in self._tried:
                self._start(id, _copy(world, message))
                return

    def _start(self, id: Id, copy: Copy) -> None:
        game = self._game
        setting, models = game.setting, game.models
        self._tried.add(copy.lines)
        self._calls_left -= 1

        def work(brief: Copy, cancel: threading.Event) -> _Lines | None:
            return write(brief, setting, models, cancel)

        def take_up(lines: _Lines | None) -> Iterable[Update]:
            message = game.engine.world.get(id, Message)
            if lines and message and not message.met:
                self._wordings = [*self._wordings, (copy.lines, lines)][-_MOST_KEPT:]
                game.campaign.save.keep("wordings", msgspec.json.encode(self._wordings))
            return ()

        game.jobs.start(JOB, work, copy, take_up, writes=True)


def _copy(world: View, message: Message) -> Copy:
    own, text = outlet(world, message.channel), " ".join(message.lines)
    named = {one.id: world.of(one.id, Name).noun for one in mentions(world, text) if one.sure}
    return Copy(
        message.channel,
        name_of(world, message.channel),
        message.lines,
        limits(message.channel).characters,
        tuple(sorted({noun.name for noun in named.values() if noun.name in text})),
        world.of(message.by, Persona).manner,
        own.style,
        own.never,
        tuple(noun for id, noun in named.items() if world.kind(id) == "person"),
    )
