"""Cuts a line into words, marks and quotations, each with its place in what was typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec import Struct

from tellwright.english import TITLES
from tellwright.interpreter.lexicon import replacements, words

QUOTE = '"'
STOPS = frozenset(".!?;*")
MARKS = STOPS | {",", ":"}

_LONGEST_PHRASE = 6
_TOKEN = re.compile(
    r"""["“„«](?P<double>[^"“”»]*)(?:["“”»]|$)
    | (?<![\w'’])['‘](?P<single>\w.*?)['’](?!\w)
    | (?P<word>\d+:\d\d|(?:[^\W_]|[\u0300-\u036f])+(?:['’][^\W_]+)*|&)
    | (?P<mark>[.!?;*,:])[.!?]*
    | (?P<dash>\s-+\s|[—–…()])""",
    re.VERBOSE,
)


class Token(Struct):
    word: str
    """Lower case with no accents. A whole quotation is one token, whose word is QUOTE."""
    start: int
    end: int
    quotation: str = ""
    possessive: bool = False
    glued: bool = False
    """It continues an entity's full name, so no clause or phrase may begin here."""


Tokens = Sequence[Token]


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        if match["word"]:
            tokens += _word_tokens(match["word"], *match.span())
        elif match["dash"]:
            tokens.append(Token(",", *match.span()))
        elif not match["mark"]:
            if quotation := (match["double"] or match["single"] or "").strip():
                tokens.append(Token(QUOTE, *match.span(), quotation))
        elif not (match[0] == "." and tokens and tokens[-1].word.title() in TITLES):
            tokens.append(Token("?" if "?" in match[0] else match["mark"], *match.span()))
    for token, following in pairwise(tokens):
        if token.word == "w" and following.word in words("article"):
            token.word = "with"
    return tokens


def _word_tokens(typed: str, start: int, end: int) -> Iterator[Token]:
    word = typed.casefold().replace("’", "'")
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c)) or word
    expanded = replacements("contractions").get(word) or replacements("contractions").get(
        word.replace("'", "")
    )
    if expanded:
        yield from (Token(part, start, end) for part in expanded.split("_"))
    else:
        yield Token(word.removesuffix("'s").replace("'", ""), start, end, possessive=word.endswith("'s"))


def spelling(tokens: Tokens) -> tuple[str, ...]:
    return tuple(token.word for token in tokens)


def typed(text: str, tokens: Tokens) -> str:
    """The part of a line that some tokens came from."""
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


def said(text: str, tokens: Tokens) -> str:
    """Words that are spoken or written: the quotations if there are any, else all of it."""
    quotations = [token.quotation for token in tokens if token.word == QUOTE]
    return " ".join(quotations) if quotations else typed(text, tokens).strip(" ,:*")


def ends(tokens: Tokens, at: int, phrases: frozenset[str]) -> Iterator[int]:
    """Where each of `phrases` that begins at `at` ends, longest first. Their words are joined with "_"."""
    if at < len(tokens) and tokens[at].word in _first_words(phrases):
        for end in range(min(len(tokens), at + _LONGEST_PHRASE), at, -1):
            if "_".join(spelling(tokens[at:end])) in phrases:
                yield end


def skip(tokens: Tokens, at: int, phrases: frozenset[str]) -> int:
    """The position after the longest of `phrases` that begins at `at`, or `at` itself."""
    return next(ends(tokens, at, phrases), at)


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    return frozenset(phrase.partition("_")[0] for phrase in phrases)


def begins(tokens: Tokens, word_list: str, at: int = 0) -> bool:
    return skip(tokens, at, words(word_list)) > at


def contains(tokens: Tokens, word_list: str) -> bool:
    return any(begins(tokens, word_list, at) for at in range(len(tokens)))
