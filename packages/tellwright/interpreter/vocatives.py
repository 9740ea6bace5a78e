"""Finds a name that is set off by commas, which makes a sentence speech or an order."""

from itertools import pairwise

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.clauses import after_openers
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.speech import person
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, STOPS, Tokens, begins, skip, spelling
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
        name = [token for token in sentence[comma + 1 : end] if token.word not in STOPS]
        if not name or begins(name, "article"):
            continue
        if (who := person(cast, name)) and "will" in spelt[:comma]:
            return who, sentence[:comma]
        if who:
            listed = mentioned(cast, sentence[:comma], "person") or spelt[0] == "i"
            return (
                None if listed or _has_a_place_for(who, sentence[:end], actions) else (who, sentence[:comma])
            )
        if skip(name, 0, words("vocative")) == len(name):
            return cast.addressee, sentence[:comma]
    return None


def _has_a_place_for(who: Entity, tokens: Tokens, actions: Actions) -> bool:
    """Whether a pattern takes in the name, as one does for "here is your shirt, Pip"."""
    body = [token for token in tokens[after_openers(tokens, 0, actions) :] if token.word not in STOPS]
    known = actions.read_known(body) if body else None
    return known is not None and is_clear(known.doubts) and who in known.entities()
