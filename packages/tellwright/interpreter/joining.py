"""Joins neighbouring readings that are one act, and lets verbs share an object."""

from msgspec.structs import replace

from tellwright.interpreter.lexicon import words
from tellwright.interpreter.readings import Reading


def join(readings: list[Reading]) -> list[Reading]:
    joined: list[Reading] = []
    for at, reading in enumerate(readings):
        whole = _borrow_object(reading, [*readings[at + 1 : at + 2], *joined[-1:]])
        if joined and (both := _as_one(joined[-1], whole)):
            joined[-1] = both
        else:
            joined.append(whole)
    return joined


def _borrow_object(reading: Reading, neighbours: list[Reading]) -> Reading:
    """In "close and lock the door", the first verb borrows the second's object."""
    if not reading.missing or reading.missing.role != "target":
        return reading
    wanted = "person" if reading.missing.kind == "person" else "thing"
    for target in (neighbour.target for neighbour in neighbours):
        if target and target.only and target.only.kind == wanted:
            doubts = tuple("borrowed" if doubt == "missing" else doubt for doubt in reading.doubts)
            return replace(reading, target=target, missing=None, doubts=doubts)
    return reading


def _as_one(first: Reading, second: Reading) -> Reading | None:
    targets = [reading.target for reading in (first, second) if reading.target and reading.target.entities]
    if len({target.entities[0].handle for target in targets}) > 1 or first.order or second.order:
        return None
    if first.social and second.social and "talk" in (first.verb, second.verb):
        main = _one_speech(first, second)
    elif first.verb == "intimidate" and first.other and second.verb == "attack" and not first.words:
        main = replace(second, other=second.other or first.other)  # It aims, and then it fires.
    elif _repeats(first, second):
        gentler = second.verb == "attack" and second.manner and not first.manner
        main = first if not gentler and (first.entities() or first.verb != second.verb) else second
    else:
        return None
    doubts = tuple(dict.fromkeys(doubt for doubt in first.doubts + second.doubts if doubt != "missing"))
    text = first.text if second.text in first.text else _run_together(first.text, second.text)
    target = targets[0] if targets else first.target or second.target
    return replace(main, target=target, doubts=doubts, text=text, missing=None if target else main.missing)


def _run_together(first: str, second: str) -> str:
    pauses = second.startswith(",") and first[-1:].isalnum()
    return first + second if pauses else f"{first} {second.removeprefix(', ')}".strip()


def _one_speech(first: Reading, second: Reading) -> Reading:
    main = second if first.verb == "talk" and (second.verb != "talk" or not second.bare) else first
    # What trails the "I say" after a quotation is stage direction, and was not said aloud.
    directed = (
        first.bare and first.words != first.text and not second.bare and second.text.endswith(second.words)
    )
    spoken = first.words if directed else _run_together(first.words, second.words)
    return replace(main, words=spoken, other=first.other or second.other, missing=None)


def _repeats(first: Reading, second: Reading) -> bool:
    if (first.verb, second.verb) == ("flee", "go"):
        return True
    if first.verb != second.verb:
        return False
    if first.verb in ("examine", "take"):
        return bool(first.entities()) and first.entities() == second.entities()
    if first.verb == "attempt":
        return not first.entities() and not second.entities() and first.manner not in words("making")
    if first.verb == "go":
        return first.target is None or second.target is None
    return first.verb in words("done_once")
