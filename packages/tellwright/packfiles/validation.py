"""Checks data against a pydantic model, and tells the author about every fault at once."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from tellwright.packfiles.problems import DataPath, Fault, Problem

if TYPE_CHECKING:
    from pydantic import BaseModel

Model = TypeVar("Model", bound="BaseModel")


def validate(
    model: type[Model], data: Any, locate: Callable[[DataPath], tuple[str, int]]
) -> tuple[Model | None, list[Problem]]:
    """The model filled from `data`, or its problems. `locate` gives the file and line of a path in `data`."""
    filled, faults = examine(model, data)
    return filled, sorted({Problem(*locate(fault.path), fault.message) for fault in faults})


def examine(model: type[Model], data: Any) -> tuple[Model | None, list[Fault]]:
    from pydantic import ValidationError

    try:
        return model.model_validate(data), []
    except ValidationError as error:
        from tellwright.packfiles.wording import explain

        return None, list(explain(model, data, error.errors(include_url=False)))
