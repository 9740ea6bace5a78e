"""The flagship's side stories, each played to its best ending."""

from tellwright.core import WORLD
from tellwright.modules.arcs import Arc, History, Staging
from tellwright.modules.factions import Fortunes
from tests.support.fair import load_the_dice
from tests.support.ninefoot import call_on, keep_at, shut_the_gate, sleep_at_the_inn, visit, walk


def begun(play, pattern):
    """The other patterns are passed over, and the player has been round the town once."""
    game = load_the_dice(play("ninefoot"))
    others = tuple(id for id in game.world.ids(Arc) if id != pattern)
    game.arrange(lambda world: world.update(WORLD, History, patterns=others))
    shut_the_gate(game)
    sleep_at_the_inn(game)
    walk(game, "Plumb Market")
    game.type("wait 2 hours")
    [(_, staging)] = game.world.each(Staging)
    return game, staging.cast


def take_the_job(game, giver, name):
    for _ in range(24):
        call_on(game, giver)
        if f"Job offered: {name}" in game.type("wait 45 minutes") or name in game.type("/jobs"):
            call_on(game, giver)
            assert f"Job accepted: {name}" in game.type("I'll do it")
            return
    raise AssertionError(f"{name} was never offered")


def hear(game, words):
    walk(game, "Plumb Market")
    keep_at(game, "wait 2 hours", words)


def test_every_arc_has_ten_to_fourteen_beats(play):
    sizes = [len(arc.beats) for _, arc in play("ninefoot").world.each(Arc)]
    assert len(sizes) == 4 and all(10 <= size <= 14 for size in sizes)


def test_the_run_on_eels(play):
    game, cast = begun(play, "pie-panic")
    take_the_job(game, "dorcas", "The run on eels")
    visit(game, cast["spot"])
    game.type("search", "take the keg")
    call_on(game, "dorcas")
    assert "Job done" in game.type("give the keg to Dorcas")
    take_the_job(game, "dorcas", "Recovered property")
    call_on(game, "dunnage")
    game.type("give the wrapped pie to the constable")
    assert "Job done" in call_on(game, "dorcas") + game.type("talk to Dorcas")
    before = game.world.of("court", Fortunes).standing
    hear(game, "EELS RECOVERED")
    assert game.world.of("court", Fortunes).standing >= before + 10


def test_the_flood_goose(play):
    game, cast = begun(play, "goose")
    take_the_job(game, cast["owner"], "The flood goose")
    visit(game, cast["spot"])
    game.type("search", "take the goose")
    call_on(game, cast["owner"])
    keep_at(game, next(line for line in game.last.suggestions if "goose" in line), "Job done")
    hear(game, "GOOSE INTERFERED WITH")
    take_the_job(game, cast["doubter"], "A removal")
    visit(game, "towpath")
    game.type("persuade the removals man to leave")
    assert "Job done" in call_on(game, cast["doubter"]) + game.type("wait")
    calls = (call_on(game, cast["owner"]) + game.type("wait 1 hour") for _ in range(24))
    assert any("It points at the sea now" in shown for shown in calls)


def test_the_curates_intended(play):
    game, cast = begun(play, "elopement")
    take_the_job(game, "suddaby", "The curate's intended")
    visit(game, "churchyard")
    assert "three heads" in game.type("search", "talk to the curate")
    assert "Job done" in call_on(game, "suddaby") + game.type("wait")
    take_the_job(game, cast["niece"], "Fourthly")
    assert "Job done" in visit(game, "churchyard")
    hear(game, "The ham was present")
