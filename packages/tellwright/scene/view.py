"""Everything that one observer perceives at one moment."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tellwright.scene.entities import Entity, Handle
from tellwright.scene.percepts import Percept


class Place(Struct, frozen=True):
    handle: Handle
    name: str
    description: str = ""
    brief: str = ""
    """For a return visit."""
    details: tuple[str, ...] = ()
    """Authored lines of atmosphere that are true here now."""
    light: Literal["dark", "dim", "bright"] = "bright"
    outdoors: bool = False
    first_visit: bool = True
    ambience: tuple[str, ...] = ()
    """Cues for the layers of background sound, such as "ambience.river"."""
    room: str = ""
    """Its acoustics: open, street, small, room, hall or cave."""
    music: str = ""
    """A palette that replaces the world's own here."""


class Moment(Struct, frozen=True):
    day: int = 1
    weekday: str = "Monday"
    minute: int = 12 * 60
    """Since midnight."""
    part: Literal["dawn", "morning", "afternoon", "dusk", "evening", "night"] = "afternoon"
    weather: str = ""
    """Such as clear, cloud, rain, storm, fog, wind or snow. Empty where it cannot be told."""

    @property
    def clock(self) -> str:
        return f"{self.minute // 60:02}:{self.minute % 60:02}"


class Gauge(Struct, frozen=True):
    """A figure for the status line: "Health 9/12", or "14 coins" when it has no maximum."""

    label: str
    value: int
    most: int | None = None


class Ending(Struct, frozen=True):
    id: str
    title: str
    won: bool

    @property
    def verdict(self) -> str:
        return "won" if self.won else "retired" if self.id == "retirement" else "lost"


class Scene(Struct, frozen=True):
    place: Place
    you: Entity
    moment: Moment = Moment()
    people: tuple[Entity, ...] = ()
    things: tuple[Entity, ...] = ()
    """In view and not carried: scenery, doors, wares and what is in open containers too."""
    carried: tuple[Entity, ...] = ()
    exits: tuple[Entity, ...] = ()
    known: tuple[Entity, ...] = ()
    """Places, people, things and topics that the observer knows of and that are not here."""
    percepts: tuple[Percept, ...] = ()
    """What happened this turn, in order."""
    talking_to: Handle | None = None
    in_combat: bool = False
    tension: int = 0
    """From 0 to 100, from perceived danger alone."""
    gauges: tuple[Gauge, ...] = ()
    memories: tuple[str, ...] = ()
    """What the observer remembers or knows that bears on this turn, most relevant first."""
    suggestions: tuple[str, ...] = ()
    ending: Ending | None = None
    weather_outside: str = ""
    """Indoors, the weather beyond a way that leads straight out. It can be heard and not seen."""

    def entities(self) -> Iterator[Entity]:
        """Everything that a step may name."""
        yield self.you
        for group in (self.people, self.things, self.carried, self.exits, self.known):
            yield from group

    def find(self, handle: Handle | None) -> Entity | None:
        return next((entity for entity in self.entities() if entity.handle == handle), None)
