"""Plays the game in tmux and saves what the terminal shows as a picture. Needs tmux and the DejaVu fonts.

python tools/screenshot.py                       docs/play.png
python tools/screenshot.py --out a.png --columns 60 --light "look" "/help"
NO_COLOR=1 python tools/screenshot.py --out b.png --turns 0
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.color import Color
from rich.console import Console
from rich.style import Style
from rich.text import Text

ROOT = Path(__file__).resolve().parent.parent
SCRIPT = ("ask the girl about my aunt", "steal the eel hooks", "go down to the market")
"""What is typed for docs/play.png."""

_QUESTION = "Who will you be?"

DARK, LIGHT = ("#16181d", "#dcd8d0"), ("#fdfcf8", "#22211e")
"""Background and foreground."""
SIZE, CELL, PADDING = 25, (15, 34), 30
HIDDEN = ("ANTHROPIC_", "OPENAI_", "ELEVENLABS_", "TELLWRIGHT_", "TMUX")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lines", nargs="*", default=SCRIPT)
    parser.add_argument("--world", default="ninefoot")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--columns", type=int, default=84)
    parser.add_argument(
        "--turns", type=int, default=3, help="Show this many of the last turns, or 0 for all."
    )
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--accessible", action="store_true")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "play.png")
    options = parser.parse_args()
    flags = ["--seed", options.seed, "--mute", *["--accessible"] * options.accessible]
    rows = play([options.world, *flags], options.lines, options.columns)
    prompts = [
        index for index, row in enumerate(rows) if row.plain.startswith("> ") and row.plain[2:].strip()
    ]
    start = prompts[-options.turns] if 0 < options.turns <= len(prompts) else 0
    draw(rows[start:], options.columns, LIGHT if options.light else DARK).save(options.out, optimize=True)


def play(arguments: Sequence[str], lines: Sequence[str], columns: int) -> list[Text]:
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(HIDDEN)}
        environment |= {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
        environment["PYTHONPATH"] = str(ROOT / "packages")

        def tmux(*words: str) -> str:
            command = ["tmux", "-u", "-f", os.devnull, "-S", f"{home}/tmux", *words]
            return subprocess.check_output(command, env=environment, encoding="utf-8")

        def screen() -> str:
            return tmux("capture-pane", "-p", "-e", "-S", "-")

        game = [sys.executable, "-m", "tellwright", "play", *arguments]
        tmux("new-session", "-d", "-x", str(columns), "-y", "50", *game)
        try:
            if _QUESTION in settled(screen):
                tmux("send-keys", "Enter")
                time.sleep(1)
            for line in lines:
                settled(screen)
                tmux("send-keys", "-l", "--", f"{line}\r")
            return rows_of(settled(screen))
        finally:
            tmux("kill-server")


def settled(screen: Callable[[], str]) -> str:
    """The screen, once it has a prompt and has stopped changing."""
    last = ""
    for _ in range(200):
        time.sleep(0.4)
        now = screen()
        rows = [row.plain.rstrip() for row in rows_of(now)]
        if now == last and ">" in rows and "━" not in "".join(rows[-3:]):
            return now
        last = now
    sys.exit(f"The game did not settle:\n{last}")


def rows_of(capture: str) -> list[Text]:
    return list(Text.from_ansi(capture.rstrip()).split("\n", allow_blank=True))


def draw(rows: Sequence[Text], columns: int, colours: tuple[str, str]) -> Image.Image:
    width, height = CELL
    picture = Image.new("RGB", (columns * width + 2 * PADDING, len(rows) * height + 2 * PADDING), colours[0])
    pen, console = ImageDraw.Draw(picture), Console()
    for number, row in enumerate(rows):
        x = PADDING
        for segment in row.render(console):
            style = segment.style or Style()
            colour = style.color or Color.default()
            ink = colours[1] if colour.is_default else colour.get_truecolor().hex
            for letter in segment.text:
                pen.text(
                    (x, PADDING + number * height), letter, ink, font(bool(style.bold), bool(style.italic))
                )
                x += cell_len(letter) * width
    return picture.quantize(256, Image.Quantize.FASTOCTREE)


@cache
def font(bold: bool, italic: bool) -> ImageFont.FreeTypeFont:
    face = "Bold" * bold + "Oblique" * italic
    return ImageFont.truetype(f"DejaVuSansMono{'-' * bool(face)}{face}.ttf", SIZE)


if __name__ == "__main__":
    main()
