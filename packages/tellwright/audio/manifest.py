"""The shape of soundpack.yaml."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tellwright.scene.sound import Bus

MANIFEST = "soundpack.yaml"

SUFFIXES = (".wav", ".aif", ".aiff", ".aifc", ".flac", ".ogg", ".oga", ".opus", ".mp3")

_BUS_BY_PREFIX: dict[str, Bus] = {"ambience": "ambient", "music": "music", "ui": "ui", "voice": "voice"}

CueName = Annotated[str, Field(pattern=r"^[^.]+(\.[^.]+)*$", max_length=200)]
Decibels = Annotated[float, Field(ge=-60, le=24)]
Interval = Annotated[float, Field(ge=0.1, le=3600)]


def usual_bus(name: str) -> Bus:
    """The bus of a cue that names none."""
    return _BUS_BY_PREFIX.get(name.partition(".")[0].casefold(), "sfx")


def names_a_stinger(name: str) -> bool:
    return name.casefold().startswith("stinger")


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class Loop(_Section):
    """The part of a file that repeats. What comes before it plays once."""

    start: float = Field(0, ge=0, description="Seconds from the start of the file.")
    end: float | None = Field(
        None, gt=0, description="Seconds from the start of the file; by default its end."
    )

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.end is not None and self.end <= self.start:
            raise ValueError("a loop must end after it starts")
        return self


class Scatter(_Section):
    """A one-shot heard now and then over an ambience, each time from a different side."""

    cue: CueName = Field(description="The cue to play.")
    every: tuple[Interval, Interval] = Field(
        (10, 30), description="The least and most seconds between plays."
    )
    gain: Decibels = Field(0, description="Decibels added to the cue's own gain.")
    when: tuple[str, ...] = Field(
        (), description="Parts of the day or kinds of weather, one of which must hold. Empty means always."
    )


class Stem(_Section):
    """One part of a piece of music. The stems of a cue have the same length and play in step."""

    file: str = Field(description="A path inside the pack.")
    tension: int = Field(0, ge=0, le=100, description="The stem is heard at this tension and above.")
    gain: Decibels = Field(0, description="Decibels added to the cue's own gain.")


class Cue(_Section):
    """A named sound."""

    files: tuple[str, ...] = Field(
        (), description="Paths inside the pack. Several are variants, and none plays twice in a row."
    )
    stems: tuple[Stem, ...] = Field(
        (), description="For music, in place of files: parts that follow tension."
    )
    bus: Bus | None = Field(
        None,
        description="By default ambient for ambience.*, music for music.*, ui for ui.*, and otherwise sfx.",
    )
    gain: Decibels = Field(0, description="Decibels added to the file's level.")
    priority: int = Field(50, ge=0, le=100, description="When too much is playing, the lowest gives way.")
    limit: int = Field(4, ge=1, le=64, description="How many may play at once. One more replaces the oldest.")
    cooldown: float = Field(0.05, ge=0, le=3600, description="Seconds before it can play again.")
    pitch_spread: float = Field(0, ge=0, le=12, description="Each play is up to this many semitones off.")
    gain_spread: float = Field(0, ge=0, le=24, description="Each play is up to this many decibels off.")
    loop: Loop | None = Field(
        None, description="For ambience and music. By default the file's own loop points, or all of it."
    )
    scatter: tuple[Scatter, ...] = Field((), description="For ambience: one-shots to scatter over it.")
    tempo: float | None = Field(
        None, ge=20, le=400, description="For music: beats a minute. With it, changes wait for the next bar."
    )
    bar: int = Field(4, ge=1, le=32, description="For music: beats in a bar.")
    caption: str = Field("", description="What is heard, in a few words, for players who cannot hear it.")
    tags: tuple[str, ...] = Field((), description="Words to find it by.")
    mood: str = Field("", description="Such as calm, tense or sad.")
    intensity: int = Field(50, ge=0, le=100, description="From 0 for the gentlest to 100 for the fiercest.")
    licence: str = Field("", description="Where it differs from the pack's.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.files and self.stems:
            raise ValueError("a cue has files or stems, not both")
        if not (self.files or self.stems or self.scatter):
            raise ValueError("a cue needs files, stems or scatter")
        return self

    @property
    def points(self) -> tuple[float, float | None] | None:
        """Where its loop starts and ends, unless that is left to the file."""
        return (self.loop.start, self.loop.end) if self.loop else None

    @property
    def paths(self) -> tuple[str, ...]:
        """Every file that it names."""
        return self.files + tuple(stem.file for stem in self.stems)


class Manifest(_Section):
    """A Tellwright soundpack."""

    name: str = Field("", description="What the pack is called; by default the name of its folder.")
    description: str = Field("", description="A sentence about the pack.")
    licence: str = Field("", description="The terms for its sounds, such as CC0-1.0.")
    credit: str = Field("", description="Who made the sounds.")
    cues: dict[CueName, Cue] = Field(
        {}, description="By dotted name, most specific part last: door.open.iron falls back to door.open."
    )
