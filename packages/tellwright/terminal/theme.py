"""Colours. Each is a mid tone from the 256-colour palette, so that it reads on light and dark alike."""

from zlib import crc32

from rich.text import Text

from tellwright.english import one_line

QUIET = "#808080"
ACCENT = "#af875f"
ENGINE = "#5f87af"
GOOD = "#5f875f"
MIXED = "#d75f00"
BAD = "#d75f5f"

OUTCOMES = {"success": GOOD, "cost": MIXED, "failure": BAD, "refused": MIXED}
EFFECTS = {"flash": MIXED, "shake": BAD, "dim": "#585858", "glow": "#d7af00"}

_SPEAKERS = (
    "#af5f87",
    "#008787",
    "#af5f00",
    "#875fd7",
    "#5f8700",
    "#0087d7",
    "#af5faf",
    "#878700",
    "#00875f",
)


def speaker_style(handle: str) -> str:
    """By handle, so that a stranger keeps their colour once their name is known."""
    return f"bold {_SPEAKERS[crc32(handle.encode()) % len(_SPEAKERS)]}"


def inked(text: str, style: str = "") -> Text:
    """The way in for all text: on one line, with nothing that a terminal or rich would obey."""
    return Text.assemble((one_line(text), style))


def dotted(parts: list[Text]) -> Text:
    return Text.assemble((" · ", QUIET)).join(part for part in parts if part)
