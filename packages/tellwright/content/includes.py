"""Shared rules and lore, which a world asks for by name with `include`."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from tellwright.english import listing
from tellwright.packfiles import Document, Problem, name_in, nearest

SHARED = "shared"
"""The folder of a pack in which each subfolder is read only if it is included."""

BUNDLED = Path(__file__).with_name(SHARED)


class Layer(Struct, frozen=True):
    """A folder of data files and lore. The world's own is the first."""

    folder: Path
    label: str = ""
    """What goes before the names of its files in messages."""

    def name_of(self, path: Path) -> str:
        return self.label + name_in(path, self.folder)

    def relabelled(self, problems: Iterable[Problem]) -> list[Problem]:
        return [Problem(self.label + found.file, found.line, found.message) for found in problems]


def shared_in(folder: Path) -> dict[str, Layer]:
    """What a pack holds under shared/, by name."""
    homes = [path for path in sorted(folder.iterdir()) if path.name.lower() == SHARED and path.is_dir()]
    return {
        path.name.casefold(): Layer(path, f"{home.name}/{path.name}/")
        for home in homes
        for path in sorted(home.iterdir())
        if path.is_dir() and not path.name.startswith(".")
    }


def included(main: Document, folder: Path) -> tuple[list[Layer], list[Problem]]:
    """Names are only ever looked up, never joined to a path, so none can lead out of the pack."""
    bundled = {path.name: Layer(path, f"bundled:{path.name}/") for path in sorted(BUNDLED.iterdir())}
    known = bundled | shared_in(folder)
    layers, problems = [], []
    for position, written in enumerate(main.listed("include")):
        name = written.strip().casefold().replace("\\", "/").removeprefix(f"{SHARED}/").rstrip("/")
        if name in known:
            layers.append(known[name])
            continue
        meant = nearest(name, known)
        hint = f"did you mean {meant!r}?" if meant else f"use {listing(known, 'or')}"
        message = f"include: {written!r} is neither bundled nor a folder in this pack's {SHARED}/; {hint}"
        problems.append(Problem(main.file, main.line(["include", position]), message))
    return list(dict.fromkeys(layers)), problems


def left_out(main: Document, folder: Path) -> list[Problem]:
    """A warning for each shared folder that is not read."""
    used, _ = included(main, folder)
    return [
        Problem(
            main.file, main.line(["include"]), f"{layer.label} is not read until `include` names {name!r}"
        )
        for name, layer in shared_in(folder).items()
        if layer not in used
    ]
