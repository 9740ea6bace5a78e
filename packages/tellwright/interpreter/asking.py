"""The questions that the game asks when a line is not enough to act on."""

from msgspec.structs import replace

from tellwright.english import capital, listing
from tellwright.interpreter.cast import Mention
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.steps import steps_of
from tellwright.interpreter.tokens import begins, tokenise
from tellwright.scene import Entity, Question, Scene, Step

_MOST_OPTIONS = 6


def which(reading: Reading, later: tuple[Step, ...]) -> Question | None:
    """Offer the equal matches, each with the whole line's steps."""
    undecided = reading.undecided
    if undecided is None:
        return None

    def choosing(entity: Entity) -> Reading:
        if undecided is reading.target:
            return replace(reading, target=Mention((entity,)))
        return replace(reading, other=Mention((entity,)))

    choices = undecided.entities[:_MOST_OPTIONS]
    options = tuple((entity.name, (*steps_of(choosing(entity)), *later)) for entity in choices)
    opening = "Who" if choices[0].kind == "person" else "Which"
    return Question(f"{opening} do you mean, {listing((each.noun.the for each in choices), 'or')}?", options)


def what(reading: Reading) -> Question | None:
    """Ask for a missing object. The answer is read as the end of the partial step's text."""
    if not reading.lacking:
        return None
    tokens = tokenise(reading.text)
    aside = (token.start for at, token in enumerate(tokens) if at and begins(tokens, "after_bare_verb", at))
    stem = reading.text[: next(aside, None)].rstrip()
    if reading.target and not reading.missing:
        stem = stem.partition(f" {reading.target.text}")[0]
    personal = reading.verb in words("personal")
    if reading.missing and reading.missing.role == "other":
        asks = "what" if personal or stem.rpartition(" ")[2] in words("preposition") else "where"
    else:
        asks = "where" if reading.verb == "go" else "whom" if personal else "what"
    needs_to = reading.verb in ("give", "show") and reading.other
    if asks == "whom" and (needs_to or stem.lower() in ("talk", "speak")):
        stem = _with_to(stem)
    shown = stem if len(stem) > 1 else reading.verb
    return Question(f"{capital(shown)} {asks}?", partial=replace(steps_of(reading)[0], text=stem))


def asked_by_the_rules(steps: tuple[Step, ...], scene: Scene) -> Question | None:
    """A refusal that asks for an object. "What do you want to give Pip?" is finished as "give Pip …"."""
    refusal = next((percept for percept in scene.percepts if percept.kind == "refused"), None)
    if refusal is None or not steps or not refusal.text.endswith("?"):
        return None
    step = steps[-1]
    stem = refusal.text.removesuffix("?").partition(" do you want to ")[2]
    stem = stem or (_with_to(step.text) if step.verb in ("give", "show") else step.text)
    return Question(refusal.text, partial=replace(step, text=stem))


def _with_to(stem: str) -> str:
    return f"{stem.removesuffix(' to')} to"


def confirmation(steps: tuple[Step, ...], scene: Scene) -> Question:
    summary = ", then ".join(_in_brief(step, scene) for step in steps)
    return Question(f'Do you mean "{summary}"?', options=(("yes", steps), ("no", ())))


def _in_brief(step: Step, scene: Scene) -> str:
    target = scene.find(step.target)
    if target is None or step.verb not in words("grave"):
        return step.text
    robs = step.verb == "steal" and target.kind == "person"
    return f"{'rob' if robs else step.verb} {target.noun.the}"
