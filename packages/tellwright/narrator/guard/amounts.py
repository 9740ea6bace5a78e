"""Stops sums of money, damage, counts and spans of time that differ from the engine's."""

import re

from tellwright.narrator.guard import numbers
from tellwright.narrator.guard.chunks import Chunk
from tellwright.narrator.guard.knowledge import Knowledge
from tellwright.narrator.guard.turn import Reading, Turn

_TRADE = ("buy", "sell", "bribe", "give", "take", "steal")
_PRICING = (
    "take",
    "pay",
    "count",
    "want",
    "ask",
    "cost",
    "for",
    "#price",
    "settle",
    "pocket",
    "charge",
    "offer",
)
_MINUTES = {"minute": 1, "hour": 60, "day": 1440}


def _is_figure(at: int, reading: Reading, turn: Turn) -> bool:
    """It counts money or harm, unlike "two points of light" or "three notes"."""
    chunk = reading[at]
    if not chunk.has("#point", "#wound", "#piece", "#mark", "#note", "#pound", "#bill", "#crown"):
        return chunk.has("@money", "@damage")
    if reading[at + 1].has("of"):
        return reading[at + 2].has(
            "#damage", "#harm", "#hurt", "#health", "#life", "#gold", "#silver", "#eight"
        )
    if chunk.has("#point"):
        return bool(turn.done("attack")) or chunk.has("~hit", "~health", "~damage")
    return chunk.has("~gold", "~silver", "~copper", *turn.money) or (
        chunk.has("#crown", "#mark") and _trades(turn)
    )


def _trades(turn: Turn) -> bool:
    return any(percept.amount for percept in turn.scene.percepts if percept.verb in _TRADE)


def _is_bare_sum(at: int, reading: Reading, turn: Turn) -> bool:
    """A number with its unit left out, as in "he takes all twelve"."""
    chunk = reading[at]
    if (
        chunk.head.tag != "number"
        or (chunk.number or 0) < 3
        or (reading[at + 1].has("of") and not reading[at + 2].has("them", "@money"))
    ):
        return False
    priced = not reading[at - 1].has("to") and any(
        one.has(*_PRICING) for one in reading[max(0, at - 2) : at + 3]
    )
    harm = turn.done("attack") and (reading[at - 1].has("for", "take", "deal") or chunk.head.text.isdigit())
    return (priced and _trades(turn)) or bool(harm)


def _miscounts(chunk: Chunk, known: Knowledge) -> bool:
    """The texts count these things, and make it another number."""
    if not chunk.head.plural or chunk.has("@time", "@body") or chunk.number in known.numbers:
        return False
    counted = re.findall(rf"([\w-]+) (?:([\w-]+) )?{re.escape(chunk.head.lower)}\b", known.text)
    totals = [numbers.value([word]) for pair in counted for word in pair if numbers.is_number(word)]
    return any((chunk.number or 0) > total or chunk.determiner == "the" for total in totals)


def _mistimes(chunk: Chunk, turn: Turn) -> bool:
    spent = [percept.amount for percept in turn.yours("wait", "rest") if percept.amount]
    if not spent or chunk.head.stem not in _MINUTES or chunk.past or chunk.head.quoted:
        return False
    minutes = (chunk.number or 0) * _MINUTES[chunk.head.stem]
    return abs(minutes - sum(spent)) > sum(spent) / 5 and chunk.number != 1


def _is_idle(at: int, reading: Reading) -> bool:
    """Nobody is misled by what a hundred coins might have done."""
    return reading[at].unreal in ("compared", "supposed", "denied") and not reading[at - 1].has("want")


def has_wrong_number(reading: Reading, turn: Turn) -> bool:
    amounts = {abs(percept.amount) for percept in turn.scene.percepts if percept.amount is not None}
    gauges = {figure for gauge in turn.scene.gauges for figure in (gauge.value, gauge.most)}
    for at, chunk in enumerate(reading):
        number = chunk.number if chunk.tag == "noun" else None
        if number is None or number in amounts or _is_idle(at, reading):
            continue
        if _is_figure(at, reading, turn) or _is_bare_sum(at, reading, turn):
            idiom = number == 1 and (
                not amounts
                or bool(chunk.unreal)
                or reading[at + 1].has("at", "after", "by")
                or not chunk.has("~single", "@damage")
            )
            stated = (
                f"{chunk.words[-2].lower} {chunk.head.lower}" in turn.known.text if chunk.words[1:] else False
            )
            if not (idiom or stated or number in gauges or (number in turn.known.numbers and not amounts)):
                return True
        elif not chunk.unreal and (_miscounts(chunk, turn.here) or _mistimes(chunk, turn)):
            return True
    return False


def has_new_number(reading: Reading, known: Knowledge) -> bool:
    """For speech and documents, where any figure is a fact that the player may act on."""
    for chunk in reading:
        if any(
            word.text[0].isdigit() and word.lower not in known.text and word.tag != "number"
            for word in chunk.words
        ):
            return True
        number = chunk.number if chunk.tag == "noun" else None
        if number is None or number in known.numbers or chunk.unreal == "compared":
            continue
        manner_of_speaking = number in (1, 2) or chunk.has("~hundred", "~thousand", "~dozen", "#times")
        if chunk.has("@money") or not manner_of_speaking or (number == 2 and chunk.has("@time")):
            return True
    return False
