"""Puts pydantic's errors in an author's words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from tellwright.packfiles.locations import Location, keys_at, path_in
from tellwright.packfiles.problems import Fault, nearest

_MAPPING = "a mapping of 'key: value' lines"
_SHAPES = {
    "string_type": "text",
    "invalid_key": "text",
    "none_required": "empty",
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], "a whole number"),
    **dict.fromkeys(["float_type", "float_parsing"], "a number"),
    **dict.fromkeys(["bool_type", "bool_parsing"], "true or false"),
    **dict.fromkeys(["list_type", "tuple_type", "set_type", "frozen_set_type"], "a list"),
    **dict.fromkeys(["dict_type", "model_type", "model_attributes_type", "dataclass_type"], _MAPPING),
}
_BOUNDS = {
    "greater_than": "should be more than {gt}",
    "greater_than_equal": "should be at least {ge}",
    "less_than": "should be less than {lt}",
    "less_than_equal": "should be at most {le}",
    "too_short": "should hold at least {min_length}",
    "too_long": "should hold at most {max_length}",
    "string_too_short": "should have a length of at least {min_length}",
    "string_too_long": "should have a length of at most {max_length}",
}
_LONGEST_VALUE = 60
_MOST_CHOICES = 16


def explain(model: type[BaseModel], data: Any, errors: list[ErrorDetails]) -> Iterator[Fault]:
    located = [(path_in(data, error["loc"], error["input"]), error) for error in errors]
    # A union reports once for each member. Where one member took the value's shape, only its word counts.
    entered = {path[:length] for path, _ in located for length in range(len(path))}
    entered |= {path for path, error in located if error["type"] not in _SHAPES}
    misspelt = {
        (*error["loc"][:-1], nearest(str(error["loc"][-1]), keys_at(model, error["loc"][:-1])))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    wrong_shapes: dict[tuple[Location, str], list[ErrorDetails]] = defaultdict(list)
    for path, error in located:
        if error["type"] in _SHAPES:
            if path not in entered or error["input"] is not _value_at(data, path):
                wrong_shapes[path, _shown(error["input"])].append(error)
        elif error["type"] != "missing" or error["loc"] not in misspelt:
            yield _fault(model, path, error)
    for (path, _), members in wrong_shapes.items():
        yield Fault(path, _labelled(path, _wrong_shape(members)), "other", str(members[0]["input"]))


def _fault(model: type[BaseModel], path: Location, error: ErrorDetails) -> Fault:
    message, location = _labelled(path, _message(model, error)), error["loc"]
    if error["type"] == "missing":
        return Fault(path, message, "missing", str(location[-1]))
    if error["type"] == "extra_forbidden":
        key = str(location[-1])
        return Fault(path, message, "unknown", key, nearest(key, keys_at(model, location[:-1])) or "")
    return Fault(path, message, "other", str(error["input"]))


def _message(model: type[BaseModel], error: ErrorDetails) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "missing":
        return f"{error['loc'][-1]!r} is missing"
    if kind == "extra_forbidden":
        return _unknown_key(str(error["loc"][-1]), value, keys_at(model, error["loc"][:-1]))
    if kind in ("literal_error", "enum"):
        return _bad_choice(value, context["expected"])
    if kind == "union_tag_invalid":
        return _bad_choice(context["tag"], context["expected_tags"])
    if kind == "union_tag_not_found":
        return f"cannot tell what kind of thing {_shown(value)} is from {context['discriminator']}"
    if kind in _BOUNDS:
        return f"{_BOUNDS[kind].format(**context)}, but is {_shown(value)}"
    message = str(context.get("error", error["msg"])).removeprefix("Input ")
    if isinstance(value, dict | list) or str(value) in message:
        return message
    return f"{message} (found {_shown(value)})"


def _wrong_shape(members: list[ErrorDetails]) -> str:
    value = members[0]["input"]
    shapes = dict.fromkeys(_SHAPES[member["type"]] for member in members)
    message = f"should be {' or '.join(shapes)}, but is {_shown(value)}"
    if "text" in shapes and isinstance(value, dict) and len(value) == 1:
        return f"{message}; put quotes around text that holds a colon or starts with '{{'"
    if "text" in shapes and isinstance(value, int | float):
        return f"{message}; put it in quotes"
    return message


def _unknown_key(key: str, value: Any, allowed: Collection[str]) -> str:
    message = f"unknown key {_shown(key)}"
    if value is None and nearest(key, allowed) is None:
        return f"{message}; if it is part of some text inside {{ }}, put quotes around that text"
    return message + _hint(key, allowed)


def _bad_choice(value: Any, expected: str) -> str:
    """Pydantic gives the choices only as prose: "'a', 'b' or 3"."""
    choices = [quoted or bare for quoted, bare in re.findall(r"'([^']*)'|(-?\d+|True|False)", expected)]
    return f"{_shown(value)} is not allowed{_hint(str(value), choices)}"


def _hint(name: str, allowed: Collection[str]) -> str:
    if meant := nearest(name, allowed):
        return f"; did you mean {meant!r}?"
    return f"; use one of: {', '.join(sorted(allowed))}" if 0 < len(allowed) <= _MOST_CHOICES else ""


def _labelled(path: Location, message: str) -> str:
    label = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")
    return f"{label}: {message}" if label else message


def _shown(value: Any) -> str:
    if value is None:
        return "empty"
    if isinstance(value, int | float):
        return str(value).lower()
    text = repr(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _value_at(data: Any, path: Location) -> Any:
    for part in path:
        data = data[part]
    return data
