"""Answers that are worked out from state, and kept until a table that they read is written."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tellwright.core.store import Table

if TYPE_CHECKING:
    from tellwright.core.world import View

F = TypeVar("F", bound=Callable[..., Any])

MOST_ANSWERS = 8192
"""For each function. One that reads only tables that are never written would otherwise keep them all."""


class Memo(dict[type, Table]):
    """One function's answers. While it runs, this stands in for the world's tables, to learn its needs."""

    __slots__ = ("_tables", "answers", "callers")

    def __init__(self, tables: dict[type, Table]) -> None:
        self._tables = tables
        self.answers: dict[tuple[object, ...], Any] = {}
        self.callers: dict[int, Memo] = {}

    def __missing__(self, kind: type) -> Table:
        table = self[kind] = self._tables[kind]
        table.readers.append(self.forget)
        return table

    def forget(self) -> None:
        if self.answers:
            self.answers.clear()
            for caller in self.callers.values():
                caller.forget()


def derived(function: F) -> F:
    """For a question that many rules ask in each round. It takes the world, then hashable arguments."""

    @wraps(function)
    def ask(world: View, *args: object) -> object:
        memo = world.memos.get(function)
        if memo is None:
            memo = world.memos[function] = Memo(world.all_tables)
        caller = world.tables
        if type(caller) is Memo:
            memo.callers[id(caller)] = caller
        answer = memo.answers.get(args, memo)
        if answer is memo:
            if len(memo.answers) >= MOST_ANSWERS:
                memo.forget()
            world.tables = memo
            try:
                answer = memo.answers[args] = function(world, *args)
            finally:
                world.tables = caller
        return answer.copy() if type(answer) is list else answer

    return cast(F, ask)
