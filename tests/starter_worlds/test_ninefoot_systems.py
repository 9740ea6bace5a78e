"""The rules that no route to the ending needs, each met in the flagship."""

from benchmarks.campaigns import campaigns
from tellwright.core import PLAYER
from tellwright.modules.abilities import teach
from tellwright.modules.gear import wear_down
from tellwright.modules.gear.wear import wear_of
from tellwright.modules.senses import learn
from tellwright.modules.trade import pay
from tests.support.fair import load_the_dice
from tests.support.ninefoot import fight_it_out, keep_at, wait_until, walk


def test_a_companion_joins_obeys_fights_and_leaves(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Widow's Elbow", "Bankers' camp")
    assert "Noll Gotobed joins you" in game.type("ask the enormous young man to join me")
    assert "“Noll Gotobed, wait here”" in game.type("/party")
    walk(game, "Widow's Elbow")
    assert "Noll Gotobed finds a new spade" in game.type("Noll, search the crack")
    wait_until(game, "08:05")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe")
    assert "Noll Gotobed hits" in game.type("subdue the slab of a man") + fight_it_out(game)
    walk(game, "chandlery")
    load_the_dice(game, win=False)
    assert "they are watching your hands" in game.type("steal the oilskin", "steal the oilskin")
    assert "on your own" in game.type("/party")


def test_stolen_goods_are_fenced_or_recognised_and_the_thief_arrested(ninefoot_at):
    game = load_the_dice(ninefoot_at("thursday"))
    walk(game, "Dike Office")
    game.type("search the carpet", "take the spoons")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe", "Uncle's")
    assert "is not awake to trade" in game.type("sell the spoons")
    wait_until(game, "09:30")
    assert "You sell the christening spoons" in game.type("sell the spoons")
    walk(game, "Forge")
    assert "sells a storm lantern at" in game.type("what is the lantern worth")
    assert "recognises the storm lantern" in game.type("steal the lantern", "show the lantern to the smith")
    assert "told the constable" in keep_at(game, "wait 1 hour", "wanted for theft")
    if "submit to arrest" not in game.last.suggestions:
        walk(game, "Plumb Market")
    game.type("submit to arrest")
    assert "lantern" not in game.type("inventory")
    assert "not wanted" in game.type("/wanted")


def test_gear_is_salvaged_made_and_mended_and_others_mend_their_own(play):
    game = play("ninefoot")
    game.arrange(lambda world: [wear_down(world, "stick", 20), wear_down(world, "cosh", 6)])
    walk(game, "Plumb Market", "Forge")
    assert "mends the blackthorn stick for 2 pence" in game.type("repair my stick")
    walk(game, "Barge Stairs", "towpath", "Coal Staithe", "chandlery")
    assert "rags" in game.type("buy the cork jacket", "take the cork jacket apart")
    walk(game, "Plumb Market", "sea wall", "Hard")
    assert "You make a tarred torch" in game.type("take the driftwood", "make a torch")
    game.type("wait 12 hours", "wait 12 hours")
    assert wear_of(game.world, "cosh") < 50


def test_an_arc_runs_from_a_rumour_to_the_newspaper(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Plumb Market")
    keep_at(game, "wait 12 hours", "lost his teeth")
    keep_at(game, "read the notice board", "an article of a personal nature")
    walk(game, "Commissioners' Street", "Sewers Hall")
    game.type("ask the chairman for work", "yes")
    walk(game, "Wringers' Row", "wash-house", "Great Drain")
    game.type("search", "take the teeth")
    walk(game, "Sewers Hall")
    assert "Job done" in game.type("give the teeth to the chairman")
    assert "gain 1 influence" in game.type("donate 10 pence to the Court of Sewers")
    assert "the clock is set back" in game.type("petition the Court of Sewers for an adjournment")
    walk(game, "attic")
    assert "A Well-Wisher" in game.type("read the note on the pillow")
    walk(game, "Plumb Market")
    keep_at(game, "wait 8 hours", "CHAIRMAN AUDIBLE")
    keep_at(game, "wait 4 hours", "teeth")
    walk(game, "Commissioners' Street", "Sewers Hall")
    keep_at(game, "wait 4 hours", "I have never been so fluent")
    assert "living on soup" in game.type("read the letter before action")
    assert "Job accepted" in game.type("talk to the chairman", "accept the job from the chairman")
    walk(game, "Barge Stairs")
    load_the_dice(game).type("persuade Gumm")
    walk(game, "Sewers Hall", "Plumb Market")
    keep_at(game, "wait 4 hours", "TEETH SETTLED OUT OF COURT")


def test_the_court_is_dealt_with_in_its_own_hall(ninefoot_at):
    game = ninefoot_at("thursday")
    game.arrange(lambda world: [pay(world, None, PLAYER, 90), learn(world, PLAYER, "slodgers")])
    walk(game, "Commissioners' Street", "Sewers Hall")
    game.type("donate 90 pence to the Court of Sewers")
    assert "You spend 3 influence" in game.type("broker a truce between the Court of Sewers and the Slodgers")
    assert "You spend 5 influence" in game.type("propose an alliance with the Court of Sewers")


def test_the_eels_run_out_and_the_town_riots(ninefoot_at):
    game = ninefoot_at("sunday")
    walk(game, "Plumb Market")
    keep_at(game, "wait 1 day", "There are no eels")
    keep_at(game, "wait 1 day", "There has been a riot")


def test_a_killing_in_the_market_raises_the_hue_and_cry(ninefoot_at):
    game = ninefoot_at("thursday")
    walk(game, "Plumb Market")
    wait_until(game, "10:05")
    keep_at(load_the_dice(game), "attack the constable", "dies")
    keep_at(game, "go southwest", "You")
    keep_at(game, "wait 1 day", "most of which is chin")


def test_the_suggestions_alone_lead_to_a_win_and_the_books_balance():
    (played,) = campaigns(1)["odd-jobber"]
    assert played.won and played.flows and not played.unexplained


def test_an_ability_can_be_given_to_someone(play):
    game = play("ninefoot")
    game.arrange(lambda world: teach(world, PLAYER, "marrable-look"))
    walk(game, "Plumb Market", "Forge")
    assert "You lower the chin" in load_the_dice(game).type("give the smith the Marrable look")


def test_the_company_moves_the_sinking_on_its_own_turn(ninefoot_at):
    game = ninefoot_at("thursday")
    keep_at(game, "wait 1 day", "Long Drove have sunk")
    assert "The sinking: the clock moves on" in game.type(*["wait 8 hours"] * 6)


def test_a_stick_that_fells_three_foes_gets_a_name(ninefoot_at):
    game = load_the_dice(ninefoot_at("sunday"))
    shown = walk(game, "Wringers' Row", "Long Drove", "Slodge", "eel sets", "decoy")
    walk(game, "wash-house")
    for _ in range(6):
        if "Second Opinion" not in shown:
            shown += game.type("rest for 4 hours")
            shown += walk(game, "Great Drain", "Five Ways", "pipe gallery", "wash-house")
    assert "Second Opinion" in shown
