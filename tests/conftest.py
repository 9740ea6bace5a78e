"""No test sees the keys, settings or saves of whoever runs it."""

import os
from itertools import count

import pytest

pytest_plugins = ["tests.support.playing", "tests.support.ninefoot_saves"]

OUTSIDE = ("ANTHROPIC_", "OPENAI_", "ELEVENLABS_", "TELLWRIGHT_")

# platformdirs reads the XDG names on Linux and macOS, and the others on Windows.
PLATFORM_FOLDERS = {
    "XDG_CONFIG_HOME": "config",
    "XDG_DATA_HOME": "data",
    "XDG_STATE_HOME": "state",
    "XDG_CACHE_HOME": "cache",
    "WIN_PD_OVERRIDE_APPDATA": "roaming",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "local",
}

_homes = count()


def _isolate(tmp_path_factory):
    home = tmp_path_factory.getbasetemp() / "homes" / str(next(_homes))
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(OUTSIDE)]:
            patch.delenv(name)
        for name, folder in PLATFORM_FOLDERS.items():
            patch.setenv(name, str(home / folder))
        yield


@pytest.fixture(scope="session", autouse=True)
def _isolated_session(tmp_path_factory):
    """Covers the fixtures that outlive one test."""
    yield from _isolate(tmp_path_factory)


@pytest.fixture(autouse=True)
def _isolated_test(tmp_path_factory):
    yield from _isolate(tmp_path_factory)
