"""The pawl, the engine and the deed each yield to force, to stealth and to talk. The dice are not loaded."""

from tests.support.ninefoot import (
    fight_it_out,
    get_into_the_works,
    keep_at,
    unmask_the_lender,
    wait_until,
    walk,
)

PAWL = "You take the bronze pawl"
STOPPED = "the engine is stopped"
DEED = "PATIENCE GAULT"


def test_the_pawl_yields_to_force(play):
    game = play("ninefoot")
    walk(game, "Plumb Market", "sea wall", "gatehouse")
    game.type("read the log", "go south")
    keep_at(game, "kick the shed door", "The plank comes off")
    assert "wiped this brush" in game.type("go east")
    assert "You are in a fight with Cobb Harker" in game.type("wait 10 minutes")
    fight_it_out(game)
    assert PAWL in game.type("search the boat", "take the pawl")


def test_the_pawl_yields_to_counting_the_seats(play):
    game = play("ninefoot")
    walk(game, "Plumb Market", "sea wall", "gatehouse")
    game.type("read the log", "go south")
    keep_at(game, "kick the shed door", "The plank comes off")
    game.type("go east")
    assert "under the stern" in game.type("Harker, there's only one seat in that boat")
    shown = game.type("search the boat", "take the pawl", "wait 10 minutes")
    assert PAWL in shown and "fight" not in shown


def test_the_pawl_yields_to_stealth(play):
    game = play("ninefoot")
    game.type("buy the hooks")
    walk(game, "Plumb Market", "sea wall")
    wait_until(game, "20:10")
    keep_at(game, "pick the lock of the shed door", "You pick the lock")
    shown = game.type("sneak east", "search the boat", "take the pawl")
    assert "You are unseen" in shown and PAWL in shown and "fight" not in shown


def test_the_pawl_yields_to_talk(play):
    game = play("ninefoot")
    game.type("read the letter")
    walk(game, "Plumb Market", "Dry Sock")
    wait_until(game, "20:10")
    assert "under the stern" in game.type("ask the big man about the boat", "offer the big man 12 pence")
    walk(game, "Plumb Market", "sea wall", "boat shed")
    assert PAWL in game.type("search the boat", "take the pawl")


def test_the_engine_yields_to_force(ninefoot_at):
    game = ninefoot_at("monday")
    walk(game, "Wringers' Row", "Long Drove", "osier holt", "Sweet Mere", "Company gate")
    keep_at(game, "force the gate", "You force")
    game.type("go west", "subdue the overseer")
    assert "takes off his coat" in fight_it_out(game)
    walk(game, "engine house")
    assert "Back" in keep_at(game, "smash the engine", STOPPED)


def test_the_engine_yields_to_stealth(ninefoot_at):
    game = ninefoot_at("monday")
    get_into_the_works(game)
    assert "fight" not in walk(game, "engine house")
    assert "Hands" in keep_at(game, "pull the cotter", STOPPED)


def test_the_engine_yields_to_talk(ninefoot_at):
    game = ninefoot_at("monday")
    walk(game, "Wringers' Row", "Long Drove", "osier holt", "Sweet Mere", "Company gate")
    keep_at(game, "knock on the gate", "opened at once")
    walk(game, "pan house", "tally office")
    game.type("take the tally book", "read the tally book")
    walk(game, "engine house")
    assert STOPPED in game.type("show the tally book to the engineer")


def test_the_deed_yields_to_force(ninefoot_at):
    game = ninefoot_at("monday")
    walk(game, "Commissioners' Street", "Hundred Steps", "Crescent", "garden", "drawing room")
    game.type("subdue the butler")
    fight_it_out(game)
    game.type("search the butler", "take the brass key", "go north")
    assert DEED in game.type("search the desk", "take the deed", "read the deed")


def test_the_deed_yields_to_stealth(ninefoot_at):
    game = ninefoot_at("monday")
    walk(game, "Wringers' Row", "wash-house")
    game.type("buy the cap and apron")
    walk(game, "Commissioners' Street", "Hundred Steps", "Crescent", "garden", "scullery")
    assert "no servant" in game.type("go up")
    assert DEED in game.type("wear the apron", "go up", "search the desk", "take the deed", "read the deed")


def test_the_deed_yields_to_talk(ninefoot_at):
    game = ninefoot_at("monday")
    assert "all Mrs Gault" in unmask_the_lender(game)
    assert DEED in game.type("read the counterpart")
