"""Speech or a deed, by each rule in turn."""

import pytest

from tests.support.reader import Reader


@pytest.mark.parametrize(
    "line",
    [
        "thanks for the tip",
        "Certainly, madam",
        "I'd be happy to",
        "you seem upset",
        "you're eating while we starve",
        "you opened the chest",
        "keep your voice down",
        "open your eyes",
        "lend me a hand",
        "sing us a song",
        "I reckon the chest is empty",
        "I opened the chest",
        "I'll fetch the doctor",
        "I'm hunting for a boat",
    ],
)
def test_in_a_conversation_these_are_said(line: str) -> None:
    assert Reader(talking_to="odile").steps(line).split()[:2] in (
        [f"talk/{manner}", "odile"] for manner in ("say", "ask", "accept")
    )


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("you open the chest", "open chest"),
        ("let me open the chest", "open chest"),
        ("I'll take the ledger", "take ledger"),
        ("examine me", "examine you"),
        ("here is your key", "give odile key"),
        ("put this knife on the chest", "put knife chest"),
        ("what do I have?", "inventory"),
    ],
)
def test_in_a_conversation_these_are_still_done(line: str, steps: str) -> None:
    assert Reader(talking_to="odile").steps(line) == steps


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("drop your knife", "drop knife"),
        ("take me to the mill", "go mill"),
        ("I opened the chest", "open chest"),
    ],
)
def test_outside_a_conversation_these_are_the_players_own(reader: Reader, line: str, steps: str) -> None:
    assert reader.steps(line) == steps
