"""Tells speech that is more than talk: a threat, or a lie that the player has owned to in an aside."""

from tellwright.interpreter.clauses import sentences
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.tokens import MARKS, Token, Tokens, begins, contains, spelling, tokenise


def is_question(tokens: Tokens) -> bool:
    return begins(tokens, "question") or any(token.word == "?" for token in tokens)


def tone_of(tokens: Tokens) -> str:
    """The verb for it, or nothing if it is only talk."""
    if contains(tokens, "disclaiming") or (
        begins(tokens, "idle_question") and not contains(tokens, "menace")
    ):
        return ""
    plain = [token for token in tokens if token.word not in words("emphasis")]
    claims = _claims(plain)
    if contains(plain, "intimidate_cue"):
        return "intimidate"
    if contains(claims, "deceive_cue"):
        return "deceive"
    if all(contains(plain, f"threat_{part}") for part in ("condition", "promise", "harm")):
        return "intimidate"
    return "deceive" if _is_taken_back(claims) else ""


def _claims(tokens: Tokens) -> list[Token]:
    """What could be the speaker's own lie. A question claims nothing, and "that's a lie" accuses."""
    if begins(tokens, "accusing"):
        return []
    return [token for sentence in sentences(tokens) if not is_question(sentence) for token in sentence]


def _is_taken_back(tokens: Tokens) -> bool:
    """Whether reported speech ends in an aside that denies it, as in "that it is empty (it isn't)"."""
    *claim, last = (
        " ".join("," if word in MARKS else word for word in spelling(tokens)).strip(" ,").split(",")
    )
    aside = tokenise(last)
    denies = len(aside) > 2 and aside[-1].word == "not" and begins(aside, "denied", len(aside) - 2)
    # An aside is for the game, so one with "you" in it is still said to the hearer.
    return bool(claim) and not contains(aside, "you") and (denies or contains(aside, "sham"))
