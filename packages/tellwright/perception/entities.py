"""People, things and exits as one observer knows them."""

from functools import lru_cache
from hashlib import blake2b
from typing import Literal

from tellwright.core import Id, View, derived, replace
from tellwright.english import Noun, listing
from tellwright.modules.basics import STATES, TRAITS, Looks, Name, prose
from tellwright.modules.senses import is_stranger, known, noun_for
from tellwright.modules.space import Exit, Zone, holder, is_shut
from tellwright.modules.talk import Persona, calling, voice_of
from tellwright.scene import Entity, Handle

_KINDS: dict[str, Literal["person", "thing", "exit", "place"]] = {
    "person": "person",
    "thing": "thing",
    "exit": "exit",
    "zone": "place",
}


@lru_cache(maxsize=4096)
def handle_of(id: Id) -> Handle:
    return blake2b(id.encode(), digest_size=6).hexdigest()


@derived
def remembered(world: View, observer: Id, id: Id) -> Entity:
    """By name alone: how it is now is no business of someone who is not looking at it."""
    exit = world.get(id, Exit)
    name = world.get(exit.way.to if exit else id, Name)
    aliases = name.aliases if name else ()
    if is_stranger(world, observer, id):
        aliases = tuple(alias for alias in aliases if alias.islower())
    elif role := calling(world.of(id, Persona).role):
        aliases = (*aliases, role)
    if exit and exit.direction:
        aliases = (exit.direction, *aliases)
    return Entity(handle_of(id), _KINDS.get(world.kind(id), "topic"), noun_for(world, observer, id), aliases)


def seen(world: View, observer: Id, id: Id) -> Entity:
    entity = remembered(world, observer, id)
    if exit := world.get(id, Exit):
        door = exit.way.door
        shut = door is not None and is_shut(world, door)
        state = f"past {noun_for(world, observer, door).the}" if door and shut else ""
        return replace(entity, state=state, traits=_beyond(world, observer, exit.way.to))
    outer = holder(world, id)
    return replace(
        entity,
        traits=tuple(sorted(set(TRAITS(world, observer, id)))),
        description=prose(world, world.of(id, Looks).description),
        state=listing(STATES(world, observer, id)),
        holder=handle_of(outer) if outer and world.kind(outer) != "zone" else None,
        voice=voice_of(world, id) if entity.kind == "person" else None,
    )


def _beyond(world: View, observer: Id, zone: Id) -> tuple[str, ...]:
    row = known(world, observer, zone)
    traits = {"outdoors": world.of(zone, Zone).outdoors, "unvisited": not (row and row.visits)}
    return tuple(trait for trait, applies in traits.items() if applies)


def heard(world: View, observer: Id, id: Id) -> Entity:
    """Someone who is only a voice in the dark."""
    entity = replace(remembered(world, observer, id), voice=voice_of(world, id))
    if is_stranger(world, observer, id):
        return replace(entity, noun=Noun("voice in the dark"), aliases=("voice",))
    return replace(entity, state="only a voice in the dark")


def unseen(world: View, id: Id) -> Entity:
    """Something that took part in an event, and could not be made out."""
    if world.kind(id) == "person":
        return Entity("someone", "person", Noun("someone", proper=True, pronouns="they"))
    return Entity("something", "thing", Noun("something", proper=True))
