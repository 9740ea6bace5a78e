"""Buys the sounds that a pack lacks from ElevenLabs."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path

import numpy as np
from msgspec import Struct

from tellwright import packfiles
from tellwright.audio import decoding
from tellwright.audio.decoding import Samples
from tellwright.audio.library import Library, read_entries
from tellwright.audio.loudness import RATE
from tellwright.audio.manifest import SUFFIXES, Cue, usual_bus
from tellwright.audio.tools import levels
from tellwright.audio.tools.editing import ToolError, add_cues
from tellwright.audio.tools.roles import is_loop
from tellwright.audio.tools.writing import vacant, write_new
from tellwright.audio.voices.eleven_client import ElevenClient
from tellwright.scene.sound import Bus

CREDITS_A_SECOND = 40
"""ElevenLabs' published rate for a sound effect of a given length."""

_SHOT_SECONDS, _LOOP_SECONDS = 2.0, 20.0
_DEADLINE = 120.0
_CUE_NAME = re.compile(r"[^.]{1,60}(\.[^.]{1,30}){0,4}")


class Order(Struct, frozen=True):
    """One sound to buy."""

    cue: str
    prompt: str
    bus: Bus
    loops: bool
    path: Path | None = None
    """Where the manifest already expects it. Without one, the cue is added to the manifest."""

    @property
    def seconds(self) -> float:
        return _LOOP_SECONDS if self.loops else _SHOT_SECONDS

    @property
    def credits(self) -> int:
        return round(self.seconds * CREDITS_A_SECOND)


def orders(pack: Path, wanted: Mapping[str, str]) -> tuple[list[Order], list[str]]:
    """What to buy, and why any other cue is passed over. It costs nothing.

    The gaps are the files that the manifest names and the pack lacks, and those of `wanted`, given with a
    description or "", that are not in the manifest.
    """
    library = Library([pack])
    entries = read_entries(pack)
    described = {name.casefold(): description for name, description in wanted.items()}
    for_files = {
        path: Order(
            entry.name,
            described.get(entry.name.casefold()) or _prompt(entry.name, entry.cue),
            entry.bus,
            is_loop(entry, library),
            path,
        )
        for entry in entries
        for file in entry.cue.paths
        if not (path := packfiles.inside(pack, file)).exists()
    }
    gaps = list(for_files.values())
    known = {entry.name.casefold() for entry in entries}
    whole = known - {gap.cue.casefold() for gap in gaps}
    notes = [f"{name}: the pack already has this cue" for name in wanted if name.casefold() in whole]
    for name, description in wanted.items():
        if not (_CUE_NAME.fullmatch(name) and name.isprintable()):
            raise ToolError(f"{name!r} is not a cue's name, such as door.open.")
        if name.casefold() not in known:
            known.add(name.casefold())
            bus = usual_bus(name)
            gaps.append(Order(name, description or _prompt(name), bus, loops=bus == "ambient"))
    refused = sorted({gap.cue for gap in gaps if not _can_buy(gap)})
    notes += [f"{name}: only effects and ambience can be generated" for name in refused]
    return [gap for gap in gaps if _can_buy(gap)], notes


def _can_buy(order: Order) -> bool:
    return order.bus not in ("music", "voice") and (not order.path or order.path.suffix.lower() in SUFFIXES)


def _prompt(name: str, cue: Cue | None = None) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[._-]+", " ", name).lower()
    return ", ".join(filter(None, [cue.caption or words, cue.mood, *cue.tags])) if cue else words


def generate(pack: Path, bought: Iterable[Order]) -> Iterator[Path]:
    """Buy each sound and yield its path. Each is in the pack before the next is asked for."""
    with closing(ElevenClient()) as client:
        for order in bought:
            path = order.path or vacant(pack, order.cue, ".flac")
            path.parent.mkdir(parents=True, exist_ok=True)
            # Opened first, so that a folder that cannot be written to is found before anything is paid.
            with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as folder:
                download = Path(folder, "sound.mp3")
                download.write_bytes(_fetch(client, order))
                write_new(path, _prepared(download, order), RATE)
            if not order.path:
                files = [path.relative_to(pack).as_posix()]
                entry = {"files": files, "caption": order.prompt, "licence": "ElevenLabs terms of service"}
                add_cues(pack, {order.cue: entry})
            yield path


def _fetch(client: ElevenClient, order: Order) -> bytes:
    blocks = client.stream(
        lambda sdk, options: sdk.text_to_sound_effects.convert(
            text=order.prompt,
            duration_seconds=order.seconds,
            loop=order.loops,
            output_format="mp3_44100_128",
            request_options=options,
        ),
        _DEADLINE,
    )
    return b"".join(blocks)


def _prepared(download: Path, order: Order) -> Samples:
    try:
        samples = decoding.decode(download, RATE).samples
    except decoding.UnplayableError as error:
        raise ToolError(f"What ElevenLabs sent for {order.cue} is of no use, because {error}.") from error
    if order.loops:
        samples = _joined(samples)
    return levels.amplified(samples, levels.measure(samples, RATE, order.bus, order.loops).correction)


def _joined(samples: Samples) -> Samples:
    """MP3 pads both ends with silence, so the end is faded over the start to make a seamless loop."""
    overlap = min(RATE // 2, samples.shape[1] // 3)
    turn = np.linspace(0, np.pi / 2, overlap, dtype=np.float32)
    join = samples[:, :overlap] * np.sin(turn) + samples[:, -overlap:] * np.cos(turn)
    return np.concatenate([join, samples[:, overlap:-overlap]], axis=1)
