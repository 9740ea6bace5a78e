"""Makes the steps that the rules run out of settled readings."""

import re
from itertools import pairwise, product

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.lexicon import singular, words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.tokens import contains, tokenise
from tellwright.scene import Handle, Step


def steps_of(reading: Reading) -> list[Step]:
    """One step, or one for each thing in a list."""
    order = reading.order.handle if reading.order else None
    counted = reading.other if reading.verb == "give" else reading.target
    count = reading.count or int(_one_of_a_pile(reading.verb, counted))
    listed: dict[Handle | None, int] = {
        part.only.handle: part.count or int(_one_of_a_pile(reading.verb, part))
        for part in (counted.parts if counted and reading.verb in words("countable") else ())
        if part.only
    }
    step = Step(reading.verb, None, None, reading.manner, _words(reading), count, order, text=reading.text)
    targets = _handles(reading.target)[: None if reading.verb in words("listable") else 1]
    others = _handles(reading.other)[: None if reading.verb in ("give", "show") else 1]
    return [
        replace(step, target=target, other=other, count=listed.get(target) or listed.get(other) or count)
        for target, other in product(targets, others)
    ]


def _one_of_a_pile(verb: str, mention: Mention | None) -> bool:
    """Whether a counted thing was named in the singular, as in "drop a turnip"."""
    if verb not in words("countable") or mention is None or mention.only is None or mention.each:
        return False
    singulars = {singular(word) for word in mention.only.name.lower().split() if singular(word) != word}
    typed = set(mention.text.lower().split())
    return mention.only.noun.count > 1 and bool(typed & {*singulars, "a", "an"})


def _handles(mention: Mention | None) -> list[Handle | None]:
    meant = mention.entities if mention and (mention.each or mention.only) else ()
    return [entity.handle for entity in meant] or [None]


def _words(reading: Reading) -> str:
    target = reading.target
    if target and target.everything:
        return "all"
    if reading.verb == "go" and not reading.entities():
        # With no words, the rules take "go" to mean leaving by the obvious way.
        leaves = "dangling" not in reading.doubts and contains(tokenise(reading.text), "leaving")
        return "" if leaves or reading.manner == "back" else reading.text
    if target and target.only and "scenery" in target.only.traits and reading.verb in words("passing"):
        return target.text  # Scenery has many names, and only some may be of a way out.
    scenery = (mention.text for mention in reading.mentions if not mention.entities and not mention.pronoun)
    return reading.words or next(scenery, "")


def later_steps(readings: list[Reading], cast: Cast) -> tuple[Step, ...]:
    """The steps after the first. Any that may mean something else by then is left to be read again."""
    steps: list[Step] = []
    moved = False
    to_hand = set(cast.carried)
    for before, reading in pairwise(readings):
        moved = moved or before.verb in ("go", "flee", "follow")
        if before.verb in ("take", "buy", "steal"):
            to_hand |= {entity.handle for entity in before.entities()}
        left_behind = moved and any(not _travels(mention, to_hand) for mention in reading.mentions)
        left_behind = left_behind or (moved and reading.verb in ("attempt", "search") and bool(reading.words))
        sweeping = any(mention.everything for mention in reading.mentions)
        # What a search turns up may fit the words better than anything that is in view now.
        premature = before.verb in ("search", "open") and any(one.doubts for one in reading.mentions)
        yields = before.manner in words("making") or "out-of-sight" in before.doubts
        if yields and any(one.pronoun for one in reading.mentions):
            steps.append(replace(steps_of(reading)[0], unbound=True))  # "It" is yet to be made or found.
        elif left_behind or sweeping or premature or reading.absent or reading.undecided or reading.lacking:
            steps.append(replace(steps_of(reading)[0], text=_spelt_out(reading), unbound=True))
        else:
            steps += steps_of(reading)
    return tuple(steps)


def _travels(mention: Mention, to_hand: set[Handle]) -> bool:
    return mention.only is not None and mention.only.handle in to_hand


def _spelt_out(reading: Reading) -> str:
    """A clause with names for its pronouns, so that it means the same when it is read again alone."""
    text = reading.text
    for mention in reading.mentions:
        guessed = "pronoun-guess" in mention.doubts
        if mention.pronoun and mention.only and not guessed and mention.only.noun.pronouns != "you":
            before, *after = re.split(rf"\b{re.escape(mention.text)}\b", text, maxsplit=1)
            text = mention.only.noun.the.join((before, *after))
    return text
