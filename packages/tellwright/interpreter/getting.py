"""Things that cannot simply be picked up: one that is out of sight, and one that must be asked for."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.lexicon import kinds_of, singular, words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import person, speech
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import spelling, tokenise
from tellwright.scene import Entity

_UNSEEN = ("absent", "scenery", "guess")
"""The doubts that come only of a thing's not being in view."""


def fetching(reading: Reading, cast: Cast) -> Reading:
    """To take what is not in view is to search where it is said to be, and then take it."""
    wanted = reading.target
    draws_out = reading.manner in words("drawing") and "out" in reading.words.lower().split()
    if not (reading.verb == "take" or draws_out) or wanted is None:
        return reading
    if wanted.entities or wanted.pronoun or wanted.everything:
        return reading
    place = reading.other.only if reading.other else _described_with(wanted, cast)
    if place is None or place.kind != "thing":
        return reading
    doubts = (*(doubt for doubt in reading.doubts if doubt not in _UNSEEN), "out-of-sight")
    there = replace(reading, doubts=doubts, target=Mention((place,)), other=None)
    # An author may have an answer to pulling, so that stays an attempt.
    return there if draws_out else replace(there, verb="search", manner="fetch", words=wanted.text)


def in_plain_view(reading: Reading, cast: Cast) -> Reading:
    """Nobody searches for someone who is standing there, or wields a heap by pulling it out."""
    if reading.verb == "search" and not reading.target:
        who = person(cast, cast.tokens(reading.words))
        if who and who in cast.living:
            return replace(reading, verb="attempt", manner="approach", target=Mention((who,)))
    thing = reading.target.only if reading.target and reading.verb == "equip" else None
    if thing is None or thing.handle in cast.carried or "out" not in reading.text.lower().split():
        return reading
    if cast.has(thing, "weapon") or cast.has(thing, "wearable"):
        return reading
    if {"scenery", "fixed"}.isdisjoint(thing.traits):
        return replace(reading, verb="take")
    return replace(reading, verb="attempt", manner="pull", words=reading.text.partition(" ")[2])


def _described_with(wanted: Mention, cast: Cast) -> Entity | None:
    """The one thing here whose description tells of it, as a heap of bills may of an envelope."""
    noun = singular(tokenise(wanted.text)[-1].word)
    if noun in words("function") or "abstract" in kinds_of(noun):
        return None
    telling = [
        thing for thing in cast.scene.things if noun in map(singular, spelling(tokenise(thing.description)))
    ]
    return telling[0] if len(telling) == 1 else None


def asked_for(reading: Reading, request: str, cast: Cast) -> Reading | None:
    """The request said aloud, if it is for something that is not there for the taking."""
    wanted = reading.verb in ("take", "consume") or reading.manner in ("fetch", "take")
    things = reading.target.entities if reading.target and reading.manner != "fetch" else ()
    if not (cast.living and wanted) or any(_is_loose(thing, cast) for thing in things):
        return None
    holders = {thing.holder for thing in things} | {entity.handle for entity in reading.entities()}
    owner = mentioned(cast, [token for token in cast.tokens(request) if token.possessive], "person")
    keeper = next((who for who in cast.living if who.handle in holders), owner)
    asked = speech(request, reading.text, () if cast.addressee or keeper else ("wondering",))
    return replace(asked, target=Mention((keeper,)) if keeper else None)


def _is_loose(entity: Entity, cast: Cast) -> bool:
    kept = entity in cast.living or any(entity.holder == who.handle for who in cast.living)
    return entity.kind == "exit" or not (kept or {"scenery", "for-sale", "owned"} & set(entity.traits))
