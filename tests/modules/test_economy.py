import pytest

from tellwright.core import DAY, PLAYER, pass_time
from tellwright.modules.economy import Disrupt, level, plenty
from tellwright.modules.economy.districts import ChangeDistrict
from tellwright.modules.economy.markets import Stock
from tellwright.modules.economy.routes import Reopen, Supply
from tellwright.modules.trade import coins
from tests.support.fair import load_the_dice


def skip(game, days):
    game.arrange(lambda world: pass_time(world, days * DAY))


@pytest.fixture
def cut_off(play):
    game = play("causeway")
    game.arrange(Disrupt("causeway").apply)
    skip(game, 2)
    return game


def test_a_route_keeps_a_market_that_makes_nothing_at_its_usual_price(play):
    game = play("causeway")
    skip(game, 30)
    assert "eight barley loaves at 2 coins each." in game.type("browse")


def test_a_cut_route_empties_shelves_raises_prices_and_is_talked_of(cut_off):
    assert "barley loaves at 4 coins each (scarce)" in cut_off.type("browse")
    assert "Upland Cross" in cut_off.type("ask Odile about grain")
    assert "very scarce" in cut_off.type("/prices")
    cut_off.arrange(Reopen("causeway").apply)
    skip(cut_off, 2)
    assert plenty(cut_off.world, "harbour", "grain") > 90


def test_carrying_goods_to_a_shortage_pays_and_eases_it(cut_off):
    skip(cut_off, 2)
    before = plenty(cut_off.world, "harbour", "grain")
    cut_off.type("north", "buy 4 sacks of meal", "south", "sell the meal")
    assert plenty(cut_off.world, "harbour", "grain") == before + 20
    assert coins(cut_off.world, PLAYER) > 200


def test_a_shortage_posts_a_job_that_relieves_it(cut_off):
    assert "A want of grain" in cut_off.type("ask Odile for work", "accept")
    cut_off.type("north", "buy 5 sacks of meal", "south", "give the meal to Odile", "talk to Odile")
    assert plenty(cut_off.world, "harbour", "grain") > 90
    assert coins(cut_off.world, PLAYER) > 200


def test_a_long_shortage_sours_the_district_and_ends_in_a_riot(cut_off):
    shown = cut_off.type(*["wait 2 days"] * 5)
    assert "shouting about grain" in shown
    assert level(cut_off.world, "docks", "morale") <= 30
    assert "sullen" not in cut_off.type("/map")
    assert "sullen" in cut_off.type("north", "south", "/map")


def test_one_long_wait_equals_many_short_ones(play):
    long, short = play("causeway"), play("causeway")
    for game in (long, short):
        game.arrange(Disrupt("upland", by=50, lasts=3 * DAY).apply)
    skip(long, 7)
    for _ in range(7):
        skip(short, 1)
    assert long.world.each(Stock) == short.world.each(Stock) != play("causeway").world.each(Stock)


def test_a_dangerous_district_has_cutpurses(play):
    game = load_the_dice(play("causeway"), win=False)
    game.arrange(ChangeDistrict("docks", safety=-40, for_good=True).apply)
    assert "So is part of your money" in game.type(*["north", "wait 1 day", "south"] * 8)
    assert coins(game.world, PLAYER) < 200


def test_prices_are_noted_by_being_at_a_market_with_no_need_to_deal(play):
    game = play("saltby")
    assert "no market's prices" in game.type("/prices")
    assert "Bread · 100%" in game.type("go to the bakery", "go to the square", "/prices")
    game.arrange(Supply("bread", -5).apply)
    assert "Bread · 100%" in game.type("/prices")
    assert "dear" in game.type("go to the bakery", "/prices")
