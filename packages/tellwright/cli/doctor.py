"""`tellwright doctor`: what works, what does not, and how to mend it. It spends nothing."""

import os
import sys
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tellwright.audio import Stage
from tellwright.audio.voices import Speaker
from tellwright.cli.campaigns import obstacle
from tellwright.cli.faults import CommandError
from tellwright.cli.log import log_file
from tellwright.cli.settings import Settings, load_settings, misspelt_variables, settings_file
from tellwright.llm import Backend, Models
from tellwright.saves import list_saves, saves_folder
from tellwright.scene import Setting

_NO_WORLD = Setting("")


class Check(Struct, frozen=True):
    verdict: Literal["ok", "note", "fault"]
    """A fault is something that was asked for and will not work. Play goes on without a note's subject."""
    subject: str
    detail: str


def examine(narrator: Backend | None) -> Iterator[Check]:
    try:
        settings, path = load_settings(narrator=narrator), settings_file()
        yield Check("ok", "Settings", str(path) if path.exists() else f"The defaults. Change them in {path}")
    except CommandError as error:
        settings = Settings(narrator)
        yield Check("fault", "Settings", f"{error} The checks below use the defaults.")
    for name, meant in misspelt_variables().items():
        yield Check(
            "note", "Settings", f"{name} is ignored. Write {meant}, with __ before each key under it."
        )
    yield from _saves()
    yield from _models(settings)
    yield _audio(settings)
    yield from _voices(settings)
    if log_file().exists():
        yield Check("note", "Log", f"Past faults are in {log_file()}")


def _saves() -> Iterator[Check]:
    folder = saves_folder()
    if fault := obstacle(folder):
        yield Check("fault", "Saves", f"{fault} Play with --save FILE.")
    else:
        yield Check("ok", "Saves", str(folder))
    yield from (Check("note", "Saves", save.problem) for save in list_saves(folder) if save.problem)


def _models(settings: Settings) -> Iterator[Check]:
    if os.environ.get("ANTHROPIC_API_KEY", "").strip():
        yield Check("ok", "Key", "ANTHROPIC_API_KEY is set.")
    else:
        advice = "Set it to have Claude narrate, or run a model server and pass --narrator local."
        yield Check("note", "Key", f"ANTHROPIC_API_KEY is not set. {advice}")
    for well, detail in Models(settings.models, settings.backend).diagnose():
        yield Check("ok" if well else "fault", "Models", detail)


def _audio(settings: Settings) -> Check:
    if settings.mute:
        return Check("note", "Audio", "Muted by the setting `mute`.")
    unspoken = replace(settings.sound, voice=replace(settings.sound.voice, engine="off"))
    stage = Stage(unspoken, _NO_WORLD, ())
    try:
        playing = stage.link is not None and stage.link.wait_until_open()
        output = stage.output
    finally:
        stage.close()
    if playing:
        return Check("ok", "Audio", output)
    library = " On Debian or Ubuntu, install libportaudio2." if sys.platform == "linux" else ""
    advice = f"Check that the system has a default output.{library} --record OUT.wav needs no device."
    return Check(
        "note", "Audio", f"No device could be opened, so the game is silent. {advice} Output: {output}"
    )


def _voices(settings: Settings) -> Iterator[Check]:
    chosen = settings.sound.voice
    for finding in Speaker(replace(chosen, engine="off"), _NO_WORLD).diagnose():
        detail = f"{finding.engine}: {finding.detail}"
        if finding.ready:
            yield Check("ok", "Voices", detail)
        else:
            yield Check("fault" if finding.engine == chosen.engine else "note", "Voices", detail)
