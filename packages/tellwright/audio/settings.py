"""What a player can choose about sound."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from tellwright.audio.drafting import replacing
from tellwright.audio.voices import VoiceSettings
from tellwright.scene.sound import BUSES, Bus

Output = Literal["auto", "sounddevice", "miniaudio", "pyaudio"]
Slider = Literal["master"] | Bus
Volumes = dict[
    Literal["master", "voice", "sfx", "ambient", "music", "ui"], Annotated[int, Meta(ge=0, le=100)]
]

SLIDERS: tuple[Slider, ...] = ("master", *BUSES)


class SoundSettings(Struct, frozen=True, forbid_unknown_fields=True):
    output: Output = "auto"
    """The library that opens the device. Auto takes the first that works, in the order above."""
    buffer_ms: Annotated[int, Meta(ge=10, le=1000)] = 30
    """More rides out a busier machine, and less is heard sooner."""
    packs: tuple[str, ...] = ()
    """The player's own soundpacks, laid over the world's."""
    folder: str = ""
    """Where volumes are saved; by default the platform's config folder."""
    voice: VoiceSettings = field(default_factory=VoiceSettings)

    def saved_volumes(self) -> Volumes:
        """From 0 to 100. Any that were never set, or cannot be read, are 100."""
        volumes: Volumes = dict.fromkeys(SLIDERS, 100)
        with suppress(OSError, msgspec.MsgspecError):
            volumes |= msgspec.json.decode(self._volumes_file().read_bytes(), type=Volumes)
        return volumes

    def save_volumes(self, volumes: Volumes) -> None:
        with replacing(self._volumes_file()) as draft:
            draft.write_bytes(msgspec.json.encode(volumes))

    def _volumes_file(self) -> Path:
        from platformdirs import user_config_path

        folder = Path(self.folder).expanduser() if self.folder else user_config_path("tellwright", False)
        return folder / "volumes.json"
