"""Finds and opens a pack's files without ever leaving its folder."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PureWindowsPath

from tellwright.packfiles import limits
from tellwright.packfiles.problems import PackError, Problem, refusal

_LITTER = frozenset({"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "$recycle.bin"})
_TEXT_SUFFIXES = frozenset({".yaml", ".yml", ".json", ".md", ".txt"})
_LEAVES_PACK = "this leads outside the pack's folder; copy the file into the pack instead"


def pack_files(folder: Path, suffixes: Iterable[str]) -> list[Path]:
    """Every file under `folder` with one of the suffixes (".yaml") in any letter case, sorted."""
    wanted = {suffix.lower() for suffix in suffixes}
    try:
        found = list(islice(_walk(folder), limits.MAX_FILES + 1))
        if len(found) > limits.MAX_FILES:
            raise refusal(".", 1, f"a pack may hold at most {limits.MAX_FILES:,} files and folders")
        files = [path for path in found if path.suffix.lower() in wanted and not path.is_dir()]
        # A link to a folder inside the pack is not followed, because its files are found anyway.
        links = [
            path for path in found if path.is_symlink() and (path.is_dir() or path.suffix.lower() in wanted)
        ]
        if escapes := [path for path in links if not _within(path, folder)]:
            raise PackError(sorted(Problem(name_in(path, folder), 1, _LEAVES_PACK) for path in escapes))
        _check_sizes(files)
    except OSError as error:
        raise _unreadable(Path(error.filename or folder), folder, error) from None
    return sorted(files, key=lambda path: path.parts)


def inside(folder: Path, name: str) -> Path:
    """The path that a pack means by `name`, with either kind of slash. It need not exist."""
    written = PureWindowsPath(name)
    path = folder.joinpath(*written.parts)
    if written.anchor or "\0" in name or not _within(path, folder):
        raise refusal(name, 1, f"{name!r} is outside the pack's folder; copy the file into the pack instead")
    return path


def expanded(path: str | Path) -> Path:
    """With ~ as the home folder. Unlike Path.expanduser, it takes "~draft.save" for a file's name."""
    return Path(os.path.expanduser(path))


def read_text(path: Path, root: Path) -> str:
    """A UTF-8 file of the pack at `root`, without its byte-order mark and with plain newlines and spaces."""
    file = name_in(path, root)
    try:
        text = _read_bytes(path, root).decode("utf-8-sig")
    except OSError as error:
        raise _unreadable(path, root, error) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(file, line, "this file is not UTF-8; save it again with the UTF-8 encoding") from None
    if "\0" in text:
        raise refusal(file, 1, "this file holds zero bytes, as UTF-16 does; save it with the UTF-8 encoding")
    # Text pasted from a page has no-break spaces, which look like the ones that YAML needs.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def read_roughly(path: Path, root: Path) -> str:
    """Enough of a file that cannot be read to tell which names are in it."""
    try:
        return _read_bytes(path, root).decode(errors="replace").replace("\0", "").replace("\r", "\n")
    except (OSError, PackError):
        return ""


def name_in(path: Path, root: Path) -> str:
    """How messages name a file. It is valid text, though an old archive's names may not be."""
    path, root = path.absolute(), root.absolute()
    name = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
    return os.fsencode(name).decode(errors="backslashreplace")


def _read_bytes(path: Path, root: Path) -> bytes:
    file = name_in(path, root)
    if not _within(path, root):
        raise refusal(file, 1, _LEAVES_PACK)
    size = path.stat().st_size
    if not path.is_file():  # Reading a pipe or a device might never end.
        raise refusal(file, 1, "this is not an ordinary file")
    if size > limits.MAX_TEXT_BYTES:
        raise refusal(file, 1, f"a text file may be at most {_megabytes(limits.MAX_TEXT_BYTES)}; split it up")
    return path.read_bytes()


def _walk(folder: Path) -> Iterator[Path]:
    pending = [folder]
    while pending:
        with os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.name.startswith((".", "~$")) or entry.name.lower() in _LITTER:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    pending.append(Path(entry))
                yield Path(entry)


def _check_sizes(files: list[Path]) -> None:
    sizes = {path: path.stat().st_size for path in files}
    if sum(sizes.values()) > limits.MAX_PACK_BYTES:
        raise refusal(".", 1, f"a pack may be at most {_megabytes(limits.MAX_PACK_BYTES)}")
    text = sum(size for path, size in sizes.items() if path.suffix.lower() in _TEXT_SUFFIXES)
    if text > limits.MAX_PACK_TEXT_BYTES:
        raise refusal(".", 1, f"a pack may hold at most {_megabytes(limits.MAX_PACK_TEXT_BYTES)} of text")


def _within(path: Path, folder: Path) -> bool:
    # Path.resolve raises on a loop of links in some Python versions; realpath never does.
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _unreadable(path: Path, root: Path, error: OSError) -> PackError:
    return refusal(name_in(path, root), 1, f"cannot read {path.name or path}: {error.strerror}")


def _megabytes(size: int) -> str:
    return f"{size // limits.MEGABYTE:,} MB"
