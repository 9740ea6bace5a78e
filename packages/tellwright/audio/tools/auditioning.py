"""Plays one cue through the game's own director and mixer, aloud or into a file."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile
from msgspec import Struct
from msgspec.structs import replace

from tellwright import packfiles
from tellwright.audio.catalogue import Catalogue, Sound
from tellwright.audio.drafting import replacing
from tellwright.audio.library import Entry, Library, read_manifest
from tellwright.audio.messages import Notice, Report, Turn
from tellwright.audio.performance import RATE, Performance
from tellwright.audio.settings import SoundSettings
from tellwright.audio.stage import Stage
from tellwright.audio.tools.editing import ToolError
from tellwright.audio.tools.roles import is_loop
from tellwright.scene import Setting
from tellwright.scene.sound import Backdrop, Cues, Layer, Shot

LONGEST_SECONDS = 3600
_BETWEEN_PLAYS = 0.3
_PAST_THE_JOIN = 5.0
_LAST_FADE = RATE // 100
"""Frames. A loop that was simply cut off would end in a click that is not the pack's."""
_MAKER = "Tellwright audition"


class Audition(Struct, frozen=True):
    packs: list[Path]
    name: str
    """The cue that is heard, which may be more general than the one asked for."""
    cues: Cues
    seconds: float

    def render(self, out: Path) -> list[str]:
        """Write a stereo WAV at 48 kHz, and return what went wrong with any file."""
        if out.suffix.lower() != ".wav" or out.is_dir():
            raise ToolError(f"{out} must be a file whose name ends in .wav.")
        if _is_a_source(out, self.packs):
            raise ToolError(f"{out} is one of the pack's own sounds. Choose another name.")
        if out.exists() and out.stat().st_size and not _is_an_audition(out):
            raise ToolError(f"{out} already exists, and is not an earlier audition. Choose another name.")
        reports: list[Report] = []
        performance = Performance(self.packs, reports.append)
        performance.handle(Turn(self.cues))
        frames = round(self.seconds * RATE)
        with (
            replacing(out) as draft,
            draft.open("wb") as file,
            soundfile.SoundFile(file.fileno(), "w", RATE, 2, "PCM_16", format="WAV", closefd=False) as tape,
        ):
            tape.software = _MAKER
            for done in range(0, frames, RATE):
                block = performance.render(min(RATE, frames - done))
                left = frames - done - np.arange(len(block))
                tape.write(block * np.minimum(left / _LAST_FADE, 1)[:, None])
        return [report.text for report in reports if isinstance(report, Notice)]

    def play(self, settings: SoundSettings) -> list[str]:
        """Block while it is heard. Edits to the pack take effect as it plays."""
        # The player's own packs would hide the cue, and an audition has nothing to say.
        settings = replace(settings, packs=(), voice=replace(settings.voice, engine="off"))
        stage = Stage(settings, Setting("Audition"), self.packs)
        try:
            if not (stage.link and stage.link.wait_until_open()):
                raise ToolError(
                    "No sound device could be opened. Use --out FILE.wav to render the cue instead."
                )
            stage.cue(self.cues)
            time.sleep(self.seconds + _BETWEEN_PLAYS)
        finally:
            stage.close()
        return stage.notices()


def audition(
    pack: Path,
    name: str,
    seconds: float | None = None,
    *,
    times: int = 1,
    tension: int = 100,
    beneath: Iterable[Path] = (),
) -> Audition:
    """A one-shot plays `times` over, and a loop runs past its join. `beneath` lend what the cue scatters."""
    if seconds is not None and not 0 < seconds <= LONGEST_SECONDS:
        raise ToolError(f"The length must be more than 0 and at most {LONGEST_SECONDS:,} seconds.")
    sound = _playable(pack, name)
    cue = sound.cue
    length = max((take.seconds for take in sound.takes.values()), default=30.0)
    if is_loop(Entry(sound.name, cue, pack), Library([pack])):
        every_condition = tuple(when for scatter in cue.scatter for when in scatter.when)
        backdrop = Backdrop((Layer(sound.name),), tension=tension, conditions=every_condition)
        if sound.bus == "music":
            backdrop = Backdrop(music=sound.name, tension=tension)
        cues, natural = Cues(backdrop=backdrop), length + _PAST_THE_JOIN
    else:
        period = max(length * 2 ** (cue.pitch_spread / 12), cue.cooldown * (times > 1)) + _BETWEEN_PLAYS
        cues, natural = (
            Cues(tuple(Shot(sound.name, delay=turn * period) for turn in range(times))),
            times * period,
        )
    return Audition([*beneath, pack], sound.name, cues, seconds or min(natural, LONGEST_SECONDS))


def _playable(pack: Path, name: str) -> Sound:
    """The game would pass over a broken cue in favour of another. A designer wants to be told."""
    names = read_manifest(pack).cues
    faults: list[str] = []
    sound = Catalogue([pack], faults.append).find(name)
    if faults:
        raise ToolError("\n".join(faults))
    if sound is None:
        guess = packfiles.nearest(name, names)
        raise ToolError(f"{pack} has no cue {name}." + (f" Did you mean {guess}?" if guess else ""))
    return sound


def _is_an_audition(path: Path) -> bool:
    with suppress(soundfile.SoundFileError), path.open("rb") as file, soundfile.SoundFile(file) as tape:
        return bool(tape.software.startswith(_MAKER))
    return False


def _is_a_source(out: Path, packs: list[Path]) -> bool:
    named = (
        entry.folder / file
        for pack in packs
        for entry in Library([pack]).entries()
        for file in entry.cue.paths
    )
    return out.exists() and any(path.exists() and path.samefile(out) for path in named)
