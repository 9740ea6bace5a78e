"""How well a noun phrase fits one entity's name."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from tellwright.interpreter.doubts import Doubts
from tellwright.interpreter.lexicon import is_noun, kinds_of, singular, slip_for, stems, synonyms, words
from tellwright.interpreter.tokens import MARKS, QUOTE, spelling, tokenise

_PERSONAL_KINDS = {"person", "creature", "male", "female", "hostile", "merchant"}


class Name(Struct, frozen=True, cache_hash=True):
    spelt: tuple[str, ...]
    """The name itself, with no article before it."""
    aliases: frozenset[tuple[str, ...]]
    parts: frozenset[str]
    solid: frozenset[str]
    """The name and each alias with no spaces."""
    heads: frozenset[str]
    """The words that can stand for it alone: "jar" and "honey" in "clay jar of honey"."""
    kinds: frozenset[str]
    """A guess from the noun, for entities whose traits say little."""


def unquoted(name: str) -> str:
    """Blank the quotation marks in a name, which are not speech, and a final mark, which ends no sentence."""
    blanked = name.translate(dict.fromkeys(map(ord, '"“”‘«»'), " ")).replace(" '", "  ")
    return blanked.rstrip(".!?)").ljust(len(name))


def bare(spelt: Sequence[str]) -> tuple[str, ...]:
    kept = tuple(word for word in spelt if word not in MARKS and word != QUOTE)
    return kept[1:] if len(kept) > 1 and kept[0] in ("the", "a", "an") else kept


@lru_cache(maxsize=8192)
def name_of(name: str, aliases: tuple[str, ...], *, personal: bool) -> Name:
    spelt, *others = (bare(spelling(tokenise(unquoted(f" {each}")))) for each in (name, *aliases))
    parts = {singular(word) for each in (spelt, *others) for word in each if word not in words("link")}
    heads = [head for each in (spelt, *others) for head in _heads(each)]
    kinds = {kind for head in (parts if personal else heads) for kind in kinds_of(head)}
    if personal:
        kinds &= _PERSONAL_KINDS
        kinds |= {"female" for part in parts if part.endswith("ess") and len(part) > 6}
    else:
        kinds |= {kind for head in heads if not is_noun(head) for kind in kinds_of(_compound_head(head))}
        if not kinds or "container" in kinds:
            # A soup pot or a brandy decanter is named for what it holds.
            kinds |= {kind for part in parts for kind in kinds_of(part)} & {"edible", "drinkable"}
    if personal and name[:1].isupper():
        heads += parts
    solid = frozenset("".join(each) for each in (spelt, *others))
    return Name(spelt, frozenset(others), frozenset(parts), solid, frozenset(heads), frozenset(kinds))


def _compound_head(word: str) -> str:
    """The "sword" of "greatsword"."""
    return next((word[at:] for at in range(3, len(word) - 2) if is_noun(word[at:])), "")


def _heads(spelt: Sequence[str]) -> list[str]:
    heads = []
    for word, following in zip(spelt, (*spelt[1:], ""), strict=False):
        if not following or following in words("link") or following.isdecimal():
            heads.append(singular(word))
            if following in words("link") and following not in ("of", "and", "the"):
                break
    return heads


@lru_cache(maxsize=8192)
def fit(name: Name, spelt: tuple[str, ...], content: tuple[str, ...]) -> Doubts | None:
    """The doubts in taking a phrase for this name, or None if it means something else.

    `content` is the phrase's words in the singular, with no determiners or links.
    """
    if spelt == name.spelt:
        return ()
    if spelt in name.aliases:
        return ("alias",)
    if "".join(spelt) == "".join(name.spelt):
        return ("compound",)
    if not content:
        return None
    found = [_fit_word(name, word) for word in content]
    extra = [word for word, match in zip(content, found, strict=True) if match is None]
    matches = [match for match in found if match]
    if not matches or any(_contradicts(name, word) for word in extra):
        return None
    doubts = tuple(dict.fromkeys(doubt for _, doubt in matches if doubt)) or ("short",)
    names_head = any(part in name.heads for part, _ in matches)
    if found[-1] or ("of" in spelt and found[0]):
        if not names_head and (extra or "synonym" in doubts):
            return None
        return _qualified(name, {part for part, _ in matches}, extra, doubts)
    is_part = "part" in kinds_of(content[-1]) or content[-1] in words("body")
    if is_part and (names_head or "synonym" not in doubts):
        return (*doubts, "part")
    return (*doubts, "other-noun") if names_head and "synonym" not in doubts else None


def _qualified(name: Name, matched: set[str], extra: list[str], doubts: Doubts) -> Doubts | None:
    """Weigh the words that a phrase adds. A floor safe is not the wall safe, though an old safe may be."""
    if not matched & name.heads:
        # An eel is not the eel hooks, though "signet" will do for the signet ring.
        other_sort = any(kinds_of(word) and not kinds_of(word) & name.kinds for word in matched)
        return (*doubts, "modifier", "other-sort") if other_sort else (*doubts, "modifier")
    if extra and name.parts - matched - name.heads:
        if any(word in words("look") or kinds_of(word) == {"thing"} for word in extra):
            return None
        doubts += ("clash",)
    return doubts + ("extra-word",) * len(extra)


def _fit_word(name: Name, word: str) -> tuple[str, str] | None:
    """The part of a name that a word stands for, and the doubt in that."""
    if word in name.parts:
        return word, ""
    if alike := synonyms(word) & name.heads:
        return min(alike), "synonym"
    for part in sorted(name.parts):
        if part.endswith("ed") and word in stems(part):
            return part, "compound"
        if len(word) > 2 and len(part) > len(word) + 2 and part.endswith(word) and is_noun(word):
            return part, "compound"
        if len(part) > 2 and len(word) > len(part) + 2 and word.endswith(part) and part in name.heads:
            return part, "synonym"
    if word in name.kinds and word in words("generic") and name.heads:
        return min(name.heads), "synonym"
    if longer := [
        head for head in name.heads if len(word) > 3 and head.startswith(word) and is_noun(head[len(word) :])
    ]:
        return min(longer), "compound"
    if is_noun(word) or word in words("no_slip"):
        return None
    if meant := slip_for(word, name.parts):
        return meant, "typo"
    shortened = [part for part in name.parts if len(word) > 3 and part.startswith(word)]
    return (min(shortened), "compound") if shortened else None


def _contradicts(name: Name, word: str) -> bool:
    """A gold ring is not the silver ring, though an old ring may be."""
    return any(word in words(group) and name.parts & words(group) for group in ("look", "order"))
