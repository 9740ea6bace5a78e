"""Finds and starts packs, and adds to a manifest without disturbing what its author wrote."""

import io
import json
from collections.abc import Mapping
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from tellwright import packfiles
from tellwright.audio.drafting import replacing
from tellwright.audio.manifest import MANIFEST
from tellwright.bundled import bundled

_STARTER = """\
# A Tellwright soundpack. Put sound files in this folder and name them under `cues`, like this:
#
#   cues:
#     door.open:                  # also heard for door.open.iron, unless a pack has that
#       files: [door-1.wav, door-2.wav]
#       pitch_spread: 0.5
#       caption: a door opens
#     ambience.rain:              # ambience.* and music.* loop
#       files: [rain.ogg]
#
# `tellwright sound import FOLDER --out PACK` does that for a whole folder.
name: {name}
licence: {licence}
credit: {credit}
cues: {{}}
"""


class ToolError(Exception):
    """A tool cannot do what was asked. The message says why."""


def find_pack(name: str) -> Path:
    """A pack's folder, from its path, its manifest's path or the id of a bundled pack."""
    path = packfiles.expanded(name)
    for folder in (path.parent if path.name == MANIFEST else path, bundled("soundpacks") / name):
        if (folder / MANIFEST).is_file():
            return folder
    if path.is_dir():
        raise ToolError(f"{name} has no {MANIFEST}. `tellwright sound import` makes a pack from a folder.")
    raise ToolError(f"There is no soundpack at {name}.")


def new_pack(folder: Path, licence: str = "", credit: str = "") -> Path:
    """Write an empty manifest, and return its path."""
    path = folder / MANIFEST
    if path.exists():
        raise ToolError(f"{folder} is already a soundpack.")
    folder.mkdir(parents=True, exist_ok=True)
    fields = {"name": folder.resolve().name, "licence": licence, "credit": credit}
    text = _STARTER.format_map({key: json.dumps(value, ensure_ascii=False) for key, value in fields.items()})
    with path.open("x", encoding="utf-8", errors="replace") as file:
        file.write(text)
    return path


def add_cues(folder: Path, cues: Mapping[str, Mapping[str, object]], credit: str = "") -> None:
    """Comments, order and quoting are kept, and the manifest is replaced in one step."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    text, edited = packfiles.read_text(folder / MANIFEST, folder), io.StringIO()
    try:
        data = yaml.load(text)
    except YAMLError as error:
        raise ToolError(f"{MANIFEST} cannot be edited: {error}") from error
    if data is None:
        data = {}
        edited.write(f"{text}\n")  # It holds only comments, which the parser does not return.
    credited = str(data.get("credit") or "")
    if credit and f"; {credit}; " not in f"; {credited}; ":
        data["credit"] = f"{credited}; {credit}" if credited else credit
    if data.get("cues"):
        data["cues"].update(cues)
    else:
        data["cues"] = dict(cues)
    yaml.dump(data, edited)
    with replacing((folder / MANIFEST).resolve()) as draft:
        draft.write_text(edited.getvalue(), encoding="utf-8")
