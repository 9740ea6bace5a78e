import pytest

from tests.support.saltby import YAML

NOTICE = "Hester Crake will pay 12 pence for a day's raking. Bring your own rake and boots."
CHAT = ["Joss Marl has sold his horse.", "Then who pulls the cart?", "Joss Marl."]


def announced(play, author, announcement, *lines):
    author.next["channel"].append({"lines": [{"text": line} for line in lines]})
    event = (
        f"events: {{word: {{when: {{at: mill}}, then: {{announce: {{{announcement}, reword: true}}}}}}}}\n"
    )
    games = [play(YAML + event, models=author.server.models()), play(YAML + event)]
    for game in games:
        game.type("go to the mill")
        assert game.game.jobs.wait("wording", 30)
    return games


def test_a_notice_is_read_in_its_writers_words_and_the_state_is_the_same(play, author):
    better = "Wanted for raking, one day, 12 pence. Own rake, own boots. See Hester Crake."
    worded, plain = announced(play, author, f'on: board, text: "{NOTICE}"', better)
    assert better in worded.type("go to the square", "read the board")
    assert NOTICE in plain.type("go to the square", "read the board")
    assert worded.last.hash == plain.last.hash
    assert "60 to 180 characters" in author.sent("channel")[0]


@pytest.mark.parametrize(
    "wrong",
    [
        "Wanted for raking, one day, 20 pence. Own rake, own boots. See Hester Crake.",
        "Wanted for raking, one day, 12 pence. Own rake, own boots. Ask at the bakery.",
        "Wanted by Hester Crake and Lucan Thorne, 12 pence. Own rake, own boots.",
        "Hester Crake, 12 pence.",
    ],
)
def test_a_wording_that_says_something_else_is_not_used(play, author, wrong):
    worded, _ = announced(play, author, f'on: board, text: "{NOTICE}"', wrong)
    assert NOTICE in worded.type("go to the square", "read the board")


def test_a_chat_is_replaced_line_for_line(play, author):
    better = ["Joss Marl's gone and sold that horse.", "And who's to pull the cart?", "Joss Marl is."]
    worded, _ = announced(play, author, f"on: chat, in: inn, text: {CHAT}", *better)
    assert "\n".join(better) in worded.type("go to the square", "go to the Brine Tub", "wait 10 minutes")


@pytest.mark.parametrize(
    "wrong", ["(shrugs) Joss Marl.", "Joss Marl. Here, take this.", "Joss Marl is dead."]
)
def test_a_reworded_chat_is_held_to_the_guards_rules_for_speech(play, author, wrong):
    worded, _ = announced(play, author, f"on: chat, in: inn, text: {CHAT}", *CHAT[:2], wrong)
    shown = worded.type("go to the square", "go to the Brine Tub", "wait 10 minutes")
    assert "\n".join(CHAT) in shown and wrong not in shown
