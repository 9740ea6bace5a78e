"""Processor time, ducking, loop seams and loudness, measured from rendered samples of the core soundpack.

Usage: python benchmarks/audio_mix.py FOLDER [VOICES]
FOLDER receives a recorded tour. VOICES is a folder for the speech models; with it the tour is also narrated,
for audio_words.py. It needs pyloudnorm.
"""

import sys
import time
from itertools import cycle
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
import soxr

from tellwright.audio import SoundSettings, Stage, messages
from tellwright.audio.decoding import Samples, decode_loop
from tellwright.audio.library import Library
from tellwright.audio.performance import RATE, Performance
from tellwright.audio.voices import VoiceSettings
from tellwright.bundled import bundled
from tellwright.english import YOU
from tellwright.presentation import hooks
from tellwright.scene import Entity, Line, NarrationPlan, Percept, Place, Roll, Scene, Setting
from tellwright.scene.sound import Backdrop, Cues, Layer, Shot

CORE = bundled("soundpacks") / "core"
ENTRIES = Library([CORE]).entries()
AMBIENCES = [entry for entry in ENTRIES if entry.name.startswith("ambience") and entry.cue.files]
EFFECTS = [it.name for it in ENTRIES if it.bus == "sfx" and not it.name.startswith("stinger")]
NARRATION = Path(__file__).with_name("audio_narration.txt").read_text().splitlines()
BLOCK = 512


def performance(cues: Cues) -> Performance:
    playing = Performance([CORE], lambda report: None)
    playing.handle(messages.Turn(cues))
    return playing


def decibels(samples: Samples) -> float:
    return float(10 * np.log10(np.mean(samples.astype(np.float64) ** 2)))


def mixing_time() -> None:
    """The mixer alone, with 32 loops."""
    layers = tuple(Layer(entry.name, muffled=index == 0) for index, entry in enumerate(AMBIENCES[:20]))
    playing = performance(Cues(backdrop=Backdrop(layers, "music.folk.combat", 100)))
    stems = len(next(entry for entry in ENTRIES if entry.name == "music.folk.combat").cue.paths)
    for _ in range(32 - len(layers) - stems):
        playing.desk.effect(np.random.default_rng(0).normal(0, 0.03, (2, 60 * RATE)).astype(np.float32), 0)
    playing.advance(0)
    began = time.process_time()
    for _ in range(60 * RATE // BLOCK):
        playing.desk.render(BLOCK)
    print(f"mixing 32 sounds: {(time.process_time() - began) / 60:.1%} of a core")


def ducking() -> None:
    """Under speech that is all zeros, against the same ambience with none, so only the bed is measured."""
    depths, returns = [], []
    for entry in AMBIENCES:
        plain, ducked = (performance(Cues(backdrop=Backdrop((Layer(entry.name),)))) for _ in range(2))
        ducked.handle(messages.Speech(0, "", bytes(4 * 3 * RATE)))
        alone, under = plain.render(6 * RATE), ducked.render(6 * RATE)
        depths.append(decibels(alone[RATE // 2 : 3 * RATE]) - decibels(under[RATE // 2 : 3 * RATE]))
        returns.append(abs(decibels(alone[9 * RATE // 2 :]) - decibels(under[9 * RATE // 2 :])))
    print(f"ducking: at least {min(depths):.1f} dB; within {max(returns):.2f} dB 1.5 s after speech")


def seams() -> None:
    """A click is a sharper bend in the wave at the join than the loop has anywhere else."""
    ratios = {}
    for entry in ENTRIES:
        if entry.name.startswith(("ambience", "music")) and entry.cue.paths:
            loop = decode_loop(entry.folder / entry.cue.paths[0], RATE, entry.cue.points).loop
            assert loop
            playing = performance(Cues(backdrop=Backdrop(music=entry.name, tension=100)))
            playing.render((loop[0] + loop[1]) // 2)
            period, join = loop[1] - loop[0], (loop[1] - loop[0]) // 2 + 128  # The limiter's delay.
            bends = (abs(np.diff(playing.render(period), 2, axis=0)) for _ in range(10))
            ratios[entry.name] = max(
                bend[join - 8 : join + 8].max() / max(bend[: join - 64].max(), bend[join + 64 :].max())
                for bend in bends
            )
    worst = max(ratios, key=lambda name: ratios[name])
    clicks = sum(ratio > 1 for ratio in ratios.values())
    print(f"seams: {clicks} in ten rounds of {len(ratios)} loops; worst {ratios[worst]:.2f} ({worst})")


def tour(path: Path, voice: VoiceSettings) -> None:
    """A turn for each line of narration: every ambience, palette and room, with a fight in every four."""
    stage = Stage(SoundSettings(voice=voice), Setting("Tour"), [CORE], record=path)
    rooms, effects = cycle(("open", "street", "room", "hall", "cave")), cycle(EFFECTS)
    state = None
    for turn, text in enumerate(NARRATION):
        beds, palette = (AMBIENCES[turn % len(AMBIENCES)].name,), ("folk", "dark", "synth")[turn // 4 % 3]
        place = Place(str(turn), "", ambience=beds, room=next(rooms), music=palette)
        fight = turn % 4 == 2
        kind = ("entered", "rolled", "combat-start", "combat-end")[turn % 4]
        percept = Percept(kind, cue=next(effects), roll=Roll((4, 4)) if kind == "rolled" else None)
        scene = Scene(
            place, Entity("", "person", YOU), percepts=(percept,), in_combat=fight, tension=80 * fight
        )
        state, cues = hooks(state, scene, Setting("Tour"))
        stage.cue(cues)
        stage.say(Line(text), None)
        stage.finish(NarrationPlan())
    stage.close()
    mix, _ = soundfile.read(path, dtype="float32")
    lufs, peak = pyloudnorm.Meter(RATE).integrated_loudness(mix), abs(soxr.resample(mix, 1, 4)).max()
    print(f"{path.name}, {len(mix) / RATE:.0f} s: {lufs:.1f} LUFS, true peak {20 * np.log10(peak):.1f} dB")
    print(*stage.notices(), sep="\n", end="")


def pile_up() -> None:
    playing = performance(Cues(tuple(Shot(name, gain=12) for name in EFFECTS[:32]), Backdrop(room="cave")))
    peak = abs(soxr.resample(playing.render(5 * RATE), 1, 4)).max()
    print(f"32 effects at once, each 12 dB too loud: true peak {20 * np.log10(peak):.1f} dB")


def main(folder: str, voices: str = "") -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    mixing_time()
    ducking()
    seams()
    pile_up()
    tour(Path(folder) / "unvoiced.wav", VoiceSettings())
    if voices:
        tour(Path(folder) / "narrated.wav", VoiceSettings("local", folder=voices))


if __name__ == "__main__":
    main(*sys.argv[1:])
