"""Each kind of bounty, completed and failed by typing."""

import pytest

from tests.support.weir import fight, take_job, with_job

EAST = ("east", "east", "east")
HOME = "go to the green"

# Terms, the lines that complete it, and the lines that fail it. A "fight" goes on until it is over.
KINDS = {
    "locate": ("target: vase", ["west", "east"], None),
    "hunt": (
        "target: brannoc, fails: {visited: chapel}",
        ["east", "east", "fight attack Brannoc", HOME],
        EAST,
    ),
    "capture": (
        "target: brannoc",
        ["east", "east", "fight subdue Brannoc", HOME],
        ["east", "east", "fight attack Brannoc", "fight kill Brannoc"],
    ),
    "retrieve": (
        "target: vase",
        ["west", "take the vase", "east", "give the vase to Odile"],
        ["west", "smash the vase"],
    ),
    "deliver": (
        "target: parcel, to: miller",
        ["north", "give the float to Hobb", "south"],
        ["smash the float"],
    ),
    "supply": (
        "target: turnip, to: miller",
        ["west", "take the turnip", "east", "north", "give the turnip to Hobb", "south"],
        ["north", "fight attack Hobb", "fight kill Hobb"],
    ),
    "escort": ("target: pip, to: chapel", [*EAST, HOME], None),
    "intercept": ("target: courier, to: chapel", ["west", "fight subdue Wick", "east"], ["wait 3 hours"] * 3),
    "investigate": (
        "target: inside-job, fails: {destroyed: vase}",
        ["ask Pip about Hobb", "west", "search", "east"],
        ["west", "smash the vase"],
    ),
    "sabotage": (
        "target: still, fails: {did: {verb: talk, target: courier}}",
        ["west", "smash the still", "east"],
        ["west", "talk to Wick"],
    ),
    "defend": (
        "target: pip, against: raider",
        ["wait 3 hours", "fight attack Grell"],
        ["north", "wait 3 hours"],
    ),
}


def typed(game, lines):
    return "\n".join(
        fight(game, line.removeprefix("fight ")) if line.startswith("fight ") else game.type(line)
        for line in lines
    )


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_completed(play, kind):
    terms, lines, _ = KINDS[kind]
    game = take_job(play, f"kind: {kind}, {terms}")
    assert "Job done" not in game.type("I have done it", "done")
    shown = typed(game, lines)
    assert "Job done" in shown and "Bless you." in shown and "You gain 7 coins" in shown


@pytest.mark.parametrize("kind", [kind for kind in KINDS if KINDS[kind][2]])
def test_it_is_failed(play, kind):
    terms, _, lines = KINDS[kind]
    shown = typed(take_job(play, f"kind: {kind}, {terms}"), lines)
    assert "Job failed" in shown and "Job done" not in shown


@pytest.mark.parametrize("terms", ["kind: locate, target: priest", "kind: escort, target: priest, to: mill"])
def test_it_fails_when_the_one_to_find_or_escort_dies(play, terms):
    game = take_job(play, terms, "events: {fever: {when: {from_day: 2}, then: {kill: priest}}}")
    assert "Job failed" in game.type("wait 2 days")


def test_a_ward_follows_until_they_arrive(play):
    game = take_job(play, "kind: escort, target: pip, to: ford")
    game.type("east")
    assert "following you" in game.type("look")
    assert "Go back to Odile" in game.type("east")
    assert "Pip" not in game.type("east")


def test_a_carried_thing_is_intercepted_by_taking_it(play):
    game = take_job(play, "kind: intercept, target: letter, to: chapel")
    game.type("west")
    fight(game, "kill Wick")
    assert "Go back to Odile" in game.type("take the letter")


def test_a_gift_taken_back_is_not_supplied_twice(play):
    game = take_job(play, "kind: supply, target: turnip, count: 2")
    game.type("west", "take the turnip", "east")
    assert "Job done" not in game.type("give Odile the turnip", "take the turnip", "give Odile the turnip")


def test_an_attempt_with_no_effect_is_no_deed(play):
    game = take_job(play, "done: {did: {verb: break, target: sluice}}")
    assert "next" not in game.type("north", "smash the sluice", "I destroy the sluice completely")


def test_deeds_are_counted_through_stages_in_order(play):
    stages = (
        "stages: [{objective: Turn the sluice twice., at: mill, done: {did: {verb: turn, times: 2}},"
        " then: {tell: The race runs dry.}}], kind: retrieve, target: turnip"
    )
    game = take_job(play, stages, "endings: {far: {title: Far, when: {job: {bounty: job, stage: 3}}}}")
    assert "go to the mill" in game.last.suggestions
    assert "next" not in game.type("north", "turn the sluice")
    shown = game.type("turn the sluice")
    assert "The race runs dry." in shown and "next: Get hold of the turnip." in shown
    assert "done · Turn the sluice twice." in game.type("/jobs")
    game.type("south", "west", "take the turnip")
    assert game.last.ending == "far"


@pytest.mark.parametrize(
    "terms",
    [
        "kind: retrieve, target: vase, informants: pip",
        "kind: deliver, target: parcel, to: barn",
        "kind: escort, target: pip, to: chapel",
        "kind: sabotage, target: still, informants: pip",
        "kind: defend, target: pip, against: raider",
        "kind: capture, target: brannoc, informants: pip",
    ],
)
def test_the_first_suggestion_leads_through_the_job(play, terms):
    game, shown = take_job(play, terms), ""
    for _ in range(20):
        shown += game.type(game.last.suggestions[0])
        if "Job done" in shown:
            return
    pytest.fail(shown)


def test_suggestions_do_not_depend_on_where_the_target_is(play):
    world = with_job("kind: retrieve, target: vase, informants: pip")
    games = [play(world), play(world.replace("blue vase, in: barn", "blue vase, in: chapel"))]
    shown = [(game.type("talk to Odile", "yes", "/jobs", "/leads"), game.last.suggestions) for game in games]
    assert shown[0] == shown[1]


def test_supplies_are_counted_out_of_a_pile(play):
    game = play(
        with_job("kind: supply, target: turnip, count: 3").replace(
            "turnip, in: barn", "turnip, in: player, count: 5"
        )
    )
    assert "Bring Odile three turnips." in game.type("talk to Odile", "yes")
    assert "Job done" not in game.type("give 2 turnips to Odile")
    assert "Job done" in game.type("give 1 turnip to Odile")


@pytest.mark.parametrize(("lawful", "wanted"), [("true", False), ("false", True)])
def test_a_lawful_hunt_is_no_crime(play, lawful, wanted):
    game = take_job(play, f"kind: hunt, target: pip, lawful: {lawful}")
    fight(game, "kill Pip")
    assert ("price" in game.type("wait 1 day", "wait 1 day")) == wanted
