"""Settings: flags first, then the environment, then a TOML file."""

import os
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from tellwright.audio import SoundSettings
from tellwright.cli.faults import CommandError
from tellwright.english import listing
from tellwright.images import PictureSettings
from tellwright.llm import Backend, ModelSettings
from tellwright.packfiles import PackError, expanded, nearest, read_text

Table = dict[str, Any]

PREFIX = "TELLWRIGHT_"
_FILE_VARIABLE = f"{PREFIX}SETTINGS"
_SHORT_NAMES = {"voice": "sound__voice__engine"}
_LONGEST_FILE = 20_000


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    narrator: Backend | None = None
    mute: bool = False
    accessible: bool = False
    width: Annotated[int, Meta(ge=30, le=1000)] = 84
    """The most columns that text takes, however wide the terminal."""
    effects: bool = True
    models: ModelSettings = field(default_factory=ModelSettings)
    sound: SoundSettings = field(default_factory=SoundSettings)
    pictures: PictureSettings = field(default_factory=PictureSettings)

    @property
    def backend(self) -> Backend:
        return self.narrator or ("claude" if os.environ.get("ANTHROPIC_API_KEY", "").strip() else "plain")


def settings_file() -> Path:
    from platformdirs import user_config_path

    if named := os.environ.get(_FILE_VARIABLE):
        return expanded(named)
    return user_config_path("tellwright", appauthor=False) / "settings.toml"


def load_settings(**flags: object) -> Settings:
    """A flag that is None was not given. Raises CommandError with the file and line, or the variable."""
    table = _from_file(settings_file())
    for name, layer in _from_environment():
        if fault := _fault(layer):
            raise CommandError(f"{name}: {fault}")
        table = _merged(table, layer)
    for name, value in flags.items():
        if value is not None:
            if fault := _fault(layer := _nested(_path(name), value)):
                raise CommandError(fault)
            table = _merged(table, layer)
    return _convert(table)


def misspelt_variables() -> dict[str, str]:
    """Each variable that is ignored and nearly names a setting, with what was probably meant."""
    real = [PREFIX + name.upper() for name in (*Settings.__struct_fields__, *_SHORT_NAMES)]
    suffixes = [name.removeprefix(PREFIX) for name in real]
    ours = {name for name in os.environ if name.startswith(PREFIX) and name.partition("__")[0] not in real}
    guesses = {name: nearest(name.removeprefix(PREFIX).partition("_")[0], suffixes) for name in sorted(ours)}
    return {name: PREFIX + meant for name, meant in guesses.items() if meant}


def _from_file(path: Path) -> Table:
    if not path.exists():
        if os.environ.get(_FILE_VARIABLE):
            raise CommandError(f"{_FILE_VARIABLE}: there is no file {path}.")
        return {}
    try:
        text = read_text(path.resolve(), path.resolve().parent)
        if len(text) > _LONGEST_FILE:
            raise CommandError(f"{path}: a settings file can hold up to {_LONGEST_FILE:,} characters.")
        table = tomllib.loads(text)
    except PackError as error:
        raise CommandError(f"{path}:{error.problems[0].line}: {error.problems[0].message}") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CommandError(f"{path}: this is not valid TOML. {error}.") from None
    if _fault(table):
        # tomllib keeps no positions, so look for the shortest start of the file that is already wrong.
        lines = text.split("\n")
        line = bisect_left(range(len(lines) + 1), True, key=lambda count: bool(_fault_in(lines[:count])))
        raise CommandError(f"{path}:{line}: {_fault_in(lines[:line])}")
    return table


def _fault_in(lines: list[str]) -> str:
    """Leaves out a value that has been cut off halfway."""
    for count in range(len(lines), 0, -1):
        with suppress(tomllib.TOMLDecodeError):
            return _fault(tomllib.loads("\n".join([*lines[:count], ""])))
    return ""


def _from_environment() -> Iterator[tuple[str, Table]]:
    for name, text in sorted(os.environ.items()):
        path = _path(name.removeprefix(PREFIX).lower())
        if name.startswith(PREFIX) and text and path[0] in Settings.__struct_fields__:
            yield name, _nested(path, _value(text))


def _value(text: str) -> object:
    """Lists and tables are written as in TOML. Conversion reads numbers and truth values from text."""
    if text.startswith(("[", "{")):
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(f"value = {text}")["value"]
    return text


def _path(name: str) -> list[str]:
    return _SHORT_NAMES.get(name, name).split("__")


def _nested(path: Iterable[str], value: object) -> Table:
    first, *rest = path
    return {first: _nested(rest, value) if rest else value}


def _merged(under: Table, over: Mapping[str, Any]) -> Table:
    shared = [key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)]
    return {**under, **over, **{key: _merged(under[key], over[key]) for key in shared}}


def _convert(table: Table) -> Settings:
    return msgspec.convert(table, Settings, strict=False)


def _fault(table: Table) -> str:
    try:
        _convert(table)
    except msgspec.ValidationError as error:
        fault, _, place = str(error).partition(" - at ")
        name = "".join(re.findall(r"\$\.([^`]*)", place))
        if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", fault):
            meant = nearest(unknown[1], _words_at(name))
            hint = f" Did you mean {meant}?" if meant else ""
            return f"there is no setting called {name}{'.' * bool(name)}{unknown[1]}.{hint}"
        if wrong := re.fullmatch(r"Invalid enum value (.*)", fault):
            return f"{name} cannot be {wrong[1]}. Choose from {listing(_words_at(name))}."
        return f"{name} cannot be that. {fault}."
    return ""


def _words_at(name: str) -> list[str]:
    """The keys or the choices of a setting, given its name as msgspec's errors write it."""
    from msgspec import inspect

    kind = inspect.type_info(Settings)
    for step in re.findall(r"\w+|\[\.\.\.\]", name):
        if isinstance(kind, inspect.StructType):
            kind = next(one.type for one in kind.fields if one.name == step)
        elif isinstance(kind, inspect.DictType):
            kind = kind.value_type
    if isinstance(kind, inspect.StructType):
        return [one.name for one in kind.fields]
    kind = kind.key_type if isinstance(kind, inspect.DictType) else kind
    kinds = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    return [str(word) for one in kinds if isinstance(one, inspect.LiteralType) for word in one.values]
