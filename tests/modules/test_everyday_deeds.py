"""Ordinary ways to hand over, reach for, borrow and ride, and answers to the game's own questions."""

import pytest

from tellwright.core import PLAYER
from tellwright.modules.space import holder, where

PIT = """
title: The Pit
player: {in: hall, coins: 5}
zones:
  hall:
    name: the winding hall
    scenery:
      "hedge, hole": Hawthorn.
      bills: One long envelope has been pushed underneath. They are all for the roof.
      "moulds, sheet": Two halves of a hollow.
      "iron cage, lift": Room for ten men, under a coat of grease.
      drawer: Plain deal.
    exits: {down: pit, west: yard, east: office}
  pit: {name: the pit, scenery: {"skip, lift": Rusty.}, actions: [{verb: ride, refuse: The rope is cut.}]}
  yard: {name: the yard, outdoors: true, exits: {west: lane}}
  lane: {name: the lane, outdoors: true}
  office: {name: the office}
people:
  lise: {name: Lise, pronouns: she, in: hall}
  otto: {name: Otto, pronouns: he, in: hall}
things:
  bag: {name: cash bag, aliases: [money], in: player}
  key: {name: brass key, in: player}
  engine:
    name: winding engine
    aliases: [keyhole]
    in: hall
    is: fixed
    actions: [{verb: [start, unlock], with: key, text: The diesel catches.}]
  wheel: {name: wheel, in: hall, hidden: {behind: hedge}}
  letter: {name: letter, aliases: [envelope], in: hall, text: The cover has lapsed., hidden: {behind: bills}}
  offer: {name: offer, in: hall, hidden: {behind: sheet}}
  spoon: {name: spoon, in: hall, hidden: {behind: drawer}}
  chest: {name: chest, in: hall, is: fixed, open: false}
  map: {name: chart, in: chest}
  mat: {name: mat, in: hall, actions: [{verb: search, text: Only woodlice.}]}
  lantern: {name: lantern, in: hall}
  rope: {name: rope, in: hall, is: rope}
  pipe: {name: pipe, in: otto}
  bun: {name: currant bun, in: hall, consume: {heal: 1}}
"""


@pytest.fixture
def game(play):
    return play(PIT)


@pytest.mark.parametrize(
    "lines",
    [
        ["give Lise the money"],
        ["give the money to Lise"],
        ["give Lise some coins", "the cash bag"],
        ["take the lantern and give Lise", "the cash bag"],
    ],
)
def test_the_bag_is_handed_over(game, lines):
    game.type(*lines)
    assert holder(game.world, "bag") == "lise"


@pytest.mark.parametrize(
    "lines", [["pay Lise", "three coins"], ["give three coins", "Lise"], ["give three coins", "to Lise"]]
)
def test_a_sum_or_a_name_answers_what_the_rules_ask(game, lines):
    assert game.type(lines[0]).endswith("?")
    assert "You pay Lise 3 coins." in game.type(lines[1])


def test_a_knot_is_finished_by_naming_the_post(game):
    assert "What do you want to tie the rope to?" in game.type("take the rope", "tie the rope")
    assert "You tie the rope to the winding engine." in game.type("the engine")


def test_a_new_command_is_no_answer(game):
    game.type("pay Lise", "drop the key")
    assert holder(game.world, "key") == "hall"


def test_a_name_is_no_typo_for_a_verb(game):
    assert "You speak to Lise." in game.type("Lise")


@pytest.mark.parametrize("line", ["put the brass key in the engine", "unlock the engine with the key"])
def test_a_key_works_what_was_written_for_it_though_there_is_no_lock(game, line):
    assert "The diesel catches." in game.type(line)


def test_a_key_does_nothing_to_what_has_neither_lock_nor_action(game):
    assert "no lock" in game.type("unlock the lantern with the key")


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("reach into the hole in the hedge", "wheel"),
        ("put my hand in the hole", "wheel"),
        ("lift the sheet", "offer"),
        ("take the sword from the drawer", "spoon"),
    ],
)
def test_handling_a_hiding_place_searches_it(game, line, thing):
    assert f" {thing}." in game.type(line).partition("You find")[2]
    assert holder(game.world, thing) == "hall"


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("pull out the envelope", "letter"),
        ("take the envelope", "letter"),
        ("get the spoon out of the drawer", "spoon"),
        ("pull the wheel out of the hedge", "wheel"),
        ("take the offer from under the sheet", "offer"),
        ("get the chart out of the chest", "map"),
    ],
)
def test_what_is_named_is_taken_from_its_hiding_place(game, line, thing):
    game.type(line)
    assert holder(game.world, thing) == PLAYER


def test_an_authors_search_answers_once(game):
    assert game.type("take the feather from under the mat").count("Only woodlice.") == 1


def test_it_is_what_was_just_pulled_out(game):
    assert "The cover has lapsed." in game.type("pull out the envelope and read it")


def test_guessing_a_name_finds_nothing_and_costs_no_time(game):
    start = game.world.now
    assert "You see no spoon here." in game.type("take the spoon")
    assert "nothing to take from the iron cage" in game.type("take the grease")
    assert game.world.now == start


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("borrow the lantern", "lantern"),
        ("May I have the lantern?", "lantern"),
        ("Could I have that bun?", "bun"),
    ],
)
def test_what_lies_loose_is_taken_when_it_is_borrowed_or_asked_for(game, line, thing):
    game.type(line)
    assert holder(game.world, thing) == PLAYER


@pytest.mark.parametrize(
    "line", ["borrow the pipe from Otto", "borrow Otto's pipe", "May I have Otto's pipe?"]
)
def test_what_someone_keeps_is_asked_for(game, line):
    game.type(line)
    assert [(step.verb, step.target) for step in game.game.campaign.memo.discourse.last] == [
        ("talk", next(one.handle for one in game.game.scene.people if one.name == "Otto"))
    ]


@pytest.mark.parametrize("line", ["have the bun", "can I have a bite of the bun?"])
def test_having_may_still_be_eating(game, line):
    assert "You eat the currant bun." in game.type(line)


@pytest.mark.parametrize(
    ("lines", "zone"),
    [
        (["go in"], "hall"),
        (["down", "up", "go in"], "office"),
        (["west", "go inside"], "hall"),
        (["carry on to the yard"], "yard"),
        (["ride the cage down"], "pit"),
        (["get in the cage and ride it down"], "pit"),
        (["take the cage down"], "pit"),
        (["ride the lift down"], "pit"),
        (["take the cage up"], "hall"),
        (["down", "take the lift up"], "pit"),
    ],
)
def test_a_way_is_named_by_where_it_leads_or_what_one_rides(game, lines, zone):
    game.type(*lines)
    assert where(game.world, PLAYER) == zone


def test_outside_is_the_one_exit_that_leads_outdoors(play):
    game = play(PIT.replace("name: the yard", "name: Tanner's Reach"))
    game.type("east", "west", "go outside")
    assert where(game.world, PLAYER) == "yard"


@pytest.mark.parametrize("line", ["any work?", "any work here?", "is there any work?", "any news"])
def test_what_cannot_be_seen_is_asked_of_those_present(game, line):
    assert "You speak to" in game.type(line)


@pytest.mark.parametrize(
    "line", ["Is there anybody else in the tavern?", "is there anyone else in the hall?"]
)
def test_who_else_is_here_is_a_look_until_a_conversation_begins(game, line):
    assert "You have Lise and Otto for company." in game.type(line)
    game.type("talk to Otto")
    assert "for company" not in game.type(line)


def test_speech_runs_on_into_a_command_with_nothing_to_act_on(game):
    assert "Open what?" not in game.type("Otto, is there a cistern under here? Open it, people are dying!")


def test_remembering_oneself_is_no_speech_unless_it_is_a_question(game):
    assert "You speak" not in game.type("remember me")
    assert "You speak" in game.type("Remember me?")


ROAD = """
title: The Road
player: {in: farm}
zones:
  farm: {exits: {east: ford}}
  ford: {exits: {east: town}}
  town: {name: the town}
things:
  horn: {name: horn, in: player, actions: [{verb: blow, text: It is loud., then: {set: blown}}]}
events:
  ambush: {when: [{flag: blown}, {at: ford}], interrupt: true, then: {set: blocked}}
"""


def test_a_journey_that_is_interrupted_says_where_it_was_bound(play):
    game = play(ROAD)
    game.type("east", "east", "go to the farm", "blow the horn")
    assert "This is on the way to the town." in game.type("go to the town")
    assert where(game.world, PLAYER) == "ford"
    game.type("carry on")
    assert where(game.world, PLAYER) == "town"
