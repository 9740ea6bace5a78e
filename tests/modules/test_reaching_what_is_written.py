"""What an author wrote is reached by the words that a player uses for it."""

import pytest

TRAIN = """
title: The Sleeper
player: {in: corridor}
zones:
  corridor:
    name: the corridor
    description: A tombola stands by a hedge.
    scenery: {tombola: It is red., "hedge, hole": Hawthorn.}
    actions: [{verb: [play, spin], text: You spin the tombola and win.}]
things:
  jacket: {name: jacket, in: corridor, actions: [{verb: wear, refuse: Not before the police come.}]}
  kettle:
    name: kettle
    in: player
    actions: [{verb: pour, with: kettle, text: The ice slides off., then: {set: thawed}}]
  cage: {name: cage, in: corridor, is: fixed, actions: [{verb: enter, text: Down you go.}]}
people:
  marta:
    name: Marta
    pronouns: she
    in: corridor
    topics:
      - {words: [key], needs: persuade, refuse: Not with the police coming., say: Take it.}
      - {words: [come, follow], say: And leave the soup?}
bounties:
  ice: {name: The ice, giver: marta, briefing: Shift that ice., objective: Melt it and tell Marta.,
        done: {flag: thawed}, conclusion: Well melted., reward: 2}
"""


def test_an_action_for_wearing_answers_putting_on(play):
    assert "Not before the police come." in play(TRAIN).type("put on the jacket")


def test_a_thing_that_needs_only_itself_is_not_used_on_itself(play):
    shown = play(TRAIN).type("pour the kettle")
    assert "You use the kettle.\nThe ice slides off." in shown


def test_two_names_for_one_piece_of_scenery_are_one_object(play):
    assert "with the hedge" not in play(TRAIN).type("stuff the hole in the hedge")


def test_using_scenery_finds_the_zones_action_that_names_it(play):
    game = play(TRAIN)
    assert "and win" in game.type("use the tombola")
    assert "and win" not in game.type("use the hedge")


def test_a_job_is_not_brought_up_on_top_of_a_refusal(play):
    game = play(TRAIN)
    shown = game.type("ask Marta about the key")
    assert "Not with the police coming." in shown
    assert "Shift that ice." not in shown
    assert "Shift that ice." in game.type("thank Marta")


def test_nobody_asks_for_what_has_already_been_done(play):
    shown = play(TRAIN).type("pour the kettle", "talk to Marta")
    assert "Well melted." in shown
    assert "Shift that ice." not in shown


def test_the_place_where_someone_is_sought_can_be_named_on_the_way(play):
    game = play("""
title: The Lane
player: {in: yard, knows_of: [nan]}
zones:
  yard: {name: the yard, description: Cobbles., exits: {north: lane}}
  lane: {name: the lane, description: Ruts., exits: {north: ford}}
  ford: {name: the ford, description: Stones., exits: {north: mill}}
  mill: {name: the mill, description: Flour.}
people:
  nan: {name: Nan, routine: [{at: "0:00", in: mill}]}
""")
    assert "on the way to the mill" in game.type("go to Nan")
    assert "go to the mill" in game.last.suggestions
    assert "You go to the ford" in game.type("go to the mill")


@pytest.mark.parametrize("way", ["get in", "go into", "climb into", "step inside"])
def test_any_way_of_going_in_is_entering(play, way):
    assert "Down you go." in play(TRAIN).type(f"{way} the cage")


def test_going_near_is_not_entering(play):
    assert "Down you go." not in play(TRAIN).type("go to the cage", "climb the cage")


def test_you_can_is_said_to_whoever_is_listening(play):
    game = play(TRAIN)
    game.type("ask Marta about the key")
    assert "yourself" not in game.type("You can tell me, I won't say a word")
    assert [step.verb for step in game.last.steps] in (["talk"], ["persuade"])


@pytest.mark.parametrize("line", ["Marta, come with me", "Marta, follow me"])
def test_someone_who_stays_gives_their_own_reason(play, line):
    assert "And leave the soup?" in play(TRAIN).type(line)


def test_a_giver_does_not_call_herself_by_name(play):
    game = play(TRAIN)
    game.type("talk to Marta", "yes")
    assert "Melt it and tell me." in game.type("what should I do?")


def test_the_cost_of_a_persuasion_is_told_even_when_a_topic_answers(play):
    games = (play(TRAIN, seed=seed).type("ask Marta about the key", "persuade her") for seed in range(20))
    shown = next(shown for shown in games if "at a cost" in shown)
    assert "You will owe Marta a favour" in shown
    assert "Take it." in shown
