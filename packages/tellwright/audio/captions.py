"""Sounds in words, for players who cannot hear them."""

from collections.abc import Iterable
from pathlib import Path

from tellwright.audio.library import Library
from tellwright.english import one_line
from tellwright.scene.sound import Cues, Shot

_OFF_CENTRE = 0.2


class Captioner:
    """Needs only the manifests, so it works with no device and when muted."""

    def __init__(self, folders: list[Path]) -> None:
        self._library = Library(folders)
        self._lasting: list[str] = []

    def describe(self, turns: Iterable[Cues]) -> list[str]:
        """Each effect, and each lasting sound as it begins."""
        self._library.refresh()
        captions = []
        for cues in turns:
            captions += [self._of_shot(shot) for shot in cues.shots]
            if backdrop := cues.backdrop:
                lasting = [self._of(layer.cue, muffled=layer.muffled) for layer in backdrop.ambience]
                lasting.append(self._of(backdrop.music))
                captions += [caption for caption in lasting if caption not in self._lasting]
                self._lasting = lasting
        return list(dict.fromkeys(filter(None, captions)))

    def _of_shot(self, shot: Shot) -> str:
        caption = self._of(shot.cue, muffled=shot.muffled)
        if caption and abs(shot.pan) > _OFF_CENTRE:
            return f"{caption}, to the {'left' if shot.pan < 0 else 'right'}"
        return caption

    def _of(self, cue: str, *, muffled: bool = False) -> str:
        """The interface's own sounds only echo what is already on the screen."""
        entry = self._library.find(cue)
        caption = one_line(entry.cue.caption) if entry and entry.bus != "ui" else ""
        return f"{caption}, muffled" if caption and muffled else caption
