from tellwright.modules.factions import Fortunes
from tellwright.modules.talk import Replied
from tellwright.modules.trade import coins
from tellwright.scene import Proposal, Reply
from tests.support.gossip import TO_THE_GATE, altered, director

GOSSIP = ("facts:", "facts:\n  low: {text: The river is low., known_by: odile, about: quay}")


def promised(game, words, who="odile"):
    game.type("hello")
    game.arrange(Replied(who, Reply("", words, (), (Proposal("promise", text=words),))).run)
    return game


def test_a_promise_to_ask_around_is_kept_with_news(play):
    game = promised(play(altered(GOSSIP)), "I'll ask about the quay.")
    assert "The river is low" not in game.type("thank Odile")
    game.type("wait 25 hours")
    assert "talk to Odile Varn" in game.last.suggestions
    assert "The river is low." in game.type("thank Odile")
    assert "Odile Varn kept her word to you." in game.type("/journal").partition("Done with")[2]


def test_a_small_sum_is_paid_once(play):
    game = play("gossip")
    for _ in range(2):
        promised(game, "I'll give you 3 coins.").type("wait 25 hours", "hello Odile")
        assert coins(game.world, "player") == 63
    assert "did not keep her word" in game.type("/journal")


def test_no_promise_gives_away_a_purse_or_a_secret(play):
    game = play(altered(("known_by: abbot", "known_by: odile")))
    promised(game, "I'll give you 20 coins.").type("wait 25 hours", "hello Odile")
    shown = promised(game, "I'll tell you all about the abbot.").type("wait 25 hours", "hello Odile")
    assert coins(game.world, "player") == 60 and "tithe" not in shown


def test_a_good_word_raises_standing(play):
    game = play("gossip")
    game.type(*TO_THE_GATE)
    promised(game, "I'll put in a word for you.", "porter").type("wait 25 hours", "hello Col")
    assert game.world.of("abbey", Fortunes).standing == 5


def test_a_promise_of_silence_is_broken_by_reporting(play):
    game = promised(play("gossip"), "I won't tell a soul.")
    game.type("take the scales", "wait 25 hours", "hello Odile")
    assert "broke a promise to the player · talked" in director(game, "why odile")


def test_the_careless_forget_and_the_player_can_say_so(play):
    careless = ("name: Odile Varn,", "name: Odile Varn, personality: careless,")
    game = promised(play(altered(careless, GOSSIP)), "I'll ask around.")
    game.type("wait 25 hours", "hello Odile", "go to the square")
    assert "did not keep a promise to you" in game.type("/journal")
    assert "spread a rumour about Odile Varn" in game.last.suggestions
