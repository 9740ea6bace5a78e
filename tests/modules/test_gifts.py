import pytest

YARD = """
title: Yard
zones: {yard: {}}
things:
  pie: {in: player, consume: true}
  deed: {in: player}
  locket: {in: player}
people:
  ann: {name: Ann, in: yard, pronouns: she, topics: {about: deed, say: It looks legal.}}
  bob: {name: Bob, in: yard, pronouns: he, actions: {verb: give, with: locket, text: He weeps.}}
  cy: {name: Cy, in: yard, pronouns: he, stubborn: -20}
events:
  fed: {when: {has: {thing: pie, who: bob}}, then: {regard: {who: bob, liking: 20}}}
  served: {when: {has: {thing: deed, who: bob}}, then: {say: {who: bob, text: At last.}}}
"""


def carried(game):
    return {thing.name for thing in game.game.scene.carried}


@pytest.mark.parametrize(
    "asking",
    [
        "ask for the deed back",
        "can I have it back?",
        "can I have my deed back?",
        "give me back the deed",
        "I need that back",
        "ask for it back",
        "take it back",
    ],
)
def test_an_unexpected_gift_is_answered_and_can_be_asked_back(play, asking):
    game = play(YARD)
    assert "You can ask Ann for the deed back." in game.type("give the deed to Ann")
    assert any(spoken.speaker for spoken in game.last.narration)
    game.type(asking)
    assert "deed" in carried(game)


def test_a_question_about_a_gift_leaves_it_where_it_is(play):
    game = play(YARD)
    assert "It looks legal." in game.type("give the deed to Ann", "ask Ann about the deed")
    assert "deed" not in carried(game)


@pytest.mark.parametrize(("thing", "answer"), [("locket", "He weeps."), ("deed", "At last.")])
def test_the_authors_answer_to_a_gift_is_the_only_one(play, thing, answer):
    assert play(YARD).type(f"give the {thing} to Bob").endswith(answer)


@pytest.mark.parametrize("giving", ["give the pie to Bob", "bribe Cy with the pie"])
def test_food_that_has_pleased_someone_is_not_to_be_had_again(play, giving):
    game = play(YARD)
    game.type(giving, "take the pie", "ask for the pie back")
    assert "pie" not in carried(game)


def test_food_that_went_to_the_wrong_person_is_not_lost(play):
    game = play(YARD)
    game.type("give the pie to Ann", "ask her for the pie")
    assert "pie" in carried(game)
