"""The one door to every model: routing, deadlines, back-off and the spending cap."""

import json
import os
import threading
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import closing, suppress
from functools import cached_property
from typing import Literal, get_args

from tellwright.english import printable
from tellwright.llm.ask import FOREGROUND, ROLES, Ask, Cancelled, ModelFault, Request, Role, Usage
from tellwright.llm.claude import Claude
from tellwright.llm.health import Health
from tellwright.llm.ledger import Ledger, dearest, estimated
from tellwright.llm.local import Local
from tellwright.llm.prompts import environment
from tellwright.llm.relay import relay
from tellwright.llm.settings import ModelSettings, Route, route
from tellwright.scene import Page, Part

Backend = Literal["plain", "claude", "local"]


class Models:
    """Safe to share between threads. `backend` serves each role that the settings do not send elsewhere."""

    def __init__(
        self,
        settings: ModelSettings,
        backend: Backend,
        *,
        environ: Mapping[str, str] = os.environ,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        if backend not in get_args(Backend):
            raise ValueError(f"There is no narrator {backend!r}. Use one of: {', '.join(get_args(Backend))}.")
        self.backend = backend
        self.calls = 0
        """How many calls turns have waited for. Background roles are not counted."""
        self._settings = settings
        self._environ = environ
        self._claude = Claude(environ)
        self._local = Local(environ.get(settings.local_key_variable, ""))
        self._health = Health(clock)
        self._ledger = Ledger()
        self._lock = threading.Lock()
        self._loading = threading.Lock()
        self._reserved = 0.0
        self._requests: dict[Role, Request] = {}
        self._notice = ""
        if self._claude.key_fault and any(way.backend == "claude" for way in self._routes.values()):
            self._stop("claude", self._claude.key_fault)

    @property
    def spent(self) -> float:
        """Dollars, in this sitting."""
        return self._ledger.spent

    @property
    def last_requests(self) -> tuple[Request, ...]:
        """The latest request of each role, oldest first. Those for arcs and worlds hold secrets."""
        with self._lock:
            return tuple(self._requests.values())

    def serves(self, role: Role) -> bool:
        """Whether a call is worth trying now."""
        with self._lock:
            return not self._obstacle(role)

    def serves_aside(self, role: Role) -> bool:
        """Whether to use it for work that nobody asked for.

        A local server answers one call at a time, so turns would queue behind that work. It is used only for
        a role that the settings name.
        """
        return self.serves(role) and (self._routes[role].backend == "claude" or role in self._settings.roles)

    def can_spare(self, ask: Ask) -> bool:
        """Whether half of the cap would still be left for turns if this call cost all that it could."""
        most = dearest(ask, self._routes[ask.role])
        return not most or self.spent + most <= self._settings.cap / 2

    def take_notice(self) -> str:
        """Say, once, why a model stopped serving when no call has failed: a missing key, or the cap."""
        with self._lock:
            notice, self._notice = self._notice, ""
        return notice

    def warm(self) -> None:
        """Start the slow imports in the background."""
        if self._routes:
            threading.Thread(target=self._warm, name="model-imports", daemon=True).start()

    def stream(self, ask: Ask, cancel: threading.Event | None = None) -> Generator[str]:
        """Yield the reply as it comes. It is whole only if no ModelFault follows."""
        cancel = cancel or threading.Event()
        if cancel.is_set():
            raise Cancelled
        way, request = self._begin(ask)
        usage, received, billed = Usage(), 0, True
        source = self._service(way).stream(request.body, way, usage)
        pieces = relay(lambda: self._load(way), source, cancel, stall=way.stall, deadline=way.deadline)
        try:
            with closing(pieces):
                for piece in pieces:
                    received += len(piece)
                    yield piece
            if not received:
                raise ModelFault("The model's reply was empty.")
        except ModelFault as fault:
            billed = isinstance(fault, Cancelled) or received > 0 or usage != Usage()
            with self._lock:
                self._health.failed(way.service, ask.role, fault)
            raise
        else:
            with self._lock:
                self._health.succeeded(way.service, ask.role)
        finally:
            self._settle(ask, way, estimated(usage, ask, received) if billed else usage)

    def complete(self, ask: Ask, cancel: threading.Event | None = None) -> str:
        return "".join(self.stream(ask, cancel))

    def cost_page(self) -> Page:
        with self._lock:
            return self._ledger.page(self._settings.cap)

    def prompt_page(self) -> Page:
        """Exactly what was last sent, for the roles whose prompts spoil nothing."""
        parts = [part for sent in self.last_requests if sent.ask.role in FOREGROUND for part in _shown(sent)]
        return Page("Prompts", tuple(parts) or (Part(text=("Nothing has been sent to a model yet.",)),))

    def diagnose(self) -> list[tuple[bool, str]]:
        """Ask each service about each model in use, at no cost. Gives whether it is well, and a line."""
        groups: dict[tuple[str, str], list[Role]] = {}
        for role, way in self._routes.items():
            groups.setdefault((way.service, way.model), []).append(role)
        findings = [self._examine(roles) for roles in groups.values()]
        return findings or [(True, "The plain narrator needs no model.")]

    @cached_property
    def _routes(self) -> dict[Role, Route]:
        if self.backend == "plain":
            return {}
        return {role: route(self._settings, role, self.backend, self._environ) for role in ROLES}

    def _service(self, way: Route) -> Claude | Local:
        return self._claude if way.backend == "claude" else self._local

    def _load(self, way: Route) -> None:
        with self._loading:
            self._service(way).load()

    def _warm(self) -> None:
        environment()
        for role in filter(self.serves, FOREGROUND):
            with suppress(Exception):  # The first real call meets the same fault, and reports it.
                self._load(self._routes[role])

    def _examine(self, roles: list[Role]) -> tuple[bool, str]:
        way, label = self._routes[roles[0]], ", ".join(roles)
        if way.backend == "claude" and self._claude.key_fault:
            return False, f"{label}: {self._claude.key_fault}"
        try:
            return True, f"{label}: {printable(self._service(way).check(way))}"
        except ModelFault as fault:
            return False, f"{label}: {fault}"
        except (ValueError, LookupError, TypeError, AttributeError):
            return False, f"{label}: The server's answer could not be read. Check its URL."

    def _obstacle(self, role: Role) -> str:
        way = self._routes.get(role)
        if way is None:
            return "No model is in use."
        if way.backend == "claude" and self.spent >= self._settings.cap:
            return self._cap_reached
        return self._health.obstacle(way.service, role)

    @property
    def _cap_reached(self) -> str:
        return f"The spending cap of ${self._settings.cap:.2f} for this sitting has been reached."

    def _stop(self, name: str, cause: str) -> None:
        self._health.stop(name, cause)
        self._notice = cause

    def _begin(self, ask: Ask) -> tuple[Route, Request]:
        """Admit a call, setting aside the most that it can cost so that calls in flight share the cap."""
        with self._lock:
            if obstacle := self._obstacle(ask.role):
                raise ModelFault(obstacle)
            way = self._routes[ask.role]
            most = dearest(ask, way)
            if most and self.spent + most > self._settings.cap:
                self._health.stop(ask.role, self._cap_reached)
                raise ModelFault(self._cap_reached)
            if most and self.spent + self._reserved + most > self._settings.cap:
                raise ModelFault("Other calls are using what is left under the spending cap.")
            self._reserved += most
            self.calls += ask.role in FOREGROUND
            self._requests.pop(ask.role, None)
            request = self._requests[ask.role] = Request(ask, way.model, self._service(way).body(ask, way))
            return way, request

    def _settle(self, ask: Ask, way: Route, usage: Usage) -> None:
        with self._lock:
            self._reserved -= dearest(ask, way)
            self._ledger.add(ask.role, way, usage)
            if way.backend == "claude" and self.spent >= self._settings.cap:
                self._stop("claude", self._cap_reached)


def _shown(sent: Request) -> list[Part]:
    rest = {key: value for key, value in sent.body.items() if key not in ("system", "messages")}
    return [
        Part(f"{sent.ask.role}: system prompt", text=tuple(sent.ask.prefix.splitlines())),
        Part(f"{sent.ask.role}: prompt", text=tuple(sent.ask.prompt.splitlines())),
        Part(f"{sent.ask.role}: settings", text=(json.dumps(rest, ensure_ascii=False),)),
    ]
