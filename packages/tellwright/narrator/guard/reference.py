"""Works out which entity each noun phrase stands for, and keys it by the part that it plays in the scene."""

from tellwright.narrator.guard import lexicon
from tellwright.narrator.guard.cast import SYNONYM, Cast
from tellwright.narrator.guard.chunks import Chunk
from tellwright.scene import Entity

_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}


def _is_a_part(noun: Chunk) -> bool:
    """As in "the dial" or "the bars", which the Scene does not list but which come with what it does."""
    unlisted = noun.entity is None or noun.has("@absent")
    return unlisted and noun.determiner in ("the", "its") and noun.among("things.workings")


def _by_name(cast: Cast, chunk: Chunk) -> Entity | None:
    head = chunk.head
    modifiers = {word.lower for word in chunk.words[:-1]}
    options = []
    for fit, entity in cast.senses.get(head.stem, ()):
        named = cast.named[entity.handle]
        # A surname such as Marsh or Bright is a name only with its capital.
        titled = head.stem in lexicon.beings() or (
            chunk.determiner == "the" and entity.name.lower().startswith(f"{head.stem} ")
        )
        surname = entity.kind == "person" and entity.noun.proper and not titled
        if (surname and not head.capital) or (
            chunk.has("@body") and chunk.determiner != "the" and not head.capital
        ):
            continue
        several = entity.kind == "person" and head.plural and head.lower not in named
        if (several and len(cast.senses[head.stem]) == 1) or (fit < SYNONYM and chunk.has("@money")):
            continue
        yours = chunk.determiner == "your" and "@carried" in cast.roles[entity.handle]
        options.append((fit + 2 * len(modifiers & named) + 4 * yours + (head.capital and surname), entity))
    return max(options, key=lambda option: option[0])[1] if options else None


def _by_kind(cast: Cast, chunk: Chunk) -> Entity | None:
    """For "the old man", "the beast", "the body", and "the clerk" of whoever minds a counter."""
    stem = chunk.head.stem
    if chunk.determiner not in ("the", "your", "this", "that", "both"):
        return None
    if (stem in lexicon.words("beings.corpse") and chunk.determiner != "your") or chunk.has("~dead"):
        return next((person for person in cast.people if person.handle in cast.dead), None)
    beasts = [person for person in cast.people if cast.is_beast(person)]
    if (
        beasts
        and stem in lexicon.words("beings.any_beast")
        and not chunk.has("~only", "~last", "~first", "~next", "~same")
    ):
        return beasts[0]
    plain_phrase = not chunk.qualifiers
    if stem in cast.trades and not chunk.head.plural and plain_phrase:
        return next((one for one in cast.people if cast.is_untitled(one)), None)
    if stem in lexicon.words("beings.anyone") and stem != "other" and plain_phrase:
        male, female = (stem in lexicon.words(f"beings.{sex}") for sex in ("male", "female"))
        return cast.likeliest("he" if male else "she" if female else "", [])
    return None


def _identify(cast: Cast, chunk: Chunk, mentioned: list[Entity]) -> Entity | None:
    word = chunk.head.lower
    if word in ("you", "yourself"):
        return cast.you
    if chunk.head.tag == "pronoun":
        return cast.likeliest(_PRONOUNS[word], mentioned) if word in _PRONOUNS else None
    if chunk.determiner == "no":
        return None
    if chunk.indefinite:
        # "A jar" is one of the jars that are here.
        found = _by_name(cast, chunk)
        several = (
            found is not None and found.kind == "thing" and found.name.lower().endswith(f"{chunk.head.stem}s")
        )
        return found if several else None
    return _by_name(cast, chunk) or _by_kind(cast, chunk)


def _key_owner(cast: Cast, chunk: Chunk, mentioned: list[Entity]) -> None:
    owner = chunk.owner.entity if chunk.owner else None
    if chunk.determiner in _PRONOUNS:
        handled = [one for one in cast.people[:1] if "@target" in cast.roles[one.handle]]
        owner = cast.likeliest(_PRONOUNS[chunk.determiner], mentioned + handled)
    elif chunk.determiner in ("its", "their") and chunk.has("@body", "@arms"):
        beasts = [person for person in cast.people if cast.is_beast(person)]
        owner = next(iter(mentioned or (beasts if chunk.determiner == "its" else cast.people)), None)
    roles = cast.roles[owner.handle] if owner else set()
    if chunk.determiner == "your" or chunk.has("yours") or "@you" in roles:
        worn = chunk.among("things.worn")
        chunk.keys |= {"@yours", "@player", "@carried"} if worn else {"@yours", "@player"}
    elif "@person" in roles or "@dead" in roles:
        chunk.keys -= {"@carried"}
        chunk.keys |= {"@theirs", "@other"} if "@person" in roles else {"@deads"}
        chunk.entity = chunk.entity or (owner if chunk.has("@body") else None)


def _key_nickname(cast: Cast, chunk: Chunk) -> None:
    """If "the gunman" is not stopped as an invention, he is one of the living here."""
    role = (
        chunk.entity is None
        and chunk.determiner == "the"
        and chunk.head.stem in lexicon.kinds("beings.people")
    )
    if (
        role
        and chunk.head.stem not in lexicon.words("beings.doubtful")
        and any(one.handle not in cast.dead for one in cast.people)
    ):
        chunk.keys |= {"@person", "@other"}


def _key_it(cast: Cast, chunk: Chunk, last_thing: Chunk | None) -> None:
    """An "it" is taken for the last thing named, if the player carries that."""
    if last_thing and last_thing.has("@carried") and not last_thing.has("@keeping"):
        chunk.entity = last_thing.entity
        chunk.keys.add("@carried")
    elif last_thing is None and (
        kills := [one for one in cast.people if one.handle in cast.slain and cast.is_beast(one)]
    ):
        chunk.entity = kills[0]
        chunk.keys.add("@dead")
    elif last_thing is None and any(
        cast.is_beast(one) and one.handle not in cast.dead for one in cast.people
    ):
        chunk.keys.add("@beast")


def resolve(cast: Cast, chunks: list[Chunk]) -> None:
    mentioned: list[Entity] = []
    last_thing = None
    for chunk in chunks:
        for noun in filter(None, (chunk.owner, chunk if chunk.tag == "noun" else None)):
            noun.entity = _identify(cast, noun, mentioned)
            if noun.entity:
                noun.keys = (noun.keys - {"@here"}) | cast.roles[noun.entity.handle]
            if noun.entity and noun.has("@person", "@dead"):
                mentioned.append(noun.entity)
            _key_owner(cast, noun, mentioned)
            _key_nickname(cast, noun)
            if noun.has("@target", "@fastening") or _is_a_part(noun):
                noun.keys |= set() if noun.has("@other", "@player") else {"@works"}
        if chunk.has("it"):
            _key_it(cast, chunk, last_thing)
        elif chunk.entity and chunk.has("@carried", "@thing"):
            last_thing = chunk
        if chunk.has("they", "them") and len(cast.people) > 1:
            chunk.keys.add("@several")
