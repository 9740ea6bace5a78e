"""Music and stingers, from the scores beside this file. A file's name begins the names of its cues."""

from functools import partial
from pathlib import Path

import msgspec

from ..book import Recipe
from ..ensemble import perform
from ..instruments import INSTRUMENTS
from ..notation import Score, ScoreError, proofread


def scores() -> dict[str, Score]:
    return {
        f"{path.stem}.{name}": score
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for name, score in read_scores(path).items()
    }


def read_scores(path: Path) -> dict[str, Score]:
    """Every slip is found here, before minutes are spent on synthesis."""
    found, where = {}, path.name
    try:
        for name, table in msgspec.toml.decode(path.read_bytes()).items():
            where = f"{path.name}, [{name}]"
            found[name] = msgspec.convert(table, Score)
            proofread(found[name], INSTRUMENTS)
    except (msgspec.DecodeError, ScoreError) as error:
        raise ScoreError(f"{where}: {error}.") from error
    return found


def recipe(name: str, score: Score) -> Recipe:
    fields: dict[str, object] = {
        "caption": score.caption,
        "mood": score.mood,
        "intensity": score.intensity,
        "gain": score.gain,
    }
    if not score.stems:
        fields |= {"tags": ("stinger",), "priority": 90, "limit": 1, "cooldown": 2}
        return Recipe(name, "shot", partial(perform, score), fields)
    palette, _, state = name.rpartition(".")
    fields |= {"tags": ("music",), "tempo": score.tempo, "bar": score.bar}
    general = (palette,) if state == "exploration" else ()
    return Recipe(name, "stems", partial(perform, score), fields, general, stems=tuple(score.stems.items()))
