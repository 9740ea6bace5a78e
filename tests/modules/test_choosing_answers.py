"""Of all that an author wrote for someone, the player gets the line that answers what was said."""

import pytest

from tellwright.modules.talk import transcript

MUSEUM = """
title: The Museum
player: {in: hall}
zones:
  hall: {name: the hall, description: Glass cases stand about.}
topics:
  theft: {name: the theft}
  whistle: {name: the whistle}
  surgeon: {name: the surgeon}
  wages: {name: the wages}
things:
  bill: {name: doctor's bill, in: player, text: Nine hundred is owing.}
  rag: {name: blue rag, in: player}
  glove: {name: kid glove}
facts:
  fee: {text: The surgeon wants nine hundred., about: surgeon, evidence: bill}
people:
  celia:
    name: Celia
    pronouns: she
    in: hall
    greeting: Welcome to the family.
    unknown: That is outside our programme.
    usual_bribe: 1
    topics:
      - about: whistle
        say: It is the jewel of our collection.
        more: [Half the village lives on it., It was cast in Sheffield.]
      - {about: theft, words: [suspect], say: The case was unlocked., more: Only the guards have keys.}
      - {words: [alibi], say: I was on the telephone.}
      - {words: [museum, tickets], say: We open at nine.}
      - {words: [carpet], say: The museum carpet is new., more: Nobody on my staff wears navy.}
      - {about: wages, say: The museum pays on Fridays., more: The boiler burns coke all winter.}
      - {about: surgeon, say: He is the best in the county.}
      - {words: [cellar, stairs], needs: persuade, refuse: The cellar is closed., say: Mind the third step.}
      - {words: [safe], shown: glove, refuse: Not without proof., say: It is behind the map.}
      - {words: [loft], needs: persuade, price: 1, say: Bats have the loft.}
      - {words: [insurance], needs: persuade, lie: We are fully covered., say: The policy lapsed in June.}
      - {words: [well], shown: rag, lie: I never go near it., say: I rinsed one strip there.}
"""


@pytest.fixture
def game(play):
    sitting = play(MUSEUM)
    sitting.type("talk to Celia")
    return sitting


@pytest.mark.parametrize("question", ["who do you think took it?", "Who would do a thing like that?"])
def test_a_new_question_leaves_the_last_topic_for_one_that_fits(game, question):
    game.type("ask about the whistle")
    assert "The case was unlocked." in game.type(question)


def test_a_question_that_nothing_fits_is_not_given_the_next_line(game):
    game.type("ask about the whistle")
    shown = game.type("Does it need polishing?")
    assert "That is outside our programme." in shown
    assert "Half the village" not in shown
    assert "Half the village lives on it." in game.type("go on")


@pytest.mark.parametrize("question", ["why?", "go on", "how can you be so sure?", "you polish it? why?"])
def test_a_bare_follow_up_takes_the_next_line(game, question):
    game.type("ask about the whistle")
    assert "Half the village lives on it." in game.type(question)


def test_a_question_can_ask_for_a_word_without_saying_it(game):
    assert "I was on the telephone." in game.type("Where were you last night?")


def test_rare_words_in_a_line_beat_a_common_listed_word(game):
    shown = game.type("Who in the museum wears navy?")
    assert "Nobody on my staff wears navy." in shown
    assert "We open at nine." not in shown


def test_a_subject_beats_one_loose_word(game):
    assert "the jewel of our collection" in game.type("Does the museum own the whistle?")


def test_an_answer_in_more_is_found_and_leaves_its_topic_fresh(game):
    shown = game.type("What does the boiler burn?")
    assert "The boiler burns coke all winter." in shown
    assert "pays on Fridays" not in shown
    assert "The museum pays on Fridays." in game.type("ask about the wages")


def test_a_line_that_came_with_the_first_answer_is_not_given_again(game):
    assert "cast in Sheffield" in game.type("Was the whistle cast here?")
    assert "cast in Sheffield" not in game.type("go on", "go on")


def test_the_words_of_a_guarded_answer_do_not_find_it(game):
    assert "That is outside our programme." in game.type("Has the policy lapsed?")


@pytest.mark.parametrize(
    "plea",
    [
        "Come on, I did you a favour.",
        "I won't tell anyone, I promise. Please, what is in the cellar?",
        "I am very careful on stairs.",
    ],
)
def test_pressing_after_a_refusal_is_a_try_at_persuading(play, plea):
    outcomes = set()
    for seed in range(1, 5):
        game = play(MUSEUM, seed=seed)
        game.type("ask Celia about the cellar")
        shown = game.type(plea)
        assert "Persuade Celia" in shown
        assert ("Mind the third step." in shown) == ("success" in shown)
        outcomes.add("success" in shown)
        assert "Persuade Celia" not in game.type(plea)
    assert True in outcomes


def test_arguing_with_a_price_is_a_try_at_persuading(game):
    game.type("ask about the loft")
    assert "Persuade Celia" in game.type("Surely that is not worth money.")


@pytest.mark.parametrize(
    ("subject", "line"),
    [
        ("safe", "Please, I must see the safe."),
        ("cellar", "How deep is the cellar?"),
        ("cellar", "Please, who do you suspect?"),
        ("loft", "Yes please"),
    ],
)
def test_there_is_no_roll_where_persuasion_is_no_use_or_was_not_meant(game, subject, line):
    game.type(f"ask about the {subject}")
    assert "Persuade Celia" not in game.type(line)


@pytest.mark.parametrize("subject", ["insurance", "wages"])
def test_a_lie_and_the_truth_are_pressed_alike(game, subject):
    game.type(f"ask about the {subject}")
    assert "Persuade Celia" not in game.type(f"I doubt that about the {subject}.")
    game.type(f"ask about the {subject}")
    assert "Persuade Celia" in game.type("I won't breathe a word, trust me.")


def test_coaxing_can_break_a_lie(play):
    lines = ("ask Celia about the insurance", "Admit it, this stays between us.")
    assert any("The policy lapsed" in play(MUSEUM, seed=seed).type(*lines) for seed in range(1, 5))


def test_naming_a_proof_that_is_in_view_shows_it(game):
    assert "I rinsed one strip there." in game.type("Then how did your rag end up there?")


def test_naming_a_proof_that_is_elsewhere_does_not(game):
    assert "Not without proof." in game.type("I know about the kid glove. Where is the safe?")


@pytest.mark.parametrize("line", ["Hi Celia, how's business?", "Good morning! Lovely weather today."])
def test_opening_small_talk_gets_the_written_greeting(play, line):
    assert "Welcome to the family." in play(MUSEUM).type(line)


def test_a_greeting_with_a_question_in_it_gets_the_answer(play):
    assert "I was on the telephone." in play(MUSEUM).type("Hi Celia, where were you last night?")


def test_small_talk_after_meeting_is_answered(game):
    game.type("Hi Celia, how's business?")
    assert transcript(game.world, "celia")[-1].why == "stock answer: how"


def test_showing_evidence_raises_what_it_is_known_to_prove(play):
    assert "best in the county" in play(MUSEUM).type("read the bill", "show Celia the bill")
    assert "best in the county" not in play(MUSEUM).type("show Celia the bill")
