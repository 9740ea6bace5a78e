"""A folder of Markdown notes, with the links between them."""

import re
from pathlib import Path

from tellwright.authoring.importing.draft import Draft, Lore
from tellwright.authoring.importing.kinds import section_for
from tellwright.authoring.importing.notes import Note, read_note
from tellwright.authoring.importing.prose import gist, one_line, pronouns_in
from tellwright.authoring.scaffolding import MakingError
from tellwright.content.sources import id_of
from tellwright.english import counted
from tellwright.packfiles import pack_files, read_text

_LINK = re.compile(r"\[\[([^\[\]|]{1,200})(?:\|([^\[\]]{0,200}))?\]\]")
_TEMPLATES = re.compile(r"[\W\d_]*templates", re.I)
MARKDOWN = (".md", ".markdown")


def read_vault(draft: Draft, folder: Path) -> None:
    files = [
        path
        for path in pack_files(folder, MARKDOWN)
        if not any(map(_TEMPLATES.fullmatch, path.relative_to(folder).parts))
        and not path.stem.endswith(".excalidraw")
    ]
    if not files:
        raise MakingError("this folder holds no Markdown notes; name cards and maps one by one")
    read_notes(draft, folder, files)
    draft.offer(title=folder.resolve().name)


def read_notes(draft: Draft, folder: Path, files: list[Path]) -> None:
    notes = [read_note(read_text(path, folder), path.relative_to(folder).as_posix()) for path in files]
    vault = _Vault(draft, notes)
    for id, note in vault.notes.items():
        vault.write(id, note)
    vault.arrange()
    if vault.dangling:
        draft.dropped(f"links that lead to no note, now plain words: {', '.join(sorted(vault.dangling))}")
    if whole := [note.title for note in notes if note.secret]:
        draft.kept_secret(f"whole notes, now lore that nobody knows: {', '.join(whole)}")
    partly = (note for note in notes if not note.secret)
    if count := sum(
        any(passage.secret and passage.paragraphs for passage in note.passages) for note in partly
    ):
        draft.kept_secret(f"comments and secrets in {counted(count, 'note')}, now lore that nobody knows.")
    draft.guessed("which notes are people, places and things, from their types, tags and folders.")
    draft.dropped("attachments, code blocks, templates, and properties other than those that it reads.")


class _Vault:
    def __init__(self, draft: Draft, notes: list[Note]) -> None:
        self._draft = draft
        self._entries: dict[str, dict[str, object]] = {}
        self.notes = {self._enter(note): note for note in notes}
        self.dangling: set[str] = set()
        self._targets = {
            id_of(name): id
            for names in (_other_names, _file_names)  # A file's own name beats another's alias.
            for id, note in self.notes.items()
            for name in names(note)
        }

    def write(self, id: str, note: Note) -> None:
        for passage in note.passages:
            known_by = "nobody" if note.secret or passage.secret else "everyone"
            title = _LINK.sub(_shown, passage.title)
            lore = Lore(title, [_LINK.sub(self._relinked, text) for text in passage.paragraphs], known_by)
            lore.about = id if id in self._entries else ""
            lore.aliases = note.aliases if passage.title == note.title else []
            self._draft.add_lore(id, [lore])

    def arrange(self) -> None:
        """Places that link to each other are joined, and people and things are where they are mentioned."""
        zones = self._draft.zones
        mentions = {id: self._mentions(self.notes[id]) for id in self._entries}
        mentioned_in = {other: id for id in reversed(mentions) if id in zones for other in mentions[id]}
        for id, entry in self._entries.items():
            places = [other for other in mentions[id] if other in zones and other != id]
            if id in zones:
                for other in places:
                    self._draft.connect(id, other)
            elif home := next(iter(places), mentioned_in.get(id)):
                entry["in"] = home
        if any(id in zones for id in mentions):
            self._draft.guessed("the ways between places, and where people and things are, from links.")

    def _enter(self, note: Note) -> str:
        labels = [*note.listed("type", "category"), *note.tags, *reversed(note.path.parent.parts)]
        section = None if note.secret else section_for(labels)
        if section is None:
            return self._draft.new_id(note.title)
        text = [_LINK.sub(_shown, paragraph) for paragraph in note.public]
        pronouns = pronouns_in(" ".join(note.listed("pronouns") or text)) if section == "people" else ""
        id = self._draft.add(
            section, note.title, aliases=note.aliases, pronouns=pronouns, description=gist(text, 500)
        )
        self._entries[id] = self._draft.sections[section][id]
        return id

    def _mentions(self, note: Note) -> list[str]:
        stated = [written.strip("[]").partition("|")[0] for written in note.listed("location", "exits")]
        linked = [link[1] for text in note.public for link in _LINK.finditer(text)]
        return list(dict.fromkeys(filter(None, map(self._target, (*stated, *linked)))))

    def _target(self, written: str) -> str | None:
        name = id_of(written.partition("#")[0]).removesuffix(".md")
        return self._targets.get(name) or self._targets.get(name.rpartition("/")[2])

    def _relinked(self, link: re.Match[str]) -> str:
        id = self._target(link[1])
        if id is None and not link[1].startswith("#"):
            self.dangling.add(one_line(link[1]))
        worth_following = id in self._entries or (id and self.notes[id].public and not self.notes[id].secret)
        return f"[[{id}|{_shown(link)}]]" if worth_following else _shown(link)


def _file_names(note: Note) -> list[str]:
    return [note.path.stem, note.path.with_suffix("").as_posix()]


def _other_names(note: Note) -> list[str]:
    return [note.title, *note.aliases]


def _shown(link: re.Match[str]) -> str:
    name, _, heading = link[1].partition("#")
    return one_line(link[2] or name.rpartition("/")[2] or heading) or "it"
