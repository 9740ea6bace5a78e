"""Small things that a new player meets in the first hour."""

from collections.abc import Callable

import pytest

from tellwright.core import PLAYER
from tellwright.modules.basics import SUGGESTIONS
from tests.support.playing import Sitting

YARD = """
title: The Yard
premise: A place for small things.
calendar: {time: "22:00"}
player: {coins: 5, knows_of: [mill]}
zones:
  yard: {name: the yard, description: Cobbles., exits: {north: lane}}
  lane: {name: the lane, description: Ruts., exits: {north: mill, east: pond}}
  pond: {name: the pond, description: Weed.}
  mill: {name: the mill, description: Flour.}
things:
  token: {name: brass token, in: player}
  slot:
    name: narrow slot
    in: yard
    is: fixed
    actions: [{verb: feed, with: token, text: A bell rings inside.}]
  can: {name: watering can, in: yard}
  pie: {name: pie, in: nan, price: 1, stock: 6}
facts:
  tracks: {text: A cart stood here., found_in: yard}
people:
  nan: {name: Nan, pronouns: she, in: yard, merchant: true}
  rook:
    stranger: thin man
    routine: [{at: "9:00", in: pond}, {at: "22:03", in: yard}, {at: "22:06", in: lane}]
"""
FLOOD = """
fronts:
  flood:
    name: The flood
    known: true
    portents: [{after: %s, sign: The water comes.}]
"""


def test_a_search_that_turns_up_a_clue_does_not_say_that_it_found_nothing(
    play: Callable[..., Sitting],
) -> None:
    game = play(YARD)
    shown = game.type("search")
    assert "A cart stood here" in shown
    assert "nothing" not in shown
    assert "nothing" in game.type("search")


def test_putting_a_thing_where_the_author_meant_it_to_go(play: Callable[..., Sitting]) -> None:
    assert "A bell rings inside" in play(YARD).type("put the token in the slot")


def test_small_counts_are_in_words(play: Callable[..., Sitting]) -> None:
    assert "six pies" in play(YARD).type("look").lower()


def test_taking_wares_says_that_they_are_for_sale(play: Callable[..., Sitting]) -> None:
    assert "for sale" in play(YARD).type("take a pie")


def test_a_journey_that_stops_somewhere_new_can_be_taken_up_again(play: Callable[..., Sitting]) -> None:
    game = play(YARD)
    assert "You go to the lane" in game.type("go to the mill")
    assert "You go to the mill" in game.type("keep going")
    assert "Where do you want to go?" in game.type("keep going")


@pytest.mark.parametrize(("after", "suggested"), [("4 hours", False), ("3 days", True)])
def test_a_night_of_rest_is_not_suggested_when_a_known_doom_would_come_first(
    play: Callable[..., Sitting], after: str, suggested: bool
) -> None:
    world = play(YARD + FLOOD % after).world
    assert ("rest until morning" in [one.text for one in SUGGESTIONS(world, PLAYER)]) == suggested


def test_asking_the_time_tells_it(play: Callable[..., Sitting]) -> None:
    assert "It is 22:00" in play(YARD).type("what time is it?")


def test_a_question_to_an_empty_place_finds_nobody(play: Callable[..., Sitting]) -> None:
    game = play(YARD)
    game.type("go north")
    assert "Ruts" not in game.type("who are you?")


def test_a_can_is_taken_in_the_middle_of_a_conversation(play: Callable[..., Sitting]) -> None:
    assert "You take the watering can" in play(YARD).type("talk to Nan", "take can")


def test_someone_who_came_and_went_within_a_wait_can_be_followed(play: Callable[..., Sitting]) -> None:
    game = play(YARD)
    game.type("wait 10 minutes")
    assert "Tail the thin man" in game.type("follow the thin man")


@pytest.mark.parametrize("line", ["sure, I'll find her", "aye, I'll find out", "I'll do my best"])
def test_a_job_is_taken_in_loose_words(play: Callable[..., Sitting], line: str) -> None:
    game = play("ninefoot")
    game.type("go to the market", "go to the Dry Sock", "hello")
    assert "pence" in game.type("what's in it for me?")
    assert "Job accepted" in game.type(line)
