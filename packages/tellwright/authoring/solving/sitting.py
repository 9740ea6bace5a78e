"""A game with no save and no narrator, in which any line can be taken back."""

from collections.abc import Sequence

from msgspec import Struct

from tellwright.content import Pack
from tellwright.core import PLAYER, WORLD, Begin, Command
from tellwright.core.store import Change
from tellwright.game import Engine, Resolved
from tellwright.game.commands import command_in
from tellwright.modules.story import Over
from tellwright.perception.suggestions import suggestions
from tellwright.scene import Discourse


class RuleCrashError(Exception):
    """A rule raised an exception, which is this one's cause. The turn has been taken back."""


class Turn(Struct, frozen=True):
    line: str
    changes: tuple[Change, ...]
    discourse: Discourse
    """As the line left it."""


class Sitting:
    def __init__(self, pack: Pack, seed: int) -> None:
        self.world = pack.world(seed)
        self.engine = Engine(self.world)
        self.engine.bare = True
        self.engine.run(Begin())
        self.engine.commit()
        self.typed = 0
        """Every line so far, including those taken back."""
        self.turns: list[Turn] = []

    @property
    def route(self) -> list[str]:
        return [turn.line for turn in self.turns]

    @property
    def mark(self) -> int:
        return len(self.turns)

    @property
    def over(self) -> Over | None:
        return self.world.get(WORLD, Over)

    @property
    def suggestions(self) -> tuple[str, ...]:
        return () if self.over else suggestions(self.world, PLAYER)

    @property
    def changed(self) -> bool:
        """Whether the last line did anything."""
        return bool(self.turns and self.turns[-1].changes)

    def type(self, line: str) -> Resolved:
        self.typed += 1
        try:
            resolved, discourse = self._resolve(line, self.turns[-1].discourse if self.turns else Discourse())
        except Exception as error:
            self.engine.rollback()
            raise RuleCrashError(line) from error
        self.turns.append(Turn(line, self.engine.commit().changes, discourse))
        return resolved

    def back_to(self, mark: int) -> None:
        while len(self.turns) > mark:
            self.engine.revert(self.turns.pop().changes)

    def redo(self, turns: Sequence[Turn]) -> None:
        """Go on by turns that were played from this very state, without running the rules again."""
        for turn in turns:
            self.engine.revert(tuple((table, id, after, before) for table, id, before, after in turn.changes))
            self.turns.append(turn)

    def _resolve(self, line: str, discourse: Discourse) -> tuple[Resolved, Discourse]:
        engine = self.engine
        if not line.startswith("/"):
            intent = engine.interpreter.read(line, engine.scene, discourse)
            if not intent.command:
                resolved = engine.resolve(intent)
                return resolved, engine.interpreter.remember(discourse, intent, resolved.scene)
            line = intent.command
        name, rest = command_in(line)
        page = self.world.rules.pages.get(name)
        made = page(self.world, rest) if page else None
        status = engine.run(made).status if isinstance(made, Command) else "meta"
        return Resolved(status, engine.scene), discourse
