"""How soon local speech starts and stops, and how loud it is. It needs the `voice` extra.

Usage: python benchmarks/voices.py FOLDER, where FOLDER receives the models.
"""

import statistics
import sys
import threading
import time

import numpy as np

from tellwright.audio import loudness
from tellwright.audio.voices import Speaker, VoiceSettings
from tellwright.scene import Line, Setting, Voice

LINES = {
    "short": "That belongs to the abbey.",
    "usual": "The ledger is heavier than it looks, and wet along the spine.",
    "long": (
        "Beyond the last of the eel barrels the steps go down into water that has been rising since noon, "
        "and the boats that were tied up there this morning now knock against the lintels of the warehouses, "
        "while somebody on the far bank rings a bell that nobody on this side has any intention of answering."
    ),
    "long, no commas": "The river " + "runs past the mill and under the bridge and " * 8 + "out to sea.",
}
VOICES = (None, Voice(gender="male"), Voice(gender="female", age="child"), Voice(gender="male", age="old"))
ROUNDS = 3


def timed(speaker: Speaker, text: str, voice: Voice | None) -> tuple[float, float, float, float]:
    """Seconds to the first chunk, the longest that playing would have waited after it, LUFS and peak."""
    start = time.perf_counter()
    arrivals = [(time.perf_counter() - start, chunk) for chunk in speaker.speak(Line(text), voice)]
    first = due = arrivals[0][0]
    gap = 0.0
    for arrived, chunk in arrivals:
        gap = max(gap, arrived - due)
        due = max(due, arrived) + len(chunk) / loudness.RATE
    samples = np.concatenate([chunk for _, chunk in arrivals])
    return first, gap, loudness.integrated(loudness.powers(samples)), float(np.abs(samples).max())


def seconds_to_stop(speaker: Speaker) -> float:
    waiting = threading.Thread(target=list, args=(speaker.speak(Line(LINES["long"]), None),))
    waiting.start()
    time.sleep(0.05)
    start = time.perf_counter()
    speaker.stop()
    waiting.join()
    return time.perf_counter() - start


def main(folder: str) -> None:
    speaker = Speaker(VoiceSettings(folder=folder, cache_megabytes=0), Setting("Benchmark"))
    speaker.install(lambda done, total: None)
    speaker.engine = "local"
    print(f"from cold: {timed(speaker, LINES['usual'], None)[0] * 1000:.0f} ms")
    timed(speaker, LINES["short"], VOICES[1])
    for name, text in LINES.items():
        runs = [timed(speaker, text, voice) for voice in VOICES for _ in range(ROUNDS)]
        firsts, gaps, levels, peaks = zip(*runs, strict=True)
        print(
            f"{name} ({len(text)} characters): first audio {statistics.median(firsts) * 1000:.0f} ms, "
            f"worst {max(firsts) * 1000:.0f} ms; longest gap {max(gaps) * 1000:.0f} ms; "
            f"{min(levels):.1f} to {max(levels):.1f} LUFS; peak {20 * np.log10(max(peaks)):.1f} dBFS"
        )
    print(f"stop: worst {max(seconds_to_stop(speaker) for _ in range(10)) * 1000:.1f} ms")
    speaker.close()


if __name__ == "__main__":
    main(sys.argv[1])
