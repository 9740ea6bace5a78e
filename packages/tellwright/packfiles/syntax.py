"""Runs the YAML parser, and puts its complaints in an author's words."""

import json
import re
from functools import partial

from _ruamel_yaml import CParser  # type: ignore[import-not-found]
from msgspec.structs import replace
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import Reader

from tellwright.packfiles.document import Document
from tellwright.packfiles.problems import PackError, Problem, refusal
from tellwright.packfiles.salvage import Flaw, Salvage
from tellwright.packfiles.tree import TreeBuilder

_QUOTE_IT = "put the whole text in quotes, or start it on a new line after '>-'"
_TAB = "there is a tab here; YAML is indented with spaces"
_OPENS_WITH_SYNTAX = re.compile(r"""\s*(?:- +)*(?:[^:"'\[{]+: +)?(["'\[{*&|>])""")

# The C parser is about twenty times as fast, but it predates YAML 1.2, and so rejects `[12:30]`, `[why?]`
# and JSON's escaped emoji. In these places the Python parser has the last word.
_STRICTER_IN_C = ("flow", "plain scalar", "parsing a quoted scalar")


def parse(text: str, file: str) -> Document:
    document = parse_what_can_be(text, file)
    if document.problems:
        raise PackError(document.problems)
    return document


def parse_what_can_be(text: str, file: str) -> Document:
    """Raises PackError if nothing can be. JSON is read as the YAML that it also is, which gives it lines."""
    if text.startswith("```"):
        raise refusal(file, 1, "this starts with a ``` line, as in a chat; remove it and the one at the end")
    if file.lower().endswith(".json"):
        _check_json(text, file)
        text = text.replace("\t", " ")  # In valid JSON a tab is only ever spacing.
    try:
        return _build(text, file)
    except MarkedYAMLError:
        salvage = Salvage(text, partial(_flaw_in, file))
    kept = _build(salvage.text, file)
    flaws = sorted(set(salvage.flaws))
    # A file that is indented with tabs has one fault, not one a line.
    later_tabs = [flaw for flaw in flaws if flaw[1] == _TAB][1:]
    problems = [Problem(file, *flaw) for flaw in flaws if flaw not in later_tabs]
    anchors = set(re.findall(r"&([\w-]+)", "\n".join(salvage.cut.values())))
    problems += (it for it in kept.problems if anchors.isdisjoint(re.findall(r"'&(.+?)'", it.message)))
    return replace(kept, problems=tuple(sorted(problems)), unread=(*salvage.cut.items(), *kept.unread))


def _flaw_in(file: str, text: str) -> Flaw | None:
    try:
        _build(text, file)
    except MarkedYAMLError as error:
        return _explain(error, text.split("\n"))
    return None


def _build(text: str, file: str) -> Document:
    if control := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise refusal(file, line, f"there is a control character (U+{ord(control[0]):04X}) here; remove it")
    try:
        return TreeBuilder(CParser(text).get_event, text, file).document()
    except MarkedYAMLError as error:
        if not any(place in (error.context or "") for place in _STRICTER_IN_C):
            raise
    try:
        return TreeBuilder(partial(next, YAML(typ="safe", pure=True).parse(text)), text, file).document()
    except (ValueError, OverflowError):
        raise refusal(file, 1, "a '\\U' escape in this file names no character") from None


def json_fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    cause = f"{error.msg}, column {error.colno}"
    if not before and not after:
        cause = "it is empty"
    elif after.startswith(("//", "/*", "#", "```")):
        cause = "it may hold no comments or ``` lines; remove this one"
    elif "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("}", "]"))):
        # Python names this fault from 3.13 on, and before that points at the bracket.
        cause = "there is a comma after the last item; remove it"
    return f"this is not valid JSON: {cause}"


def _check_json(text: str, file: str) -> None:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise refusal(file, error.lineno, json_fault(error)) from None
    except RecursionError:
        return  # The tree builder names the limit and the line.


def _explain(error: MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to look at, and the likely cause."""
    problem, context = error.problem or "", error.context or ""
    at = min(error.problem_mark.line, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else at
    character = lines[at][error.problem_mark.column :][:1]
    if character == "\t" or "tab character" in problem:
        return at + 1, _TAB
    if "mapping values" in problem:
        return (
            at + 1,
            f"a colon here is read as a new key: if it is text, {_QUOTE_IT}; if not, check the indent",
        )
    if "cannot start any token" in problem:
        return at + 1, f"text cannot start with {character!r}; {_QUOTE_IT}"
    if "escape" in problem:
        return at + 1, "a backslash in double quotes starts an escape; double it, or use single quotes"
    if "quoted scalar" in context:
        return began + 1, "the quote that opens here is never closed"
    if "simple key" in context:
        return began + 1, "expected 'key: value' here; check the colon, the space after it, and the indent"
    if "flow" in context:
        return (
            began + 1,
            f"a '[' or '{{' here lacks a comma or its closing bracket; if it is text, {_QUOTE_IT}",
        )
    return at + 1, _explain_stray(lines[at], error.problem_mark.column, context, problem)


def _explain_stray(line: str, column: int, context: str, problem: str) -> str:
    if "block" in context and not line[:column].strip():
        return "this line does not line up with those above it; check its indent, and any quote left open"
    if opening := _OPENS_WITH_SYNTAX.match(line):
        return f"text that starts with {opening[1]} is read as YAML, and more follows it; {_QUOTE_IT}"
    return f"this is not valid YAML: {problem}"
