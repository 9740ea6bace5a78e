"""Works out who or what a noun phrase means."""

from collections.abc import Iterator

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.doubts import cost
from tellwright.interpreter.lexicon import replacements, words
from tellwright.interpreter.naming import direction, named
from tellwright.interpreter.pronouns import owner, pronoun
from tellwright.interpreter.tokens import MARKS, QUOTE, Tokens, begins, skip, spelling, tokenise

_LONGEST_PHRASE = 7
_LEFT_BY_ALL = {"fixed", "scenery", "door", "for-sale", "owned"}


def resolve(cast: Cast, tokens: Tokens, kind: str) -> Mention | None:
    """None if the tokens are not a noun phrase that could fill a slot of this kind."""
    spelt = spelling(tokens)
    if spelt == (QUOTE,):
        inner = tokenise(tokens[0].quotation)
        return named(cast, inner, kind) if cast.is_name(spelling(inner)) else None
    if cast.is_name(spelt) and (exact := named(cast, tokens, kind)).entities:
        return exact
    if word := replacements("pronouns").get("_".join(spelt)):
        return pronoun(cast, word, kind)
    if (after := skip(tokens, 0, words("everything"))) and (found := _all(cast, tokens[after:], kind)):
        return found
    if len(parts := list(_listed(tokens))) > 1:
        return _several(cast, parts, kind)
    if begins(tokens, "whatever"):
        whatever = _all(cast, (), kind)
        return whatever and replace(whatever, doubts=("guess",))
    bare_noun = len(spelt) == 1 and spelt[0] in words("also_noun") and spelt[0] in cast.parts
    return _one(cast, tokens, kind) if bare_noun or _is_phrase(tokens) else None


def _one(cast: Cast, tokens: Tokens, kind: str) -> Mention:
    spelt = spelling(tokens)
    found = owner(cast, spelt, kind) or direction(cast, spelt, kind) or named(cast, tokens, kind)
    if "absent" not in found.doubts or kind in ("place", "exit"):
        return found
    present = named(cast, tokens, "thing|person")
    if present.entities and cost(present.doubts) <= cost(("short", "second-choice")):
        # It is here but of the wrong sort. The rules can say why that will not do.
        return replace(present, doubts=(*present.doubts, "wrong-kind"))
    return found


def _is_phrase(tokens: Tokens) -> bool:
    free = [token for token in tokens if not token.glued]
    if not free or len(free) > _LONGEST_PHRASE or free[0].word == "of":
        return False
    if len(tokens) == 1 and tokens[0].word in replacements("directions"):
        return True
    for before, token in zip(("of", *spelling(tokens)), tokens, strict=False):
        if token.glued or (before in words("article") and token.word in words("also_noun")):
            continue
        if token.word in words("break") or token.word in MARKS or token.word == QUOTE:
            return False
        if token.word in words("article") and before not in words("before_article"):
            return False
    return tokens[-1].word != "of" and tokens[-1].word not in words("article")


def _listed(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for at, token in enumerate(tokens):
        if token.word in ("and", ",") and not token.glued:
            if at > start or at == 0:
                yield tokens[start:at]
            start = at + 1
    yield tokens[start:]


def _several(cast: Cast, parts: list[Tokens], kind: str) -> Mention | None:
    found = [resolve(cast, part, kind) if part else None for part in parts]
    mentions = [mention for mention in found if mention and (mention.only or mention.each)]
    if len(mentions) < len(parts):
        return None
    entities = {entity.handle: entity for mention in mentions for entity in mention.entities}
    worded = (replace(one, text=" ".join(spelling(part))) for one, part in zip(mentions, parts, strict=True))
    doubts = sum((mention.doubts for mention in mentions), ())
    return Mention(tuple(entities.values()), doubts, each=True, parts=tuple(worded))


def _all(cast: Cast, rest: Tokens, kind: str) -> Mention | None:
    """Read what follows "all": nothing, an exception, or the sort of thing that is meant."""
    after = skip(rest, 0, words("except"))
    if rest and not after:
        sort = rest[1:] if rest[0].word == "of" else rest
        some = resolve(cast, sort, kind) if sort else None
        return replace(some, each=True) if some and some.entities else None
    spared = resolve(cast, rest[after:], "thing") if rest[after:] else Mention()
    if spared is None or (rest and not spared.entities) or kind not in ("thing", "here", "carried"):
        return None
    wanted = [
        entity for entity, doubts in cast.candidates(kind) if not doubts and entity not in spared.entities
    ]
    people = {person.handle for person in cast.living}
    meant = tuple(e for e in wanted if not _LEFT_BY_ALL & set(e.traits) and e.holder not in people)
    return Mention(meant, spared.doubts, each=True, everything=True)
