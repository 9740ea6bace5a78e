"""What each phase is asked, and the gate that its reply must pass."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from tellwright.llm import Ask, render, schema_for
from tellwright.modules.arcs import SIZES, Arc
from tellwright.modules.channels import CHANNELS, limits
from tellwright.storyteller.audit import conceived
from tellwright.storyteller.drafts import PHASES, Draft, Vet
from tellwright.storyteller.forms import Choreography, Concept, Consequences, Rendering
from tellwright.storyteller.shaping import choreographed, rendered, with_consequences
from tellwright.storyteller.truth import unsound_plot, untruths

_PROMPTS = Path(__file__).with_name("prompts")
_FORMS: tuple[type[BaseModel], ...] = (Concept, Choreography, Rendering, Consequences)
_MOST_TOKENS = (2500, 8000, 8000, 3500)
"""Thinking counts toward these."""
_TURNS = (
    "the person who seems to be at fault is not",
    "the first job succeeds, and makes a new difficulty",
    "two people want the same thing for opposite reasons",
    "someone is covering for someone else",
    "the thing that was lost was lost on purpose",
    "the newcomer has a better claim than anyone expected",
    "a kindness is mistaken for a threat",
)


def ask_for(draft: Draft) -> Ask:
    index, context = len(draft.replies), draft.context
    values: dict[str, object] = {
        "phase": PHASES[index],
        "mode": context.mode,
        "size": SIZES[context.mode],
        "limits": {channel: limits(channel) for channel in CHANNELS},
    }
    if index == 0:
        prompt = render(_PROMPTS / "secrets.j2", context=context)
    else:
        prompt = render(_PROMPTS / "public.j2", **values, **_public(draft))
    retry = render(_PROMPTS / "retry.j2", faults=draft.faults, rejected=draft.rejected)
    prefix = render(_PROMPTS / f"{PHASES[index]}.j2", **values)
    return Ask("arc", prefix, f"{prompt}\n\n{retry}".strip(), schema_for(_FORMS[index]), _MOST_TOKENS[index])


def _public(draft: Draft) -> dict[str, object]:
    """Picked out by hand, so that no template for prose can reach a secret or an id."""
    context, concept = draft.context, Concept.model_validate_json(draft.replies[0])
    chosen = ((name, role, role.entry) for name, role in draft.arc.roles.items() if role.entry)
    entries = {name: (role.kind, context.offered(role.kind)[id]) for name, role, id in chosen}
    earlier = zip(_FORMS[1:], draft.replies[1:], strict=False)
    return {
        "world": {key: getattr(context, key) for key in ("title", "premise", "voice", "banned", "channels")},
        "styles": context.styles,
        "lately": context.lately,
        "titles": [past.title for past in context.past],
        "idea": {"theme": concept.theme, "stake": concept.stake, "tone": concept.tone},
        "turn": _TURNS[context.lot % len(_TURNS)],
        "cast": [(name, kind, one.name, one.pronouns, one.about) for name, (kind, one) in entries.items()],
        "earlier": [form.model_validate_json(reply).model_dump_json() for form, reply in earlier],
    }


def judge(draft: Draft, reply: str, vet: Vet) -> tuple[Arc, list[str]]:
    context, arc = draft.context, draft.arc
    try:
        form = _FORMS[len(draft.replies)].model_validate_json(reply)
    except ValidationError as error:
        return arc, [
            f"{'.'.join(map(str, one['loc'])) or 'the reply'}: {one['msg']}" for one in error.errors()
        ]
    if isinstance(form, Concept):
        return conceived(context, form)
    if isinstance(form, Choreography):
        arc, found = choreographed(context, arc, form)
        return arc, [*found, *unsound_plot(context, arc, form, vet)]
    if isinstance(form, Rendering):
        arc, found = rendered(context, arc, form)
    elif isinstance(form, Consequences):
        arc, found = with_consequences(context, arc, form)
    worded = all(role.entry or role.name for role in arc.roles.values())
    plot = Choreography.model_validate_json(draft.replies[1])
    return arc, found + list(untruths(context, arc, plot, vet) if worded else ())
