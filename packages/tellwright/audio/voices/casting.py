"""Gives each person a part that suits them, that they keep, and that nobody near them has."""

import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tellwright.audio.drafting import replacing
from tellwright.audio.voices import manners
from tellwright.audio.voices.engine import Actor, Engine
from tellwright.scene import Handle, Voice

_PITCHES = (-3.0, -1.5, 0.0, 1.5, 3.0)
"""Resampling further than this stops sounding like a person."""
_PACES = (1.0, 0.91, 1.1)
_CHOICE = re.compile(r"(?P<actor>.*?)(?:\s+(?P<pitch>[+-]\d(?:\.\d+)?))?", re.DOTALL)


class Part(Struct, frozen=True):
    actor: str
    pitch: float = 0.0
    pace: float = 1.0


class Caster:
    """Casts one world for one engine. A hash alone would collide, so choices are written in a ledger."""

    def __init__(self, engine: Engine, name: str, ledger: Path) -> None:
        self._engine = engine
        self._name = name
        self._ledger = ledger
        self._parts: dict[Handle, Part] = {}
        # A ledger that cannot be read costs only a recast, which mostly makes the same choices.
        with suppress(OSError, msgspec.DecodeError):
            self._parts = msgspec.json.decode(ledger.read_bytes(), type=dict[Handle, Part])

    def narrator(self) -> Part:
        return self._chosen(self._engine.settings.narrator) or Part(self._engine.actors()[0].id)

    def part(self, handle: Handle, voice: Voice, present: Mapping[Handle, Voice]) -> Part:
        if chosen := self._chosen(voice.cast):
            return chosen
        chosen_here = (self._chosen(other.cast) for other in present.values())
        taken = [self.narrator(), *filter(None, chosen_here)]
        actors = {actor.id for actor in self._engine.actors()}
        if handle not in self._parts or self._parts[handle].actor not in actors:
            others = [part for who, part in self._parts.items() if who in present]
            self._parts[handle] = self._audition(handle, voice, taken + others)
            self._save()
        return self._apart(handle, {**present, handle: voice}, taken)

    def _apart(self, handle: Handle, present: Mapping[Handle, Voice], taken: list[Part]) -> Part:
        """When two people with one part meet, whoever was cast later has another until they separate."""
        here = {who: part for who, part in self._parts.items() if who in present}
        for who, part in here.items():
            if part in taken:
                here[who] = self._audition(who, present[who], [*taken, *here.values()])
            taken = [*taken, here[who]]
        return here[handle]

    def _audition(self, handle: Handle, voice: Voice, taken: Sequence[Part]) -> Part:
        uses = Counter(self._parts.values())
        actors = self._engine.actors()
        suited = [actor for actor in actors if voice.gender in (actor.gender, "neutral")] or actors
        paces = _PACES if self._engine.paced else _PACES[:1]

        def faults(option: tuple[Actor, Part]) -> tuple[bool, float, int]:
            actor, part = option
            likeness = sum(_likeness(part, other) for other in taken)
            cost = likeness + _misfit(actor, part, voice) + min(uses[part], 2)
            return part in taken, cost, zlib.crc32(f"{handle} {part.actor} {part.pitch}".encode())

        options = [(one, Part(one.id, pitch, pace)) for one in suited for pitch in _PITCHES for pace in paces]
        return min(options, key=faults)[1]

    def _chosen(self, cast: Mapping[str, str]) -> Part | None:
        """An id or a name, then perhaps semitones: "bm_lewis -2". An unknown one is passed over."""
        choice = _CHOICE.fullmatch(cast.get(self._name, "").strip())
        if not choice or not choice["actor"]:
            return None
        wanted, pitch = choice["actor"], float(choice["pitch"] or 0)
        for actor in self._engine.actors():
            if wanted.casefold() in (actor.id.casefold(), actor.name.casefold()):
                return Part(actor.id, pitch)
        return Part(wanted, pitch) if self._engine.accepts(wanted) else None

    def _save(self) -> None:
        # On a full or read-only disk the cast still holds for this run.
        with suppress(OSError), replacing(self._ledger) as draft:
            draft.write_bytes(msgspec.json.encode(self._parts))


def _likeness(one: Part, other: Part) -> float:
    """Another actor differs most to the ear, then another pitch, then another pace."""
    if one.actor != other.actor:
        return 0
    return 2 + (6 if one.pitch == other.pitch else 1 if abs(one.pitch - other.pitch) < 2 else 0)


def _misfit(actor: Actor, part: Part, voice: Voice) -> float:
    aging = manners.of_age(voice.age).pitch - manners.of_age(actor.age).pitch
    pitch = aging + manners.of_type(voice.type).pitch
    return abs(part.pitch - pitch) + 0.4 * abs(aging) + (0.5 if part.pace != 1 else 0)
