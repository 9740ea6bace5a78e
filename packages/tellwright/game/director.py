"""Reads and changes a game from outside the story. All of it spoils."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from tellwright.core import PLAYER, Act, Id, Kind, Play, replace
from tellwright.english import span
from tellwright.game.game import Game
from tellwright.game.updates import Report, Resolved, Update
from tellwright.modules.basics import Intervene
from tellwright.modules.calendar.waiting import LONGEST_WAIT
from tellwright.modules.space import where
from tellwright.packfiles import nearest


class Director:
    """Each change is a logged turn, so it is saved, replays, and can be undone."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._world = game.engine.world

    def entities(self, kind: str) -> tuple[Id, ...]:
        """The ids of every zone, person, thing, front, bounty, or entry of any other kind."""
        found, sections = self._world.find(Kind, kind), self._world.rules.sections
        if not found and kind in sections and kind != sections[kind]:
            raise LookupError(f"There is no kind {kind!r}. Did you mean {sections[kind]!r}?")
        return found

    def inspect(self, id: Id) -> dict[str, Any]:
        """Every stored row of an entity, by table, and the zone that it is in."""
        tables = self._world.store.tables.values()
        rows = {table.name: msgspec.json.decode(table.raw[id]) for table in tables if id in table.raw}
        if not rows:
            meant = nearest(id, self._world.ids(Kind))
            raise LookupError(f"There is no {id!r}." + (f" Did you mean {meant!r}?" if meant else ""))
        return {"where": where(self._world, id), **rows}

    def skip(self, minutes: int) -> Report:
        """Let time pass through every interruption, until it is up or the game is over."""
        return self._game.run(f"(skip {minutes} minutes)", self._waiting(minutes))

    def skipping(self, minutes: int) -> Iterator[Update]:
        """As `skip`, for a slash command. It leaves out all that the player would have sat through."""
        wait, start = self._waiting(minutes), self._world.now

        def quietly() -> Resolved:
            scene = replace(wait().scene, percepts=())
            message = f"Skipped {span(self._world.now - start)}. /director timeline 1 shows what happened."
            return Resolved("done", scene, message=message)

        return self._game.play(f"(skip {minutes} minutes)", quietly)

    def _waiting(self, minutes: int) -> Callable[[], Resolved]:
        if not 0 < minutes <= LONGEST_WAIT:
            raise ValueError(f"Skip from 1 to {LONGEST_WAIT:,} minutes.")
        engine, end = self._game.engine, self._world.now + minutes

        def wait() -> Resolved:
            while (left := end - self._world.now) > 0:
                if engine.run(Play(Act(PLAYER, "wait", count=left))).status == "refused":
                    break
            return Resolved("done", engine.scene)

        return wait

    def change(self, effects: object) -> Report:
        """Have effects, written as in a pack. Raises PackError, and changes nothing, if any is at fault."""
        from tellwright.content.building import read_as  # It loads pydantic, which is slow.

        engine, command = self._game.engine, read_as(Intervene, {"effects": effects}, self._world)
        return self._game.run(
            "(a director's change)", lambda: Resolved(engine.run(command).status, engine.scene)
        )
