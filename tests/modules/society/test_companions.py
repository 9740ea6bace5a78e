import pytest

from tellwright.modules.space import move, where
from tellwright.modules.talk import talking_to
from tests.support.gossip import TO_THE_QUAY, altered, director, gifted

JOIN = (*TO_THE_QUAY, "ask Wren to join me")


def test_a_companion_leaves_and_director_mode_says_why(play):
    game = play("gossip")
    assert "thieving" in game.type(*JOIN, "take the net")
    assert "no longer with you" in game.type("go to the chandlery", "take the scales")
    assert where(game.world, "wren") != "shop"
    assert "left the player · saw the player's thieving, which they object to" in director(game, "why Wren")
    assert "joins you" not in game.type("wait 1 hour", *JOIN)
    assert where(game.world, "wren") == "quay"


@pytest.mark.parametrize(
    "line",
    [
        "recruit Wren",
        "come with me, wren",
        "come with me wren",
        "will you come with me, Wren?",
        "follow me, Wren",
        "Wren, come with me to the inn",
        "Wren, are you coming?",
        "tag along, Wren",
        "let's go, Wren",
        "Wren, come with me",
        "invite Wren to come along",
        "Wren, will you join me?",
        "tell Wren to follow me",
    ],
)
def test_there_are_many_ways_to_ask(play, line):
    assert "Wren Ash joins you" in play("gossip").type(*TO_THE_QUAY, line)


def test_a_stranger_will_not_come(play):
    assert "joins you" not in play("gossip").type("ask Odile to join me")


def test_a_companion_follows_waits_and_takes_orders(play):
    game = play("gossip")
    assert "Wren Ash opens the fish crate." in game.type(*JOIN, "Wren, open the crate")
    assert "thieving" in game.type("Wren, take the net")
    game.type("go to the bakery", "Wren, wait here", "go to the quay")
    assert where(game.world, "wren") == "bakery"
    game.type("go to the bakery", "Wren, follow me", "go to the square")
    assert where(game.world, "wren") == "square"
    game.type("dismiss Wren")
    assert where(game.world, "wren") == "quay"


def test_a_companion_fights(play):
    game = play(altered(("merchant: true", "hostile: true, health: 20")))
    shown = game.type(*JOIN, "go to the bakery", "defend", "defend")
    assert "Wren Ash hits Hob Crust" in shown or "Wren Ash misses Hob Crust" in shown


def test_a_hireling_leaves_when_the_money_runs_out(play):
    game = play(altered(("companion: true", "companion: {wage: 25}")))
    assert "no longer with you" in game.type(*JOIN, "wait 5 days")
    assert "wage of 25 went unpaid" in director(game, "why wren")


def test_an_author_says_when_they_join_and_leave(play):
    terms = "companion: {joins: {read: letter}, declines: Read your post.,"
    terms += " leaves: {when: {at: inn}, say: Not in there.}}"
    game = play(altered(("companion: true", terms)))
    assert "Read your post." in game.type(*JOIN)
    assert "Not in there." in game.type("read the letter", JOIN[-1], "go to the square", "go to the inn")
    assert "on your own" in game.type("/party")


@pytest.mark.parametrize("line", ["stay here, Wren", "wait for me here, Wren", "leave Wren here"])
def test_there_are_many_ways_to_say_wait(play, line):
    game = play("gossip")
    game.type(*JOIN, line, "go to the square")
    assert where(game.world, "wren") == "quay"


@pytest.mark.parametrize("line", ["go home, Wren", "Wren, go home", "we should split up"])
def test_there_are_many_ways_to_part(play, line):
    assert "no longer with you" in play("gossip").type(*JOIN, line)


def test_a_companion_walks_home_and_can_be_caught_up_on_the_way(play):
    game = play(altered(("exits: [square]}", "exits: [{to: square, minutes: 30}]}")))
    assert "leaves for the square" in game.type(*JOIN, "go to the chandlery", "dismiss Wren")
    assert where(game.world, "wren") == "square"
    game.arrange(lambda world: move(world, "player", "square"))
    game.type("recruit Wren", "wait 2 hours")
    assert where(game.world, "wren") == "square"
    game.type("dismiss Wren")
    assert where(game.world, "wren") == "quay"


def test_a_companion_says_the_packs_lines_once_each(play):
    lines = "[{about: bakery, say: Rye again.}, {about: pike, say: Her again.},"
    lines += " {when: {read: letter}, say: Bad news?}]"
    game = play(altered(("companion: true", f"companion: {{quiet: true, banter: {lines}}}")))
    game.type(*JOIN)
    assert "Rye again." in game.type("go to the bakery")
    assert "Bad news?" in game.type("wait 10 minutes", "read the letter")
    assert "Rye again." not in game.type("go to the quay", "wait 10 minutes", "go to the bakery")
    assert "Her again." in game.type("ask Wren about Pike")


def test_stock_remarks_are_rare_and_leave_the_talk_where_it_was(play):
    game = play("gossip")

    def speakers(line):
        game.type(line)
        return [spoken.speaker for spoken in game.last.narration]

    game.type(*JOIN, "wait 30 minutes")
    assert "Wren Ash" in speakers("go to the bakery")
    assert talking_to(game.world, "player") is None
    game.type("go to the square")
    assert "Wren Ash" not in speakers("go to the inn")
    game.type("go to the square", "wait 1 hour")
    assert "Wren Ash" in speakers("go to the yard")


def test_a_companion_remarks_on_a_victory(play):
    banter = "companion: {banter: {after: victory, say: I shut my eyes.}}"
    game = gifted(play(altered(("merchant: true", "hostile: true, health: 1"), ("companion: true", banter))))
    assert "I shut my eyes." in game.type(*JOIN, "go to the bakery", "attack Hob")


def test_the_journal_keeps_journeys_and_company(play):
    game = play("gossip")
    assert "You got as far as the square." in game.type("go to the quay", "/journal")
    in_hand, _, done = game.type("keep going", "recruit Wren", "/journal").partition("Done with")
    assert "Travelling with Wren Ash" in in_hand and "You got there." in done
    assert "parted company" in game.type("dismiss Wren", "/journal").partition("Done with")[2]


def test_a_companion_who_is_asked_to_lead_takes_the_player_along(play):
    game = play("gossip")
    game.type(*TO_THE_QUAY, "recruit Wren")
    assert "You go to the square" in game.type("Wren, take me to the square")
