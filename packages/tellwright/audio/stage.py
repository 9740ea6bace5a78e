"""The one object that the game talks to about sound."""

from __future__ import annotations

import atexit
import os
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tellwright.audio.link import Link
from tellwright.audio.logbook import Logbook
from tellwright.audio.messages import Finish, Levels, Request, Setup, TimedEffect, Turn
from tellwright.audio.prompter import Prompter
from tellwright.audio.settings import SLIDERS, SoundSettings, Volumes
from tellwright.audio.voices import Speaker
from tellwright.english import listing
from tellwright.scene import Line, NarrationPlan, Page, Part, Setting, Sfx, Voice
from tellwright.scene.sound import BUSES, Cues, Shot

if TYPE_CHECKING:
    from tellwright.audio.captions import Captioner

UNVOICED_GAIN = 10 ** (5 / 20)
"""Packs leave room for speech. With none, the rest comes up, so that the game is as loud either way."""

_TURNS_AWAITING_CAPTIONS = 8


class Stage:
    """For each turn: `cue`, then `say` for each line, then `finish`.

    `pack_folders` are layered in order, the core pack first. With `record`, sound goes to that file and no
    device is opened, muted or not. Trouble never raises; it comes out of `notices`.
    """

    def __init__(
        self,
        settings: SoundSettings,
        setting: Setting,
        pack_folders: Iterable[Path],
        record: Path | None = None,
        mute: bool = False,
    ) -> None:
        self._settings = settings
        self._folders = [folder.absolute() for folder in pack_folders]
        self._folders += [Path(os.path.expanduser(folder)).absolute() for folder in settings.packs]
        self._recording = record is not None
        self._logbook = Logbook("muted" if mute and not record else "starting")
        self._said: list[tuple[Line, int]] = []
        self._uncaptioned: deque[Cues] = deque(maxlen=_TURNS_AWAITING_CAPTIONS)
        self._captioner: Captioner | None = None
        self._volumes: Volumes | None = None
        self._prompter: Prompter | None = None
        self.link: Link | None = None
        if mute and not record:
            self.speaker = Speaker(replace(settings.voice, engine="off"), setting)
            return
        folders = tuple(os.fsencode(folder) for folder in self._folders)
        tape = os.fsencode(record.absolute()) if record else None
        self.link = Link(Setup(folders, tape, settings.output, settings.buffer_ms), self._logbook.take)
        self.speaker = Speaker(settings.voice, setting)
        self._prompter = Prompter(self.speaker, self.link, self._logbook.notify)
        atexit.register(self.close)

    def cue(self, cues: Cues) -> None:
        """Sound what `presentation.hooks` gave."""
        self._uncaptioned.append(cues)
        if self._prompter is None:
            return
        self._send_levels()  # The speech engine may have changed.
        if cues.backdrop:
            self._said = []
            self._prompter.meet(cues.people)
        engines_own = [shot for shot in cues.shots if self.speaker.has_effect(shot.cue)]
        shots = tuple(shot for shot in cues.shots if shot not in engines_own)
        self._send(Turn(replace(cues, shots=shots, people=())))
        for shot in engines_own:
            self._prompter.effect(shot)

    def play(self, cue: str) -> None:
        """Sound one cue outside any turn, such as ui.undo."""
        self.cue(Cues((Shot(cue, "the game"),)))

    def say(self, line: Line, voice: Voice | None, keep: str = "") -> None:
        """Speak a line after those before it. No voice means the narrator."""
        if self._prompter:
            aloud = self._gains()["voice"] > 0
            self._said.append((line, self._prompter.say(line, voice, keep, aloud=aloud)))

    def finish(self, plan: NarrationPlan) -> None:
        """Sound the plan's effects, ambience and music. Its lines have been given to `say`."""
        self._uncaptioned.append(Cues(tuple(Shot(sfx.cue) for sfx in plan.sfx)))
        self._send(Finish(tuple(self._timed(sfx, plan) for sfx in plan.sfx), plan.ambient, plan.music))
        self._said = []

    def hush(self) -> None:
        """Stop speech, and drop the lines that are waiting. A recording keeps every line."""
        if self._prompter and not self._recording:
            self._prompter.hush()

    @property
    def output(self) -> str:
        """Where the sound goes, or why it goes nowhere."""
        return self._logbook.output

    @property
    def volumes(self) -> Volumes:
        """From 0 to 100, for master and each bus."""
        if self._volumes is None:
            self._volumes = self._settings.saved_volumes()
        return self._volumes

    def set_volume(self, bus: str, level: int) -> None:
        """Set and save the volume of master or a bus, from 0 to 100."""
        slider = next((slider for slider in SLIDERS if slider == bus), None)
        if slider is None:
            self._logbook.notify(f"There is no volume called {bus!r}. Choose {listing(SLIDERS, 'or')}.")
            return
        self.volumes[slider] = min(max(level, 0), 100)
        self._send_levels()
        try:
            self._settings.save_volumes(self.volumes)
        except OSError as error:
            self._logbook.notify(f"The volume is set but could not be saved: {error}.")

    def explain(self) -> Page:
        """Where the sound goes, and why each recent cue played, was ducked or was dropped."""
        voice, sent = self.speaker.engine, self.speaker.characters
        spent = (
            f"; {sent:,} of {self._settings.voice.character_cap:,} ElevenLabs characters used" if sent else ""
        )
        facts = (
            ("Output", self.output),
            ("Voice", voice + spent),
            ("Soundpacks", ", ".join(folder.name for folder in self._folders)),
            ("Volume", ", ".join(f"{name} {level}" for name, level in self.volumes.items())),
        )
        parts = (
            Part(rows=facts),
            Part("Lately", rows=self._logbook.decisions()),
            Part("Problems", text=self._logbook.all_notices()),
        )
        return Page("Audio", tuple(part for part in parts if part.rows or part.text))

    def captions(self) -> list[str]:
        """What has been cued since the last call, in words. The first call reads the manifests."""
        if self._captioner is None:
            from tellwright.audio.captions import Captioner

            self._captioner = Captioner(self._folders)
        return self._captioner.describe([self._uncaptioned.popleft() for _ in range(len(self._uncaptioned))])

    def notices(self) -> list[str]:
        """One-line messages that the player has not yet been shown."""
        return self._logbook.new_notices()

    def close(self) -> None:
        """End every process. A recording is finished first, and any trouble with it is then in `notices`."""
        self.hush()
        prompter, self._prompter = self._prompter, None
        if prompter and self.link:
            atexit.unregister(self.close)
            prompter.close(wait=self._recording)
            self.link.close()
        self.speaker.close()

    def _timed(self, sfx: Sfx, plan: NarrationPlan) -> TimedEffect:
        """With the number under which its line was spoken. One with no line to wait for plays now."""
        if sfx.timing == "after_speech" and self._said:
            return sfx.cue, sfx.timing, self._said[-1][1]
        if sfx.timing == "with_line" and 0 <= sfx.line < len(plan.lines):
            wanted = plan.lines[sfx.line]
            numbers = [number for line, number in self._said if line.text == wanted.text]
            repeats = sum(line.text == wanted.text for line in plan.lines[: sfx.line])
            if repeats < len(numbers):
                return sfx.cue, sfx.timing, numbers[repeats]
        return sfx.cue, "now", 0

    def _send_levels(self) -> None:
        self._send(Levels(self._gains()))

    def _gains(self) -> dict[str, float]:
        # A recording is for anyone to hear, so it ignores how this player likes the mix.
        volumes = dict.fromkeys(SLIDERS, 100) if self._recording else self.volumes
        overall = (volumes["master"] / 100) ** 2 * (UNVOICED_GAIN if self.speaker.engine == "off" else 1)
        return {bus: overall * (volumes[bus] / 100) ** 2 for bus in BUSES}

    def _send(self, request: Request) -> None:
        if self._prompter is None or self.link is None:
            return
        if self._recording:
            self._prompter.send_in_turn(request)  # Behind the speech, so that timing never depends on a race.
        else:
            self.link.send(request)
