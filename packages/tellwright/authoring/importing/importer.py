"""Tells each file's format, reads them all into one draft, and writes it once it is known to load."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from tellwright.authoring.importing.cards import read_card
from tellwright.authoring.importing.containers import PNG, card_in_charx, card_in_png, within_limit
from tellwright.authoring.importing.draft import Draft
from tellwright.authoring.importing.finishing import finish
from tellwright.authoring.importing.limits import LONGEST_NAME, MAX_DATA_BYTES, MAX_FILE_BYTES
from tellwright.authoring.importing.lorebooks import read_lorebook
from tellwright.authoring.importing.prose import Macros, one_line
from tellwright.authoring.importing.story_cards import read_story_cards
from tellwright.authoring.importing.trizbort import read_map
from tellwright.authoring.importing.vaults import MARKDOWN, read_notes, read_vault
from tellwright.authoring.importing.writing import files_of
from tellwright.authoring.scaffolding import MakingError, require_empty, write_pack
from tellwright.content.building import build
from tellwright.packfiles import PackError
from tellwright.packfiles.limits import MEGABYTE
from tellwright.packfiles.syntax import json_fault

NOTES = "IMPORTED.md"
_FORMATS = "a character card, a lorebook, story cards, a Trizbort map or Markdown"


class Imported(Struct, frozen=True):
    places: int
    people: int
    things: int
    lore: int
    notes: list[str]
    """What was guessed, dropped or kept from play."""


def import_world(sources: Sequence[Path], out: Path, player: str = "Traveller") -> Imported:
    """Raises MakingError, having written nothing, if any source cannot be used."""
    require_empty(out)
    draft = Draft(one_line(player)[:LONGEST_NAME] or "Traveller")
    _read_all(draft, list(dict.fromkeys(sources)))
    if not draft.lore and not any(draft.sections.values()):
        raise MakingError("There is nothing in those files to make a world from.")
    draft.offer(title=one_line(sources[0].stem) or "Untitled")
    finish(draft)
    files = files_of(draft) | {NOTES: _account(draft)}
    with TemporaryDirectory() as trial:
        write_pack(Path(trial), files)
        try:
            build(Path(trial))
        except PackError as error:
            raise MakingError(f"The imported world would not load, so it was not written:\n{error}") from None
    write_pack(out, files)
    people, things, lore = draft.sections["people"], draft.sections["things"], draft.lore.values()
    return Imported(len(draft.zones), len(people), len(things), sum(map(len, lore)), draft.notes)


def _read_all(draft: Draft, sources: list[Path]) -> None:
    """Loose notes from one folder are read together, so that their links to each other hold."""
    notes = [path for path in sources if path.suffix.lower() in MARKDOWN and path.is_file()]
    for path in sources:
        draft.source = Path(os.path.realpath(path)).name
        try:
            if path not in notes:
                _read(draft, path)
            elif path == (siblings := [note for note in notes if note.parent == path.parent])[0]:
                read_notes(draft, path.parent, siblings)
        except MakingError as error:
            raise MakingError(f"{path}: {error}.") from None
        except RecursionError:
            raise MakingError(f"{path}: it is nested too deeply.") from None


def _read(draft: Draft, path: Path) -> None:
    if path.is_dir():
        read_vault(draft, path)
        return
    if not path.is_file():
        raise MakingError("there is no such file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise MakingError(f"a file may be at most {MAX_FILE_BYTES // MEGABYTE} MB")
    name, suffix = one_line(path.stem.replace("_", " ")), path.suffix.lower()
    with path.open("rb") as file:
        # Only a container may be larger than its data, so no more of anything else is needed to refuse it.
        container = file.peek(len(PNG)).startswith(PNG) or suffix in (".charx", ".zip")
        data = file.read(-1 if container else MAX_DATA_BYTES + 1)
    if data.startswith(PNG):
        _read_json(draft, card_in_png(data), name)
    elif suffix in (".charx", ".zip"):
        _read_json(draft, card_in_charx(data), name)
    elif suffix in (".trizbort", ".xml"):
        read_map(draft, within_limit(data), name)
    elif suffix in (".json", ".txt"):
        _read_json(draft, within_limit(data), name)
    elif suffix in (".png", ".apng"):
        raise MakingError("this is not really a PNG, so it holds no card; get the original file")
    else:
        raise MakingError(f"this is not {_FORMATS}")


def _read_json(draft: Draft, text: bytes, name: str) -> None:
    try:
        data = json.loads(text)
    except UnicodeDecodeError:
        raise MakingError("this file is not UTF-8; save it again with the UTF-8 encoding") from None
    except json.JSONDecodeError as error:
        raise MakingError(f"at line {error.lineno}, {json_fault(error)}") from None
    except ValueError as error:  # A number of thousands of digits.
        raise MakingError(f"this is not valid JSON: {error}") from None
    fields = data if isinstance(data, dict) else {}
    spec, cards = str(fields.get("spec")), fields.get("storyCards", data)
    macros = Macros("the character", draft.player)
    if spec.startswith("chara_card") or {"first_mes", "personality"} & fields.keys():
        macros = read_card(draft, fields, name)
    elif spec.startswith("lorebook") or "entries" in fields:
        read_lorebook(draft, fields.get("data") or fields, name, macros)
    elif isinstance(cards, list) and all(isinstance(card, dict) and "keys" in card for card in cards):
        read_story_cards(draft, cards, name)
    else:
        raise MakingError(f"this JSON is not {_FORMATS}")
    if macros.unknown:
        draft.dropped(f"macros that have no meaning here: {', '.join(sorted(macros.unknown))}")


def _account(draft: Draft) -> str:
    parts = {"What the import did": draft.notes, "Credits": draft.credits}
    return "\n".join(
        f"# {heading}\n\n" + "".join(f"- {line}\n" for line in lines)
        for heading, lines in parts.items()
        if lines
    )
