"""Finds what free text is about."""

from tellwright.interpreter.cast import Cast
from tellwright.interpreter.lexicon import singular, words
from tellwright.interpreter.names import Name, bare
from tellwright.interpreter.tokens import Tokens, spelling
from tellwright.scene import Entity


def mentioned(cast: Cast, tokens: Tokens, kind: str) -> Entity | None:
    """The entity that some words most plainly name, if any. Full names and longer matches come first."""
    spelt = spelling(tokens)
    content = {singular(word) for word in spelt} - words("function")
    joined = f" {' '.join(bare(spelt))} "
    best: tuple[float, Entity | None] = (0, None)
    for entity, unsuited in cast.among(cast.roster.holding((*content, *spelt)), kind):
        name = cast.names[entity.handle]
        shared = content & name.parts
        whole = _longest_run(name, joined) if shared or not name.parts - words("function") else 0
        if whole or shared & name.heads or (shared and entity.kind == "topic"):
            score = 2 * whole + len(shared) - len(unsuited) / 4
            score /= 1 + 3 * _is_in_passing(tokens, name)
            if score > best[0]:
                best = (score, entity)
    return best[1]


def _is_in_passing(tokens: Tokens, name: Name) -> bool:
    """As the fire is in "the chair by the fire", and the Count in "the Count's brother"."""
    places = [at for at, token in enumerate(tokens) if singular(token.word) in name.parts]
    if not places:
        return False
    before = [word for word in spelling(tokens[: places[0]]) if word not in words("article")]
    return tokens[places[-1]].possessive or "".join(before[-1:]) in words("locative")


def _longest_run(name: Name, joined: str) -> float:
    runs = [(name.spelt, 0.5), *((alias, 0) for alias in name.aliases)]
    return max((len(run) + bonus for run, bonus in runs if f" {' '.join(run)} " in joined), default=0)
