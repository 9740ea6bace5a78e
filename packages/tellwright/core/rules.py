"""A set of modules, put in order and indexed for play."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import Any, TypeVar

import msgspec

from tellwright.core.actions import Action, Check, Rewrite
from tellwright.core.clock import Timer
from tellwright.core.data import FAMILIES, TAG, Component, Data, Kind, snake
from tellwright.core.module import Module
from tellwright.core.turns import Begin, Play
from tellwright.core.world import Clock, Tally

K = TypeVar("K")
V = TypeVar("V")

_CORE_TYPES: tuple[type[Data], ...] = (Kind, Clock, Tally, Timer, Begin, Play)


class Rules:
    def __init__(self, modules: Sequence[Module]) -> None:
        self.modules = _in_order(modules)
        self.components: dict[type[Component], str] = {}
        self.families: dict[type, dict[str, type[Data]]] = {family: {} for family in FAMILIES}
        self._register("core", _CORE_TYPES)
        for module in self.modules:
            self._register(module.name, module.types)
        self.sections = {key: kind for module in self.modules for key, kind in module.sections.items()}
        self.facets = [facet for module in self.modules for facet in module.facets]
        self.pages = dict(page for module in self.modules for page in module.pages)
        self.reactions = _grouped(module.reactions for module in self.modules)
        self.extensions = _grouped(module.extensions for module in self.modules)
        self.all_actions = [action for module in self.modules for action in module.actions]
        self._checks = _grouped(module.checks for module in self.modules)
        self._rewrites = [rewrite for module in self.modules for rewrite in module.rewrites]
        self.encode = msgspec.json.Encoder(order="deterministic").encode
        self.actions = cache(self._actions)
        self.rewrites = cache(self._rewrites_of)

    @property
    def versions(self) -> dict[str, int]:
        return {module.name: module.version for module in self.modules}

    def checks(self, verb: str) -> Sequence[Check]:
        return self._checks.get(verb, ())

    def decoder(self, kind: type[V]) -> Callable[[bytes], V]:
        # Not a prebuilt Decoder: that resolves the annotations of every component at start-up.
        return partial(msgspec.json.decode, type=kind, dec_hook=self._member)

    def _member(self, family: type, fields: dict[str, Any]) -> Data:
        return msgspec.convert(fields, self.families[family][fields[TAG]], dec_hook=self._member)

    def _actions(self, verb: str) -> list[Action]:
        fitting = [action for action in reversed(self.all_actions) if action.verb in (verb, "*")]
        return sorted(fitting, key=lambda action: (-action.rank, not action.manner, not action.when))

    def _rewrites_of(self, verb: str) -> list[Rewrite]:
        """Later modules first, since theirs are the more particular."""
        return [rewrite for key, rewrite in reversed(self._rewrites) if key in (verb, "*")]

    def _register(self, module: str, types: Iterable[type[Data]]) -> None:
        for kind in types:
            if issubclass(kind, Component):
                self.components[kind] = f"{module}.{snake(kind.__name__)}"
                continue
            members = next(self.families[family] for family in FAMILIES if issubclass(kind, family))
            tag = str(kind.__struct_config__.tag)
            if members.setdefault(tag, kind) is not kind:
                raise ValueError(f"The module {module} defines {tag!r}, which another module already has.")


def _grouped(lists: Iterable[Iterable[tuple[K, V]]]) -> dict[K, list[V]]:
    groups = defaultdict(list)
    for pairs in lists:
        for key, value in pairs:
            groups[key].append(value)
    return dict(groups)


def _in_order(modules: Sequence[Module]) -> list[Module]:
    """As given, except that each comes after those that it needs."""
    ordered: dict[str, Module] = {}
    waiting = list(modules)
    while waiting:
        ready = next((module for module in waiting if ordered.keys() >= set(module.needs)), None)
        if ready is None:
            missing = ", ".join(sorted(set(waiting[0].needs) - ordered.keys()))
            raise ValueError(
                f"The module {waiting[0].name} needs {missing}, which cannot be loaded before it."
            )
        ordered[ready.name] = ready
        waiting.remove(ready)
    return list(ordered.values())
