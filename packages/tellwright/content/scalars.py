"""How the single values of a pack are read: text, numbers, choices, references and parsed forms."""

from contextvars import ContextVar
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from tellwright.content.sources import as_typed, id_of
from tellwright.core import Id, Parsed, Ref
from tellwright.core.fields import parse_cue
from tellwright.english import listing
from tellwright.packfiles import nearest

_LARGEST = 10**9


class Reading:
    """What validators need to know about the pack in hand, and what they collect from it."""

    def __init__(self, kinds: dict[Id, str]) -> None:
        self.kinds = kinds
        self.cues: set[str] = set()
        self.unresolved: dict[Id, list[Id]] = {}
        """Each faulty reference, with the ids that it may have been meant for."""


READING: ContextVar[Reading] = ContextVar("reading")


def _text(value: Any) -> Any:
    """A name may be a number, and keeps its spelling."""
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


Text = Annotated[str, BeforeValidator(_text, json_schema_input_type=str | float), AfterValidator(as_typed)]
Whole = Annotated[int, Field(ge=-_LARGEST, le=_LARGEST)]


def choice(literal: Any) -> Any:
    return Annotated[
        literal, BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
    ]


def reference(ref: Ref) -> Any:
    def resolve(written: str) -> Id:
        id, kinds = id_of(written), READING.get().kinds
        if id in kinds and (not ref.kinds or kinds[id] in ref.kinds):
            return id
        wanted = listing(ref.kinds, "or") or "entry"
        fitting = [other for other, kind in kinds.items() if not ref.kinds or kind in ref.kinds]
        meant = nearest(id, fitting)
        READING.get().unresolved[id] = [meant] if meant else fitting
        if id in kinds:
            raise ValueError(f"{written!r} is a {kinds[id]}, and this needs a {wanted}")
        raise ValueError(
            f"there is no {wanted} {written!r}" + (f"; did you mean {meant!r}?" if meant else "")
        )

    return Annotated[Text, AfterValidator(resolve)]


def parsed(form: Parsed) -> Any:
    def parse(value: Any) -> object:
        if not isinstance(text := _text(value), str):
            raise ValueError("should be a single word or phrase")
        result = form.parse(as_typed(text))
        if form.parse is parse_cue and result:
            READING.get().cues.add(str(result))
        return result

    return Annotated[Any, PlainValidator(parse, json_schema_input_type=str | float)]
