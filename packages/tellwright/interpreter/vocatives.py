"""Finds a name that is set off by commas, which makes a sentence speech or an order."""

from itertools import pairwise

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.clauses import after_openers
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.lexicon import is_noun, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.speech import person
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, STOPS, Token, Tokens, begins, skip, spelling, typed
from tellwright.scene import Entity


def is_away(name: Tokens, actions: Actions) -> bool:
    found = (
        None
        if begins(name, "opener") or begins(name, "vocative")
        else resolve(actions.cast, name, "elsewhere")
    )
    return bool(found and found.only and set(found.doubts) <= {"short", "alias"})


def called_later(sentence: Tokens, actions: Actions) -> tuple[Entity | None, Tokens] | None:
    """Whom "sign here, Pip" or "give up, son, it is over" is said to, and what comes before the name."""
    cast, spelt = actions.cast, spelling(sentence)
    commas = [at for at, word in enumerate(spelt) if word == ","]
    if not cast.living or QUOTE in spelt or actions.vocabulary.base(spelt[0]) in words("saying"):
        return None
    for comma, end in pairwise((*commas, len(spelt))):
        name = _unstopped(sentence[comma + 1 : end])
        if not name or begins(name, "article"):
            continue
        if (who := person(cast, name)) and "will" in spelt[:comma]:
            return who, sentence[:comma]
        if who:
            listed = mentioned(cast, sentence[:comma], "person") or spelt[0] == "i"
            return (
                None if listed or _has_a_place_for(who, sentence[:end], actions) else (who, sentence[:comma])
            )
        if _is_title(name) or (end == len(spelt) and _is_strange_name(name, actions)):
            return cast.addressee, sentence[:comma]
    return None


def apart_from_name(tokens: Tokens, actions: Actions) -> tuple[bool, Entity | None, Tokens]:
    """Whether a name is set off at either end, whose it is if that is known, and the other words."""
    commas = [at for at, token in enumerate(tokens) if token.word == ","]
    cuts = pairwise((-1, *commas, len(tokens)))
    parts = [part for start, end in cuts if (part := _unstopped(tokens[start + 1 : end]))]
    for name in (parts[0], parts[-1]) if len(parts) > 1 else ():
        who = person(actions.cast, name)
        if who or _is_title(name) or _is_strange_name(name, actions):
            return True, who, _between(tokens, parts[1:] if name is parts[0] else parts[:-1])
    return False, None, _between(tokens, parts)


def _unstopped(tokens: Tokens) -> list[Token]:
    return [token for token in tokens if token.word not in STOPS]


def _between(tokens: Tokens, parts: list[list[Token]]) -> Tokens:
    """From the first part to the last, with the commas of a list."""
    return [token for token in tokens if parts and parts[0][0].start <= token.start < parts[-1][-1].end]


def _is_title(name: Tokens) -> bool:
    return skip(name, 0, words("vocative")) == len(name)


def _is_strange_name(name: Tokens, actions: Actions) -> bool:
    """A player may know what a stranger is called before the character does."""
    word = name[0].word
    known = word in actions.cast.parts or is_noun(word) or actions.vocabulary.base(word)
    plain = word in words("no_slip") or begins(name, "opener") or begins(name, "trailing")
    written = len(name) == 1 and typed(actions.text, name).istitle()
    return written and not (known or plain or actions.is_adverb(name[0]))


def _has_a_place_for(who: Entity, tokens: Tokens, actions: Actions) -> bool:
    """Whether a pattern takes in the name, as for "here is your shirt, Pip". A list is no such place."""
    body = _unstopped(tokens[after_openers(tokens, 0, actions) :])
    known = actions.read_known(body) if body else None
    return known is not None and is_clear(known.doubts) and any(who == one.only for one in known.mentions)
