"""A story in the making. It is plain data, so it can be kept over a restart."""

import threading
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tellwright.english import Noun
from tellwright.llm import ModelFault, Models
from tellwright.modules.arcs import Arc, ProposeArc
from tellwright.scene import Form
from tellwright.storyteller.context import Context

Vet = Callable[[Sequence[Noun], Sequence[str]], Callable[[str, Form], str | None]]
"""Given the people in a story and what it may speak of, the guard's check of a sentence, as `Proof.fault`."""

PHASES = ("concept", "choreography", "rendering", "consequences")
"""Those that call a model. Context assembly comes before them, and the audit is the concept's gate."""
TRIES = 3
_MOST_FAULTS = 12


class Draft(Struct, frozen=True):
    context: Context
    turn: int
    """The turn that it was begun in. It is void once that is undone."""
    arc: Arc = Arc("", ())
    """As far as the finished phases have taken it."""
    replies: tuple[str, ...] = ()
    """One for each finished phase."""
    failures: int = 0
    """Of the present phase."""
    rejected: str = ""
    faults: tuple[str, ...] = ()

    @property
    def abandoned(self) -> bool:
        return self.failures >= TRIES

    @property
    def proposal(self) -> ProposeArc | None:
        return ProposeArc(self.arc, self.context.mode) if len(self.replies) == len(PHASES) else None


def advance(draft: Draft, models: Models, vet: Vet, cancel: threading.Event) -> Draft:
    """One call, for the first unfinished phase. A fault in the service leaves the draft as it is."""
    from tellwright.storyteller import phases  # It loads pydantic, which is slow.

    ask = phases.ask_for(draft)
    if not models.can_spare(ask):
        return draft
    try:
        reply = models.complete(ask, cancel)
    except ModelFault as fault:
        return replace(draft, failures=draft.failures + (fault.reach == "reply"))
    arc, faults = phases.judge(draft, reply, vet)
    if faults:
        kept = tuple(dict.fromkeys(faults))[:_MOST_FAULTS]
        return replace(draft, failures=draft.failures + 1, rejected=reply, faults=kept)
    return Draft(draft.context, draft.turn, arc, (*draft.replies, reply))
