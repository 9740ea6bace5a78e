"""Lets the words around a verb change what it means: taking becomes theft, and giving a bribe."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.clauses import Clause
from tellwright.interpreter.lexicon import kinds_of, words
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.tokens import Tokens, begins, contains


def coloured(reading: Reading, clause: Clause, cast: Cast) -> Reading:
    reading = _recast(reading, clause.tokens)
    verb = reading.verb
    seeks = verb == "search" and not (clause.joiner and begins(clause.body, "see_if_i"))
    signs = {
        "held": verb in ("take", "steal") and reading.other and _is_held(reading, cast),
        "half-meant": verb == "attack" and contains(clause.tokens, "half_meant"),
        "in-passing": verb == "attempt" and _is_in_passing(reading, clause, cast),
        "musing": begins(clause.body, "musing") and not seeks and not reading.social,
    }
    return replace(reading, doubts=(*reading.doubts, *(doubt for doubt, present in signs.items() if present)))


def _recast(reading: Reading, tokens: Tokens) -> Reading:
    if reading.verb == "go" and not reading.manner and contains(tokens, "stealthily"):
        return replace(reading, manner="sneak")
    if reading.verb == "take" and _is_furtive(tokens):
        return replace(reading, verb="steal")
    if (
        reading.verb in ("take", "consume")
        and contains(tokens, "ordering_goods")
        and _all_are(reading, "for-sale")
    ):
        return replace(reading, verb="buy")
    if reading.verb == "give" and contains(tokens, "bought"):
        return replace(reading, verb="bribe", words=reading.text)
    if reading.verb == "attempt" and reading.target and _is_a_destination(reading):
        nowhere = Mention(doubts=("absent",), text=reading.target.text)
        return Reading("go", text=reading.text, doubts=nowhere.doubts, target=nowhere)
    return reading


def _is_held(reading: Reading, cast: Cast) -> bool:
    """In "take a coin from the box", the coins that the player has are not what is meant."""
    thing = reading.target.only if reading.target else None
    return (
        thing is not None and thing.handle in cast.carried and thing.holder in (None, cast.scene.you.handle)
    )


def _all_are(reading: Reading, trait: str) -> bool:
    things = reading.target.entities if reading.target else ()
    return bool(things) and all(trait in thing.traits for thing in things)


def _is_a_destination(reading: Reading) -> bool:
    """In "go into town", the town is somewhere to go, though it is also a word for the view."""
    noun = reading.target.text.rpartition(" ")[2] if reading.target else ""
    moves = reading.manner in words("setting_off") | {"approach"} and reading.manner != "climb"
    return moves and "place" in kinds_of(noun) and _all_are(reading, "scenery")


def _is_in_passing(reading: Reading, clause: Clause, cast: Cast) -> bool:
    """Whether it only sets the scene: "holding the candle high", "I clutch my side", "I heft my axe"."""
    body, things = clause.body, reading.entities()
    if clause.verb == 0 and body[0].word.endswith("ing") and body[0].word != reading.manner:
        return True
    if not things:
        return (
            begins(body, "possessive", 1)
            and begins(body, "body", 2)
            and reading.manner not in words("tending")
        )
    return reading.manner in words("flourish") and things[0].handle in cast.carried


def _is_furtive(tokens: Tokens) -> bool:
    """By an adverb, or by a moment that is chosen, as in "while the monk is praying"."""
    chosen = (tokens[at:] for at in range(len(tokens)) if begins(tokens, "meanwhile", at))
    return contains(tokens, "furtively") or contains(next(chosen, ()), "inattention")


def held_out(reading: Reading, clause: Clause, cast: Cast) -> Reading:
    """With the pie in one's own hand and someone by, "have this pie" is an offer and not a meal."""
    named = reading.target.entities if reading.target else ()
    held = [thing for thing in named if thing.handle in cast.carried]
    proffered = cast.addressee and reading.verb in ("equip", "consume") and begins(clause.body, "this", 1)
    if not (held and cast.living and (proffered or begins(clause.body, "offering"))) or clause.has_subject:
        return reading
    takers = Mention((cast.addressee,) if cast.addressee else tuple(cast.living))
    return replace(reading, verb="give", manner="", target=takers, other=Mention((held[0],)))
