"""Lines that say a plain thing in a roundabout way."""

import pytest

from tellwright.core import PLAYER
from tellwright.modules.bodies import Health
from tellwright.modules.space import holder, where
from tellwright.modules.stealth import is_hiding

YARD = """
title: Yard
zones:
  yard: {exits: {north: lane}}
  lane: {exits: {east: surgery}}
  surgery: {}
people:
  ann:
    name: Ann
    in: yard
    pronouns: she
    topics: [{words: [joiner], say: Ask Peire. He is at the surgery.}, {words: [tools], say: Ask Peire.}]
  peire: {name: Peire, role: the joiner, in: surgery, pronouns: he}
things:
  clock: {name: alarm clock, in: player}
  sword: {name: sword, in: player, wear: {slot: hand}}
  oil: {name: flask of oil, in: player}
  lamp: {name: lamp, in: yard, actions: [{verb: fill, with: oil, text: The wick drinks it up.}]}
  rag: {name: rag, in: player}
  felt: {name: felt, in: yard}
  twine: {name: twine, in: yard}
  dressing: {name: dressing, consume: {heal: 2, applied: true}}
  overshoes: {name: overshoes, wear: {slot: feet}}
recipes:
  dressings: {makes: dressing, from: {rag: 1}}
  shoes: {makes: overshoes, from: {felt: 1, twine: 1}}
"""


@pytest.fixture
def game(play):
    return play(YARD)


@pytest.mark.parametrize(
    "line",
    [
        "throw the clock as a distraction",
        "toss the clock for a diversion",
        "distract her by throwing the clock",
    ],
)
def test_a_thing_is_thrown_as_a_decoy_from_hiding(game, line):
    game.type("north", "sneak south")
    assert "You throw the alarm clock" in game.type(line)
    assert is_hiding(game.world, PLAYER)


def test_two_directions_are_one_journey(game):
    assert "You are unseen." in game.type("tiptoe out and over to the lane")
    assert where(game.world, PLAYER) == "lane"


@pytest.mark.parametrize(
    "lines",
    [
        ["make a dressing and bandage myself"],
        ["make a dressing and bandage my arm"],
        ["make a dressing", "bandage my arm"],
    ],
)
def test_a_wound_is_tended_with_the_dressing_in_hand(game, lines):
    game.arrange(lambda world: world.update(PLAYER, Health, now=1))
    assert "You apply the dressing." in game.type(*lines)
    assert game.world.of(PLAYER, Health).now >= 3


def test_a_dressing_is_not_wasted_on_the_unhurt(game):
    assert "You apply" not in game.type("make a dressing and bandage myself")


@pytest.mark.parametrize("line", ["go find Peire", "go find Peire the joiner", "go and call on Peire"])
def test_someone_only_heard_of_is_sought_where_one_was_sent(game, line):
    game.type("ask Ann about the joiner", line, "carry on")
    assert where(game.world, PLAYER) == "surgery"


def test_a_name_alone_does_not_give_away_where_someone_is(game):
    assert "You do not know where to find Peire" in game.type("ask Ann about tools", "go find Peire")


def test_an_errand_goes_to_the_person_first(game):
    game.type("ask Ann about the joiner", "north", "go give Peire the clock")
    assert holder(game.world, "clock") == "peire"


@pytest.mark.parametrize("line", ["drop your weapon", "drop your sword"])
def test_a_foe_is_told_to_drop_their_weapon(game, line):
    game.type("attack Ann")
    assert "Ann:" in game.type(line).partition("\n")[0]
    assert holder(game.world, "sword") == PLAYER


def test_a_gift_is_asked_for_and_not_snatched(game):
    assert "Ann gives the alarm clock to you." in game.type("give Ann the clock", "can I have it back?")


def test_pouring_finds_what_was_written_for_filling(game):
    assert "The wick drinks it up." in game.type("pour the oil into the lamp")
    assert "The wick drinks it up." not in game.type("throw the oil at the lamp")


def test_them_is_what_was_made_and_not_what_went_into_it(game):
    game.type("take the felt and the twine and make some overshoes")
    assert "You put on the overshoes." in game.type("put them on")
