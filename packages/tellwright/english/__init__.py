"""Names, articles, agreement and sentences. Pure functions that know nothing about games."""

from tellwright.english.nouns import YOU, Noun, Pronouns, head_of, plural, read_noun, several, tally
from tellwright.english.prose import (
    TITLES,
    capital,
    counted,
    listing,
    one_line,
    printable,
    sentences,
    span,
    spelt,
)
from tellwright.english.templates import fill

__all__ = [
    "TITLES",
    "YOU",
    "Noun",
    "Pronouns",
    "capital",
    "counted",
    "fill",
    "head_of",
    "listing",
    "one_line",
    "plural",
    "printable",
    "read_noun",
    "sentences",
    "several",
    "span",
    "spelt",
    "tally",
]
