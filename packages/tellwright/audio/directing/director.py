"""Turns hooks and narration plans into timed commands."""

from random import Random

from msgspec.structs import replace

from tellwright.audio.catalogue import Sound
from tellwright.audio.commands import AudioCommand, Play, Stop
from tellwright.audio.directing.beds import Beds, Find, Note
from tellwright.audio.directing.polyphony import Playing, Polyphony
from tellwright.audio.directing.script import Script, Tied
from tellwright.audio.directing.variants import Variants
from tellwright.audio.manifest import names_a_stinger, usual_bus
from tellwright.audio.messages import Finish
from tellwright.scene.sound import Backdrop, Cues, Layer, Shot

_SWELL = 40
_ADDED_LAYER_DB = -4.0
_MOST_ADDED_LAYERS = 2


class Director:
    """Tell it what happens, then ask `advance` for the commands that have fallen due."""

    def __init__(self, find: Find, note: Note, seed: int | None = 0) -> None:
        self._find = find
        self._note = note
        self._random = Random(seed)  # Its own, so that sound never moves the game's dice.
        self._variants = Variants(self._random)
        self._beds = Beds(find, self._variants, self._random, note)
        self._polyphony = Polyphony()
        self._agenda: list[tuple[float, Shot]] = []
        self._this_turn: set[str] = set()
        self._scene = Backdrop()
        self._plan = Finish()
        self._stale = False
        self._plays = 0
        self._effects_until = 0.0
        self.script = Script()

    @property
    def room(self) -> str:
        return self._scene.room

    @property
    def busy_until(self) -> float:
        """When the turn's speech and effects will be over, as far as is known yet."""
        return max(self.script.busy_until, self._effects_until, *(at for at, _ in self._agenda))

    def cue(self, cues: Cues, now: float) -> None:
        self._agenda += [(now + shot.delay, shot) for shot in cues.shots]
        if cues.backdrop is None:
            return
        if self.script.unvoiced:
            self.hush(now)  # A player who has moved on has finished reading.
        # What a narrator added to the ambience lasts for the visit; what it did to the music, for the turn.
        self._plan = Finish() if "enter-room" in cues.hooks else Finish(ambient=self._plan.ambient)
        self._scene, self._stale = cues.backdrop, True
        self._this_turn = {sound.name for shot in cues.shots if (sound := self._find(shot.cue))}

    def finish(self, plan: Finish, now: float) -> None:
        for cue, timing, line in plan.effects:
            sound = self._find(cue)
            if sound and sound.name in self._this_turn:
                self._note(cue, "dropped", "the narrator asked for a sound that this turn already has")
                continue
            if sound and usual_bus(sound.name) in ("ambient", "music"):
                self._note(cue, "dropped", "the narrator asked for a loop as an effect")
                continue
            self._this_turn.add(sound.name if sound else cue)
            shot = Shot(cue, f"the narrator's plan ({timing.replace('_', ' ')})")
            if timing == "now":
                self._agenda.append((now, shot))
            else:
                self.script.tie(Tied(shot, line, after=timing == "after_speech"))
        self._plan, self._stale = Finish(ambient=plan.ambient or self._plan.ambient, music=plan.music), True

    def hush(self, now: float) -> None:
        for tied in self.script.cut(now):
            if tied.after:
                self._agenda.append((now, tied.shot))
            else:
                self._note(tied.shot.cue, "dropped", "its line was skipped")

    def review(self) -> None:
        """The packs may have been edited."""
        self._stale = True

    def advance(self, now: float, until: float) -> list[AudioCommand]:
        """The commands for everything that starts by `until`."""
        due = [item for item in self._agenda if item[0] <= until]
        self._agenda = [item for item in self._agenda if item[0] > until]
        due += self.script.due(now, until)
        commands: list[AudioCommand] = []
        for at, shot in sorted(due, key=lambda item: item[0]):
            commands += self._play(shot, max(at, now), scattered=False)
        for at, shot in self._beds.scattered(until):
            commands += self._play(shot, max(at, now), scattered=True)
        if self._stale:
            self._stale = False
            commands += self._beds.follow(self._backdrop(), now)
        return commands

    def _backdrop(self) -> Backdrop:
        scene, plan = self._scene, self._plan
        own = {layer.cue for layer in scene.ambience}
        added = [
            Layer(cue, _ADDED_LAYER_DB)
            for cue in plan.ambient
            if cue not in own and (sound := self._find(cue)) and sound.bus == "ambient"
        ]
        return replace(
            scene,
            ambience=(*scene.ambience, *added[:_MOST_ADDED_LAYERS]),
            music="" if plan.music == "hush" else scene.music,
            tension=scene.tension + (_SWELL if plan.music == "swell" else 0),
        )

    def _play(self, shot: Shot, at: float, *, scattered: bool) -> list[AudioCommand]:
        sound = self._find(shot.cue)
        if sound is None or not sound.takes:
            self._note(shot.cue, "dropped", "no pack has it")
            return []
        verdict = self._polyphony.judge(sound, at)
        if verdict.refusal:
            self._note(shot.cue, "dropped", verdict.refusal)
            return []
        play = self._perform(sound, shot, at, scattered)
        until = at + play.take.seconds / 2 ** (play.semitones / 12)
        self._polyphony.start(Playing(play.id, sound.name, sound.cue.priority, until), at, verdict.victim)
        if not scattered:
            self._effects_until = max(self._effects_until, until)
        if verdict.victim:
            self._note(verdict.victim.name, "cut short", verdict.reason)
        self._note(shot.cue, "played", _reasons(shot, sound, play))
        return [Stop(verdict.victim.id, at), play] if verdict.victim else [play]

    def _perform(self, sound: Sound, shot: Shot, at: float, scattered: bool) -> Play:
        cue = sound.cue
        bus = "ambient" if scattered else sound.bus
        self._plays += 1
        return Play(
            self._plays,
            self._variants.deal(sound),
            bus,
            at,
            gain=cue.gain + shot.gain + self._random.uniform(-cue.gain_spread, cue.gain_spread),
            semitones=self._random.uniform(-cue.pitch_spread, cue.pitch_spread),
            pan=shot.pan,
            muffled=shot.muffled,
            room=self.room if bus in ("sfx", "voice") and not _is_stinger(sound) else "",
            stinger=_is_stinger(sound),
        )


def _is_stinger(sound: Sound) -> bool:
    return sound.bus == "music" or names_a_stinger(sound.name)


def _reasons(shot: Shot, sound: Sound, play: Play) -> str:
    reasons = [shot.why, play.take.path.name]
    if sound.name.casefold() != shot.cue.casefold():
        reasons.append(f"fell back to {sound.name}")
    if shot.muffled:
        reasons.append("muffled")
    return ", ".join(filter(None, reasons))
