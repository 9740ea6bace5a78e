import pytest

from tests.support.saltby import YAML

TOWN = """
title: Town
player: {in: lane}
zones:
  lane: {exits: [square, inn]}
  square: {}
  inn: {}
people:
  ada: {name: Ada, in: inn}
  bram: {name: Bram, in: inn}
  crier: {name: Cobb, in: square}
things:
  bell: {in: lane, actions: {verb: ring, text: It rings., then: {announce: ANNOUNCEMENT}}}
"""
NEWS = "The bridge is shut."


def rung(play, announcement, channels="{}"):
    game = play(TOWN.replace("ANNOUNCEMENT", announcement) + f"channels: {channels}\n")
    assert NEWS not in game.type("ring the bell", "wait 2 hours")
    return game


@pytest.mark.parametrize("where", ["in: square", "by: crier"])
def test_the_feed_is_heard_once_where_it_plays_and_at_its_length(play, where):
    game = rung(play, NEWS, f"{{feed: {{name: the crier, {where}}}}}")
    shown = game.type("go to the square", "wait 10 minutes")
    assert "There is news from the crier." in shown
    [text] = [line for line in shown.splitlines() if NEWS in line]
    assert 150 <= len(text) <= 400
    assert NEWS not in game.type("wait 3 hours")


def test_a_notice_must_be_read_and_comes_down_when_it_is_stale(play):
    game = rung(play, f"{{text: {NEWS}, on: board, then: {{coins: 1}}}}", "{board: {in: square}}")
    assert NEWS not in game.type("go to the square", "wait 1 hour")
    assert "read the notice board" in game.last.suggestions
    assert "You gain" in game.type("read the board")
    assert 60 <= len(game.last.narration[0].text) <= 180
    again = game.type("read the notices")
    assert NEWS in again
    assert "You gain" not in again
    assert NEWS not in game.type("wait 3 days", "read the board")


def test_with_no_feed_or_board_news_is_overheard(play):
    game = rung(play, NEWS)
    lines = [line for typed in ("go to the inn", "wait") for line in game.game.type(typed).narration]
    speakers = [line.speaker for line in lines if line.speaker]
    assert 3 <= len(speakers) <= 6
    assert set(speakers) == {"Ada", "Bram"}
    assert NEWS in [line.text for line in lines]


def test_one_person_alone_passes_on_the_gist(play):
    game = rung(play, f"{{text: [Shut., What is?, The bridge.], on: chat, gist: {NEWS}}}")
    assert NEWS in game.type("go to the square", "wait 10 minutes")


def test_a_dialogue_waits_for_its_speaker(play):
    game = rung(play, f"{{text: {NEWS}, by: ada}}")
    assert NEWS not in game.type("go to the square", "wait 1 hour", "go to the lane")
    assert NEWS in game.type("go to the inn", "wait 10 minutes")


def test_a_document_is_found_and_kept(play):
    game = rung(play, f"{{text: {NEWS}, on: document, in: inn, name: damp letter}}")
    assert "damp letter" in game.type("go to the inn")
    assert NEWS in game.type("take the letter", "wait 4 days", "read the letter")


def test_a_job_that_arises_in_play_gets_a_notice(play):
    short = "events: {blight: {when: {from_day: 1}, then: {supply: {good: bread, amount: -15}}}}\n"
    game = play(YAML + short)
    assert "Hester Crake" in game.type("wait", "read the board")


def test_a_standing_notice_stays_up_while_it_is_true(play):
    notices = "[No ball games., {text: Early closing., when: {not: {from_day: 2}}}]"
    game = rung(play, "Dong.", f"{{feed: {{in: inn}}, board: {{in: square, notices: {notices}}}}}")
    assert "No ball games.\n\nEarly closing." in game.type("go to the square", "read the board")
    later = game.type("wait 1 day", "read the board")
    assert "No ball games." in later and "Early closing." not in later


def test_a_board_with_no_news_gives_the_markets_prices(play):
    game = play("saltby")
    assert "bread as usual" in game.type("read the board")
    assert "Bread · 100%" in game.type("/prices")
