"""The system's default output, through whichever library can open it."""

from collections.abc import Callable, Generator
from typing import Any

from msgspec import Struct

from tellwright.audio.decoding import Samples
from tellwright.audio.performance import RATE

Render = Callable[[int], Samples]

_BLOCK = 512


class NoDeviceError(Exception):
    pass


class Device(Struct, frozen=True):
    """Open and not yet running. It is closed by the end of the process."""

    name: str
    rate: int
    start: Callable[[], object]


def open_device(library: str, buffer_ms: int, render: Render) -> Device:
    """`render` is called on the device's own thread."""
    reasons = []
    for name in _OPENERS if library == "auto" else [library]:
        try:
            return _OPENERS[name](buffer_ms, render)
        except Exception as error:  # Each library has errors of its own, and may fail even to import.
            reasons.append(f"{name}: {error}")
    raise NoDeviceError("; ".join(reasons))


def _sounddevice(buffer_ms: int, render: Render) -> Device:
    import sounddevice

    about = sounddevice.query_devices(kind="output")
    channels = min(2, about["max_output_channels"])

    def fill(out: Samples, frames: int, *_: object) -> None:
        out[:] = _fitted(render(frames), channels)

    def stream_at(rate: int) -> Any:
        return sounddevice.OutputStream(
            rate, _BLOCK, channels=channels, latency=buffer_ms / 1000, callback=fill
        )

    try:
        stream = stream_at(RATE)
    except sounddevice.PortAudioError:
        stream = stream_at(round(about["default_samplerate"]))
    return Device(f"{about['name']} (sounddevice)", round(stream.samplerate), stream.start)


def _miniaudio(buffer_ms: int, render: Render) -> Device:
    import miniaudio

    def blocks() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield render(frames).tobytes()

    class Playback(miniaudio.PlaybackDevice):  # type: ignore[misc]
        def _make_context(self, *arguments: object) -> object:
            # Blocks of a fixed size wait in a second buffer. The binding has no argument to turn that off,
            # and this is its only call between making the configuration and using it.
            self._devconfig.noFixedSizedCallback = True
            return super()._make_context(*arguments)

    # The null back end would swallow the sound, and the player would never be told.
    real = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
    device = Playback(
        miniaudio.SampleFormat.FLOAT32,
        sample_rate=RATE,  # miniaudio converts to the device's own.
        buffersize_msec=2 * buffer_ms,  # On PulseAudio, this rides out the same stalls as PortAudio does.
        callback_periods=2,
        backends=real,
        app_name="Tellwright",
    )
    source = blocks()
    next(source)
    return Device(f"{device.backend} (miniaudio)", RATE, lambda: device.start(source))


def _pyaudio(_buffer_ms: int, render: Render) -> Device:
    import pyaudio

    audio = pyaudio.PyAudio()
    about = audio.get_default_output_device_info()
    rate, channels = round(about["defaultSampleRate"]), min(2, about["maxOutputChannels"])

    def fill(_recorded: None, frames: int, *_: object) -> tuple[bytes, int]:
        return _fitted(render(frames), channels).tobytes(), pyaudio.paContinue

    stream = audio.open(
        rate,
        channels,
        pyaudio.paFloat32,
        output=True,
        frames_per_buffer=_BLOCK,
        start=False,
        stream_callback=fill,
    )
    return Device(f"{about['name']} (pyaudio)", rate, stream.start_stream)


def _fitted(stereo: Samples, channels: int) -> Samples:
    return stereo if channels == 2 else stereo.mean(axis=1, keepdims=True)


_OPENERS = {"sounddevice": _sounddevice, "miniaudio": _miniaudio, "pyaudio": _pyaudio}
