"""The ambience and music that a backdrop calls for."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from tellwright.audio.catalogue import Sound
from tellwright.audio.commands import Strand, Sustain, Take
from tellwright.audio.directing.variants import Variants
from tellwright.audio.manifest import Scatter
from tellwright.scene.sound import Backdrop, Layer, Shot

Find = Callable[[str], Sound | None]
Note = Callable[[str, str, str], None]
"""Records a cue, what became of it, and why."""

_AMBIENCE_FADE = 1.5
_MUSIC_FADE = 2.0
_URGENT_FADE = 0.4
_WIDEST_SCATTER = 0.8


class Beds:
    def __init__(self, find: Find, variants: Variants, random: Random, note: Note) -> None:
        self._find = find
        self._variants = variants
        self._random = random
        self._note = note
        self._sent: dict[str, Sustain] = {}
        self._chosen: dict[str, Take] = {}
        self._due: dict[tuple[Layer, Scatter], float] = {}
        self._accounts: dict[str, tuple[str, str]] = {}

    def follow(self, backdrop: Backdrop, now: float) -> list[Sustain]:
        """The groups that differ from what was last asked for."""
        names = [layer.cue for layer in backdrop.ambience] + [backdrop.music] * bool(backdrop.music)
        found = {name: self._find(name) for name in names}
        sounds = {name: sound for name, sound in found.items() if sound}
        layers = [(layer, sounds[layer.cue]) for layer in backdrop.ambience if layer.cue in sounds]
        playing = {sound.name for sound in sounds.values()}
        self._chosen = {name: take for name, take in self._chosen.items() if name in playing}
        self._plan_scatter(layers, backdrop.conditions, now)
        self._account(found, backdrop.tension)
        wanted = self._ambience(layers, backdrop.tension), self._music(sounds.get(backdrop.music), backdrop)
        changed = [sustain for sustain in wanted if sustain != self._sent.get(sustain.group)]
        self._sent = {sustain.group: sustain for sustain in wanted}
        return changed

    def scattered(self, until: float) -> list[tuple[float, Shot]]:
        """The one-shots that fall due, each with its time."""
        shots = []
        for (layer, scatter), at in self._due.items():
            if at <= until:
                pan = self._random.uniform(-_WIDEST_SCATTER, _WIDEST_SCATTER)
                gain = layer.gain + scatter.gain
                shots.append(
                    (at, Shot(scatter.cue, f"scattered over {layer.cue}", 0, pan, layer.muffled, gain))
                )
                self._due[layer, scatter] = until + self._random.uniform(*scatter.every)
        return shots

    def _ambience(self, layers: list[tuple[Layer, Sound]], tension: int) -> Sustain:
        # Two names that fall back to one cue would only double it.
        distinct = {sound.name: (layer, sound) for layer, sound in reversed(layers)}
        strands = [
            replace(strand, gain=strand.gain + layer.gain, muffled=layer.muffled)
            for layer, sound in distinct.values()
            for strand, threshold in self._strands(sound)
            if threshold <= tension
        ]
        return Sustain("ambience", tuple(strands), _AMBIENCE_FADE)

    def _music(self, sound: Sound | None, backdrop: Backdrop) -> Sustain:
        if sound is None:
            return Sustain("music", (), _MUSIC_FADE)
        stems = self._strands(sound)
        return Sustain(
            "music",
            tuple(strand for strand, _ in stems),
            _URGENT_FADE if backdrop.music.endswith(".combat") else _MUSIC_FADE,
            resting=tuple(strand for strand, threshold in stems if threshold > backdrop.tension),
            bar=sound.cue.bar * 60 / sound.cue.tempo if sound.cue.tempo else 0.0,
        )

    def _strands(self, sound: Sound) -> list[tuple[Strand, int]]:
        """Each with the tension at which it is heard."""
        cue = sound.cue
        parts = [(sound.takes[s.file], s.gain, s.tension) for s in cue.stems if s.file in sound.takes]
        if cue.files:
            if self._chosen.get(sound.name) not in sound.takes.values():
                self._chosen[sound.name] = self._variants.deal(sound)
            parts = [(self._chosen[sound.name], 0.0, 0)]
        return [
            (Strand(take, cue.gain + gain, cue.points, bus=sound.bus), tension)
            for take, gain, tension in parts
        ]

    def _plan_scatter(
        self, layers: list[tuple[Layer, Sound]], conditions: tuple[str, ...], now: float
    ) -> None:
        self._due = {
            (layer, scatter): self._due.get((layer, scatter)) or now + self._random.uniform(*scatter.every)
            for layer, sound in layers
            for scatter in sound.cue.scatter
            if not scatter.when or set(scatter.when) & set(conditions)
        }

    def _account(self, found: dict[str, Sound | None], tension: int) -> None:
        accounts = {name: _account_of(name, sound, tension) for name, sound in found.items()}
        for name in self._accounts:
            if name not in accounts and self._accounts[name][0] == "looping":
                self._note(name, "faded out", "the scene changed")
        for name, account in accounts.items():
            if account != self._accounts.get(name):
                self._note(name, *account)
        self._accounts = accounts


def _account_of(name: str, sound: Sound | None, tension: int) -> tuple[str, str]:
    if sound is None:
        return "dropped", "no pack has it"
    reasons = ["the scene calls for it"]
    if sound.name.casefold() != name.casefold():
        reasons.append(f"fell back to {sound.name}")
    if stems := sound.cue.stems:
        reasons.append(f"{sum(stem.tension <= tension for stem in stems)} of {len(stems)} stems")
    return "looping", ", ".join(reasons)
