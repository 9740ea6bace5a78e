"""Finds where each clause of a line begins and ends, and what comes before its verb."""

from collections.abc import Iterator

from msgspec import Struct

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.lexicon import is_noun, singular, words
from tellwright.interpreter.tokens import MARKS, QUOTE, STOPS, Tokens, begins, ends, skip, spelling


class Clause(Struct, frozen=True):
    tokens: Tokens
    verb: int
    """Where the openers end."""
    sentence: Tokens
    """From the start of this clause to the end of its sentence, for when it turns out to be speech."""
    joiner: str
    """Empty at the start of a sentence, else a lone "and" or ",", or "then" before a fresh action."""

    @property
    def body(self) -> Tokens:
        return self.tokens[self.verb :]

    @property
    def openers(self) -> tuple[str, ...]:
        return spelling(self.tokens[: self.verb])

    @property
    def has_subject(self) -> bool:
        """Whether it is "I" or "we"."""
        return not words("subject").isdisjoint(self.openers)


def sentences(tokens: Tokens) -> Iterator[Tokens]:
    """Each keeps its closing mark. A quotation ends one too, unless "to NAME" follows it."""
    start = 0
    for at, token in enumerate(tokens):
        following = tokens[at + 1].word if at + 1 < len(tokens) else "."
        closes = token.word in STOPS and not token.glued
        if closes or (token.word == QUOTE and following not in words("after_quote")) or at + 1 == len(tokens):
            if any(each.word not in MARKS for each in tokens[start : at + 1]):
                yield tokens[start : at + 1]
            start = at + 1


def clauses(sentence: Tokens, actions: Actions) -> Iterator[Clause]:
    inner = sentence[:-1] if sentence[-1].word in STOPS else sentence
    start, joiner = 0, ""
    while start < len(inner):
        verb = after_openers(inner, start, actions)
        end = next((at for at in range(verb + 1, len(inner)) if _divides(inner, at, actions)), len(inner))
        fresh = joiner and verb > start and (joiner != "," or "then" in spelling(inner[start:verb]))
        yield Clause(inner[start:end], verb - start, sentence[start:], "then" if fresh else joiner)
        joiner = inner[end].word if end < len(inner) else ""
        start = end + 1


def after_openers(tokens: Tokens, at: int, actions: Actions) -> int:
    """Pass over "ok so now I want to try and"."""
    while at < len(tokens):
        after = max(skip(tokens, at, words("opener")), at + (tokens[at].word in MARKS))
        helped = (end for end in ends(tokens, at, words("helper")) if _verb_follows(tokens, end, actions))
        after, waited = max(after, next(helped, at)), skip(tokens, at, words("hesitation"))
        if waited > at and begins(tokens, "after_hesitation", waited):
            after = waited
        if after == at and not actions.is_adverb(tokens[at]):
            break
        at = max(after, at + 1)
    return at


def _verb_follows(tokens: Tokens, at: int, actions: Actions) -> bool:
    helper = tokens[at - 1].word
    while at < len(tokens) and (actions.is_adverb(tokens[at]) or tokens[at].word == "not"):
        at += 1
    if at == len(tokens) or _starts_name(tokens, at):
        return False
    word = tokens[at].word
    base = actions.vocabulary.base(word)
    if actions.vocabulary.is_authored(helper, word):
        return False
    if helper in words("takes_participle"):
        return word.endswith("ing") and bool(base)
    if helper in ("try", "go") and word.endswith("ing"):
        return bool(base)
    if base == word and word not in words("direction_or_particle"):
        return not _is_lone_noun(tokens, at, actions) or helper not in ("to", "go", "try")
    if helper in ("will", "would"):
        return True
    unknown = word not in words("function") and not is_noun(word) and singular(word) not in actions.cast.parts
    return unknown and helper == "to" and tokens[at - 2].word in words("surely_helper")


def _starts_name(tokens: Tokens, at: int) -> bool:
    return at + 1 < len(tokens) and tokens[at + 1].glued


def _is_lone_noun(tokens: Tokens, at: int, actions: Actions) -> bool:
    """Whether a word that could be a verb is the name of something here, with no object after it."""
    return _ends_phrase(tokens, at) and singular(tokens[at].word) in actions.cast.parts


def _divides(tokens: Tokens, at: int, actions: Actions) -> bool:
    """Whether a new clause begins after this joining word."""
    joiner = tokens[at].word
    if joiner not in words("joiner") or tokens[at].glued or _starts_name(tokens, at):
        return False
    if spelling(tokens[at - 2 : at + 1]) == ("to", "try", "and"):
        return False
    verb = after_openers(tokens, at + 1, actions)
    if verb >= len(tokens):
        return False
    word, openers = tokens[verb].word, set(spelling(tokens[at:verb]))
    if joiner in words("subordinator"):
        return bool(actions.vocabulary.base(word)) and _is_done_too(tokens, at, word, openers)
    if word == QUOTE:
        return joiner != ","
    if openers & {"then", "i", "we"}:
        return True
    is_participle = (
        tokens[at + 1].word.endswith("ing")
        and actions.vocabulary.base(tokens[at + 1].word) != tokens[at + 1].word
    )
    if _starts_name(tokens, verb) or is_participle:
        return (
            is_participle
            and actions.vocabulary.base(word) in words("setting_off")
            and _goes(tokens, verb, actions)
        )
    if actions.vocabulary.base(word):
        return _is_new_verb(tokens, at, verb, actions)
    return (
        begins(tokens, "clause_start", verb)
        or word in words("compass")
        or (begins(tokens, "further_on", verb) and begins(tokens, "setting_off"))
        or _is_unknown_verb(tokens, verb, actions)
    )


def _goes(tokens: Tokens, verb: int, actions: Actions) -> bool:
    reading = actions.read_known(tokens[verb:])
    return reading is not None and reading.verb == "go" and bool(reading.entities())


def _is_done_too(tokens: Tokens, joiner: int, verb: str, openers: set[str]) -> bool:
    """Whether a clause under "before", "so", "as" or "while" is an action and not a reason or a setting."""
    if tokens[joiner].word == "before":
        return verb.endswith("ing")
    if tokens[joiner].word == "so":
        return "i" in openers and not {"can", "will", "would"} & openers
    return "i" in openers and (tokens[joiner - 1].word in words("say") or verb in words("setting_off"))


def _is_new_verb(tokens: Tokens, joiner: int, verb: int, actions: Actions) -> bool:
    """False for the "shield" of "take the sword and shield"."""
    if verb > joiner + 1:
        return True
    word, before = tokens[verb].word, tokens[joiner - 1].word
    if not is_noun(before) and singular(before) not in actions.cast.parts:
        return True
    listed = _ends_phrase(tokens, verb) and is_noun(word) and word not in words("everyday_verb")
    return not listed and not _is_lone_noun(tokens, verb, actions)


def _is_unknown_verb(tokens: Tokens, at: int, actions: Actions) -> bool:
    word = tokens[at].word
    familiar = word in words("function") or word in words("common") or singular(word) in actions.cast.parts
    if familiar or tokens[at].possessive or is_noun(word) or word.endswith("ing") or at + 1 == len(tokens):
        return False
    return begins(tokens, "after_verb", at + 1) or bool(actions.vocabulary.respell(word))


def _ends_phrase(tokens: Tokens, at: int) -> bool:
    return at + 1 == len(tokens) or tokens[at + 1].word in MARKS or begins(tokens, "after_noun", at + 1)
