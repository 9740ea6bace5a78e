"""Each bundled world's own transcripts, as `world test` runs them."""

from pathlib import Path

import pytest

from tellwright.authoring.testing.transcripts import run_transcript, transcript_files
from tellwright.content import load_world

WORLDS = Path(__file__).parents[2] / "starter_worlds"
TRANSCRIPTS = [
    (folder.name, path) for folder in sorted(WORLDS.iterdir()) for path in transcript_files(folder)
]


@pytest.mark.parametrize(("world", "path"), TRANSCRIPTS, ids=[path.stem for _, path in TRANSCRIPTS])
def test_a_transcript_still_plays(world, path):
    assert not run_transcript(load_world(world), path).failure
