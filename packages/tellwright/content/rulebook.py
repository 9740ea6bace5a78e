"""The rules that a world is played by: the built-in modules, and any installed ones that it asks for."""

from collections.abc import Iterable
from functools import cache

from tellwright.core import Module, Rules
from tellwright.modules import NAMES, built_in

ENTRY_POINTS = "tellwright.modules"


class MissingModuleError(Exception):
    pass


def rules_for(names: Iterable[str] = ()) -> Rules:
    """A pack runs no code of its own. It can only name modules that the player has chosen to install."""
    return _rules(tuple(sorted(set(names).difference(NAMES))))


@cache
def _rules(extra: tuple[str, ...]) -> Rules:
    modules: dict[str, Module] = {}
    wanted = list(extra)
    while wanted:
        name = wanted.pop(0)
        if name not in modules and name not in NAMES:
            modules[name] = _installed(name)
            wanted += modules[name].needs
    return Rules([*built_in(), *(modules[name] for name in sorted(modules))])


def _installed(name: str) -> Module:
    from importlib.metadata import entry_points  # Slow, and most worlds need none.

    for entry in entry_points(group=ENTRY_POINTS, name=name):
        module = entry.load()
        if isinstance(module, Module) and module.name == name:
            return module
    raise MissingModuleError(f"This world needs the module {name!r}, which is not installed.")
