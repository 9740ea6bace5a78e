"""Finds the pattern that reads a clause with the least left in doubt."""

from collections.abc import Iterator

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast
from tellwright.interpreter.doubts import Doubts, is_clear
from tellwright.interpreter.lexicon import is_noun, singular, stems, table, words
from tellwright.interpreter.matching import Match, Matcher
from tellwright.interpreter.patterns import parse
from tellwright.interpreter.readings import COMMAND, Reading
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, Token, Tokens, begins, skip, spelling, typed
from tellwright.interpreter.trying import aimed, attempt_doubts, what_is_tried
from tellwright.interpreter.vocabulary import Entry, Vocabulary

_PLAIN_LENGTH = 8
_OBJECT_LENGTH = 3
_Found = tuple[Entry, Match]


class Actions:
    """The vocabulary, applied to one line in one scene."""

    def __init__(self, text: str, cast: Cast, vocabulary: Vocabulary) -> None:
        self.text, self.cast, self.vocabulary = text, cast, vocabulary

    def is_adverb(self, token: Token) -> bool:
        word = token.word
        if token.glued or singular(word) in self.cast.parts:
            return False
        by_ending = word.endswith("ly") and len(word) > 4 and not is_noun(word)
        return word in words("adverb") or (by_ending and not self.vocabulary.base(word))

    def read(self, tokens: Tokens) -> tuple[Reading, Tokens]:
        """The best reading, which at worst is an attempt, and the tokens that it left over."""
        kept = self._without_adverbs(tokens)
        if len(kept) < len(tokens) and any(
            _is_exact(found, tokens) for found in self._known(tokens, authored=True)
        ):
            kept = tokens  # A module's "come quietly" needs its adverb.
        known = list(self._known(kept))
        clear = [entry for entry, match in known if is_clear(match.doubts)]
        # A pattern that plainly fits shuts out guesses by shape, and an author's shuts out attempts too.
        shapes = () if any(entry.authored for entry in clear) else self._any_verb(kept)
        shaped = (found for found in shapes if not clear or found[0].verb == "attempt")
        entry, match = min((*known, *shaped), key=_rank)
        return self._reading(entry, match, tokens, kept), kept[match.at :]

    def read_known(self, tokens: Tokens) -> Reading | None:
        """The best reading by a pattern that is filed under the first word."""
        kept = self._without_adverbs(tokens)
        best = min(self._known(kept), key=_rank, default=None)
        return self._reading(*best, tokens, kept) if best else None

    def _without_adverbs(self, tokens: Tokens) -> Tokens:
        kept, at = [tokens[0]], 1
        while at < len(tokens):
            after = max(_after_manner(tokens, at), at + self.is_adverb(tokens[at]))
            kept += tokens[at : at + 1] if after == at else ()
            at = max(after, at + 1)
        return kept

    def _known(self, tokens: Tokens, *, authored: bool = False) -> Iterator[_Found]:
        for head, doubts in self._heads(tokens[0].word):
            matcher = Matcher(
                self.text, [replace(tokens[0], word=head), *tokens[1:]], self.cast, self.vocabulary
            )
            for entry in self.vocabulary.entries(head):
                if (entry.authored or not authored) and (match := matcher.best(parse(entry.pattern))):
                    yield _found(entry, match, head, doubts + self._overreach(entry, match))

    def _overreach(self, entry: Entry, match: Match) -> Doubts:
        """A module's "pin <words>" is for blame. It must not swallow "pin the note to the door"."""
        if entry.meant_for:
            return () if self._is_answered(entry, match) else ("unanswered",)
        if not entry.authored or entry.verb in words("social") or match.target or not match.words:
            return ()
        opening = self.cast.tokens(match.words)[:_OBJECT_LENGTH]
        tangible = mentioned(self.cast, opening, "thing") or (
            begins(opening, "possessive") and begins(opening, "body", 1)
        )
        return ("overreach",) if tangible else ()

    def _is_answered(self, entry: Entry, match: Match) -> bool:
        """An author who answers "get" for a raft has not taken the word from everything else."""
        named = [entity for one in (match.target, match.other) if one for entity in one.entities]
        of_the_place = all("scenery" in entity.traits for entity in named)
        return any(entity.handle in entry.meant_for for entity in named) or (
            of_the_place and self.cast.scene.place.handle in entry.meant_for
        )

    def _heads(self, word: str) -> Iterator[tuple[str, Doubts]]:
        known = [stem for stem in dict.fromkeys(stems(word)) if self.vocabulary.entries(stem)]
        yield from ((stem, ()) for stem in known)
        is_spelt_right = known or self.vocabulary.base(word) or word in self.cast.parts
        if not is_spelt_right and (meant := self.vocabulary.respell(word)):
            yield meant, ("verb-typo",)

    def _any_verb(self, tokens: Tokens) -> Iterator[_Found]:
        """Readings that go by the shape of the clause, whatever its verb."""
        word = tokens[0].word
        known = self.vocabulary.base(word)
        base = known or self.vocabulary.respell(word) or word
        doubts: Doubts = () if known or base == word else ("verb-typo",)
        if base not in words("attempt"):
            doubts += ("stretch",) if self.vocabulary.entries(base) else ("unknown-verb",)
        matcher = Matcher(self.text, tokens, self.cast, self.vocabulary)
        shapes = table("shapes")
        for verb, patterns in (*shapes["any"].items(), *(shapes["unknown"].items() if doubts else ())):
            for pattern in patterns:
                if (match := matcher.best(parse(pattern)[1:], start=1)) and not match.missing:
                    entry = Entry(verb, "", pattern, () if verb == "attempt" else ("shape",))
                    if verb == "attempt" or (match.target and match.target.entities):
                        yield _found(entry, replace(match, merit=match.merit + 1), base, doubts)

    def _reading(self, entry: Entry, match: Match, tokens: Tokens, kept: Tokens) -> Reading:
        said, doubts, social = match.words, match.doubts, entry.verb in words("social")
        if entry.verb == "attempt":
            manner, rest = (
                (entry.manner, tokens[1:]) if entry.authored else what_is_tried(entry.manner, tokens)
            )
            entry, said = replace(entry, manner=manner), typed(self.text, rest).strip(" .,!")
            match = aimed(self.cast, match, kept)
            doubts += () if entry.authored else attempt_doubts(self.cast, entry.manner, match, kept)
        elif entry.verb == "examine":
            match = aimed(self.cast, match, kept)
        elif social and not said and QUOTE not in spelling(kept[match.at :]):
            said = typed(self.text, kept[match.at :]).strip(" .,!")
        if entry.verb in words("grave") and match.words and not social:
            doubts += ("loose-words",)
        if not social:
            doubts += ("length",) * (sum(not token.glued for token in kept) - _PLAIN_LENGTH)
        count = match.count or next((m.count for m in (match.target, match.other) if m and m.count), 0)
        text = typed(self.text, tokens)
        return Reading(
            entry.verb, entry.manner, text, doubts, match.target, match.other, said, count, match.missing
        )


def _after_manner(tokens: Tokens, at: int) -> int:
    """The end of words that only say how or why: "with all my might", "as a decoy", or a first leg."""
    if tokens[at].glued:
        return at
    two_legs = begins(tokens, "path", at) and begins(tokens, "path", at + 2) and tokens[at + 1].word == "and"
    if two_legs and begins(tokens, "moving") and begins(tokens, "preposition", at + 3):
        return at + 2
    serves = tokens[at].word == "as" or (tokens[at].word == "for" and begins(tokens, "hurl"))
    if serves and begins(tokens, "article", at + 1) and begins(tokens, "ploy", at + 2):
        return at + 3
    if tokens[at].word == "as" and (end := skip(tokens, at + 2, words("as_possible"))) > at + 2:
        return end
    return skip(tokens, at, words("manner"))


def _found(entry: Entry, match: Match, head: str, doubts: Doubts) -> _Found:
    if entry.verb == "attempt" and not entry.manner:
        entry = replace(entry, manner=head)
    has_object = match.target or match.other or match.words or match.count
    if (
        not has_object
        and {"phrase-tail", "loose-tail"} & set(match.doubts)
        and entry.verb in words("usually_aimed")
    ):
        # A lone "run" with an object that fits nothing is no reason to move anyone.
        doubts += ("dangling", "junk") if match.at == 1 and "loose-tail" in match.doubts else ("dangling",)
    if entry.verb == COMMAND and {"phrase-tail", "loose-tail", "purpose"} & set(match.doubts):
        doubts += ("junk",)
    if head in words("idiom_verb") and entry.verb != "attempt" and "phrase-tail" in match.doubts:
        doubts += ("idiom",)
    return entry, replace(match, doubts=match.doubts + entry.doubts + doubts)


def _is_exact(found: _Found, tokens: Tokens) -> bool:
    return found[1].at == len(tokens) and not found[1].doubts


def _rank(found: _Found) -> tuple[int, bool]:
    return found[1].rank, not found[0].authored
