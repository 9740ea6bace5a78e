import pytest

from tellwright.game import Campaign, Game, replay
from tellwright.modules.things import Taken
from tellwright.saves import SaveError

WINNING = [
    "search the barrel",
    "take the key",
    "go east",
    "open the chest and take the ledger",
    "go to the chandlery",
    "talk to the woman",
    "accept the job",
    "give her the ledger",
]


def test_a_game_is_won_and_undo_clears_the_ending(play):
    game = play()
    assert "You take the next ferry." in game.type(*WINNING)
    assert (game.last.ending, game.last.suggestions) == ("paid", ())
    game.type("/undo")
    assert game.last.ending is None
    assert game.last.suggestions


def test_an_ignored_front_loses_the_game(play):
    game = play()
    game.type(*["wait 3 days"] * 4)
    assert game.last.ending == "drowned"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("look", "done"),
        ("inventory", "done"),
        ("examine the bell", "done"),
        ("take the bell", "refused"),
        ("take the crown", "refused"),
        ("", "unclear"),
        ("/help", "meta"),
        ("/hlep", "unclear"),
    ],
)
def test_looking_refusals_and_commands_take_no_time(play, line, status):
    game = play()
    before = game.last.hash
    assert game.type(line)
    assert (game.last.status, game.last.turn, game.last.hash) == (status, 0, before)


def test_a_chain_stops_at_the_first_step_that_fails(play):
    game = play()
    game.type("take the lantern, go east, then ring the bell")
    assert (game.last.status, game.last.turn) == ("failed", 1)
    assert [step.verb for step in game.last.steps] == ["take", "go"]


def test_later_steps_are_read_in_the_scene_that_they_run_in(play):
    game = play()
    game.type("go north and examine the scales")
    assert [step.target for step in game.last.steps] == ["chandlery", "copper scales"]


def test_undo_restores_the_hash_to_any_depth(play):
    game = play()
    hashes = [game.last.hash]
    for line in WINNING[:5]:
        game.type(line)
        hashes.append(game.last.hash)
    game.type("/undo 2")
    assert (game.last.turn, game.last.hash) == (3, hashes[3])
    game.type("/undo 99")
    assert (game.last.turn, game.last.hash) == (0, hashes[0])


def test_neither_undo_nor_a_wait_can_reroll(play):
    game = play()
    first = game.type("pick the lock on the door").splitlines()[0]
    assert " = " in first
    assert game.type("/undo", "pick the lock on the door").splitlines()[1] == first
    assert first in game.type("/undo", "wait 20 minutes", "pick the lock on the door")


def test_what_it_means_survives_undo_and_resume(play):
    game = play()
    game.type("examine the lantern", "ring the bell", "/undo")
    game.game.close()
    with Game(Campaign.resume(game.game.campaign.save.path)) as resumed:
        assert resumed.type("take it").result == ["You take the horn lantern."]


def test_one_long_wait_equals_many_short_ones(play):
    long, short = play(), play()
    long.type("wait 14 hours")
    short.type(*["wait 2 hours"] * 7)
    assert long.last.hash == short.last.hash


def test_a_rule_that_raises_rolls_the_turn_back_and_play_goes_on(play, monkeypatch):
    game = play()
    before = game.last.hash
    with monkeypatch.context() as patch:
        patch.setitem(game.world.rules.reactions, Taken, [lambda world, event: 1 / 0])
        report = game.game.type("ring the bell and take the lantern")
    assert (report.status, report.turn, report.hash) == ("refused", 0, before)
    assert "ZeroDivisionError" in report.result[0]
    assert "You take the horn lantern." in game.type("take the lantern")


def test_a_turn_that_cannot_be_saved_never_happened(play, monkeypatch):
    def full(entry):
        raise SaveError("The disk is full.")

    game = play()
    before = game.last.hash
    monkeypatch.setattr(game.game.campaign.save, "append", full)
    assert "The disk is full." in game.type("take the lantern")
    assert (game.last.turn, game.last.hash) == (0, before)


def test_a_branch_replays_and_leaves_the_original_alone(play):
    game = play()
    game.type(*WINNING[:3], "/save before the chest")
    branched = game.last.hash
    game.type(*WINNING[3:])
    save = game.game.campaign.save.path
    for path, hash in ((save, game.last.hash), (save.with_name("before the chest.save"), branched)):
        result = replay(path)
        assert (result.matched, result.hash) == (True, hash)


def test_replay_notices_rules_that_have_changed(play, monkeypatch):
    game = play()
    game.type(*WINNING[:3])
    monkeypatch.setitem(game.world.rules.reactions, Taken, [lambda world, event: world.roll(6, "new rule")])
    result = replay(game.game.campaign.save.path)
    assert (result.matched, result.turns) == (False, 2)


def test_a_save_name_cannot_leave_the_folder(play):
    assert "name can hold" in play().type("/save ../elsewhere")


def test_a_rehearsal_leaves_no_trace(play):
    rehearsed, fresh = play(), play()
    rehearsed.game.rehearse()
    assert rehearsed.game.scene == fresh.game.scene
    assert rehearsed.type(*WINNING) == fresh.type(*WINNING)
    assert rehearsed.last == fresh.last
