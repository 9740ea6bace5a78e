"""Loose questions, follow-ups, and what a local can point a stranger to."""

from collections.abc import Callable

import pytest

from tellwright.core import PLAYER
from tellwright.modules.senses import learn
from tellwright.modules.talk import calling, talk, transcript
from tests.support.playing import Sitting

TOWN = """
title: Asking Around
premise: A place for loose questions.
calendar: {time: "10:00"}
player: {coins: 20}
zones:
  gate:
    name: the gate
    description: An arch.
    exits: {north: square}
    scenery: {"roofs, town": Slates., banner: It says Harvest Fair.}
  square:
    name: the square
    description: A fountain plays.
    exits: {east: hostel, west: hall, down: {to: vault, door: grille}}
  hostel: {name: the Blue Door, description: Warm., scenery: {bed: Lumpy.}}
  hall: {name: the hall, description: Benches.}
  vault: {name: the vault, description: Cold., scenery: {anvil: Rusty.}}
topics:
  fair: {name: the Harvest Fair}
  fire: {name: the fire}
  plot: {name: the plot}
things:
  grille: {name: iron grille, lock: {}}
  bun: {name: currant bun, in: baker, price: 1, stock: 6, consume: {}}
  lantern: {name: tin lantern, in: baker, price: 4, lit: false}
  sword: {name: old sword, in: hall, weapon: 2}
people:
  ines:
    name: Ines
    stranger: woman with a broom
    role: keeper of the gate
    pronouns: she
    in: gate
    topics:
      - {about: mayor, say: He has not slept since the granary burned. Nobody has seen him smile either.}
      - {about: fair, say: It falls on Friday.}
      - {words: [cart], say: I carried the barrels in myself.}
      - {about: plot, secret: true, needs: trust, say: The poison is in the barrels.}
  baker:
    name: Tomas Reed
    role: the baker
    pronouns: he
    merchant: true
    routine: [{at: "6:00", in: square}]
    topics:
      - {about: fire, say: It began in the loft.}
      - {about: plot, secret: true, needs: trust, say: I bought the poison.}
  mayor: {name: Anselm Roe, role: the mayor, pronouns: he, routine: [{at: "6:00", in: hall}]}
  maid: {name: Wyn, role: the mayor's maid, pronouns: she, routine: [{at: "6:00", in: square}]}
"""


@pytest.fixture
def game(play: Callable[..., Sitting]) -> Sitting:
    game = play(TOWN)
    game.type("talk to the woman")
    return game


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where can I find a bed for the night?", "the Blue Door"),
        ("can I get something to eat?", "currant buns"),
        ("I'm hungry", "Tomas Reed"),
        ("where can I get a lamp?", "tin lantern"),
        ("who is in charge?", "Anselm Roe, the mayor"),
        ("is there a baker in town?", "Tomas Reed"),
        ("where is the fountain?", "the square"),
        ("what's the banner for?", "Friday"),
        ("Tomas says I should ask what you were carrying", "barrels"),
        ("is there anything to eat?", "currant buns"),
        ("whose are those roofs?", "Slates"),
        ("hello, are you Ines?", "keeper of the gate"),
        ("tell me about this place", "the square"),
    ],
)
def test_a_local_answers_a_loose_question(game: Sitting, question: str, answer: str) -> None:
    assert answer in game.type(question)


@pytest.mark.parametrize(
    ("question", "hidden"),
    [
        ("where can I find an anvil?", "vault"),
        ("where can I get a weapon?", "hall"),
        ("who has the poison?", "poison"),
    ],
)
def test_loose_things_locked_rooms_and_secrets_are_not_given_away(
    game: Sitting, question: str, hidden: str
) -> None:
    assert hidden not in game.type(question)


def test_someone_who_does_not_know_says_who_would(game: Sitting) -> None:
    game.type("ask her about the Harvest Fair")
    game.arrange(lambda world: learn(world, PLAYER, "fire"))
    assert "Tomas Reed" in game.type("ask her about the fire")
    assert transcript(game.world, "ines")[-1].stance == "unknown"


def test_nobody_is_pointed_to_for_a_secret(game: Sitting) -> None:
    game.arrange(lambda world: learn(world, PLAYER, "plot"))
    assert "Tomas" not in game.type("ask her about the plot")


def test_an_opinion_is_their_topic_even_when_it_has_been_heard(game: Sitting) -> None:
    game.type("ask her about Anselm Roe")
    assert "granary" in game.type("do you trust him?")


def test_a_follow_up_is_not_met_with_the_same_answer(game: Sitting) -> None:
    game.type("ask her about Anselm Roe")
    assert "granary" not in game.type("why would he do that?")


def test_a_pronoun_goes_back_to_a_person_past_a_later_subject(game: Sitting) -> None:
    game.type("ask her about Anselm Roe", "ask her about the Harvest Fair")
    assert "in the hall" in game.type("where is he?")


def test_asked_for_advice_they_bring_up_something_new(game: Sitting) -> None:
    game.type("who is in charge?")
    assert "granary" in game.type("what should I do?")


def test_only_the_first_line_of_a_conversation_says_who_is_spoken_to(play: Callable[..., Sitting]) -> None:
    game = play(TOWN)
    assert "You speak to" in game.type("hello")
    assert "You speak to" not in game.type("how are you?")


def test_a_name_comes_before_a_long_answer(play: Callable[..., Sitting]) -> None:
    answer = play(TOWN).type("ask the woman about Anselm Roe").splitlines()[-1]
    assert answer.index("Ines") < answer.index("granary")


def test_a_role_serves_as_a_name_once_the_name_is_known(play: Callable[..., Sitting]) -> None:
    game = play(TOWN)
    assert "woman with a broom" not in game.type("look at the keeper")
    game.type("talk to the woman")
    assert "Ines" in game.type("look at the keeper")


@pytest.mark.parametrize(
    ("role", "name"),
    [
        ("landlady of the inn", "landlady"),
        ("the mayor's maid", "maid"),
        ("one of the bailiff's men", ""),
        ("", ""),
    ],
)
def test_the_part_of_a_role_that_names(role: str, name: str) -> None:
    assert calling(role) == name


@pytest.mark.parametrize(
    ("remark", "frame"),
    [
        ("you're lying", "disbelief"),
        ("I don't believe you", "disbelief"),
        ("are you sure?", "certain"),
        ("did you do it?", "denial"),
        ("can you walk my dog?", "will-not-ask"),
        ("are you afraid?", "how"),
    ],
)
def test_a_stock_remark_gets_its_own_kind_of_answer(game: Sitting, remark: str, frame: str) -> None:
    game.type(remark)
    assert any(line in transcript(game.world, "ines")[-1].said for line in talk.data["frames"][frame])


def test_a_subject_that_is_offered_after_a_shrug_can_be_taken_up(game: Sitting) -> None:
    game.arrange(lambda world: learn(world, PLAYER, "fair"))
    assert "Harvest Fair" in game.type("what do camels weigh?")
    assert "Friday" in game.type("go on")
