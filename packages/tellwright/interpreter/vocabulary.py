"""Every way to type a verb, filed under its first word so that a line meets only a few patterns."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from tellwright.interpreter.lexicon import is_noun, singular, slip_for, stems, table, words
from tellwright.interpreter.patterns import Choice, alternatives, check_pattern, parse
from tellwright.scene import Handle, Setting

# The earlier of two equal matches wins, so what does no harm comes first.
_SUBJECTS = ("moving", "sensing", "handling", "talking", "trying", "fighting", "trading")


class Entry(Struct, frozen=True):
    verb: str
    manner: str
    pattern: str
    doubts: tuple[str, ...] = ()
    authored: bool = False
    meant_for: tuple[Handle, ...] = ()


def built_in() -> Iterator[Entry]:
    """The engine's own patterns. Each file has one a line under "verb-manner", and "~" marks a guess."""
    for subject in _SUBJECTS:
        for action, lines in table(f"verbs/{subject}").items():
            verb, _, manner = action.partition("-")
            for line in lines.strip().splitlines():
                yield Entry(verb, manner, line.removesuffix("~"), ("guess",) if line.endswith("~") else ())


class Vocabulary:
    def __init__(self, setting: Setting) -> None:
        self.currency = words("money") | {singular(word) for word in " ".join(setting.money).lower().split()}
        self._entries: dict[str, list[Entry]] = {}
        # A faulty pattern is for its author to hear about. It must not make a campaign unplayable.
        for phrase in (phrase for phrase in setting.phrases if not check_pattern(phrase.pattern)):
            head = parse(phrase.pattern)[0]
            assert isinstance(head, Choice)
            self._file(
                Entry(phrase.verb, phrase.manner, phrase.pattern, (), True, phrase.meant_for), head.runs
            )
        for entry in built_in():
            # These are parsed only when a line needs them, which keeps the first line quick.
            self._file(
                entry, (run.partition("_")[0] for run in alternatives(entry.pattern.partition(" ")[0]))
            )
        self._verbs = (self._entries.keys() | words("attempt")) - words("never_verb")

    def _file(self, entry: Entry, heads: Iterable[str]) -> None:
        for head in set(heads):
            self._entries.setdefault(head, []).append(entry)

    def entries(self, head: str) -> list[Entry]:
        return self._entries.get(head, [])

    def is_authored(self, first: str, second: str) -> bool:
        """Whether a pack or module has a pattern that opens with these two words, such as "go fishing"."""
        for entry in (entry for entry in self.entries(first) if entry.authored):
            head, *rest = parse(entry.pattern)
            joined = isinstance(head, Choice) and any(run[1:2] == (second,) for run in head.runs[first])
            if joined or (rest and isinstance(rest[0], Choice) and second in rest[0].runs):
                return True
        return False

    def base(self, word: str) -> str | None:
        """The base form, if the word is a verb."""
        return next((stem for stem in stems(word) if stem in self._verbs), None)

    def respell(self, word: str) -> str | None:
        """The verb that an unknown word is a typo for."""
        if word in words("function") or word in words("common") or is_noun(word):
            return None
        return slip_for(word, words("everyday_verb")) or slip_for(word, self._verbs)
