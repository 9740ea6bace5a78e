"""Stops a failure told as a success, a success told as a failure, and deeds that nobody tried."""

from collections.abc import Sequence
from typing import Any

from tellwright.narrator.guard import lexicon, phrases
from tellwright.narrator.guard.chunks import Chunk
from tellwright.narrator.guard.leaning import leaning
from tellwright.narrator.guard.turn import Reading, Turn, succeeded
from tellwright.scene import Percept


def _concerned(family: dict[str, Any], percepts: Sequence[Percept], turn: Turn) -> list[Percept]:
    tried = [percept for percept in percepts if percept.verb in family["verbs"].split()]
    side = family.get("side", "yours")
    if side == "yours":
        return [percept for percept in tried if percept in turn.yours()]
    if side in ("any", "theirs"):
        return [percept for percept in tried if side == "any" or percept not in turn.yours()]
    return [percept for percept in tried if turn.is_you(percept.target) == (side == "on you")]


def _meant(tried: list[Percept], reading: Reading, turn: Turn) -> list[Percept]:
    """Of several tries, those that the sentence seems to be about."""
    if any(chunk.verb and chunk.has("@player") for chunk in reading):
        tried = [one for one in tried if one in turn.yours()] or tried
    nouns = (
        noun for chunk in reading for noun in (chunk, chunk.owner) if noun and noun.head.tag != "pronoun"
    )
    named = {
        noun.entity.handle for noun in nouns if noun.entity and noun.determiner not in ("his", "her", "its")
    }
    named.discard(turn.scene.you.handle)
    targets = [one for one in tried if one.target and one.target.handle in named]
    return targets or [one for one in tried if one.actor and one.actor.handle in named] or tried


def _last(found: list[Chunk], reading: Reading) -> int:
    return max(map(reading.index, found), default=-1)


def _does_the_deed(reading: Reading, tried: list[Percept], turn: Turn) -> list[Chunk]:
    """For a free attempt, the player's own verb is the best word for its success: "you climb the wall"."""
    verbs = turn.typed.words & lexicon.words("verbs.you.achieving")
    if not any(percept.verb == "attempt" for percept in tried):
        return []
    return [one for one in reading if one.asserted and one.tag == "verb" and one.head.lemma in verbs]


def _quoted(path: str, reading: Reading) -> list[Chunk]:
    return [
        chunk for chunk in phrases.find(path, reading, spoken=True) if chunk.head.quoted or chunk.has('"')
    ]


def _hints(path: str, reading: Reading) -> list[Chunk]:
    """A failure is told with some word of setback. Without one, any movement reads as success."""
    family = lexicon.entry(path)
    lists = [f"{path}.hints"] * ("hints" in family) + ["claims.outcome.moved"] * ("physical" in family)
    if phrases.find("claims.outcome.setback", reading):
        return []
    return [hint for name in lists for hint in phrases.find(name, reading) if not hint.past]


def _contradicts(name: str, tried: list[Percept], reading: Reading, turn: Turn) -> bool:
    results = {succeeded(percept) for percept in _meant(tried, reading, turn)}
    if len(results) != 1:
        return False
    path = f"outcomes.{name}"
    lists = [name, *lexicon.entry(path).get("like", "").split()]
    done = [chunk for family in lists for chunk in phrases.find(f"outcomes.{family}.done", reading)]
    undone = phrases.find(f"{path}.undone", reading)
    if lexicon.entry(path).get("spoken"):
        done += _quoted("claims.outcome.yes", reading)
        undone += _quoted("claims.outcome.no", reading)
    general = lexicon.entry(path).get("general", True)
    if general:
        mixed = len({succeeded(percept) for percept in turn.scene.percepts if percept.verb}) > 1
        done += [] if mixed and results == {False} else phrases.find("claims.outcome.done", reading)
        undone += [] if mixed and results == {True} else phrases.find("claims.outcome.undone", reading)
    if not done and not undone and (leans := leaning(name, reading)) is not None:
        return {leans} != results
    # The last word decides: "the lid resists, then gives".
    if results == {True}:
        if lexicon.entry(path).get("physical"):
            undone += phrases.find("claims.outcome.unmoved", reading)
        turned = phrases.find("claims.outcome.turn", reading) if general else []
        return _last(undone, reading) >= max(0, _last(done + turned, reading))
    done += _does_the_deed(reading, tried, turn)
    done += _hints(path, reading)
    return _last(done, reading) > _last(undone + phrases.find("claims.outcome.reversal", reading), reading)


def has_wrong_outcome(reading: Reading, turn: Turn, told: Percept | None) -> bool:
    """`told` is the percept that the sentence says it tells, which settles a turn of mixed results."""
    for name, family in lexicon.table("outcomes").items():
        tried = _concerned(family, turn.scene.percepts, turn)
        if told in tried and told and len(_meant(tried, reading, turn)) > 1:
            tried = [told]
        if tried and _contradicts(name, tried, reading, turn):
            return True
        excused = tried or turn.done(*family.get("unless", "").split())
        if not excused and "untried" in family and turn.claims(f"outcomes.{name}.untried", reading):
            return True
    return False
