"""Which of the cues that a world asks for its packs can play."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from tellwright.audio.catalogue import Catalogue
from tellwright.audio.manifest import usual_bus
from tellwright.packfiles import nearest


class Coverage(Struct):
    exact: list[str] = []
    fallbacks: dict[str, str] = {}
    """Each cue with the more general one that is heard in its place."""
    missing: list[str] = []
    meant: dict[str, str] = {}
    """For a missing cue, the nearest name that there is."""
    faults: list[str] = []
    """Manifests and files that could not be used."""


def coverage(cues: Iterable[str], packs: Iterable[Path]) -> Coverage:
    """Packs come lowest layer first. What a wanted ambience scatters is wanted too."""
    result = Coverage()
    catalogue = Catalogue(list(packs), result.faults.append)
    wanted = set(cues)
    wanted |= {one.cue for name in wanted if (sound := catalogue.find(name)) for one in sound.cue.scatter}
    for name in sorted(wanted):
        sound = catalogue.find(name)
        if sound and sound.name.casefold() == name.casefold():
            result.exact.append(name)
        elif sound is None or _is_catch_all(sound.name):
            result.missing.append(name)
            if meant := _nearest_cue(name, catalogue.names()):
                result.meant[name] = meant
        else:
            result.fallbacks[name] = sound.name
    return result


def _nearest_cue(name: str, names: list[str]) -> str | None:
    """By the last part alone, or every ambience would be close to every other."""
    family, dot, last = name.rpartition(".")
    siblings = (one.rpartition(".")[2] for one in names if one.rpartition(".")[0] == family)
    meant = nearest(last, siblings)
    return meant and family + dot + meant


def _is_catch_all(name: str) -> bool:
    """Bare `ambience` or `music` keeps a scene from silence, but is nothing like what was asked for."""
    return "." not in name and usual_bus(name) != "sfx"
