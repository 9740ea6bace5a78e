import pytest

from tellwright.modules.crime import heat
from tellwright.modules.factions import Fortunes
from tellwright.modules.trade import coins
from tests.support.gossip import TO_THE_BAKERY, TO_THE_GATE, TO_THE_QUAY, altered, gifted

WANTED = ("take the scales", "wait 1 hour")
GUARDED = "facts:\n  eels: {text: The eels are dying., about: net, secrecy: private, known_by: marl}"


@pytest.mark.parametrize(
    "line", ["use my reputation on Marl", "do you know who I am?", "remind Marl who I am"]
)
def test_heat_is_spent_once_to_loosen_a_tongue(play, line):
    game = play(altered(("facts:", GUARDED)))
    assert "dying" not in game.type(*WANTED, *TO_THE_QUAY, "ask Marl about the net")
    assert "use my reputation on Marl Eddy" in game.last.suggestions
    assert "The eels are dying" in game.type(line, "ask Marl about the net")
    assert heat(game.world) == 20
    assert "not traded on" in game.type("use my reputation on Wren")


def test_heat_wrings_influence_from_a_faction(play):
    game = play("gossip")
    game.type(*WANTED, *TO_THE_GATE, "use my reputation on the Abbey")
    fortunes = game.world.of("abbey", Fortunes)
    assert (fortunes.influence, fortunes.standing) == (2, -10)


def test_a_clean_name_frightens_nobody(play):
    assert "frightens nobody" in play("gossip").type("use my reputation on Odile")


def test_a_petition_can_be_put_in_plain_words(play):
    game = play("gossip")
    game.type(*TO_THE_GATE, "donate 50 coins to the Abbey")
    assert "You spend" not in game.type("ask Col about the sluice")
    assert "pays you 10 coins" in game.type("ask the Abbey for money")
    assert "The sluice will be opened." in game.type("ask Col to open the sluice")


@pytest.mark.parametrize(("standing", "suggested"), [(0, True), (25, False)])
def test_sabotage_is_not_suggested_against_friends(play, standing, suggested):
    abbey = ("leader: abbot", "leader: abbot\n    standing: 30")
    eelers = ("territory: quay", f"territory: yard, standing: {standing}")
    game = play(altered(abbey, eelers, ("in: player, text", "in: inn, text")))
    game.type("go to the square", "go to the yard", "take the habit", "search")
    assert ("sabotage the Eelers" in game.last.suggestions) == suggested


def test_a_merchants_pocket_is_not_the_till(play):
    game = gifted(play(altered(("merchant: true", "merchant: true, coins: 50"))))
    game.type(*TO_THE_BAKERY, "rob Hob of his money")
    assert coins(game.world, "player") == 65
