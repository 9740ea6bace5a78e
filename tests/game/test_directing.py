import pytest

from tellwright.core import Kind
from tests.support.gossip import TO_THE_BAKERY, altered, director


@pytest.mark.parametrize("rest", ["", "inspect abbot", "beliefs", "skip 1 day", "timeline"])
def test_it_warns_of_spoilers_before_it_shows_or_does_anything(play, rest):
    game = play("gossip")
    shown = game.type(f"/director {rest}")
    assert "will spoil it" in shown
    assert "tithe" not in shown
    assert game.last.turn == 0


def test_it_can_be_turned_off_again(play):
    assert "will spoil it" in play("gossip").type("/director on", "/director off", "/director beliefs")


def test_anyone_or_anything_can_be_inspected_without_changing_the_game(play):
    game = play("gossip")
    before = game.last.hash
    assert "The abbot took the tithe money. · true" in director(game, "inspect Abbot Grey")
    assert "the empty yard" in director(game, "inspect tin lantern")
    assert "Did you mean abbot?" in director(game, "inspect abot")
    assert game.last.hash == before


def test_a_belief_is_traced_to_its_source_and_the_player_s_errors_are_listed(play):
    game = play("gossip")
    game.type("take the scales", *TO_THE_BAKERY, "wait 1 day", "talk to Hob")
    traced = director(game, "trace Hob about the scales")
    assert "← Odile Varn" in traced
    assert "began as “The player stole the copper scales from Odile Varn.”" in traced
    assert "Believed, and false\nThe player took the copper scales" in director(game, "beliefs")


def test_it_says_why_someone_lied(play):
    cover = "facts:\n  lost: {text: The tithe was lost., about: abbot, truth: false,"
    cover += " denies: abbot-stole, told_by: abbot}"
    game = play(altered(("facts:", cover), ("he, in: cloister", "he, in: shop")))
    assert "The tithe was lost." in game.type("ask the abbot about the tithe")
    assert "covers abbot-stole" in director(game, "why abbot")
    assert "Abbot Grey lied" in director(game, "timeline")


def test_the_timeline_sets_truth_beside_what_was_read(play):
    game = play("gossip")
    game.type("take the scales", *TO_THE_BAKERY, "wait 2 hours")
    shown = director(game, "timeline 1")
    assert "Read · You wait for 2 hours." in shown
    assert "Odile Varn reported the player." in shown
    assert "take the scales" not in shown


def test_time_is_skipped_and_taken_back(play):
    game = play("gossip")
    before = game.last.hash
    assert "Skipped 7 days." in director(game, "skip a week")
    assert game.game.scene.moment.day == 8
    game.type("/undo")
    assert game.last.hash == before
    assert "Cannot skip that" in director(game, "skip soon")


def test_every_kind_of_entry_is_inspected_in_words(play):
    game = play("ninefoot")
    assert "People · " in director(game, "inspect barge-stairs")
    assert director(game, "inspect eel hooks").startswith("The bent eel hooks")
    for id in {game.world.kind(id): id for id in game.world.ids(Kind)}.values():
        shown = game.type(f"/director inspect {id}")
        assert f"Id · {id}" in shown and '{"' not in shown, shown
