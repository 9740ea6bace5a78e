"""Short lines that lean on the last one: an answer to the game's question, or "again"."""

from collections.abc import Iterator

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast
from tellwright.interpreter.doubts import Doubts, cost
from tellwright.interpreter.lexicon import replacements, singular, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.names import bare, fit, name_of
from tellwright.interpreter.numbers import money
from tellwright.interpreter.tokens import MARKS, STOPS, begins, spelling, typed
from tellwright.scene import Discourse, Intent, Question, Step

_LONGEST_ANSWER = 12


def answer(text: str, cast: Cast, discourse: Discourse) -> Intent | None:
    spelt = tuple(word for word in spelling(cast.tokens(text)) if word not in MARKS and word != "please")
    if words("again") & {"_".join(spelt), "_".join(word for word in spelt if not _is_manner(word))}:
        return _again(discourse.last, cast)
    if "_".join(spelt) in words("the_other") and (other := _the_other(discourse.last, cast)):
        return Intent((other,), confidence=100, sure=True)
    question = discourse.question
    if question is None or len(spelt) > _LONGEST_ANSWER:
        return None
    steps = next(_choices(spelt, question), None)
    if steps == () or (steps is None and "_".join(spelt) in words("no") | words("never_mind")):
        return Intent(confidence=100, sure=True, reply="Very well.")
    return Intent(steps, confidence=100, sure=True) if steps else None


def finished(text: str, cast: Cast, discourse: Discourse, currency: frozenset[str]) -> str:
    """The whole command, if the line supplies the object or the sum that the game asked for."""
    partial = discourse.question.partial if discourse.question else None
    if partial is None:
        return text
    tokens = [token for token in cast.tokens(text) if token.word not in STOPS]
    phrase = tokens[1:] if len(tokens) > 1 and begins(tokens, "preposition") else tokens
    named = resolve(cast, phrase, "any|place") if phrase else None
    is_name = named and named.entities and _is_just_a_name(named.doubts)
    is_sum = partial.verb == "give" and money(spelling(phrase), currency)
    if not (is_name or is_sum):
        return text
    linked = partial.text.rpartition(" ")[2] in words("preposition")  # As "give it to" is, before "to Pip".
    return f"{partial.text} {typed(text, phrase) if linked else text}"


def _is_just_a_name(doubts: Doubts) -> bool:
    """An extra word is most likely a verb, which makes the line a new command."""
    return not {"extra-word", "other-noun", "belonging"} & set(doubts)


def _choices(spelt: tuple[str, ...], question: Question) -> Iterator[tuple[Step, ...]]:
    options = dict(question.options)
    for reply in ("yes", "no"):
        if reply in options and "_".join(spelt) in words(reply):
            yield options[reply]
    if "yes" in options or not options:
        return
    if "_".join(spelt) in ("both", "all", "both_of_them", "all_of_them"):
        yield tuple(steps[0] for steps in options.values()) + question.options[0][1][1:]
    content = tuple(singular(word) for word in spelt if word not in words("answer_padding")) or spelt
    fits = {label: fit(name_of(label, (), personal=False), bare(spelt), content) for label in options}
    costs = sorted(
        (cost(doubts), label)
        for label, doubts in fits.items()
        if doubts is not None and _is_just_a_name(doubts)
    )
    if costs and (len(costs) == 1 or costs[0][0] < costs[1][0]):
        yield options[costs[0][1]]
    place = int(replacements("ordinals").get(" ".join(content), len(options) + 1))
    if place <= len(options):
        yield question.options[place - 1][1]


def _is_manner(word: str) -> bool:
    return word in ("more", "harder", "but") or word.endswith("ly")


def _the_other(last: tuple[Step, ...], cast: Cast) -> Step | None:
    """The last step again, done to the one other thing that goes by the same noun."""
    first = cast.scene.find(last[-1].target) if last else None
    heads = cast.names[first.handle].heads if first else frozenset()
    things = (thing for thing, _ in cast.candidates("thing") if thing != first)
    others = [thing for thing in things if heads & cast.names[thing.handle].heads]
    return replace(last[-1], target=others[0].handle) if len(others) == 1 else None


def _again(last: tuple[Step, ...], cast: Cast) -> Intent:
    if not last:
        return Intent(confidence=100, sure=True, reply="There is nothing to do again yet.")

    def stale(step: Step) -> bool:
        return any(handle and not cast.scene.find(handle) for handle in (step.target, step.other))

    steps = tuple(replace(step, unbound=True) if stale(step) else step for step in last)
    return Intent(steps, confidence=100, sure=True)
