"""Supplies an object that was left out where only one will do, and chooses among equal matches."""

from msgspec.structs import replace

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.lexicon import singular, table, words
from tellwright.interpreter.names import name_of
from tellwright.interpreter.patterns import Slot
from tellwright.interpreter.readings import Reading
from tellwright.scene import Entity

_GUESSES = {"pronoun-guess", "described", "vague"}


def complete(reading: Reading, cast: Cast) -> Reading:
    if slot := reading.missing:
        reading = _supply(reading, slot, cast)
    elif (reading.verb, reading.manner, reading.target) == ("attack", "", None) and reading.other:
        reading = _supply(reading, Slot("target", "person"), cast)
    if (
        reading.verb == "go"
        and not reading.entities()
        and _presses_on(reading)
        and len(cast.scene.exits) == 1
    ):
        reading = replace(reading, target=Mention(cast.scene.exits))
    if reading.verb == "look" and reading.text.lower().rstrip(".!").split()[1:] in (["inside"], ["in"]):
        reading = _inside_it(reading, cast)
    if reading.target and reading.target.doubts == ("no-referent",):
        reading = _guess_it(reading, cast)
    opens = reading.verb in ("open", "lock", "unlock")
    if opens and reading.target and _is_only_its_key(reading.target, cast):
        reading = replace(reading, target=Mention(doubts=("absent",), text=reading.target.text))
    target, other = (_narrow(mention, reading.verb, cast) for mention in (reading.target, reading.other))
    if target and target.everything and reading.verb == "take" and other and other.only:
        within = tuple(entity for entity in cast.scene.things if entity.holder == other.only.handle)
        target = replace(target, entities=tuple(entity for entity in target.entities if entity in within))
    robs_the_dead = reading.verb == "steal" and target and target.only and "dead" in target.only.traits
    return replace(reading, verb="search" if robs_the_dead else reading.verb, target=target, other=other)


def _is_only_its_key(mention: Mention, cast: Cast) -> bool:
    """The treasury key is named for what it opens, so "unlock the treasury" does not mean the key."""
    return "modifier" in mention.doubts and mention.only is not None and cast.has(mention.only, "key")


def _guess_it(reading: Reading, cast: Cast) -> Reading:
    """With nothing named before, "read it" means the one thing here that can be read."""
    for kinds in table("judgement")["likely"].get(reading.verb, "").split():
        suited = [entity for entity, doubts in cast.candidates(kinds) if not doubts]
        if len(suited) == 1 and reading.target:
            return replace(reading, target=replace(reading.target, entities=(suited[0],), doubts=()))
    return reading


def _inside_it(reading: Reading, cast: Cast) -> Reading:
    """In "open the chest and look inside", the look is at the chest and not at the room."""
    meant = tuple(
        thing
        for thing in (*cast.scene.things, *cast.scene.carried)
        if (thing.handle,) == cast.referents.get("it")
    )
    if not meant or "door" in meant[0].traits:
        return reading
    verb = "search" if "container" in meant[0].traits else "examine"
    return replace(reading, verb=verb, target=Mention(meant))


def _presses_on(reading: Reading) -> bool:
    """Whether a "go" names no place or direction at all, as in "keep going"."""
    return not reading.manner and reading.target is None and "dangling" not in reading.doubts


def _supply(reading: Reading, slot: Slot, cast: Cast) -> Reading:
    if reading.social:
        return replace(reading, missing=None) if reading.target else reading
    suited = _obvious(reading.verb, slot, cast)
    if len(suited) != 1:
        # Among several foes, or one who cannot be seen, the rules know who is in front.
        pressed = reading.verb == "attack" and slot.role == "target" and cast.scene.in_combat
        return replace(reading, missing=None) if pressed else reading
    if slot.role == "target":
        return replace(reading, missing=None, target=Mention((suited[0],)))
    return replace(reading, missing=None, other=Mention((suited[0],)))


def _obvious(verb: str, slot: Slot, cast: Cast) -> list[Entity]:
    if verb == "attack":
        return [person for person in cast.living if cast.has(person, "hostile")]
    if verb in words("grave"):
        return []
    if slot.kind == "person" and cast.addressee:
        return [cast.addressee]
    suited = [entity for entity, doubts in cast.candidates(slot.kind) if not doubts]
    return [entity for entity in suited if verb != "go" or _could_be_entered(entity)]


def _could_be_entered(entity: Entity) -> bool:
    """Scenery has many names, and the cobbles are no door for answering to "hatches" too."""
    kinds = name_of(entity.name, (), personal=False).kinds
    return "scenery" not in entity.traits or bool(kinds & {"door", "place"})


def _narrow(mention: Mention | None, verb: str, cast: Cast) -> Mention | None:
    if mention is None or mention.each or len(mention.entities) < 2:
        return mention
    entities = mention.entities
    for preference in table("judgement")["preferences"].get(verb, "").split():
        trait, wanted = preference.removeprefix("-"), not preference.startswith("-")
        entities = tuple(entity for entity in entities if cast.has(entity, trait) == wanted) or entities
    if cast.addressee and cast.addressee in entities and verb not in words("grave"):
        entities = (cast.addressee,)
    alike = len({tuple(map(singular, entity.name.split())) for entity in entities}) == 1
    if alike and verb not in ("take", "buy", "steal"):
        entities = tuple(sorted(entities, key=lambda entity: entity.handle not in cast.carried))
    harmless_guess = verb in words("harmless") and _GUESSES & set(mention.doubts)
    return replace(mention, entities=entities[:1] if alike or harmless_guess else entities)
