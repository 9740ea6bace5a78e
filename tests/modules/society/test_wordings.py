import pytest

from tellwright.modules.trade import coins
from tests.support.gossip import TO_THE_INN, TO_THE_YARD, gifted

TALKED_OF = ("take the scales", *TO_THE_YARD, "wait 1 day", "go to the square", "hello Pike")
WITH_LOOT = ("take the scales", *TO_THE_INN)


@pytest.mark.parametrize(
    ("before", "line", "shown"),
    [
        ((), "tell everyone Tam stole the scales", "about: “Tam Reed stole the copper scales"),
        ((), "ask Odile to spread the word that Tam stole the scales", "about: “Tam Reed stole"),
        ((), "badmouth Tam", "Tam Reed is not to be trusted"),
        ((), "start a rumour about Tam", "Tam Reed is not to be trusted"),
        (("read the letter",), "expose the abbot", "let it out: “The abbot took"),
        (("read the letter",), "make the letter public", "let it out: “The abbot took"),
        (("read the letter",), "tell everyone about the abbot", "let it out: “The abbot took"),
        (TALKED_OF, "it's not true", "You deny it"),
        (TALKED_OF, "tell everyone I didn't steal the scales", "You deny it"),
        (TALKED_OF, "put a stop to the rumours", "the story stops being told"),
        (WITH_LOOT, "plant the evidence on Tam", "You slip the copper scales to Tam Reed"),
        (WITH_LOOT, "make it look like Tam did it", "conclusion: “Tam Reed stole"),
        (WITH_LOOT, "blame Tam for the theft", "conclusion: “Tam Reed stole"),
        (TO_THE_INN, "blame Tam for the theft", "You accuse Tam Reed"),
        ((*TO_THE_YARD, "take the habit"), "disguise myself", "You put on the grey habit"),
        ((), "can you lend me 5 coins?", "pays you 5 coins"),
    ],
)
def test_it_can_be_put_in_plain_words(play, before, line, shown):
    game = gifted(play("gossip"))
    game.type(*before)
    assert shown in game.type(line)


@pytest.mark.parametrize(
    "line", ["tell everyone to run", "tell Odile everyone is leaving", "smear the candle", "it's not true"]
)
def test_other_words_start_no_rumour(play, line):
    game = play("gossip")
    start = game.world.now
    game.type(line)
    assert game.world.now - start < 10


def test_talk_against_the_player_is_a_thread_until_it_is_answered(play):
    game = gifted(play("gossip"))
    assert "Talk about you" in game.type(*TALKED_OF)
    assert {"deny the rumour", "bury the rumour"} <= set(game.last.suggestions)
    game.type("bury the rumour")
    assert "deny the rumour" not in game.last.suggestions
    assert "paid to have it buried" in game.type("/journal").partition("Done with")[2]


def test_a_secret_just_learned_is_worth_leaking(play):
    game = play("gossip")
    game.type("read the letter")
    assert "leak the secret about Abbot Grey" in game.last.suggestions


def test_a_price_that_was_named_need_not_be_repeated(play):
    game = play("gossip")
    game.type(*TO_THE_INN, "take the tankard", "pay Sly")
    assert coins(game.world, "player") == 50
