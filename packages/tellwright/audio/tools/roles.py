"""Whether a cue is meant to repeat, which the game knows from the scene and a tool must infer."""

from tellwright.audio.library import Entry, Library
from tellwright.audio.manifest import names_a_stinger


def is_loop(entry: Entry, library: Library) -> bool:
    if entry.cue.loop or entry.cue.stems or entry.cue.scatter:
        return True
    if entry.bus not in ("ambient", "music") or names_a_stinger(entry.name):
        return False
    scattered = (library.find(scatter.cue) for other in library.entries() for scatter in other.cue.scatter)
    return not any(found and found.name == entry.name for found in scattered)
