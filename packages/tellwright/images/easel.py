"""Makes one picture at a time, from prompt to saved file. It belongs on a background thread."""

import io
import re
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import Struct

from tellwright.images import prompting
from tellwright.images.server import NoFacePass, PictureFault, txt2img
from tellwright.images.settings import PictureSettings
from tellwright.llm import Cancelled, Models
from tellwright.scene import Entity, PictureStyle, Scene, Thumbnail

_FORMATS = ("PNG", "JPEG", "WEBP")
_MOST_PIXELS = 4096 * 4096
_THUMBNAIL = (1024, 1024)


class Sitting(Struct, frozen=True):
    """All that a picture is made from."""

    title: str
    """The world's."""
    scene: Scene
    subject: Entity | None
    style: PictureStyle

    @property
    def caption(self) -> str:
        return self.subject.noun.the if self.subject else self.scene.place.name


class Painting(Struct, frozen=True):
    caption: str
    path: Path
    thumbnail: Thumbnail
    notes: tuple[str, ...]
    """What was done without."""


class Easel:
    def __init__(self, settings: PictureSettings, models: Models) -> None:
        self.settings = settings
        self._models = models
        self._in_use = threading.Lock()
        self._has_face_pass = True

    def paint(self, sitting: Sitting, cancel: threading.Event) -> Painting:
        """Raises PictureFault, or Cancelled if the event is set before the server is asked."""
        with self._in_use:
            words, note = prompting.wording(sitting.scene, sitting.subject, self._models, cancel)
            if cancel.is_set():
                raise Cancelled
            notes = [note] if note else []
            try:
                data = self._draw(sitting, words)
            except NoFacePass:
                self._has_face_pass = False
                notes.append("The picture server has no ADetailer, so faces get no second pass.")
                data = self._draw(sitting, words)
            thumbnail, suffix = _examine(data)
            return Painting(sitting.caption, self._keep(sitting, data, suffix), thumbnail, tuple(notes))

    def _draw(self, sitting: Sitting, words: str) -> bytes:
        peopled = bool(prompting.people_in(sitting.scene, sitting.subject))
        seed = prompting.seed_for(sitting.title, (sitting.subject or sitting.scene.place).handle)
        portrait, faces = peopled and sitting.subject is not None, peopled and self._has_face_pass
        body = prompting.request(words, sitting.style, seed, portrait=portrait, faces=faces)
        return txt2img(self.settings, body)

    def _keep(self, sitting: Sitting, data: bytes, suffix: str) -> Path:
        from platformdirs import user_data_path

        usual = user_data_path("tellwright", appauthor=False) / "pictures"
        folder = Path(self.settings.folder).expanduser() if self.settings.folder else usual
        stem = "-".join(re.findall("[a-z0-9]+", f"{sitting.title} {sitting.caption}".casefold()))[:60]
        numbers = count(1)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            while True:
                path = folder / f"{stem or 'picture'}-{next(numbers)}.{suffix}"
                with suppress(FileExistsError), path.open("xb") as file:
                    file.write(data)
                    return path
        except OSError as error:
            raise PictureFault(f"The picture could not be saved in {folder}: {error.strerror}.") from None


def _examine(data: bytes) -> tuple[Thumbnail, str]:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise PictureFault("The picture server's image was over 16 megapixels.")
            small = image.convert("RGB")
            small.thumbnail(_THUMBNAIL)
            return Thumbnail(small.size, small.tobytes()), str(image.format).lower()
    except (OSError, ValueError, Image.DecompressionBombError):
        raise PictureFault("What the picture server sent is not a PNG, JPEG or WebP image.") from None
