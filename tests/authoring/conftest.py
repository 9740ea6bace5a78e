from functools import cache

import pytest

from tellwright.audio import library
from tests.support.launching import ROOT

_read = library.read_manifest
_read_once = cache(_read)


@pytest.fixture(autouse=True)
def _bundled_sounds_are_read_once(monkeypatch):
    """Every check reads their manifest, which takes longer than the rest of checking a small world."""
    monkeypatch.setattr(
        library, "read_manifest", lambda folder: (_read_once if ROOT in folder.parents else _read)(folder)
    )
