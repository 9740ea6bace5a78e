"""Lines that a new player types in an inn, played through the rules."""

import pytest

from tests.support.reader import Reader

INN = """
title: Inn
zones:
  yard:
    outdoors: true
    scenery: {"cobbles, hatches": Green in the joints.}
    exits: {north: taproom, east: lane}
  lane:
    outdoors: true
    scenery: {"cobbles, hatches": Green in the joints.}
  taproom: {}
people:
  ann: {name: Ann, in: taproom, pronouns: she}
things:
  heap: {name: sacks, number: many, in: yard, is: scenery}
  cup: {name: tin cup, in: yard}
  board: {name: notice board, aliases: [notices], in: yard, is: fixed, text: No dogs.}
  log: {name: gate log, in: yard, text: High water at six.}
  creel: {name: creel, in: yard, is: container, open: false}
  first-dab: {name: dab, in: creel}
  second-dab: {name: dab, in: creel}
  key: {name: strongroom key, in: player}
  first-eel: {name: eel, in: player}
  second-eel: {name: eel, in: player}
"""


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("One eel pie please, Brannoc", "buy pie 1"),
        ("Brannoc, two pies please", "buy pie 2"),
        ("Two pies, Brannoc", "buy pie 2"),
        ("I'll have two pies, thanks", "buy pie 2"),
        ("a pie is no use to me, Brannoc", "talk/say brannoc pie"),
        ("a pie, please", "buy pie"),
        ("One eel pie please, Dorcas", "buy pie 1"),
        ("two herrings please, Brannoc", "talk/say brannoc"),
        ("a pie, Brannoc?", "talk/ask brannoc pie"),
        ("Here Odile, I brought you a lamp", "give odile lamp"),
        ("Here, Odile, a knife for you", "give odile knife"),
        ("Here Odile, I made you some broth", "talk/say odile"),
        ("Here Odile, I found the key", "talk/say odile key"),
        ("give him a good push", "attempt/push brannoc"),
        ("give the chest a good hard shove", "attempt/shove chest"),
        ("give Odile a little pat", "attempt/pat odile"),
        ("find Odile", "attempt/approach odile"),
        ("look for the abbess", "attempt/approach odile"),
        ("look for a rope", "search"),
    ],
)
def test_a_line_with_people_by(reader: Reader, line: str, steps: str) -> None:
    assert reader.steps(line) == steps


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("Nobody in this town would leave you to drown", "talk/say odile"),
        ("I am not going to leave you to your fate", "talk/say odile"),
        ("good to see you", "talk/say odile"),
        ("Well, it is late and I will leave you to it", "talk/bye odile"),
        ("Lift the chest, Odile.", "talk/say odile chest"),
        ("Count the seats, Harker.", "talk/say odile"),
        ("Then help me", "talk/say odile"),
        ("examine me", "examine you"),
        ("Tell me, have you been faking the logs?", "talk/ask odile"),
        ("I know you, you have been faking the logs", "talk/say odile"),
        ("That's a lie!", "talk/say odile"),
        ("tell her I am the inspector (I'm not)", "deceive odile"),
        ("All right, I'll go and look for Wick", "talk/say odile wick"),
        ("I'll go and see Wick", "go wick"),
    ],
)
def test_a_line_in_a_conversation(line: str, steps: str) -> None:
    assert Reader(talking_to="odile").steps(line) == steps


def test_right_before_a_subject_is_no_direction(reader: Reader) -> None:
    assert reader.steps("Right, I'll take the ledger") == "take ledger"


@pytest.mark.parametrize("line", ["sneak inside", "creep in"])
def test_sneaking_in_takes_the_way_in(play, line):
    game = play(INN)
    game.type(line)
    assert "taproom" in game.last.place.lower()


def test_going_in_is_not_going_to_the_cobbles(play):
    game = play(INN)
    game.type("go east")
    assert "cobbles" not in game.type("go inside")


def test_someone_who_is_there_on_arrival_is_not_searched_for(play):
    game = play(INN)
    game.type("go north and find Ann")
    assert [step.verb for step in game.last.steps] == ["go", "attempt"]


@pytest.mark.parametrize("line", ["see what Ann wrote in her log", "what has she written in the log?"])
def test_to_see_what_was_written_is_to_read(play, line):
    assert "High water at six." in play(INN).type(line)


def test_a_thing_with_a_plural_name_too_is_them(play):
    game = play(INN)
    game.type("look at the board")
    assert "No dogs." in game.type("read them")


def test_a_key_is_not_what_it_is_named_for(play):
    assert "no strongroom here" in play(INN).type("unlock the strongroom")


def test_pulling_out_what_is_not_carried_pulls_or_takes_it(play):
    game = play(INN)
    game.type("pull out the sacks", "pull out the cup")
    assert "tin cup" in game.type("inventory")
    assert "turn on" not in game.type("pull out the sacks")


def test_like_things_are_counted_in_the_inventory(play):
    assert "two eels" in play(INN).type("inventory")


def test_like_things_are_counted_in_a_container(play):
    game = play(INN)
    assert "two dabs" in game.type("open the creel")
    assert "two dabs" in game.type("examine the creel")


def test_an_undertaking_that_names_the_missing_person_takes_the_job(play):
    game = play("ninefoot")
    game.type("go down", "go west", "talk to the woman", "All right, I'll go and look for Jennet")
    assert "Taken from Dorcas Pell" in game.type("/jobs")
