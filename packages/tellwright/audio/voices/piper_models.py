"""The Piper models that the game uses, and fetching them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from tellwright.audio.drafting import replacing
from tellwright.audio.voices.engine import Actor, VoiceFault

Progress = Callable[[int, int], None]
"""Told the bytes fetched and the bytes in all. It can raise to cancel."""

ACTORS = (Actor("en_US-ljspeech-medium", "female"), Actor("en_US-john-medium", "male"))
"""Both were trained on public domain recordings."""

_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")


def _files(name: str) -> tuple[str, str]:
    return f"{name}.onnx.json", f"{name}.onnx"


def installed(folder: Path, name: str) -> bool:
    """A pack may name a model, so the name is checked before it becomes a path."""
    return bool(_NAME.fullmatch(name)) and all((folder / file).is_file() for file in _files(name))


def fetch(folder: Path, hub: str, names: Iterable[str], progress: Progress) -> None:
    """Download what is missing. A file appears only once it is whole."""
    import httpx2

    missing = {
        folder / file: f"{hub.rstrip('/')}/rhasspy/piper-voices/resolve/main/{_shelf(name)}/{file}"
        for name in names
        for file in _files(name)
        if not (folder / file).is_file()
    }
    try:
        with httpx2.Client(
            follow_redirects=True, timeout=60, headers={"Accept-Encoding": "identity"}
        ) as client:
            heads = [client.head(url).raise_for_status() for url in missing.values()]
            done, total = 0, sum(int(head.headers.get("Content-Length", 0)) for head in heads)
            for path, url in missing.items():
                with client.stream("GET", url) as reply, replacing(path) as draft, draft.open("wb") as file:
                    for block in reply.raise_for_status().iter_bytes(1 << 18):
                        done += file.write(block)
                        progress(done, max(done, total))
    except httpx2.HTTPStatusError as error:
        wanted = error.request.url.path.rpartition("/")[2]
        raise VoiceFault(f"{hub} answered {error.response.status_code} for {wanted}.") from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise VoiceFault(f"The voices could not be fetched from {hub}: {error}") from error
    except OSError as error:
        raise VoiceFault(f"The voices could not be saved in {folder}: {error.strerror}") from error


def _shelf(name: str) -> str:
    if not (parts := _NAME.fullmatch(name)):
        raise VoiceFault(f"{name!r} is not the name of a Piper voice, such as {ACTORS[0].id}.")
    return "/".join(parts.group("language", "locale", "speaker", "quality"))
