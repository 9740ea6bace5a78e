"""Lays one pattern over one clause, in every way that it will go."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.doubts import Doubts, cost
from tellwright.interpreter.lexicon import is_noun, singular, slip_for, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.numbers import minutes, money, number
from tellwright.interpreter.patterns import Choice, Element, Option, Slot
from tellwright.interpreter.tails import tail_doubts
from tellwright.interpreter.tokens import MARKS, QUOTE, Tokens, begins, said, spelling, typed
from tellwright.interpreter.vocabulary import Vocabulary

# What a word is worth when it is accounted for. A full name beats an idiom, which beats part of a name.
_FULL_NAME, _LITERAL, _PART_NAME = 7, 6, 4
_RIGHT_SORT = 4
_LONGEST_SLOT = 24
_LONGEST_WORDS = 60
"""For free text that more of the pattern follows."""
_BROAD = frozenset(("any", "thing", "carried", "here", "person", "place", "exit", "topic"))


class Match(Struct, frozen=True):
    at: int = 0
    """How many tokens are accounted for."""
    merit: int = 0
    doubts: Doubts = ()
    target: Mention | None = None
    other: Mention | None = None
    words: str = ""
    count: int = 0
    missing: Slot | None = None
    """The slot that the clause stopped short of."""

    @property
    def rank(self) -> int:
        return cost(self.doubts) - self.merit


class Matcher:
    def __init__(self, text: str, tokens: Tokens, cast: Cast, vocabulary: Vocabulary) -> None:
        self._text, self._tokens, self._cast, self._vocabulary = text, tokens, cast, vocabulary
        self._spelt = spelling(tokens)
        self._mentions: dict[tuple[int, int, str], Mention | None] = {}
        self._tails: dict[int, Doubts] = {}

    def best(self, elements: tuple[Element, ...], start: int = 0) -> Match | None:
        matches = self._matches(elements, Match(at=start))
        whole = (replace(match, doubts=match.doubts + self._tail(match.at)) for match in matches)
        return min(whole, key=lambda match: match.rank, default=None)

    def _matches(self, elements: tuple[Element, ...], so_far: Match) -> Iterator[Match]:
        if not elements:
            yield so_far
            return
        element, rest = elements[0], elements[1:]
        if isinstance(element, Option):
            yield from (m for m in self._matches(element.elements + rest, so_far) if not m.missing)
            yield from self._matches(rest, so_far)
        elif isinstance(element, Choice):
            for match in self._choose(element, so_far):
                yield from self._matches(rest, match)
        else:
            for match in self._fill(element, so_far, last=not rest):
                yield from self._matches(rest, match)
            if self._stops_short(element, rest, so_far):
                unlikely = ("second-choice",) if element.kind in ("exit", "place") else ()
                yield replace(so_far, missing=element, doubts=(*so_far.doubts, "missing", *unlikely))

    def _stops_short(self, slot: Slot, rest: tuple[Element, ...], so_far: Match) -> bool:
        if slot.role not in ("target", "other") or not all(isinstance(element, Option) for element in rest):
            return False
        at = so_far.at
        return (
            at == len(self._spelt) or self._spelt[at] in MARKS or begins(self._tokens, "after_bare_verb", at)
        )

    def _choose(self, choice: Choice, so_far: Match) -> Iterator[Match]:
        at, doubts = so_far.at, so_far.doubts
        if at == len(self._spelt):
            return
        word = self._spelt[at]
        if word not in choice.runs and len(word) > 3 and not self._is_known(word):
            word, doubts = slip_for(word, choice.runs) or word, (*doubts, "typo")
        for run in choice.runs.get(word, ()):
            if self._spelt[at + 1 : at + len(run)] == run[1:]:
                merit = _LITERAL * sum(part not in words("article") for part in run)
                yield replace(so_far, at=at + len(run), merit=so_far.merit + merit, doubts=doubts)

    def _is_known(self, word: str) -> bool:
        return (
            word in words("function")
            or (len(word) < 5 and (is_noun(word) or word in words("common")))
            or singular(word) in self._cast.parts
            or bool(self._vocabulary.base(word))
        )

    def _fill(self, slot: Slot, so_far: Match, *, last: bool) -> Iterator[Match]:
        if slot.role == "words":
            yield from self._free_text(slot, so_far, last=last)
            return
        fill = self._entity if slot.role in ("target", "other", "noun") else self._amount
        size = len(self._spelt)
        for end in range(so_far.at + 1, min(size, so_far.at + _LONGEST_SLOT) + 1):
            if (end == size or not self._tokens[end].glued) and (filled := fill(slot, so_far, end)):
                yield filled

    def _free_text(self, slot: Slot, so_far: Match, *, last: bool) -> Iterator[Match]:
        start, size = so_far.at, len(self._spelt)
        if start == size:
            return
        if slot.kind != "any" and self._spelt[start] != QUOTE and not begins(self._tokens, slot.kind, start):
            return
        # What follows a purpose belongs to it, as "on the fire" does in "look for meat to cook on the fire".
        reach = range(start + 1, min(size, start + _LONGEST_WORDS))
        shorter = () if last else takewhile(lambda end: not self._is_infinitive(end), reach)
        for end in (*shorter, size):
            spoken = said(self._text, self._tokens[start:end])
            yield replace(so_far, at=end, words=spoken, doubts=(*so_far.doubts, "free-text"))

    def _amount(self, slot: Slot, so_far: Match, end: int) -> Match | None:
        spelt = self._spelt[so_far.at : end]
        if slot.role == "money":
            value = money(spelt, self._vocabulary.currency)
            if number(spelt) and is_noun("".join(self._spelt[end : end + 1])):
                return None  # Four crates are not four coins.
        else:
            value = minutes(spelt) if slot.role == "minutes" else number(spelt)
        if value is None:
            return None
        merit = _PART_NAME * sum(word not in words("determiner") for word in spelt)
        doubts = so_far.doubts if value else (*so_far.doubts, "no-sum")
        return replace(so_far, at=end, count=value, merit=so_far.merit + merit, doubts=doubts)

    def _entity(self, slot: Slot, so_far: Match, end: int) -> Match | None:
        mention = self._mention(so_far.at, end, slot.kind)
        if mention is None:
            return None
        if slot.role == "noun":
            return _passed_over(slot, mention, so_far, end)
        if _is_scenery(slot, mention):
            mention = replace(mention, doubts=("scenery", "no-referent") if mention.pronoun else ("scenery",))
        merit = so_far.merit + _merit(slot, mention, self._spelt[so_far.at : end])
        filled = replace(so_far, at=end, merit=merit, doubts=so_far.doubts + mention.doubts)
        return replace(filled, target=mention) if slot.role == "target" else replace(filled, other=mention)

    def _mention(self, start: int, end: int, kind: str) -> Mention | None:
        if (start, end, kind) not in self._mentions:
            span = self._tokens[start:end]
            found = None if self._is_infinitive(start) else resolve(self._cast, span, kind)
            self._mentions[start, end, kind] = found and replace(found, text=typed(self._text, span))
        return self._mentions[start, end, kind]

    def _is_infinitive(self, at: int) -> bool:
        """In "tell Pip to follow Odile", "follow Odile" is nobody's name."""
        word = self._spelt[at]
        could_be_noun = is_noun(word) or singular(word) in self._cast.parts or word in words("function")
        return self._spelt[at - 1] == "to" and not could_be_noun and self._vocabulary.base(word) == word

    def _tail(self, at: int) -> Doubts:
        if at not in self._tails:
            self._tails[at] = tail_doubts(self._tokens, at, self._cast, self._vocabulary)
        return self._tails[at]


def _is_scenery(slot: Slot, mention: Mention) -> bool:
    """Whether the slot takes a noun that is no entity. Nobody wields or hands over a mere idea."""
    is_idea = slot.kind == "carried" and "abstract" in mention.doubts
    return slot.loose and not mention.entities and not mention.everything and not is_idea


def _merit(slot: Slot, mention: Mention, spelt: tuple[str, ...]) -> int:
    if not mention.entities:
        return 0
    weight = _PART_NAME if mention.doubts or mention.pronoun else _FULL_NAME
    unmatched = sum(doubt in ("extra-word", "other-noun") for doubt in mention.doubts)
    matched = max(1, sum(word not in words("determiner") for word in spelt) - unmatched)
    telling = slot.kind == "person" or not _BROAD.issuperset(slot.kind.split("|"))
    right_sort = telling and not {"misfit", "wrong-kind"} & set(mention.doubts)
    return weight * matched + _RIGHT_SORT * right_sort


def _passed_over(slot: Slot, mention: Mention, so_far: Match, end: int) -> Match:
    """A <noun> goes in no step. That is a doubt if it names something here, unless a kind was asked for."""
    expected = slot.kind != "any" and bool(mention.entities) and "wrong-kind" not in mention.doubts
    ignored = slot.kind == "any" and mention.entities and not mention.pronoun
    doubts = (*so_far.doubts, "scenery", "ignored") if ignored else (*so_far.doubts, "scenery")
    if slot.kind == "carried" and "second-choice" in mention.doubts:
        doubts += ("misfit",)
    return replace(
        so_far, at=end, merit=so_far.merit + _PART_NAME * (end - so_far.at) * expected, doubts=doubts
    )
