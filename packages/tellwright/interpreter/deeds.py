"""Reads a clause that begins with a verb, with what surrounds it: orders, errands, means and a quotation."""

from itertools import pairwise

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.cast import Mention
from tellwright.interpreter.clauses import Clause, clauses, sentences
from tellwright.interpreter.colouring import coloured
from tellwright.interpreter.doubts import is_clear
from tellwright.interpreter.getting import asked_for, fetching, in_plain_view
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import spoken
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, Tokens, begins, contains, spelling
from tellwright.scene import Entity


def deed(clause: Clause, actions: Actions) -> list[Reading]:
    body = clause.body
    reading, rest = actions.read(body)
    reading = fetching(coloured(in_plain_view(reading, actions.cast), clause, actions.cast), actions.cast)
    if begins(body, "borrowing") and (asked := asked_for(reading, f"May I {reading.text}?", actions.cast)):
        return [asked]
    if reading.social and reading.target and (who := reading.target.only) and begins(body, "ordering"):
        to = next((at for at, token in enumerate(body) if token.word == "to" and not token.glued), 0)
        if (
            to
            and not contains(body[:to], "reporting")
            and (ordered := order(who, body[to + 1 :], reading.text, actions))
        ):
            return [ordered]
    if (reading.verb == "attempt" or "guess" in reading.doubts) and (means := _by_means_of(body, actions)):
        return [replace(means, text=reading.text)]
    if errand := _errand(clause, reading, actions):
        return errand
    has_purpose = len(rest) > 1 and rest[0].word == "to" and actions.vocabulary.base(rest[1].word)
    if has_purpose and (reading.slight or reading.verb == "use"):
        return _means_and_end(reading, actions.read(rest[1:])[0])
    return [reading, *(spoken(actions.text, [token]) for token in rest if token.word == QUOTE)]


def order(who: Entity, tokens: Tokens, text: str, actions: Actions) -> Reading | None:
    """Read what someone is told to do, if it is one plain action."""
    parts = [clause for sentence in sentences(tokens) for clause in clauses(sentence, actions)]
    if len(parts) != 1 or parts[0].has_subject or not parts[0].body:
        return None
    reading, _ = actions.read(parts[0].body)
    mentions = reading.mentions
    if reading.verb not in words("orderable") or not is_clear(reading.doubts) or reading.missing:
        return None
    if not all(mention.only for mention in mentions) or (reading.verb == "attempt" and not mentions):
        return None
    return replace(reading, order=who, text=text)


def _errand(clause: Clause, reading: Reading, actions: Actions) -> list[Reading]:
    """ "Go give Wick his hat" goes first to whoever or wherever it names, if that is not here."""
    sets_off = "go" in clause.openers or (reading.verb == "go" and not reading.manner)
    if not sets_off or (reading.target and reading.target.entities and not reading.absent):
        return []
    cast, body = actions.cast, clause.body
    goal = mentioned(cast, body, "elsewhere" if reading.verb == "go" else "elsewhere|place")
    if goal is None or mentioned(cast, body, "person") or (reading.verb == "go" and "from" in spelling(body)):
        return []
    going = Reading("go", text=reading.text, doubts=("errand",), target=Mention((goal,)))
    only_seeks = reading.verb in ("go", "look", "examine") or (
        reading.verb == "search" and goal.kind == "person"
    )
    return [going] if only_seeks or not reading.absent else [going, reading]


def _by_means_of(body: Tokens, actions: Actions) -> Reading | None:
    """In "distract them by throwing the clock", the means is the action."""
    for at, (by, verb) in enumerate(pairwise(body), 1):
        if by.word == "by" and verb.word.endswith("ing") and actions.vocabulary.base(verb.word):
            means, _ = actions.read(body[at:])
            return means if any(thing.kind == "thing" for thing in means.entities()) else None
    return None


def _means_and_end(means: Reading, end: Reading) -> list[Reading]:
    """In "use the key to open the door" or "bend down to read it", the purpose is the action."""
    if end.missing or {"absent", "junk"} & set(end.doubts):
        return [means]
    end = replace(end, text=means.text)
    if means.slight:
        return [means, end]
    tool = means.target
    if end.verb in words("takes_tool") and tool and tool.only and end.target and end.target.only:
        return [replace(end, other=tool, doubts=end.doubts + tool.doubts)]
    return [means]
