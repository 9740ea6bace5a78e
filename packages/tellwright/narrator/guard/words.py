"""Splits a sentence into words and finds their base forms."""

import re
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from tellwright.english.prose import TITLES
from tellwright.narrator.guard import lexicon
from tellwright.narrator.guard.numbers import joined
from tellwright.narrator.guard.surface import plain

Form = Literal["", "base", "s", "ing", "past"]

_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*(?![^\W_])|[^\W_]+(?:['-][^\W_]+)*|--|\S")
_TITLE_STOP = re.compile(rf"\b({'|'.join(TITLES)})\.")
_PLURAL_OWNER = re.compile(r"(?<=[^\W\d_]s)'(?= \w)")
_SINGLE_QUOTED = re.compile(r"(?<!\w)'(?=[A-Z])(.*?[,.!?])'(?!\w)")
_CLITIC = re.compile(r"(.+?)(n't|'ll|'d|'ve|'re|'m|'s)$", re.IGNORECASE)
_OPENERS = frozenset('.!?:"…')


class Word(Struct):
    text: str
    lower: str
    stem: str
    """As a singular noun."""
    lemma: str
    """As a verb, or empty if it is no known verb."""
    form: Form
    quoted: bool = False
    first: bool = False
    """It is where a capital would stand in any case."""
    tag: str = ""

    @property
    def capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def plural(self) -> bool:
        return self.stem != self.lower or self.lower in lexicon.words("grammar.also.plural")


@cache
def _irregular() -> dict[str, str]:
    rows = (row.split() for row in lexicon.entry("grammar.irregular.verbs").split(","))
    return {form: row[0] for row in rows for form in row}


@cache
def _verbs() -> frozenset[str]:
    classes = lexicon.members("verbs.class")
    return lexicon.words("grammar.open.verb").union(_irregular().values(), classes)


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    if irregular := lexicon.entry("grammar.plurals").get(word):
        return str(irregular)
    if word.endswith("men") and len(word) > 6 and word not in ("abdomen", "specimen"):
        return word[:-3] + "man"
    if len(word) < 4 or not re.search(r"[^sui]s$", word) or word in lexicon.words("grammar.also.singular"):
        return word
    if word.endswith("ies") and len(word) > 4 and word[:-1] not in lexicon.nouns():
        return word[:-3] + "y"
    if re.search(r"(ss|x|ch|sh)es$", word) and word[:-1] not in lexicon.nouns():
        return word[:-2]
    return word[:-1]


@lru_cache(maxsize=8192)
def as_verb(word: str) -> tuple[str, Form]:
    base = _irregular().get(word, word)
    if base != word:
        present: dict[str, Form] = {"am": "base", "are": "base"}
        return base, present.get(word, "ing" if word.endswith("ing") else "s" if word[-1] == "s" else "past")
    if word in _verbs():
        return word, "base"
    endings: tuple[tuple[str, Form], ...] = (("s", "s"), ("es", "s"), ("ed", "past"), ("ing", "ing"))
    for ending, form in endings:
        root = word.removesuffix(ending)
        if root == word or len(root) < 2:
            continue
        guesses = [root] if ending == "s" else [root + "e", root, re.sub(r"(.)\1$", r"\1", root)]
        for guess in (*guesses, re.sub("i$", "y", root)):
            if guess in _verbs():
                return guess, form
    return "", ""


def _pieces(token: str) -> list[str]:
    if whole := lexicon.entry("grammar.whole").get(token.lower()):
        return str(whole).split()
    if "'" in token and (match := _CLITIC.match(token)):
        return [match[1], lexicon.entry("grammar.contractions").get(match[2].lower(), "'s")]
    return [token]


def split(sentence: str) -> list[Word]:
    text = _SINGLE_QUOTED.sub(r'"\1"', _TITLE_STOP.sub(r"\1", joined(plain(sentence))))
    text = re.sub(r"\b([Nn])o longer\b", r"\1ot longer", text)
    text = re.sub(r"(?<=\bnever) once\b| so much as\b| almost at once\b", "", text)
    text = re.sub(r"\b([Nn])o one\b", r"\1obody", _PLURAL_OWNER.sub("'s", text))
    found: list[Word] = []
    # A sentence cut from the middle of a speech has only its closing mark.
    quoted = text.count('"') % 2 == 1 and bool(re.match(r'[^"]*\S"(?!\w)', text))
    first = True
    for token in _TOKEN.findall(text):
        for piece in _pieces(token):
            lower = piece.lower()
            found.append(Word(piece, lower, singular(lower), *as_verb(lower), quoted, first))
            first = piece in _OPENERS
        if token == '"':
            quoted = not quoted
            first = quoted or (len(found) > 1 and found[-2].text in _OPENERS)
    return found


def stems(text: str) -> set[str]:
    """Every word of a text as written, as a singular noun and as a plain verb."""
    found = set(re.findall(r"[^\W_]+(?:-[^\W_]+)+", text.lower())) | set(re.findall(r"[^\W_]+", text.lower()))
    return (found | {singular(word) for word in found} | {as_verb(word)[0] for word in found}) - {""}
