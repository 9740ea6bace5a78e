"""Draws a picture: in pixels where the terminal says that it can, and otherwise in coloured half blocks."""

import base64
import io
import os
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from rich.color import Color
from rich.style import Style
from rich.text import Text

from tellwright.scene import Thumbnail
from tellwright.terminal.paper import Paper

if TYPE_CHECKING:
    from PIL.Image import Image

_ROWS_SPARED = 9
"""For the caption, the prompt and the status line."""
_KITTY_CHUNK = 4096


def show_picture(paper: Paper, thumbnail: Thumbnail) -> None:
    from PIL import Image

    if paper.console.color_system is None or paper.console.no_color:
        return
    image = Image.frombytes("RGB", thumbnail.size, thumbnail.rgb)
    blocks = image.copy()
    # A cell is about twice as tall as it is wide.
    blocks.thumbnail((paper.measure, 2 * max(paper.console.height - _ROWS_SPARED, 8)))
    if protocol := _protocol(os.environ):
        paper.verbatim(protocol(image, blocks.width, max(blocks.height // 2, 1)))
    else:
        paper.rows(_half_blocks(blocks))
    paper.gap()


def _protocol(environ: Mapping[str, str]) -> Callable[["Image", int, int], str] | None:
    """A multiplexer inherits these variables from the terminal outside it, but passes no pictures on."""
    term = environ.get("TERM", "")
    if term.startswith(("screen", "tmux")) or environ.keys() & {"TMUX", "STY", "ZELLIJ"}:
        return None
    if term in ("xterm-kitty", "xterm-ghostty"):
        return _kitty
    # Over ssh, only LC_TERMINAL is likely to arrive.
    program = environ.get("TERM_PROGRAM") or environ.get("LC_TERMINAL")
    return _iterm2 if program in ("iTerm.app", "iTerm2", "WezTerm") else None


def _kitty(image: "Image", columns: int, rows: int) -> str:
    """Transmit and show a PNG. q=2 stops the terminal from answering into the prompt."""
    data = base64.b64encode(_encoded(image, "PNG")).decode()
    keys, sequences = f"a=T,f=100,q=2,c={columns},r={rows},", []
    for at in range(0, len(data), _KITTY_CHUNK):
        end = at + _KITTY_CHUNK
        sequences.append(f"\x1b_G{'' if at else keys}m={int(end < len(data))};{data[at:end]}\x1b\\")
    return "".join(sequences)


def _iterm2(image: "Image", columns: int, rows: int) -> str:
    """As a JPEG, because it goes in one sequence, and terminals limit how long that may be."""
    file = _encoded(image, "JPEG")
    keys = f"inline=1;size={len(file)};width={columns};height={rows}"
    return f"\x1b]1337;File={keys}:{base64.b64encode(file).decode()}\a"


def _encoded(image: "Image", form: str) -> bytes:
    file = io.BytesIO()
    image.save(file, form, quality=90, compress_level=1)
    return file.getvalue()


def _half_blocks(image: "Image") -> Iterator[Text]:
    data = image.tobytes()
    colours = [Color.from_rgb(*data[at : at + 3]) for at in range(0, len(data), 3)]
    lines = [colours[at : at + image.width] for at in range(0, len(colours), image.width)]
    for upper, lower in zip(lines[::2], lines[1::2], strict=False):
        yield Text.assemble(*(("▀", Style.from_color(*cell)) for cell in zip(upper, lower, strict=True)))
