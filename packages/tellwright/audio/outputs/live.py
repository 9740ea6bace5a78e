"""Plays a performance on a device as the requests come."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import Empty, SimpleQueue

from tellwright.audio.messages import Close, Notice, Ready, Report, Request, Setup
from tellwright.audio.mixing.acoustics import prepare_rooms
from tellwright.audio.outputs.devices import NoDeviceError, open_device
from tellwright.audio.performance import Performance
from tellwright.scene.sound import BUSES

_TICK = 0.04
_AHEAD = 2 * _TICK
_RELOAD_SECONDS = 0.5
_STALLED_TICKS = 100
"""Counted in ticks and not by the clock, which also runs while the game is suspended."""


def play(setup: Setup, inbox: SimpleQueue[Request], report: Callable[[Report], None]) -> None:
    """Returns when asked to, or when the device stops taking sound."""
    # The device's thread must get the interpreter back at once from one that is reading an edited manifest.
    sys.setswitchinterval(0.0002)
    try:
        device = open_device(setup.output, setup.buffer_ms, lambda frames: performance.desk.render(frames))
    except NoDeviceError as error:
        report(Ready(f"no device ({error})", playing=False))
        return
    loader = ThreadPoolExecutor(1)
    performance = Performance(setup.packs, report, device.rate, loader.submit, seed=None)
    prepare_rooms(device.rate)
    device.start()
    report(Ready(f"{device.name}, {device.rate} Hz"))
    if _run(performance, inbox):
        performance.desk.set_levels(dict.fromkeys(BUSES, 0.0))
        time.sleep(setup.buffer_ms / 1000 + _TICK)  # Ends on silence, where stopping makes no click.
    else:
        report(Notice("The sound device stopped answering."))


def _run(performance: Performance, inbox: SimpleQueue[Request]) -> bool:
    """Whether it ended because it was asked to."""
    reloaded = heard = 0.0
    stalled = 0
    while stalled < _STALLED_TICKS:
        try:
            request = inbox.get(timeout=_TICK)
        except Empty:
            stalled = stalled + 1 if performance.desk.now == heard else 0
            heard = performance.desk.now
        else:
            if isinstance(request, Close):
                return True
            performance.handle(request)
        performance.advance(_AHEAD)
        if heard - reloaded > _RELOAD_SECONDS:
            reloaded = heard
            performance.reload()
    return False
