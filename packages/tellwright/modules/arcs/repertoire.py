"""The patterns that come with the game: a plot in `stock`, and its later tellings in `retold`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from tellwright.core.fields import parse_duration
from tellwright.modules.arcs.patterns import Arc

_HERE = Path(__file__).parent


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


@cache
def stock_patterns() -> dict[str, Arc]:
    patterns = {}
    for file in sorted((_HERE / "stock").glob("*.toml")):
        written = _read(file) | _read(_HERE / "retold" / file.name)
        for beat in written["beats"]:
            beat["after"] = parse_duration(beat.get("after", "0"))
        patterns[file.stem] = msgspec.convert(written, Arc)
    return patterns
