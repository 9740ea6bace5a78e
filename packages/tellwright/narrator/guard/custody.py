"""Holds a sentence to what the Scene says the player carries, whatever its verbs.

There is no end to the ways of saying that a thing changed hands. So these checks list the few things that may
be said of a belonging that stayed put, and stop the rest.
"""

from itertools import pairwise

from tellwright.narrator.guard import lexicon
from tellwright.narrator.guard.chunks import Chunk
from tellwright.narrator.guard.things import is_colour
from tellwright.narrator.guard.turn import Reading

_HANDS_OFF = ("@regard", "@say", "@human", "@parry", "@stays", "@quail", "be")
_RESTING_WITH = ("on", "in", "into", "inside", "with", "to", "under", "from", "round", "around", "become")
_GRASPING = ("of", "from", "with", "up", "out", "off", "over", "away", "back", "down")
_AWAY = ("away", "off", "overboard", "downstream", "nowhere")
_PATHS = ("into", "over", "down", "under", "through", "between", "beneath", "among", "across")


def _clause_of(chunk: Chunk, reading: Reading) -> tuple[Reading, Reading]:
    """What its clause has before it, and all that is said of the same subject after it."""
    at = reading.index(chunk)
    before = [one for one in reading[:at] if one.clause == chunk.clause]
    return before, [one for one in reading[at + 1 :] if one.subject is chunk.subject and one.asserted]


def _is_bodily(chunk: Chunk) -> bool:
    """An eye, a rib or a blow can meet a thing without getting it. A hand or a pocket cannot."""
    return chunk.has("@body", "@look", "@arms") and not chunk.has("@keeping")


def _is_handled(thing: Chunk, reading: Reading) -> bool:
    """Another person does something with it, other than notice it or speak of it."""
    before, _ = _clause_of(thing, reading)
    verbs = [one for one in before if one.has("@verb")]
    subject = thing.subject
    if not verbs or subject is None or not subject.has("@other") or _is_bodily(subject):
        return False
    beside = before[-1].tag == "preposition" and not before[-1].has(*_GRASPING)
    return not (beside or verbs[-1].has(*_HANDS_OFF))


def _is_with_another(thing: Chunk, reading: Reading) -> bool:
    """It is, or goes, somewhere that is someone else's: "the key goes back on his ring"."""
    if not thing.does("be", "become", "@ing", "@travel", "@position", "end", "belong", "find", "stay"):
        return False
    _, after = _clause_of(thing, reading)
    return any(
        link.has(*_RESTING_WITH) and one.has("@other") and not _is_bodily(one)
        for link, one in pairwise(after)
    )


def _goes_astray(thing: Chunk, reading: Reading) -> bool:
    """It moves off from the player, and nothing in the sentence brings it back."""
    before, after = _clause_of(thing, reading)
    if any(one.has("back", "again") or (one.has("catch") and one.subject is not thing) for one in reading):
        return False
    if thing.subject is thing:
        verbs = ((at, one) for at, one in enumerate(after, 1) if one.has("@verb", "@participle", "be"))
        return any(_leads_off(verb, after[at:]) for at, verb in verbs)
    driven = bool(before) and before[-1].has("@verb") and thing.subject is not None
    by_you = thing.subject is not None and thing.subject.has("@player", "@carried")
    return driven and not by_you and _leads_off(before[-1], after)


def _leads_off(verb: Chunk, following: Reading) -> bool:
    path = [one for one in following[:4] if not one.has("of")]
    if len(path) < 2 or path[0].tag == "noun":
        return False
    way, end = path[:2]
    if way.has("from", "out", "off") and end.has("@yours", "@body"):
        return not verb.has("be", "hang", "dangle", "swing", "stick", "poke", "jut", "protrude", "peep")
    if way.has("down", "off", "away") and end.has(*_PATHS):
        return True
    falls = verb.has("@falling") or (verb.has("@past") and verb.has("@seize", "carry", "drag", "suck"))
    if way.has(*_AWAY):
        return end.tag != "noun" and (falls or verb.has("be", "@travel", "bob", "spin"))
    return falls and way.has(*_PATHS) and end.tag == "noun" and not end.has("@player")


def has_strayed(thing: Chunk, reading: Reading, *, fighting: bool) -> bool:
    """For a mention of something that the player carries, and did nothing with."""
    if _goes_astray(thing, reading):
        return True
    contact = fighting and thing.has("@arms", "#shield", "#buckler")
    return not contact and (_is_handled(thing, reading) or _is_with_another(thing, reading))


def is_belonging(chunk: Chunk) -> bool:
    """It surely means what is carried. With a torch in hand, "the light" may still be only light."""
    named = chunk.entity is not None and chunk.head.stem in chunk.entity.name.lower()
    meant = named or chunk.has("@yours") or (chunk.has("it") and chunk.verb is not None)
    return meant and chunk.has("@carried") and chunk.is_there and not chunk.past


def _is_goods(chunk: Chunk) -> bool:
    solid = chunk.noun in lexicon.kinds("things.useful") or not is_colour(chunk)
    return chunk.is_there and solid and not chunk.has("@player", "@carried", "@person", "@body", "@look")


def _is_receiving(link: Chunk, chunk: Chunk, goods: Chunk) -> bool:
    """The chunk is the player's end of a handover: "into your bag", "to you", "it yours"."""
    if chunk.has("yours"):
        return link.has("it", "them", ",")
    if chunk.has("@you"):
        return link.has("to") and goods.indefinite and goods.noun in lexicon.kinds("things.useful")
    return link.has("in", "into") and chunk.has("@yours") and chunk.has("@carried", "@holding")


def receipts(reading: Reading) -> list[Chunk]:
    """Things that come into the player's keeping, by anyone's doing."""
    found = []
    for at, chunk in enumerate(reading):
        subject = chunk.subject
        if subject is None or not chunk.asserted or chunk.past or subject.does("@say", "@human", "look"):
            continue
        earlier = [one for one in reading[:at] if one.subject is subject]
        # What the player puts away may have been theirs all along, unless it is brought on as new.
        given = subject.has("@person")
        goods = [one for one in earlier if _is_goods(one) and (given or one.indefinite or one.has("@theirs"))]
        if goods and _is_receiving(earlier[-1], chunk, goods[0]):
            found.append(goods[0])
    return found
