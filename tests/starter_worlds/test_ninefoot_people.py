"""What the flagship's people do, and what can be done to them, shown by typing alone."""

from tellwright.modules.minds import Personality
from tellwright.modules.space import Routine
from tests.support.ninefoot import (
    be_heard,
    find_the_surveyor,
    free_jennet,
    free_sim,
    get_into_the_works,
    wait_for,
    wait_until,
    walk,
)


def test_everyone_with_a_routine_has_a_character_and_dresses_for_each_part_of_the_day(play):
    world = play("ninefoot").world
    townsfolk = dict(world.each(Routine))
    assert len(townsfolk) >= 30
    assert [id for id in townsfolk if not world.of(id, Personality).words] == []
    assert [id for id, own in townsfolk.items() if not all(slot.wearing for slot in own.routine)] == []


def test_the_smith_changes_her_clothes_to_go_to_the_inn(play):
    game = play("ninefoot")
    walk(game, "Plumb Market", "Forge")
    assert "scorched leather apron" in game.type("look at the smith")
    walk(game, "Plumb Market", "Dry Sock")
    wait_until(game, "20:30")
    assert "clean neckerchief" in game.type("look at the smith")


def test_the_night_of_the_tide_takes_people_from_their_routines(ninefoot_at):
    game = ninefoot_at("wall mended")
    wait_for(game, "A Banker comes running")
    walk(game, "Widow's Elbow")
    shown = game.type("look")
    assert "shouting for sacks" in shown and "handing out blankets" in shown


def test_the_reeve_comes_to_dinner_and_meets_the_woman_he_buried(play):
    game = play("ninefoot")
    free_jennet(game)
    assert "Thank you for the lilies" in wait_for(game, "a resurrection", "wait 10 minutes")
    assert "meals were provided" in game.type("Sallow, why was my aunt locked in the sump?")


def test_a_particular_question_gets_its_own_answer_and_leaves_the_general_one(play):
    game = play("ninefoot")
    walk(game, "Plumb Market", "Dry Sock")
    assert "Friday night" in game.type("Dorcas, when did you last see my aunt?")
    assert "Ask Lumb" in game.type("ask Dorcas about my aunt")


def test_the_verbs_of_the_scenery_leave_getting_and_wearing_alone(play):
    game = play("ninefoot")
    walk(game, "Plumb Market", "chapel")
    assert "You take the altar candle" in game.type("get the candle")
    assert "You put on the dry socks" in game.type("wear the socks")


def test_nettle_comes_for_the_postage(play):
    game = play("ninefoot")
    game.type("talk to the girl", "go down")
    assert "Your debt to Nettle" in game.type("/journal")
    wait_for(game, "1 penny")
    assert "You pay Nettle 1 penny" in game.type("pay Nettle back")


def test_uncle_gives_credit_and_collects_in_person(ninefoot_at):
    game = ninefoot_at("sunday")
    find_the_surveyor(game)
    assert "gives the spirit level to you" in game.type("ask Uncle for credit")
    walk(game, "Dry Sock")
    assert "Zillah Crabb arrives" in wait_for(game, "14 pence")
    assert "You pay Zillah Crabb 14 pence" in game.type("repay Uncle")


def test_caper_takes_revenge_for_the_spade(ninefoot_at):
    game = ninefoot_at("thursday")
    free_sim(game)
    assert "You are in a fight" in wait_for(game, "A week's money he's stopped me")


def test_fitch_carries_the_figures_to_the_bailiff_and_owns_up(ninefoot_at):
    game = ninefoot_at("figures lodged")
    assert "contains a snail" in be_heard(game)
    assert "I took it to the hulk" in walk(game, "Commissioners' Street")


def test_the_messenger_names_a_price_and_unpaid_sets_the_captain_on(ninefoot_at):
    game = ninefoot_at("engine stopped")
    wait_for(game, "Sixpence, or he does")
    assert "You are in a fight with Captain Strake" in wait_for(game, "Hurrell has peached")


def test_the_messenger_keeps_quiet_if_he_is_paid(ninefoot_at):
    game = ninefoot_at("engine stopped")
    wait_for(game, "Sixpence, or he does")
    game.type("give 6 pence to the messenger")
    assert "peached" not in game.type(*["wait 8 hours"] * 6)


def test_the_attorney_is_blackmailed(ninefoot_at):
    game = ninefoot_at("monday")
    walk(game, "Commissioners' Street", "Hundred Steps", "Crescent", "Dray's chambers")
    assert "short of being found out" in game.type("ask the attorney about the Reeve's money")
    game.type("search the tin boxes", "read the account book")
    assert "all Mrs Gault" in game.type("blackmail Dray", "ask Dray about the Reeve's money")


def test_the_spade_planted_on_a_bailiff_frees_sim(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Widow's Elbow")
    game.type("search the crack", "take the spade")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe")
    wait_until(game, "08:30")
    assert "Plant" in game.type("plant the spade on the slab of a man")
    assert "let the Slodger go" in game.type("wait 2 hours")


def test_a_smock_gets_a_stranger_past_the_captain(ninefoot_at):
    game = ninefoot_at("monday")
    get_into_the_works(game)
    walk(game, "engine house")
    assert "Boarders" not in game.type("wait until 14:30")
    assert "Boarders" in game.type("take off the smock")


def test_influence_with_the_slodgers_brings_their_punts_with_sim_still_locked_up(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Dike Office")
    game.type("search the carpet", "take the spoons")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe", "Uncle's")
    game.type("wait until 9:00", "sell the spoons", "sell the socks", "sell the stick")
    walk(game, "Wringers' Row", "Long Drove", "Slodge")
    wait_until(game, "11:05")
    assert "Not one punt" in game.type("ask the old woman about the wall")
    assert "gain 3 influence" in game.type("donate 30 pence to the Slodgers")
    shown = game.type("petition the Slodgers for punts")
    assert "You spend" in shown and "We'll mend your wall" in shown
    assert "The Slodgers will bring their punts" in game.type("/journal")
