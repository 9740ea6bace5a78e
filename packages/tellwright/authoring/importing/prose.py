"""Other programs' text, made plain: no Markdown, HTML or macros."""

import re
from collections import Counter
from functools import cache

from markdown_it import MarkdownIt

from tellwright.authoring.importing.privacy import HTML_COMMENT
from tellwright.content.sources import as_typed
from tellwright.english import sentences

_TAG = re.compile(r"</?[A-Za-z][^<>\n]{0,500}>")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_OLD_MACRO = re.compile(r"<(bot|char|user)>", re.I)
_MACRO = re.compile(r"\{\{\s*+(//|\w*+)(?:::?)?([^{}]*+)\}\}")
_DEEPEST_MACRO = 4
_QUOTED = re.compile(r'["“]([^"“”]{2,})["”]')
_ACTION = re.compile(r"\*[^*]*\*")
_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "hers": "she"}


@cache
def _parser() -> MarkdownIt:
    # Without HTML blocks and indented code, which would swallow text that people only meant to lay out.
    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable(["code", "reference"])


def paragraphs(markdown: str) -> list[str]:
    """Each line counts as one, because cards are often lists with no blank lines."""
    lines = []
    for token in _parser().parse(_TAG.sub(" ", _COLOUR.sub("", markdown))):
        pieces = (
            "\n" if child.type.endswith("break") else child.content
            for child in token.children or ()
            if child.type != "image"
        )
        lines += (token.content if token.type == "fence" else "".join(pieces)).split("\n")
    return _rejoined([line for line in map(one_line, lines) if line])


def _rejoined(lines: list[str]) -> list[str]:
    """A line that starts in lower case continues an unfinished one."""
    joined: list[list[str]] = []
    for line in lines:
        if joined and (line[0].islower() or joined[-1][-1][-1] == ",") and joined[-1][-1][-1] not in ".!?":
            joined[-1].append(line)
        else:
            joined.append([line])
    return [" ".join(parts) for parts in joined]


def one_line(text: str) -> str:
    return " ".join(as_typed(_COLOUR.sub("", text)).split())


def gist(texts: list[str], longest: int) -> str:
    """As many whole sentences from the start as fit."""
    kept = ""
    for sentence in (sentence for text in texts for sentence in sentences(text)):
        if len(kept) + len(sentence) >= longest:
            return kept.strip() or sentence[:longest].rsplit(" ", 1)[0] + "…"
        kept += f" {sentence}" + "." * sentence[-1].isalnum()
    return kept.strip()


def speech_in(message: str) -> str:
    """Role-play puts speech in quotation marks, or else leaves it bare and puts actions in asterisks."""
    spoken = _QUOTED.findall(message) or [_ACTION.sub(" ", message)]
    return gist(paragraphs("\n\n".join(part.strip().rstrip(",") for part in spoken)), 400)


def pronouns_in(text: str) -> str:
    counts = Counter(_PRONOUNS[word] for word in re.findall(r"\w+", text.lower()) if word in _PRONOUNS)
    return next((form for form in ("he", "she") if counts[form] * 3 > counts.total() * 2), "they")


class Macros:
    """Fills in the curly-braced syntax of cards. A choice that would be random takes its first option."""

    def __init__(self, character: str, player: str) -> None:
        self._names = {"char": character, "bot": character, "user": player}
        self.unknown: set[str] = set()

    def fill(self, text: str) -> str:
        text = _OLD_MACRO.sub(lambda match: self._names[match[1].lower()], HTML_COMMENT.sub("", text))
        for _ in range(_DEEPEST_MACRO):
            text = _MACRO.sub(self._value, text)
        return text

    def _value(self, match: re.Match[str]) -> str:
        name, rest = match[1].lower(), match[2]
        if name in self._names:
            return self._names[name]
        if name in ("random", "pick"):
            return re.split("::" if "::" in rest else r"(?<!\\),", rest)[0].replace("\\,", ",").strip()
        if name == "reverse":
            return rest[::-1]
        if name == "roll":
            return "1"
        if name not in ("//", "comment", "hidden_key", "original"):
            self.unknown.add(f"{{{{{name}}}}}")
        return ""
