"""Keeps the storyteller at work between turns, a call at a time, and puts what it makes to the rules."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from tellwright.core import HOUR
from tellwright.game.updates import Update
from tellwright.modules.arcs import room_for_a_story
from tellwright.narrator.guard import Proof
from tellwright.storyteller import PHASES, Draft, advance, assemble

if TYPE_CHECKING:
    from tellwright.game.game import Game

JOB = "story"
CALLS_A_SITTING = 12


class Storytelling:
    """The draft is kept in the save, outside the log and the hash, until it is proposed or void."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._calls_left = CALLS_A_SITTING
        self._next_look = 0
        self.draft: Draft | None = None
        self.load()

    def load(self) -> None:
        """Take up the draft in the game's save, if there is one."""
        kept, self.draft = self._game.campaign.save.kept("draft") or b"null", None
        # One left by another release may have another shape, and is only a few calls' work.
        with suppress(msgspec.DecodeError):
            self.draft = msgspec.json.decode(kept, type=Draft | None)
        self.rewind()

    def rewind(self) -> None:
        """Forget a draft that was begun in a turn now undone."""
        self._next_look = 0
        if self.draft and self.draft.turn > self._game.campaign.turn:
            self._game.jobs.drop(JOB)
            self._keep(None)

    def tend(self) -> None:
        """Call it after a line that took a turn. An accepted story is logged with that turn."""
        game = self._game
        if JOB in game.jobs or game.scene.ending:
            return
        if self.draft and (proposal := self.draft.proposal):
            self._keep(None)
            game.engine.run(proposal)
            game.campaign.amend(game.campaign.memo)
        elif self._calls_left and game.models.serves_aside("arc") and (draft := self.draft or self._begin()):
            self._calls_left -= 1
            setting, models = game.setting, game.models

            def work(brief: Draft, cancel: threading.Event) -> Draft:
                return advance(
                    brief, models, lambda people, known: Proof(setting, people, known).fault, cancel
                )

            game.jobs.start(JOB, work, draft, self._take_up, writes=True)

    def _begin(self) -> Draft | None:
        world = self._game.engine.world
        if self._calls_left < len(PHASES) or world.now < self._next_look or not room_for_a_story(world):
            return None
        self._next_look = world.now + HOUR
        if context := assemble(world):
            self._keep(Draft(context, self._game.campaign.turn))
        return self.draft

    def _take_up(self, draft: Draft) -> Iterable[Update]:
        self._keep(None if draft.abandoned else draft)
        return ()

    def _keep(self, draft: Draft | None) -> None:
        self.draft = draft
        self._game.campaign.save.keep("draft", msgspec.json.encode(draft))
