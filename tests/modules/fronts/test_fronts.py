import pytest

from tellwright.modules.fronts import PRESSURES, Pressure, doom_at
from tests.support.weir import WEIR, fight

FLOOD = """
fronts:
  flood:
    name: The flood
    cast: brannoc
    opposed_by: odile
    concerns: strongbox
    averted: {destroyed: still}
    hastens: {each: {verb: break, target: vase}, by: 1}
    stakes:
      question: Does the mill stand?
      answers: [{text: It does not., when: {doomed: flood}}, It does.]
    portents:
      - {after: 6 hours, sign: {text: The barn floor is wet., in: barn}, then: {set: wet}}
      - after: 12 hours
        sign: The bell rings nine.
        delays: {when: {did: {verb: turn, target: sluice}}, hint: Turn the sluice.}
        averted: {has: beet}
      - after: 12 hours
"""
WORLD = WEIR + FLOOD


def hours_to_doom(game):
    return (doom_at(game.world, "flood") - 9 * 60) / 60


def test_a_sign_waits_to_be_come_across_and_interrupts_nothing(play):
    game = play(WORLD)
    assert "You wait for 8 hours" in game.type("wait 8 hours")
    assert "nothing that is coming" in game.type("/threats")
    assert "The barn floor is wet." in game.type("west")
    assert "The barn floor is wet." in game.type("/threats")
    assert "floor is wet" not in game.type("east", "west")


def test_a_wait_ends_at_a_sign_that_the_player_perceives(play):
    assert "After 5 hours and 58 minutes, you are interrupted" in play(WORLD).type("west", "wait 1 day")


def test_the_same_seed_ends_differently_for_an_idle_and_an_active_player(play):
    idle, active = play(WORLD), play(WORLD)
    assert "Does the mill stand? It does not." in idle.type("wait 5 days", "wait 5 days")
    assert "Does the mill stand? It does." in active.type("west", "smash the still")
    assert (idle.last.ending, active.last.ending) == ("ruin", "triumph")


def test_a_portent_brings_a_job_that_sets_the_front_back(play):
    game = play(WORLD)
    assert "Turn the sluice." in game.type("wait 7 hours", "talk to Odile")
    assert hours_to_doom(game) == 30
    assert "Job done" in game.type("yes", "north", "turn the sluice", "turn the sluice", "south")
    assert hours_to_doom(game) == 38


def test_with_no_lever_the_job_is_a_hunt_and_dropping_it_hastens_the_front(play):
    game = play(WORLD.replace(", hint: Turn the sluice.", ""))
    assert "Put a stop to Brannoc." in game.type("wait 7 hours", "talk to Odile", "yes")
    game.type("abandon the job")
    assert hours_to_doom(game) == 28


def test_deeds_move_the_clock_both_ways(play):
    game = play(WORLD)
    game.type("west", "smash the vase")
    assert hours_to_doom(game) == 29
    game.type("east", "east", "east")
    fight(game, "attack Brannoc")
    fight(game, "kill Brannoc")
    assert hours_to_doom(game) == 31


def test_an_averted_portent_never_happens_and_brings_the_doom_no_nearer(play):
    game = play(WORLD + "events: {rung: {when: {portent: {front: flood, is: 2}}, then: {tell: Rung.}}}")
    shown = game.type("west", "take the beet", "east", "wait 20 hours")
    assert "bell" not in shown and "Rung" not in shown
    assert hours_to_doom(game) == 30


def test_misses_on_what_concerns_it_count_once(play):
    game = play(WORLD.replace("Force: 3", "Force: -9"))
    assert game.type("north", *["force the strongbox"] * 4).count("miss") >= 2
    assert hours_to_doom(game) == 29


def test_experimenting_hastens_nothing(play):
    game = play(
        WORLD.replace("Force: 3, Finesse: 1", "Force: -3, Finesse: -3").replace("in: ford", "in: mill")
    )
    tries = ("lick the strongbox", "xyzzy", "open the strongbox", "examine Brannoc", "leap over Brannoc")
    assert "miss" in game.type("north", *tries * 3)
    assert hours_to_doom(game) == 30


def test_a_known_front_shows_its_clock_and_a_hidden_one_does_not(play):
    game = play(WORLD.replace("cast:", "known: true\n    cast:"))
    assert "2 of 6" in game.type("wait 2 hours", "/threats")
    assert "the clock moves on" in game.type("west", "smash the vase")
    assert "clock" not in play(WORLD).type("west", "smash the vase", "wait 6 hours", "/threats")


def test_effects_begin_tick_delay_and_avert(play):
    events = """events:
  a: {when: {at: mill}, then: {begin: flood, tick: {front: flood, by: 3}, delay: flood, warn_of: flood}}
  b: {when: {at: lane}, then: {avert: flood}}
"""
    game = play(WORLD.replace("cast:", "dormant: true\n    cast:") + events)
    assert "You wait for 3 days" in game.type("wait 3 days")
    assert "The flood" in game.type("north")
    assert hours_to_doom(game) == 72 + 29
    assert "the danger has passed" in game.type("south", "east")


def test_one_long_wait_equals_many_short_ones(play):
    long, short = play(WORLD), play(WORLD)
    long.type("north", "wait 16 hours")
    short.type("north", *["wait 2 hours"] * 8)
    assert long.last.hash == short.last.hash


@pytest.fixture
def pressed(play, monkeypatch):
    """A game in which some other module reports whatever is in `game.pressures`."""
    game = play(WEIR)
    game.pressures = []
    monkeypatch.setitem(game.world.rules.extensions, PRESSURES, [lambda world: game.pressures])
    return game


def test_heat_becomes_a_manhunt_that_ends_in_a_price(play):
    game = play(
        WEIR
        + "events: {a: {when: {at: mill}, then: {heat: 90}}, b: {when: {at: barn}, then: {pardon: true}}}"
    )
    assert "with your description" in game.type("north", "wait 1 day")
    assert "The hunt for you" in game.type("/threats")
    assert "put a price of 60 coins on you" in game.type("wait 2 days", "wait 2 days")
    assert game.last.ending is None
    assert "has been lifted" in game.type("south", "west")


def test_scarcity_becomes_a_riot_that_plenty_averts(pressed):
    pressed.pressures = [Pressure("riot", 60, "bread", "bread", ("lane",))]
    assert "bread" not in pressed.type("wait 1 day", "east", "west")
    pressed.pressures = [Pressure("riot", 90, "bread", "bread", ("lane",))]
    assert "bread" not in pressed.type("wait 8 hours")
    assert "All the talk is of bread." in pressed.type("east")
    pressed.pressures = []
    assert "Unrest over bread: the danger has passed." in pressed.type("wait 4 hours")


@pytest.mark.parametrize(
    ("known", "secret", "cause"),
    [
        ("true", "false", "The Millers pressed on with a plan to raise the weir."),
        ("false", "false", "Someone pressed on with a plan to raise the weir."),
        ("true", "true", ""),
    ],
)
def test_a_factions_turn_is_told_with_as_much_of_its_cause_as_can_be_known(play, known, secret, cause):
    goal = f"{{text: Raise the weir., front: flood, secret: {secret}}}"
    millers = f"factions: {{millers: {{name: the Millers, known: {known}, turn: 1 hour, goals: {goal}}}}}\n"
    game = play(WORLD.replace("    cast: brannoc", "    known: true") + millers)
    assert f"The flood: the clock moves on. {cause}".strip() in game.type("wait 70 minutes").splitlines()
    page = game.type("/threats")
    assert cause in page and ("weir" in page) == bool(cause)
