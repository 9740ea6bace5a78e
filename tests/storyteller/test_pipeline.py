import json
import threading

import pytest

from tellwright.game import Campaign, Game, replay
from tellwright.game.storytelling import CALLS_A_SITTING
from tellwright.modules.arcs import Plot
from tellwright.modules.bodies import kill
from tellwright.storyteller import PHASES
from tests.support.loopback import Script
from tests.support.playing import Sitting
from tests.support.saltby import YAML, busy_day

QUIET = YAML + "storyteller: {stock: false}\n"
TITLE = "The Miller's Measure"


def turns(game, count):
    """Each gives the call that is under way time to finish."""
    for _ in range(count):
        assert game.game.jobs.wait("story", 30)
        game.type("wait 1 minute")
    assert game.game.jobs.wait("story", 30)


def titles(game):
    return [plot.arc.title for _, plot in game.world.each(Plot)]


@pytest.fixture
def begun(play, author):
    def start(yaml=QUIET, **settings):
        game = play(yaml, models=author.server.models(**settings))
        game.type("wait 16 hours")
        return game

    return start


def test_a_models_arc_can_be_played_through_and_replays_with_no_model(begun, author):
    game = begun()
    turns(game, 4)
    assert (author.phases, titles(game)) == (list(PHASES), [TITLE])
    assert game.last.model_calls == 1
    game.game.close()
    path = game.game.campaign.save.path
    game = Sitting(Game(Campaign.resume(path)))
    shown = "".join(busy_day(game) for _ in range(7))
    game.game.close()
    assert "I find I'm too busy." in shown
    assert (replay(path).matched, replay(path).hash) == (True, game.last.hash)


def test_a_bad_choreography_costs_one_more_call(begun, author):
    bad = author.usual("choreography")
    bad["beats"][0]["staging"] = []
    author.next["choreography"].append(bad)
    game = begun()
    turns(game, 5)
    assert author.phases == ["concept", "choreography", "choreography", "rendering", "consequences"]
    assert "'cousin' is offstage" in author.sent("choreography")[1]
    assert titles(game) == [TITLE]


@pytest.mark.parametrize(
    ("phase", "written", "mistake", "fault"),
    [
        ("concept", '"wren"', '"heir"', "'heir' is not a listed person"),
        ("concept", '"keepsake"', '"supply"', "needs a listed good"),
        ("choreography", '"target": "cousin"', '"target": "lead"', "must be the role of a newcomer"),
        ("choreography", '"hours": 24', '"hours": 900', "at most 3 days"),
        ("choreography", '"do": "put"', '"do": "kill"', "staging.0.do"),
        ("rendering", "What for?", "Ask Lucan Thorne.", "a name that is not a slot"),
        ("rendering", "What for?", "{Lead} is dead.", "cannot die"),
        ("rendering", "What for?", "They say {lead} was hanged.", "cannot"),
        ("rendering", "What for?", "{Lead} has been arrested.", "arrested or sent away"),
        ("rendering", "What for?", "It pays 40 pence.", "a sum of money"),
        ("rendering", "What for?", "Ask the gaoler for the key.", "not a slot or in the plot"),
        ("rendering", "What for?", "(sighs) What for?", "only the words spoken"),
        ("rendering", "What for?", "I'll pay you well.", "promises the player"),
        ("choreography", '"premise": "', '"premise": "{lead} is dead. ', "cannot die"),
        ("rendering", "What for?", "**What** for?", "markup"),
        ("rendering", "What for?", "{heir} knows.", "is not a role"),
        ("consequences", '"by": 12', '"by": 90', "from -15 to 15"),
    ],
)
def test_each_gate_sends_back_what_is_wrong(begun, author, phase, written, mistake, fault):
    author.next[phase].append(json.dumps(author.usual(phase)).replace(written, mistake))
    turns(begun(), PHASES.index(phase) + 1)
    assert fault in author.sent(phase)[1].rpartition("mend these")[2]


def test_an_undo_while_an_arc_is_being_made_leaves_no_trace(play, begun, author):
    release = threading.Event()
    author.next["consequences"].append(Script(author.usual("consequences"), hold=("changes", release)))
    game = begun()
    turns(game, 2)
    game.type("wait 1 minute", "wait 1 minute")
    assert "story" in game.game.jobs
    game.type("/undo 5")
    release.set()
    game.type("wait 1 minute", "wait 1 minute")
    untouched = play(QUIET)
    untouched.type("wait 1 minute", "wait 1 minute")
    assert game.last.hash == untouched.last.hash
    assert game.game.campaign.save.kept("draft") == b"null"
    assert "story" not in game.game.jobs


def test_finished_phases_survive_a_restart_and_are_outside_the_hash(play, begun, author):
    game = begun()
    turns(game, 1)
    game.game.close()
    plain = play(QUIET)
    plain.type("wait 16 hours", "wait 1 minute")
    assert game.last.hash == plain.last.hash
    with Game(Campaign.resume(game.game.campaign.save.path), author.server.models()) as again:
        turns(game := Sitting(again), 3)
        assert (author.phases, titles(game)) == (list(PHASES), [TITLE])


def test_someone_who_dies_while_it_is_being_made_is_recast(begun):
    game = begun()
    turns(game, 3)
    game.arrange(lambda world: kill(world, "wren", None))
    turns(game, 1)
    shown = game.type("wait 1 hour")
    assert "is directed to produce it" in shown
    assert "Tabitha" not in shown


def test_only_the_concept_is_shown_secrets(begun, author):
    game = begun(YAML)
    turns(game, 4)
    game.type("wait 12 hours", "wait 12 hours")
    assert game.game.jobs.wait("wording", 30)
    for secret in ("Lucan", "beggar the rakers"):
        assert secret in author.sent("concept")[0]
        for phase in (*PHASES[1:], "channel", "turn"):
            assert author.sent(phase)
            assert secret not in "".join(author.sent(phase))
    assert "Lucan" not in game.type("/prompt")


def test_a_model_that_never_passes_costs_a_bounded_number_of_calls(begun, author):
    author.next["concept"].extend(["{}"] * 20)
    game = begun()
    for _ in range(12):
        turns(game, 1)
        game.type("wait 1 hour")
    assert 3 < len(author.phases) <= CALLS_A_SITTING
    assert not titles(game)


@pytest.mark.parametrize("settings", [{"cap": 0.05}, {"backend": "local"}])
def test_it_leaves_turns_their_half_of_the_cap_and_a_local_server(begun, author, settings):
    turns(begun(**settings), 2)
    assert not [body for body in author.server.requests if "side stor" in json.dumps(body)]


def test_nothing_is_asked_on_the_first_day(play, author):
    turns(play("saltby", models=author.server.models()), 2)
    assert not author.phases


def test_after_an_arc_comes_a_bounty_from_the_same_phases(begun, author):
    game = begun()
    turns(game, 4)
    plot, words, kept = (
        author.usual("choreography"),
        author.usual("rendering"),
        ("arrival", "reward", "confession", "paid"),
    )
    plot["beats"] = [
        beat | {"type": "ending"} if beat["on"] else beat for beat in plot["beats"] if beat["id"] in kept
    ]
    words["title"]["text"] = "Short Measure"
    author.next["concept"].append(
        author.usual("concept") | {"theme": "pride", "lead": "dunn", "second": "pim"}
    )
    author.next["choreography"].append(plot)
    author.next["rendering"].append(words)
    author.next["consequences"].append({"changes": author.usual("consequences")["changes"][-1:]})
    game.type("wait 7 days")
    turns(game, 4)
    assert "3 to 5 beats" in author.sent("choreography")[1]
    assert titles(game) == ["Short Measure"]


def test_a_models_arc_does_not_keep_the_planners_from_starting(begun):
    game = begun(YAML)
    turns(game, 4)
    game.type("wait 12 hours")
    assert sorted(plot.made for _, plot in game.world.each(Plot)) == [False, True]
