"""Lines as new players type them: several remarks at once, follow-ups, promises and loose names."""

import pytest

INN = """
title: Hearing Out
player: {coins: 30}
zones:
  yard:
    name: the yard
    description: A bench stands by the wall. A ramp goes north to the loft.
    exits: {north: loft, south: lane, east: shed}
    scenery: {"bench, ramp, cat": Weathered., drawer: Stiff.}
    actions: [{verb: sit, text: It creaks under you.}]
  loft: {name: the loft, description: Hay.}
  shed: {name: the shed, description: Tools.}
  lane: {name: the lane, description: Mud., exits: {south: ford}}
  ford: {name: the ford, description: Water.}
topics:
  fire: {name: the fire}
things:
  whale: {name: plush whale, in: yard, hidden: {behind: drawer}}
  corn: {name: corn tally, in: yard, text: Nine sacks., actions: {verb: take, refuse: It is nailed up.}}
  wool: {name: wool tally, in: yard, text: Four bales.}
  raft: {name: raft, in: shed, is: fixed, actions: {verb: get, text: You climb aboard.}}
  lint: {name: bandage, in: player, consume: {heal: 1, applied: true}}
  shirt: {name: clean shirt, in: player}
  coat: {name: silver coat, in: tom, price: 20}
  bun: {name: currant bun, in: tom, price: 4, stock: 12, consume: {}}
people:
  ines:
    name: Ines
    role: the ostler
    pronouns: she
    in: yard
    topics:
      - about: fire
        say: It took the stable.
        more: [A lamp fell over., The grey mare got out by herself.]
      - {about: tom, say: He cheats at cards.}
      - {words: [ledger], price: 6, say: It is under the hay.}
      - {words: [hat], say: It was my mother's.}
      - {words: [oath], needs: persuade, refuse: I swore., say: It was the groom.}
  tom:
    name: Tom
    role: the pedlar
    pronouns: he
    merchant: true
    in: yard
    topics: [{words: [ferry], say: It sails at six.}]
  wyn: {name: Wyn, pronouns: she, routine: [{at: "0:00", in: loft}]}
bounties:
  linen:
    name: Linen
    giver: ines
    kind: retrieve
    target: shirt
    reward: 7
    within: 2 days
    briefing: Bring me a shirt.
"""


@pytest.fixture
def game(play):
    return play(INN)


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["Ines, I'm sorry for your loss. Why the hat?"], "my mother's"),
        (["ask Ines about the fire", "what happened to the mare?"], "got out by herself"),
        (["ask Ines about the fire", "why?"], "A lamp fell over"),
        (["Ines, does Tom like your hat?"], "my mother's"),
        (["talk to Ines", "when is the ferry?"], "sails at six"),
        (["talk to Ines", "how much does it pay?"], "7"),
        (["talk to Ines", "how long do I have?"], "2 days"),
        (["ask Ines about her oath", "Please, a life may hang on it."], "Persuade Ines"),
        (["Tom, would you take 15 for the coat?"], "Haggle with Tom"),
        (["buy as many buns as I can"], "seven currant buns"),
        (["Tom, when do you close?"], "I'm open"),
        (["sit on the bench"], "It creaks"),
        (["take the corn tally"], "It is nailed up"),
        (["wait until 6pm on Wednesday", "what time is it?"], "18:00"),
        (["go to the loft", "talk to Wyn", "south", "where can I find Wyn?"], "in the loft"),
        (["go to the shed", "go to Ines"], "You go to the yard"),
        (["talk to Tom", "I'd like one of those buns, please"], "You buy"),
        (["take the shirt and read the corn tally"], "Nine sacks"),
        (["wait another half hour"], "30 minutes"),
        (["wait until Tom goes home at eleven", "what time is it?"], "11:00"),
        (["talk to Tom", "I'll have a currant bun please"], "You buy"),
        (["carry the shirt to the shed"], "You go to the shed"),
        (["ask Ines about the fire", "was the fire insured?"], "tell you"),
        (["get the wool tally"], "You take the wool tally"),
        (["east", "get the raft"], "You climb aboard"),
        (["buy a bun", "talk to Ines", "Have this bun."], "You give"),
        (["talk to Ines", "give Ines the shirt and read the corn tally"], "Nine sacks"),
        (["ask Ines about the ledger", "ask Ines about Tom", "give Ines sixpence"], "under the hay"),
        (["wait until ten past eleven", "what time is it?"], "11:10"),
        (["use the bandage"], "You apply the bandage"),
        (["pet the cat"], "the cat"),
        (["take the ramp"], "You go to the loft"),
        (["open the drawer"], "plush whale"),
        (["read the tallies"], "Four bales"),
        (["read the corn tally", "and the other one"], "Four bales"),
        (["go to the loft", "talk to Wyn", "south", "go and see Wyn"], "You go to the loft"),
        (["go to the loft", "talk to Wyn", "south", "Wyn, are you there?"], "Wyn is not here"),
    ],
)
def test_a_line_is_taken_as_it_was_meant(game, lines, reply):
    game.type(*lines[:-1])
    assert reply in game.type(lines[-1])


@pytest.mark.parametrize(
    "line",
    [
        "Alright Ines, I'll bring it.",
        "I'll find one, I promise",
        "Very good.",
        "It's a deal. Why the hat?",
        "I will. Why the hat?",
        "I'll bring him in, Ines.",
        "Right away, sir.",
        "yes. Why the hat?",
    ],
)
def test_any_plain_assent_takes_the_job(game, line):
    game.type("talk to Ines")
    assert "Job accepted" in game.type(line)


@pytest.mark.parametrize("line", ["I'll think about it", "I'll do it if you pay double", "No, I'll go."])
def test_a_hedge_does_not(game, line):
    game.type("talk to Ines")
    assert "Job accepted" not in game.type(line)


@pytest.mark.parametrize(
    ("line", "mistake"),
    [
        ("Keep your wool tally.", "You take"),
        ("You locked my aunt in the drawer!", "no lock"),
        ("tell Tom that Ines is going to leave", "orders"),
        ("why don't we just go south?", "You go"),
        ("do you regret it?", "Threaten"),
        ("I got a wool tally from her on Monday", "You take"),
        ("Did you smell anything?", "Bad blood"),
        ("Go south, Tom, it is late", "You go"),
        ("Sorry, I didn't mean to frighten you", "Threaten"),
        ("They'll hang you if you don't speak up.", "Threaten"),
        ("Tom, have you seen the cat lie down?", "Deceive"),
    ],
)
def test_talk_is_not_taken_for_a_deed(game, line, mistake):
    game.type("talk to Tom")
    assert mistake not in game.type(line)


def test_a_job_that_is_done_without_saying_yes_is_paid(game):
    game.type("talk to Ines")
    assert "Job done" in game.type("Here's your shirt, Ines")


def test_taking_a_bench_is_not_taking_the_ramp_that_shares_its_description(game):
    assert "You go" not in game.type("take the bench")


def test_a_new_question_is_not_met_with_the_old_answer(game):
    game.type("ask Ines about Tom")
    assert "cards" not in game.type("does Tom have a brother?")


@pytest.mark.parametrize("who", ["the woman in the straw hat", "the woman with the hat"])
def test_a_stranger_may_be_described_in_other_small_words(play, who):
    game = play(INN.replace("role: the ostler", "stranger: woman in a straw hat"))
    assert "my mother's" not in game.type(f"talk to {who}")
