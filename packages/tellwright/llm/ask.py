"""What is asked of a model, what was sent, and how it can go wrong."""

from typing import Any, Literal, get_args

from msgspec import Struct

from tellwright.english import one_line

Role = Literal["interpret", "narrate", "dialogue", "channel", "arc", "world", "picture"]
ROLES: tuple[Role, ...] = get_args(Role)
FOREGROUND: tuple[Role, ...] = ("interpret", "narrate", "dialogue")
"""The roles that a turn waits for."""

Reach = Literal["reply", "role", "service", "key"]
"""What a fault spoils: this reply alone, the role or the whole service for a while, or the key for good."""

_LONGEST_CAUSE = 240


class Ask(Struct, frozen=True):
    role: Role
    prefix: str
    """The system prompt. It is cached, so it must be the same from one call to the next."""
    prompt: str
    schema: dict[str, Any] | None = None
    """A static JSON Schema for the reply, or None for free text."""
    max_tokens: int = 1024
    """Thinking counts toward it."""


class Request(Struct, frozen=True):
    """An ask as it went out. `body` is the exact JSON; keys travel in headers, which are not kept."""

    ask: Ask
    model: str
    body: dict[str, Any]


class Usage(Struct):
    """The tokens of one call, filled in as the service reports them."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0
    final: bool = False
    """The service gave its closing count, so nothing need be estimated."""


class ModelFault(Exception):
    """A call that gave no whole answer. Its text is one line that names the cause."""

    def __init__(self, cause: str, reach: Reach = "reply", *, key: str = "", wait: float = 0) -> None:
        # Servers echo keys in their errors. Hide it before the line is cut, or half of it would survive.
        line = one_line(cause.replace(key, "[key]") if key else cause)
        super().__init__(line if len(line) <= _LONGEST_CAUSE else line[: _LONGEST_CAUSE - 1] + "…")
        self.reach = reach
        self.wait = wait
        """Seconds that the service asked to be left alone for."""


class Cancelled(ModelFault):
    def __init__(self) -> None:
        super().__init__("The model was interrupted.")


def status_fault(service: str, status: int, body: object, *, key: str, retry_after: str = "") -> ModelFault:
    """The fault for an error response, which both protocols send as {"error": {"message": ...}}."""
    error = body.get("error", body) if isinstance(body, dict) else body
    detail = str((error.get("message") if isinstance(error, dict) else error) or "no reason given")
    if status == 401:
        return ModelFault(f"{service} did not accept the API key (401).", "key")
    if status == 429:
        wait = int(retry_after) if retry_after.isdecimal() else 0
        return ModelFault(f"{service} is over its rate limit (429): {detail}", "service", key=key, wait=wait)
    if status == 200:
        return ModelFault(f"{service} failed partway through its reply: {detail}", "service", key=key)
    if status >= 500:
        return ModelFault(f"{service} is overloaded or down ({status}): {detail}", "service", key=key)
    return ModelFault(f"{service} rejected the request ({status}): {detail}", "role", key=key)
