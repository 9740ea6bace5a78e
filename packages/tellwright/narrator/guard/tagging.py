"""Gives each word its part of speech, from word lists and the words on either side."""

from collections.abc import Set

from tellwright.narrator.guard import lexicon
from tellwright.narrator.guard.numbers import is_number
from tellwright.narrator.guard.words import Word

BREAKS = frozenset({"mark", "conjunction", "subordinator"})
_OPENS_NOUN = frozenset({"determiner", "possessive", "owner"})
_OBJECTS = frozenset({"determiner", "possessive", "pronoun"})
_SUBJECTS = frozenset({"i", "he", "she", "we", "they"})
_EDGE = Word(".", ".", ".", "", "", tag="mark")


def _closed(word: Word) -> str:
    if word.lower == "'s":
        return "owner"
    if not word.text[0].isalnum():
        return "mark"
    if is_number(word.lower):
        return "number"
    if classes := lexicon.members("grammar.closed").get(word.lower):
        return min(classes)
    if word.lower in ("her", "that", "this", "to"):
        return word.lower
    adverb = word.lower.endswith("ly") and word.lower not in lexicon.words("grammar.also.not_adverb")
    return "adverb" if adverb and (word.first or not word.capital) else ""


def _is_adjective(word: Word) -> bool:
    if word.lower in lexicon.words("grammar.open.adjective"):
        return True
    endings = ("less", "ful", "ous", "ish", "ive", "able", "ible", "ed", "est")
    return word.lower.endswith(endings) and not word.lemma and word.stem not in lexicon.nouns()


def _is_noun(word: Word) -> bool:
    return word.stem in lexicon.nouns()


class _Tagger:
    """Reads left to right, remembering what the clause so far still lacks."""

    def __init__(self, words: list[Word], compounds: Set[tuple[str, str]], names: Set[str]) -> None:
        self.words = words
        self.names = names
        self.compounds = compounds
        self.before = _EDGE
        """The last word that was no adverb."""
        self.after = _EDGE
        self.opener = ""
        """The determiner of the noun phrase in progress."""
        self.governed = False
        """The noun phrase in progress follows a preposition or a verb."""
        self.subject: Word | None = None
        self.has_verb = False
        self.last_bare = False
        """The clause before ended on a bare noun, so a list may be under way: "tar and rain"."""
        self.earlier: set[str] = set()
        """The forms of the finite verbs so far, which a later verb may be joined to."""

    def run(self) -> None:
        small = lexicon.members("grammar.closed")
        for word in self.words:
            word.tag = (
                "" if word.text in self.names and not (word.first and word.lower in small) else _closed(word)
            )
        for word, after in zip(self.words, [*self.words[1:], _EDGE], strict=True):
            self.after = after
            word.tag = self._settle(word) if word.tag else self._open(word)
            self._note(word)

    def _settle(self, word: Word) -> str:
        """The small words that can play more than one part."""
        before, after = self.before, self.after
        if word.tag in ("her", "to", "that", "this"):
            return self._by_what_follows(word)
        if word.lower in lexicon.words("grammar.also.noun"):
            modified = before.tag in _OPENS_NOUN or (before.tag == "adjective" and bool(self.opener))
            if modified or (word.tag == "modal" and before.tag == "noun" and after.form == "s"):
                return "noun"
        if word.lower == "once" and after.tag in BREAKS:
            return "adverb"
        if word.lower == "but" and before.lower in ("nothing", "anything", "nobody", "all"):
            return "preposition"
        if word.lower in (",", "and") and before.tag == "adjective" and self.opener and not after.tag:
            return "joiner"
        after_you = before.lower == "you" and before is self.subject and not self.has_verb
        if after_you and word.form == "base" and word.tag in ("preposition", "adverb"):
            return "verb"
        return word.tag

    def _by_what_follows(self, word: Word) -> str:
        before, after = self.before, self.after
        nominal = after.tag in ("", "number")
        if word.tag == "her":
            return "possessive" if nominal or after.lower == "back" else "pronoun"
        if word.tag == "to":
            return "to" if after.form == "base" and not after.capital else "preposition"
        if nominal and after.form not in ("s", "past") and before.tag != "noun":
            return "determiner"
        return "subordinator" if word.tag == "that" and before.tag not in BREAKS else "pronoun"

    def _open(self, word: Word) -> str:
        before = self.before
        if before.text == '"' and not word.quoted and word.form == "s" and not word.capital:
            return "verb"
        if (
            (word.capital and not word.first)
            or word.text in self.names
            or (before.lower, word.lower) in self.compounds
        ):
            return "noun"
        if before.tag in (*_OPENS_NOUN, "number", "adjective"):
            return "verb" if self._ends_bare_phrase(word) else self._nominal(word)
        if before.tag in ("to", "modal") or before.lemma == "do":
            return "verb" if word.form == "base" else self._complement(word)
        if before.tag in ("noun", "pronoun"):
            return self._after_noun(word)
        if before.tag in BREAKS:
            return self._at_start(word)
        return self._complement(word)

    def _ends_bare_phrase(self, word: Word) -> bool:
        """As in "the cold deepens" or "a third follows"."""
        if word.form != "s" or self.has_verb or self.before.tag in _OPENS_NOUN:
            return False
        return self.opener in ("a", "an") or not _is_noun(word)

    def _nominal(self, word: Word) -> str:
        modifies = word.form in ("ing", "past") and not self.after.tag and not _is_noun(word)
        return "adjective" if modifies or _is_adjective(word) else "noun"

    def _complement(self, word: Word) -> str:
        # The preposition was an adverb: "a sentry above shouts a challenge".
        if word.form == "s" and self.subject and not self.has_verb and self.after.tag in _OBJECTS:
            return "verb"
        if self.before.lemma == "be" and word.lower in lexicon.words("grammar.also.participle"):
            return "participle"
        if word.form in ("ing", "past"):
            attributive = not self.after.tag and _is_noun(self.after) and self.before.tag != "auxiliary"
            if not attributive or (
                word.form == "ing" and self.before.tag != "preposition" and not word.first
            ):
                return "participle"
        return self._nominal(word)

    def _verb_follows(self, word: Word) -> bool:
        """Whether the next word is a better verb for this clause, which makes this one its subject."""
        after = self.after
        if after.tag in ("auxiliary", "modal", "owner"):
            return True
        if after.lower == "of":
            return word.lemma not in ("smell", "taste", "reek", "stink", "speak", "think", "tell")
        if after.tag or not _is_noun(word):
            return False
        if word.form == "s":
            return after.form == "base" and not _is_adjective(after)
        return after.form == "s"

    def _after_noun(self, word: Word) -> str:
        before = self.before
        unchanged = word.lower in lexicon.words("grammar.also.participle") and not before.plural
        if word.form == "ing" or (
            unchanged
            and before.tag == "noun"
            and self.after.tag == "preposition"
            and self.after.lower != "of"
        ):
            return "participle"
        if word.form == "past" and not (_is_noun(word) and before.tag == "noun" and self.after.form == "s"):
            return "participle" if self.has_verb else "verb"
        if before.tag == "pronoun" and before is self.subject and not self.has_verb:
            return "verb" if word.form or not _is_adjective(word) else "adjective"
        if self._agrees(word) and not self._verb_follows(word):
            return "verb"
        if word.form == "base" and before.tag == "pronoun" and not _is_adjective(word):
            return "participle"
        return self._nominal(word)

    def _agrees(self, word: Word) -> bool:
        if self.has_verb or self.subject is None:
            return word.form == "s" and (not _is_noun(word) or self.after.tag in _OBJECTS)
        if word.form == "base":
            paired = not self.earlier and self.after.tag == "preposition" and not _is_noun(word)
            return self.subject.plural or paired or (self.before.plural and not _is_adjective(word))
        unlisted = not word.form and not _is_noun(word) and not _is_adjective(word)
        if unlisted and not word.plural:
            return self.subject.plural and self.after.tag in (*_OBJECTS, "preposition")
        return word.form == "s" or (unlisted and (self.subject.capital or not self.subject.plural))

    def _must_be_a_verb(self, word: Word) -> bool:
        """A word in -s that takes an object or ends an aside: "and ties it", "a knife, wet, lies by"."""
        if word.first or self.after.lower in (*_SUBJECTS, "you", "of"):
            return False
        if not self.earlier:
            return word.form == "s" and self.before.lower == "," and self.after.tag == "preposition"
        return not word.form and word.plural and "s" in self.earlier and self.after.tag in _OBJECTS

    def _at_start(self, word: Word) -> str:
        relative = self.before.lower in ("who", "which", "that", "what", "whatever", "whoever")
        if self._must_be_a_verb(word):
            return "verb"
        if word.form in ("s", "base") and not self._verb_follows(word):
            joined = word.form in self.earlier or (word.form == "s" and not word.first and not _is_noun(word))
            listed = _is_noun(word) and self.after.tag in BREAKS and self.last_bare
            describes = listed or (_is_adjective(word) and self.after.tag not in _OBJECTS)
            orders = (
                word.form == "base"
                and self.after.tag in (*_OBJECTS, "this")
                and (word.first or not _is_noun(word))
            )
            if (joined or relative or orders) and not describes:
                return "verb"
        return self._complement(word)

    def _leads_a_verb(self) -> bool:
        """For "you" after an opening phrase: "before sleeping you pray"."""
        return not self.has_verb and self.after.form == "base" and self.before.tag != "verb"

    def _note(self, word: Word) -> None:
        if word.tag in ("adverb", "negation", "joiner"):
            return
        before = self.before
        if word.tag in BREAKS:
            self.last_bare = (
                self.last_bare if before.tag in BREAKS else before.tag == "noun" and not self.opener
            )
            self.subject, self.has_verb, self.opener = None, False, ""
        elif word.tag in ("verb", "auxiliary", "modal"):
            self.has_verb = self.has_verb or word.form != "past" or word.tag != "verb"
            self.earlier.add(word.form)
        if word.tag in _OBJECTS or before.tag not in (*_OPENS_NOUN, "number", "adjective", "noun"):
            self.governed = before.tag in ("preposition", "verb", "participle", "auxiliary")
            continues = before.lower == "something"
            self.opener = word.lower if word.tag in _OPENS_NOUN else before.lower if continues else ""
        if word.lower in _SUBJECTS or (word.lower == "you" and (not self.governed or self._leads_a_verb())):
            self.subject, self.has_verb = word, False
        elif (
            (word.tag in ("noun", "pronoun") or word.lower == "one")
            and not self.governed
            and not self.has_verb
        ):
            self.subject = word
        self.before = word


def tag(words: list[Word], compounds: Set[tuple[str, str]], names: Set[str]) -> None:
    """`compounds` are pairs of words known to belong to one name, such as "grain sacks"."""
    _Tagger(words, compounds, names).run()
