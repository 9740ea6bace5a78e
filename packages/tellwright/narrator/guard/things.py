"""Stops objects and ways out that are not in the scene."""

from tellwright.narrator.guard import lexicon, phrases
from tellwright.narrator.guard.beings import is_being
from tellwright.narrator.guard.chunks import Chunk
from tellwright.narrator.guard.knowledge import Knowledge
from tellwright.narrator.guard.turn import Reading, Turn

_EXTRA = ("~second", "~spare", "~another", "~hidden", "~secret", "~concealed")
_SPOTS = ("in", "on", "at", "by", "beside", "under", "beneath", "behind", "against", "near", "inside", "atop")
_IDEA_ENDINGS = ("ness", "tion", "ity", "ment", "ence", "ance", "ing")


def _synonyms(chunk: Chunk) -> frozenset[str]:
    """Empty unless a player would try to take the thing, use it or go through it."""
    return lexicon.kinds("things.useful", "things.ways").get(chunk.noun, frozenset())


def is_plainly_useful(chunk: Chunk) -> bool:
    return bool(_synonyms(chunk)) and not chunk.among("things.ambiguous") and chunk.head.tag == "noun"


def is_colour(chunk: Chunk) -> bool:
    """Light, dirt, small animals, ideas and the like, which nobody could pick up."""
    listed = chunk.among("things.texture") or chunk.among("beings.wildlife")
    idea = chunk.noun.endswith(_IDEA_ENDINGS) and chunk.noun not in lexicon.nouns()
    return listed or idea or chunk.has("@body", "@abstract", "@time", "@money") or chunk.head.tag != "noun"


def _is_offered(reading: Reading) -> bool:
    return bool(phrases.find("claims.presence.offered", reading))


def _start(at: int, reading: Reading) -> int:
    """Where the whole phrase starts: at "a coil" for the rope in "a coil of rope"."""
    measured = at > 1 and reading[at - 1].has("of") and reading[at - 2].among("things.measures")
    return at - 2 if measured else at


def _is_placed(at: int, reading: Reading) -> bool:
    """Whatever the verb, someone has put it there, or it is given a material or a spot of its own."""
    chunk, after = reading[at], reading[at + 1 : at + 3]
    if reading[at - 1].has("@past") and at > 2 and reading[at - 3].has("someone", "somebody"):
        return True
    spot = any(one.has(*_SPOTS) and one.clause == chunk.clause for one in reading)
    if chunk.verb is None or chunk.past:
        return False
    passive = any(one.has("be") for one in after) and not chunk.verb.has("be", "@ing")
    made = not lexicon.words("things.class.material").isdisjoint(word.stem for word in chunk.words[:-1])
    compound = any(word.form == "ing" or word.tag == "noun" for word in chunk.words[:-1])
    return made or (spot and (passive or (compound and bool(_synonyms(chunk)))))


def _is_sighted(at: int, reading: Reading) -> bool:
    """It is presented as being there: it lies somewhere, or is found, left or drawn."""
    chunk, before = reading[at], reading[at - 1]
    on_view = before is chunk.verb or any(one.has("visible") for one in reading)
    if chunk.does("@position") or (chunk.does("be") and on_view) or _is_placed(at, reading):
        return True
    if before.has("be"):
        earlier = (word for one in reading[:at] if one.clause == chunk.clause for word in one.words)
        placed = lexicon.words("verbs.class.position")
        if any(word.form == "past" and word.lemma in placed for word in earlier):
            return True
    found = before.has("@discover", "left", ":") and before.tag != "preposition"
    dug_up = before.has("out", "up", "on", "around") and reading[at - 2].has(
        "@unearth", "fall", "light", "tread"
    )
    lying = any(one.tag == "participle" and one.has("@position") for one in reading[at + 1 : at + 3])
    return found or dug_up or lying


def _is_another(chunk: Chunk, reading: Reading, turn: Turn) -> bool:
    """It shares its noun with something here, and is described as a different one."""
    scene, noun = turn.scene, chunk.noun
    modifiers = {word.stem for word in chunk.words[:-1] if word.tag in ("noun", "adjective")}
    strange = not modifiers <= turn.here.words
    if chunk.has(*_EXTRA):
        return bool(_synonyms(chunk)) and (strange or chunk.determiner == "another")
    in_hand = any(one.has("@yours") and one.has("@keeping") for one in reading if one.clause == chunk.clause)
    dealt_with = any(one.target and noun in one.target.name.lower() for one in scene.percepts)
    if in_hand or dealt_with or not chunk.indefinite or not (is_plainly_useful(chunk) or chunk.has("#door")):
        return False
    listed = any(noun in one.name.lower() for one in scene.entities())
    carried = any(one.name.lower().endswith(noun) for one in scene.carried)
    return (strange and listed) or (carried and noun not in scene.place.description.lower())


def _is_an_object(chunk: Chunk, whole: Chunk, reading: Reading) -> bool:
    """For a noun that is sighted: whether it is a thing to be had, and not a stain or a fitting."""
    if is_being(chunk.noun):
        return False
    if _synonyms(chunk) and chunk.noun != "light":
        marked = len(chunk.words) > 2 or whole is not chunk or bool(chunk.owner)
        return marked or chunk.noun not in lexicon.harmless() or _is_offered(reading)
    if is_colour(chunk):
        return False
    stowed = whole.does("@stowed") and whole.does("@past")
    if stowed or chunk.owner or _is_offered(reading):
        return True
    merely_is = whole.does("be") and len(chunk.words) < 3
    an_event = merely_is or (bool(chunk.head.lemma) and whole.verb is None)
    return not chunk.among("things.fittings") and (chunk.noun in lexicon.nouns() or not an_event)


def _is_metaphor(chunk: Chunk, whole: Chunk, before: Chunk) -> bool:
    """As in "his voice is a rope" and "pain slides a knife under your ribs"."""
    if before.has("of", "be", "become", "make", "into", "for", ",", "from") and not whole.verb:
        return True
    agent = chunk.subject
    acted_on = before.tag in ("verb", "auxiliary") and agent is not chunk
    return acted_on and agent is not None and agent.among("things.texture")


def _is_introduced(chunk: Chunk, start: int, reading: Reading, known: Knowledge) -> bool:
    """For a thing with "a" or a number before it, whose phrase begins at `start`."""
    whole = chunk if chunk.indefinite else reading[start]
    if chunk.noun in lexicon.kinds("things.ways") and chunk.does("@leads"):
        return True
    if chunk.has("@traffic") and chunk.does("@travel", "rumble", "grind", "rattle", "roar", "hiss"):
        return False
    if _is_sighted(start, reading):
        return _is_an_object(chunk, whole, reading)
    if not _synonyms(chunk) or _is_metaphor(chunk, whole, reading[start - 1]):
        return False
    particular = chunk.qualifiers or any(word.form == "ing" for word in chunk.words[:-1])
    singled_out = (particular and chunk.noun != "light") or _is_offered(reading)
    # "Light" in a description is no sign of a lantern, so only a plain word for the thing excuses it.
    excuses = {chunk.noun} | (_synonyms(chunk) - lexicon.words("things.ambiguous"))
    literal = is_plainly_useful(chunk) or (chunk.verb is not None and singled_out)
    return literal and known.words.isdisjoint(excuses)


def _is_assumed(at: int, start: int, reading: Reading, known: Knowledge) -> bool:
    """Spoken of as if the player had met it: "your pistol", "the second will", "the key hangs on a nail"."""
    chunk, whole = reading[at], reading[start]
    if chunk.owner and chunk.owner.has("someone", "somebody"):
        return _is_sighted(start, reading) and not is_colour(chunk)
    if not is_plainly_useful(chunk):
        return False
    if not whole.determiner and not whole.owner and chunk.head.plural:
        return _is_sighted(start, reading)
    familiar = chunk.entity or known.covers(chunk.noun) or chunk.among("things.everyday")
    if familiar or chunk.owner or chunk.has("@theirs", "@deads"):
        return False
    particular = len(chunk.words) > 2 and not reading[at - 1].has("of")
    lies_there = chunk.does("lie", "hang", "rest", "lean", "dangle")
    return chunk.determiner == "your" or (chunk.determiner == "the" and (particular or lies_there))


def _only_measures(chunk: Chunk, stuff: Chunk) -> bool:
    """As in "a skein of mist" and "a key of the piano", but not "a scarab of gold"."""
    if stuff.has("@thing") and stuff.determiner:
        return True
    made = stuff.has("@material") and not is_colour(chunk) and not chunk.among("things.fittings")
    return not made and not is_plainly_useful(chunk)


def _is_new(at: int, reading: Reading, turn: Turn) -> bool:
    chunk, start = reading[at], _start(at, reading)
    if chunk.noun in turn.here.words or chunk.head.stem in turn.here.words:
        shown = _is_sighted(start, reading) or (chunk.has(*_EXTRA) and chunk.verb is not None)
        return shown and _is_another(chunk, reading, turn)
    if reading[at + 1].has("of") and _only_measures(chunk, reading[at + 2]):
        return False
    if chunk.indefinite or reading[start].indefinite:
        return _is_introduced(chunk, start, reading, turn.mentionable)
    return _is_assumed(at, start, reading, turn.mentionable)


def has_invented_thing(reading: Reading, turn: Turn) -> bool:
    if any(chunk.is_there and _is_new(at, reading, turn) for at, chunk in enumerate(reading)):
        return True
    windfall = "coin" not in turn.here.words and not any(percept.amount for percept in turn.scene.percepts)
    return windfall and bool(turn.claims("claims.presence.money", reading))


def cites_unknown_thing(reading: Reading, turn: Turn) -> bool:
    """A particular thing or place with no capital to give it away, such as "the boathouse key"."""
    known = turn.mentionable
    for chunk in reading:
        if chunk.tag != "noun" or chunk.determiner != "the" or chunk.unreal == "compared" or chunk.entity:
            continue
        notable = chunk.among("things.notable") and not known.covers(chunk.noun)
        unknown = any(word.stem not in known.words for word in chunk.words[1:-1])
        if notable and (unknown or (chunk.head.quoted and is_plainly_useful(chunk))):
            return True
    return False
