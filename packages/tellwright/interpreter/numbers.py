"""Counts, sums of money and lengths of time."""

from collections.abc import Sequence

from tellwright.interpreter.lexicon import replacements, singular, words


def number(spelt: Sequence[str]) -> int | None:
    """The value of "12", "twenty five" or "a dozen"."""
    total = 0
    for word in spelt:
        if word.isdecimal() and len(word) < 10 and len(spelt) == 1:
            return int(word)
        if word in replacements("numbers"):
            value = int(replacements("numbers")[word])
            total = max(total, 1) * value if value >= 100 else total + value
        elif word not in ("a", "an", "of"):
            return None
    return total or None


def money(spelt: Sequence[str], currency: frozenset[str]) -> int | None:
    """The value of "5" or "five gold coins", or zero for "some money"."""
    rest = list(spelt)
    while rest and (singular(rest[-1]) in currency or rest[-1] == "of"):
        rest.pop()
    if len(rest) < len(spelt) and all(word in words("determiner") for word in rest):
        return 1 if rest in (["a"], ["one"]) else 0
    return number(rest)


def minutes(spelt: Sequence[str]) -> int | None:
    """The length of "ten minutes", "half an hour" or "2 hours and 5 minutes"."""
    units = replacements("minutes")
    at = next((at for at, word in enumerate(spelt) if singular(word) in units), None)
    if at is None:
        return None
    unit, amount = int(units[singular(spelt[at])]), tuple(spelt[:at])
    rest = [word for word in spelt[at + 1 :] if word != "and"]
    more = unit // 2 if rest == ["a", "half"] else minutes(rest) if rest else 0
    count = 1 if amount in (("a",), ("an",), ("another",)) else number(amount)
    if "half" in amount[:2] and not number(amount[:1]):
        return unit // 2
    return None if count is None or more is None else count * unit + more
