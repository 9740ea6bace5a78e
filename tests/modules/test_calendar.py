"""Times as people say them. The game begins at 09:00 on a Monday."""

import pytest

from tellwright.modules.calendar import minutes_until, stamp

YARD = "title: Yard\nzones: {yard: {}}\n"


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("dusk", "day 1, 18:00"),
        ("dark", "day 1, 20:00"),
        ("8", "day 1, 20:00"),
        ("half past ten", "day 1, 10:30"),
        ("a quarter to 1", "day 1, 12:45"),
        ("8:15", "day 2, 08:15"),
        ("ten at night", "day 1, 22:00"),
        ("tomorrow", "day 2, 07:00"),
        ("tomorrow at 3pm", "day 2, 15:00"),
        ("Wednesday at noon", "day 3, 12:00"),
    ],
)
def test_waiting_until_a_time(play, words, then):
    game = play(YARD)
    game.type(f"wait until {words}")
    assert stamp(game.world.now) == then


def test_a_time_is_picked_out_of_a_whole_remark(play):
    world = play(YARD).world
    assert minutes_until(world, "Meet me at the mill at half past ten, please.", in_passing=True) == 90
    assert minutes_until(world, "I will bring you a light and two candles", in_passing=True) is None
