"""A model-written arc, made and played in Ninefoot."""

from tellwright.game import Campaign, Game, replay
from tellwright.storyteller import PHASES
from tests.support.ninefoot import call_on, keep_at, shut_the_gate, sleep_at_the_inn, visit, walk
from tests.support.playing import Sitting


def test_an_arc_with_a_faction_is_made_played_to_its_end_and_replayed(play, author):
    for phase in PHASES:
        author.next[phase].append(author.usual(f"ninefoot/{phase}"))
    game = play("ninefoot")
    shut_the_gate(game)
    sleep_at_the_inn(game)
    path = game.game.campaign.save.path
    game.game.close()
    with Game(Campaign.resume(path), author.server.models()) as with_a_model:
        for _ in range(len(PHASES) + 1):
            assert with_a_model.jobs.wait("story", 30)
            with_a_model.type("wait 1 minute")
    assert author.phases == list(PHASES)
    with Game(Campaign.resume(path)) as without:
        game = Sitting(without)
        walk(game, "Plumb Market")
        keep_at(game, "wait 4 hours", "SHIRT OUTRAGE")
        game.type("wait 4 hours")
        assert "about to be wrong again" in call_on(game, "dunnage") + game.type("wait 1 hour")
        game.type("yes")
        visit(game, "wash-house")
        game.type("search", "take the hook")
        call_on(game, "dunnage")
        assert "Job done" in game.type("give the hook to the constable")
        walk(game, "Plumb Market")
        keep_at(game, "wait 4 hours", "rain gauge")
        game.type("wait 6 hours")
        assert "Steady person wanted" in game.type("read the board")
        call_on(game, "dunnage")
        assert "Job accepted: In writing" in game.type("talk to the constable", "yes")
        call_on(game, "suddaby")
        game.type("give the report to the laundress")
        assert "Job done" in call_on(game, "dunnage") + game.type("wait")
        walk(game, "Plumb Market")
        keep_at(game, "wait 4 hours", "GAUGE HELD")
    assert replay(path).matched
