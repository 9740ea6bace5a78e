"""How people mark what players must not read. In doubt it is hidden, which the author can undo."""

import re
from collections.abc import Iterator

# A comment that is never closed runs to the end, as it does in Obsidian.
HTML_COMMENT = re.compile(r"<!--(.*?)(?:-->|\Z)", re.S)
_COMMENT = re.compile(rf"%%(.*?)(?:%%|\Z)|{HTML_COMMENT.pattern}", re.S)
_FOLD = re.compile(r"(?is)(<details[^<>]{0,50}>\s*+(?:<summary>(.{0,200}?)</summary>)?|</details>)")
_FIELD = re.compile(r"[\[(]([^\[\]():\n]{1,40})::((?:\]\]|(?!::)[^\])\n])*+)[\])]")
_CALLOUT = re.compile(r"[ \t]*>[> ]*\[!([\w-]{1,30})\][+-]?(.*)")
_LABEL = re.compile(r"(?:[ \t>]*)(?:[-*+] |\d+[.)] )?([^:#\n]{1,40}):(?!/)[:*_ ]*(.*)")
_BOLD = re.compile(r"(\*\*|__)([^*_]{1,40})\1:?\s*")
_ITEM = re.compile(r"[ \t]*(?:[-*+#]|\d+[.)])")
_LONGEST_LABEL = 4
_ENOUGH_TO_TELL = 200

_FOR_THE_GM = re.compile(r"\b(?:spoilers?|[gd]ms?|(?:game|dungeon) ?master)\b")
_SECRET = re.compile(r"\bsecrets?\b")
_NOTHING_ELSE = re.compile(r"(?:secrets?|private)(?: notes?| only)?")
_PARTS = re.compile(r"[()\[\]/,]| [-\u2013\u2014] ")


def _words(text: str) -> str:
    """Without numbers, emoji or punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", text.lower()))


def is_secret_name(name: str) -> bool:
    """Of a note. "Mira (secret)" is one, and "The Secret Garden" is not."""
    parts = map(_words, _PARTS.split(name))
    return bool(_FOR_THE_GM.search(_words(name))) or any(map(_NOTHING_ELSE.fullmatch, parts))


def is_secret_label(label: str) -> bool:
    """Of a heading, a folder or a tag, which says what sort of thing is under it."""
    return is_secret_name(label) or bool(_SECRET.search(_words(label)))


def without_comments(body: str) -> tuple[str, list[str]]:
    """What is left, and the comments."""
    return _COMMENT.sub("", body), [first or second for first, second in _COMMENT.findall(body)]


def without_asides(body: str) -> tuple[str, list[str]]:
    """What is left, and the folds, fields, callouts and labelled lines that are secret."""
    body, hidden = _without_folds(body)

    def hide(aside: re.Match[str]) -> str:
        if not is_secret_label(aside[1]):
            return aside[0]
        hidden.append(aside[2])
        return ""

    shown: list[str] = []
    for line, secret in _marked(_FIELD.sub(hide, body).split("\n")):
        (hidden if secret else shown).append(line)
    return "\n".join(shown), hidden


def _without_folds(body: str) -> tuple[str, list[str]]:
    first, *rest = _FOLD.split(body)
    shown, hidden, depth = [first], list[str](), 0
    for tag, summary, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if depth or is_secret_label(summary or ""):
            depth += -1 if tag.startswith("</") else 1
        (hidden if depth else shown).append(f"{summary or ''}\n{text}")
    return "".join(shown), hidden


def _marked(lines: list[str]) -> Iterator[tuple[str, bool]]:
    """Each line with whether it is secret. A secret label that stands alone becomes a heading."""
    opener = ""
    for line in lines:
        if opener and not _ends(opener, line):
            yield line, True
            continue
        label, rest = _labelled(line)
        opener = line[:_ENOUGH_TO_TELL] if is_secret_label(label) else ""
        if opener and not rest and not _CALLOUT.match(line) and not _ITEM.match(line.replace("**", "")):
            opener, line = "", f"###### {label}"
        yield line, bool(opener)


def _labelled(line: str) -> tuple[str, str]:
    if callout := _CALLOUT.match(line):
        return f"{callout[1]}, {callout[2]}", ""
    if bold := _BOLD.fullmatch(line):
        return bold[2].rstrip(":"), ""
    found = _LABEL.match(line)
    return (found[1].strip("*_"), found[2]) if found and len(found[1].split()) <= _LONGEST_LABEL else ("", "")


def _ends(opener: str, line: str) -> bool:
    if not line.strip() or _CALLOUT.match(opener):
        return not line.strip()
    nested = len(line) - len(line.lstrip()) > len(opener) - len(opener.lstrip())
    return not nested and bool(_ITEM.match(line) or _labelled(line)[0])
