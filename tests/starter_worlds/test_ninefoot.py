"""The flagship's story, played by typing."""

import re

from tests.support.ninefoot import (
    be_heard,
    hold_the_wall,
    keep_at,
    shut_the_gate,
    unmask_the_lender,
    wait_for,
    walk,
)


def test_shutting_the_gate_is_not_enough(play):
    game = play("ninefoot")
    assert "going down much faster than it should" in shut_the_gate(game)
    wait_for(game, "The gate was shut, as people will always say for you")
    assert (game.last.ending, game.game.scene.moment.day) == ("fathom-and-a-half", 4)


def test_the_first_act_ends_on_the_wall_on_saturday_night(ninefoot_at):
    game = ninefoot_at("wall mended")
    assert "Now they will never leave" in hold_the_wall(game)
    assert (game.game.scene.moment.day, game.game.scene.moment.clock) == (4, "23:00")


def test_the_drains_and_highstand_wait_their_turn_and_say_why(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Wringers' Row", "wash-house", "Great Drain", "Five Ways")
    assert "until Saturday's tide has gone by" in game.type("go west")
    walk(game, "Commissioners' Street")
    assert "a paper from the Court" in game.type("go up")


def test_a_stage_that_waits_suggests_its_hour(ninefoot_at):
    game = ninefoot_at("figures lodged")
    walk(game, "Sewers Hall")
    assert "on Monday or after" in game.type("address the court")
    assert "wait until 09:00" in game.last.suggestions
    assert "You now have the Court's summons" in be_heard(game)


def test_the_way_to_the_main_job_is_suggested_before_it_is_taken_and_ahead_of_others(ninefoot_at):
    game = ninefoot_at("wall mended")
    walk(game, "Dry Sock", "Forge")
    assert "go to the Dry Sock" in game.last.suggestions
    game.type("go to the Dry Sock", "accept the job from Jennet")
    walk(game, "Slodge")
    assert "Job accepted: The Bishop" in game.type("ask Mother Yaxley for work", "yes")
    wait_for(game, "A Banker comes running")
    assert next(line for line in game.last.suggestions if line.startswith("go to")) == "go to the beacon"


def test_the_court_says_what_it_still_lacks(ninefoot_at):
    game = ninefoot_at("monday")
    assert "who lent the Reeve his money" in game.type("address the court")
    unmask_the_lender(game)
    walk(game, "Sewers Hall")
    assert "The summons must be served on her" in game.type("address the court")


def bring_her_up(game):
    walk(game, "Wet Sock")
    assert "She holds on" in game.type("bang on the ceiling")
    game.type("hang my socks on the peg")
    assert game.game.scene.moment.day >= 8


def test_mrs_gault_is_carried_out(ninefoot_at):
    game = ninefoot_at("vote won")
    assert "I would stay this time" in walk(game, "drowned cottage")
    keep_at(game, "carry Mrs Gault", "not at all sensible")
    bring_her_up(game)
    assert game.last.ending == "dry-socks"


def test_mrs_gault_is_reached_with_her_brothers_clog(ninefoot_at):
    game = ninefoot_at("vote won")
    walk(game, "drowned cottage")
    assert "still laced" in game.type("search the mud", "take the clog", "show the clog to Mrs Gault")
    bring_her_up(game)
    assert game.last.ending == "other-clog"


def test_an_idle_game_is_lost_on_saturday(play):
    game = play("ninefoot")
    for _ in range(10):
        game.type("wait 4 days")
    assert (game.last.ending, game.game.scene.moment.day) == ("fathom-and-a-half", 4)


def test_a_town_left_to_itself_after_the_tide_is_lost_too(ninefoot_at):
    game = ninefoot_at("sunday")
    wait_for(game, "The end:", "wait 20 days")
    assert game.last.ending in ("elbow-room", "by-order")


def price_of_a_faggot(game):
    walk(game, "Barge Stairs", "towpath", "Coal Staithe", "chandlery")
    return int(re.search(r"faggot\D+(\d+) pence", game.type("browse")).group(1))


def test_a_portent_makes_a_shortage_a_price_and_a_job_that_sets_the_front_back(ninefoot_at):
    game = ninefoot_at("thursday")
    usual = price_of_a_faggot(game)
    walk(game, "attic")
    assert any("Long Drove have sunk" in game.type("wait 1 day") for _ in range(8))
    game.type("sleep until 7am")
    assert price_of_a_faggot(game) >= 2 * usual

    walk(game, "Widow's Elbow", "Bankers' camp")
    assert any("five willow faggots" in game.type("ask Rudd for work", "yes") for _ in range(4))
    walk(game, "Wringers' Row", "Long Drove", "osier holt")
    game.type("buy 5 faggots")
    walk(game, "Bankers' camp")
    shown = game.type("give 5 faggots to Rudd")
    assert "Job done" in shown
    assert "The sinking: the clock is set back" in shown
