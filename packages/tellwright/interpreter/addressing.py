"""Tells words that are said to someone from words that say what the player does."""

from itertools import pairwise

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.clauses import Clause, after_openers
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.lexicon import replacements, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import person
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, STOPS, Token, Tokens, begins, contains, skip, spelling
from tellwright.scene import Entity


def _sounds_spoken(clause: Clause, actions: Actions) -> bool:
    """By a turn of phrase that nobody uses to describe a deed."""
    body, tokens = clause.body, clause.tokens
    between_us = clause.sentence[-1].word == "?" and contains(clause.sentence, "between_us")
    return (
        begins(body, "greeting")
        or any(begins(tokens, "spoken", at) for at in range(clause.verb + 1))
        # "Give up, you cannot win" must never be the player's own surrender.
        or (begins(body, "giving_up") and not clause.has_subject and contains(clause.sentence, "you"))
        or (between_us and actions.cast.addressee is not None)
        or (clause.verb > 0 and begins(tokens, "would_you") and not begins(body, "for_narrator"))
        or spelling(tokens[-2:]) == ("i", "will")
        or (clause.verb == 1 and begins(tokens, "yes_or_no") and _is_only_a_name(body, actions))
    )


def is_speech(clause: Clause, actions: Actions) -> bool:
    """Whether a clause with no quotation marks is plainly said to someone."""
    body, cast = clause.body, actions.cast
    if not cast.living or QUOTE in spelling(clause.sentence):
        return False
    if _sounds_spoken(clause, actions):
        return True
    if begins(body, "request") and not clause.has_subject:
        of_nothing_here = not contains(body, "surveying") and not mentioned(cast, body, "any")
        asks_them = begins(body, "tell_me_about") and of_nothing_here
        return cast.addressee is not None or asks_them or not begins(body, "request_of_game")
    verb = actions.vocabulary.base(body[0].word)
    free = {token.word for token in clause.tokens[1:] if not token.glued} - cast.parts
    of_their_doing = begins(clause.tokens, "you_are") or (
        clause.tokens[0].word == "you" and _is_past(body[0])
    )
    recounts = (
        clause.has_subject and verb not in words("saying") and (_is_past(body[0]) or begins(body, "opining"))
    )
    if (recounts and cast.addressee) or (of_their_doing and (cast.addressee or "my" in free or "me" in free)):
        return True
    if verb in words("saying") or clause.tokens[0].word == "you" or begins(body, "question"):
        return False
    if clause.has_subject:
        return bool(free & words("you"))
    if cast.addressee and "your" in free and not begins(body, "handing_over") and not clause.joiner:
        return verb not in words("taken_from")
    return "you" in free and (cast.addressee is not None or not (verb or clause.joiner))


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


def is_a_promise(clause: Clause, reading: Reading, actions: Actions) -> bool:
    """In talk, "I'll find her" gives one's word, while "I'll take the lamp" takes it."""
    if "will" not in spelling(clause.tokens[: clause.verb]) or reading.social:
        return False
    if reading.missing or (not reading.entities() and begins(clause.tokens, "yes_or_no")):
        return True
    if reading.verb in ("go", "examine", "attack"):
        return any(mention.text.lower() in ("him", "her") for mention in reading.mentions)
    held = actions.cast.carried if reading.verb == "take" else set()
    at_hand = any(entity.handle not in held for entity in reading.entities())
    named = any(mention.only and not mention.pronoun for mention in reading.mentions)
    vague = reading.verb in ("search", "attempt") and not named
    return reading.verb in words("promised") and (vague or not at_hand or bool(reading.absent))


def _is_past(verb: Token) -> bool:
    return verb.word.endswith("ed") or verb.word in replacements("pasts")


def _is_only_a_name(tokens: Tokens, actions: Actions) -> bool:
    return skip(tokens, 0, words("title")) == len(tokens) or person(actions.cast, tokens) is not None


def held_out(reading: Reading, clause: Clause, cast: Cast) -> Reading:
    """With the pie in one's own hand and someone by, "have this pie" is an offer and not a meal."""
    named = reading.target.entities if reading.target else ()
    held = [thing for thing in named if thing.handle in cast.carried]
    if not (held and cast.living and begins(clause.body, "offering")) or clause.has_subject:
        return reading
    takers = Mention((cast.addressee,) if cast.addressee else tuple(cast.living))
    return replace(reading, verb="give", manner="", target=takers, other=Mention((held[0],)))
