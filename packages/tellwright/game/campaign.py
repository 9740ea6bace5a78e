"""A world and its save, kept in step."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from tellwright.content import Pack, rules_for, soundpack_folders
from tellwright.content.rulebook import MissingModuleError
from tellwright.core import AnyCommand, Begin, World
from tellwright.game.engine import Commit, Engine
from tellwright.game.ignored import Ignored
from tellwright.game.migrations import migrate
from tellwright.modules.basics import About
from tellwright.narrator import NarratorMemory
from tellwright.saves import Entry, Header, Save, SaveError
from tellwright.scene import Discourse, Line, Scene


class Memo(Struct, frozen=True, omit_defaults=True):
    """What a turn leaves behind outside the state hash."""

    discourse: Discourse = Discourse()
    narrator: NarratorMemory = NarratorMemory()
    ignored: Ignored = Ignored()


class Prose(Struct, frozen=True, array_like=True):
    """What the player read for a turn."""

    result: tuple[str, ...] = ()
    lines: tuple[tuple[str | None, str], ...] = ()
    """Each with its speaker."""


class Origin(Struct, frozen=True):
    """Where the pack came from. Only its sounds are looked for there: the save holds the rest."""

    folder: str


class Campaign:
    def __init__(self, engine: Engine, save: Save, opening: Scene | None = None) -> None:
        """Use `start` or `resume`."""
        self.engine = engine
        self.save = save
        self.opening = opening
        """The first scene of a campaign that has only just started."""
        self.turn = save.last.turn
        self.memo = msgspec.json.decode(save.memo, type=Memo)
        engine.rest(self.memo.ignored.resting)

    @classmethod
    def start(cls, pack: Pack, path: Path, seed: int | None = None, setup: Sequence[AnyCommand] = ()) -> Self:
        """`setup` runs before the game begins, as making a character does."""
        engine = Engine(pack.world(secrets.randbelow(10**9) if seed is None else seed))
        world = engine.world
        rows = list(world.store.rows())
        for command in (*setup, Begin()):
            engine.run(command)
        opening = engine.scene
        header = Header(pack.id, pack.title, world.seed, world.rules.versions, _json(Origin(pack.folder)))
        return cls(
            engine, Save.create(path, header, rows, _entry(0, "", engine.commit(), Memo(), opening)), opening
        )

    @classmethod
    def resume(cls, path: Path) -> Self:
        save = Save.open(path)
        try:
            world = blank_world(save)
            migrate(save, world.rules)
            world.store.load(save.tables(), save.last.hash)
            return cls(Engine(world), save)
        except BaseException:
            save.close()
            raise

    @property
    def soundpacks(self) -> list[Path]:
        folder = Path(msgspec.json.decode(self.save.header.pack, type=Origin).folder)
        return soundpack_folders(folder, self.engine.world.one(About).soundpacks)

    def commit(self, typed: str, memo: Memo) -> bool:
        """Save what the engine has done, and say if it was a turn. If saving fails, it never happened."""
        scene, commit = self.engine.scene, self.engine.commit()
        with self._or_reverted(commit):
            if commit.changes:
                self.save.append(_entry(self.turn + 1, typed, commit, memo, scene))
                self.turn += 1
            else:
                self._remember(memo)
        self.memo = memo
        return bool(commit.changes)

    def amend(self, memo: Memo, result: Sequence[str] | None = None, lines: Sequence[Line] = ()) -> None:
        """Add what the engine has done since to the last turn, with its prose if `result` is given."""
        commit = self.engine.commit()
        told = tuple((line.name, line.text) for line in lines if line.style != "roster")
        prose = None if result is None else _json(Prose(tuple(result), told))
        with self._or_reverted(commit):
            if commit.changes or prose:
                self.save.amend(
                    commit.commands, commit.changes, commit.events, commit.hash, _json(memo), prose
                )
            else:
                self._remember(memo)
        self.memo = memo

    def undo(self) -> str | None:
        """Take back a turn, and return what was typed for it."""
        entry = self.save.undo()
        if entry is None:
            return None
        self.engine.revert(entry.changes)
        self.turn = entry.turn - 1
        self.memo = msgspec.json.decode(self.save.memo, type=Memo)
        self.engine.rest(self.memo.ignored.resting)
        return entry.typed

    @contextmanager
    def _or_reverted(self, commit: Commit) -> Iterator[None]:
        try:
            yield
        except SaveError:
            self.engine.revert(commit.changes)
            raise

    def _remember(self, memo: Memo) -> None:
        """Looking and asking still work on a full disk. The next turn saves this, or names the fault."""
        with suppress(SaveError):
            self.save.remember(_json(memo))


def blank_world(save: Save) -> World:
    """A world with the save's rules and seed, and no state."""
    try:
        rules = rules_for(save.header.versions)
    except MissingModuleError as error:
        raise SaveError(f"{save.path} may be from a newer release. {error}") from None
    return World(rules, save.header.seed)


def _entry(turn: int, typed: str, commit: Commit, memo: Memo, scene: Scene) -> Entry:
    summary = scene.ending.title if scene.ending else f"{scene.place.name}, day {scene.moment.day}"
    return Entry(
        turn, typed, commit.commands, commit.changes, commit.events, commit.hash, _json(memo), b"", summary
    )


_json = msgspec.json.encode
