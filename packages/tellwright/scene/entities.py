"""Someone or something as an observer knows it."""

from typing import Literal

from msgspec import Struct

from tellwright.english import Noun

Handle = str
"""Stands for an entity without saying what it is. Stable across turns and saves."""


class Voice(Struct, frozen=True):
    """What a listener can hear in someone's speech; the caster picks a voice from it."""

    type: str = "human"
    gender: Literal["male", "female", "neutral"] = "neutral"
    age: Literal["child", "young", "adult", "old"] = "adult"
    faction: str = ""
    cast: dict[str, str] = {}
    """The pack's own choice of voice, by speech engine."""


class Entity(Struct, frozen=True):
    handle: Handle
    kind: Literal["person", "thing", "exit", "place", "topic"]
    noun: Noun
    """A stranger is "woman in a grey habit" until the observer learns her name."""
    aliases: tuple[str, ...] = ()
    """Other words for it. An exit is named for where it leads and has its direction here."""
    traits: tuple[str, ...] = ()
    """What is plain to see, sorted. Modules and packs add their own to these:

    things: portable, fixed, scenery, container, surface, door, openable, open, lockable, locked, key,
    readable, edible, drinkable, wearable, weapon, equipped, light, lit, for-sale, owned.
    people: hostile, dead, asleep, merchant, companion, stranger.
    exits: outdoors, unvisited.
    """
    description: str = ""
    state: str = ""
    """A phrase to follow the name, such as "behind the bar, drying mugs"."""
    holder: Handle | None = None
    """Who carries it, or what it is in or on."""
    voice: Voice | None = None

    @property
    def name(self) -> str:
        return self.noun.name
