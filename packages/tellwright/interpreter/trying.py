"""What an attempt is an attempt at, and the signs that it is really an idiom for something else."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.doubts import Doubts
from tellwright.interpreter.lexicon import replacements, words
from tellwright.interpreter.matching import Match
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import Tokens, begins, spelling

_PLAIN_ATTEMPT = 3
"""Words, not counting articles, beyond which an attempt is likely to mean more than it was read as."""
_LOOSE_FIT = {"synonym", "other-noun", "extra-word", "clash", "modifier", "compound"}


def what_is_tried(verb: str, tokens: Tokens) -> tuple[str, Tokens]:
    """What is tried, and the words that go with it. To "give the lever a pull" is to pull."""
    spelt = spelling(tokens)
    if verb in words("empty_before_deed") and "a" in spelt:
        start = spelt.index("a") + 1
        start += begins(tokens, "how_much", start) and begins(tokens, "how_much", start + 1)
        for at, word in enumerate(spelt[start : start + 2], start):
            ends = at + 1 == len(spelt) or spelt[at + 1] in words("preposition")
            if ends and (word in words("attempt") or word in replacements("deeds")):
                return replacements("deeds").get(word, word), tokens[
                    at + 1 + (spelt[at + 1 : at + 2] == ("of",)) :
                ]
    return verb, tokens[1:]


def aimed(cast: Cast, match: Match, tokens: Tokens) -> Match:
    """An attempt or a look with no plain object goes to whatever else its clause names."""
    if begins(tokens, "making") and match.target and _LOOSE_FIT & set(match.target.doubts):
        return replace(match, target=None)  # What is to be made is not here yet, whatever it sounds like.
    if "ignored" not in match.doubts or (match.target and match.target.entities):
        return match
    named = mentioned(cast, tokens[match.at :], "thing|person")
    return replace(match, target=Mention((named,))) if named else match


def attempt_doubts(cast: Cast, verb: str, match: Match, tokens: Tokens) -> Doubts:
    """Every idiom with no pattern ends up as an attempt, so the signs of one count against it."""
    target = match.target.only if match.target else None
    involves_person = (target and target in cast.scene.people) or mentioned(cast, tokens[1:], "person")
    length = sum(not token.glued and token.word not in words("article") for token in tokens)
    everyday = verb in words("everyday_attempt")
    is_light = verb in words("light_verb")
    passes_over = target and not match.other and "scenery" in match.doubts
    signs = {
        "attempt": True,
        "attempt-on-person": involves_person and verb not in words("contact"),
        "phrasal": begins(tokens, "particle", 1) and len(tokens) > 2,
        "two-objects": (is_light and match.other and "with" not in spelling(tokens)) or passes_over,
        "long-attempt": length > _PLAIN_ATTEMPT + everyday,
        "rare-attempt": not everyday and length > 2 and begins(tokens, "before_idiom", 1) and target,
        "attempt-on-way": target and target.kind == "exit",
        "light-verb": is_light and not target and not words("particle").issuperset(spelling(tokens[1:])),
    }
    return tuple(doubt for doubt, present in signs.items() if present)
