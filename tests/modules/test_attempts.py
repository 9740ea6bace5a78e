import pytest

from tellwright.core import PLAYER, Act
from tellwright.modules.checks import MODIFIERS
from tellwright.modules.minds import regard, shift

WORLD = """
title: Yard
zones:
  yard:
    actions: {verb: pray, text: A pigeon lands.}
things:
  lever:
    in: yard
    is: fixed
    text: DO NOT
    actions: {verb: [push, use], with: glove, otherwise: It is too hot., text: It clunks., once: true}
  glove: {in: yard}
  vase: {in: yard, is: fragile}
  ring: {in: vase}
  crate: {in: yard, is: movable}
  coin: {in: yard, hidden: crate}
  wall:
    in: yard
    is: fixed
    actions: {verb: climb, check: finesse, difficulty: 20, miss: {text: You land in nettles.}}
  note: {in: yard, text: Hello., actions: {verb: read, text: You know that hand.}}
people:
  porter: {in: yard}
"""


def test_an_affordance_answers_its_synonyms_once_its_needs_are_met(play):
    game = play(WORLD)
    assert game.type("shove the lever") == "It is too hot."
    assert "It clunks." in game.type("take glove", "use the lever")
    assert "It clunks." not in game.type("push the lever")


def test_an_affordance_follows_one_of_the_games_own_verbs(play):
    assert play(WORLD).type("read the note").endswith("Hello.\nYou know that hand.")


def test_a_zone_answers_a_verb_with_no_object(play):
    assert "A pigeon lands." in play(WORLD).type("pray")


def test_a_missed_affordance_fails_in_the_authors_words(play):
    game = play(WORLD)
    assert "You land in nettles." in game.type("climb the wall")
    assert game.last.status == "failed"


def test_properties_answer_when_the_author_did_not(play):
    game = play(WORLD)
    assert "You break the vase." in game.type("smash the vase")
    assert "You take the ring." in game.type("take the ring")
    assert "You find a coin." in game.type("push the crate")


def test_dice_are_rolled_only_when_something_is_at_stake(play):
    game = play(WORLD)
    assert " = " not in game.type("smell the crate", "dance", "pull the glove")
    assert " = " in game.type("jump over the porter")


KITCHEN = """
title: Kitchen
zones:
  kitchen:
    description: A peat fire burns under a rack of eels. A heron has been painted over the hearth.
    exits: {down: cellar}
  cellar:
    description: It is low and bare.
    details: [The place reeks of vinegar.]
things:
  gong: {in: kitchen, is: fixed, actions: {verb: [knock, pull], text: It booms.}}
  alarm: {in: kitchen, is: fixed, description: A wire runs into it., actions: {verb: cut, text: It dies.}}
  post: {in: kitchen, is: fixed, actions: {verb: stand, text: Six feet.}}
  sleepers: {in: kitchen, is: fixed, actions: {verb: wake, text: One turns over.}}
  poker: {in: kitchen, name: iron poker}
people:
  cook: {in: kitchen, pronouns: she}
"""


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("knock gong", "You knock on the gong."),
        ("I give the gong a good tug", "You tug the gong."),
        ("i scratch my head", "You scratch your head."),
        ("cut the wires on the alarm", "You cut the wires on the alarm."),
        ("cut the padlock on the alarm", "You cut the alarm."),
        ("wake one of the sleepers", "You wake one of the sleepers."),
        ("wake the fattest of the sleepers", "You wake the sleepers."),
        ("stand against the post with my heels together", "You stand against the post."),
        ("wave at heron", "You wave at the heron."),
        ("I balance the poker on the gong to see if it stays", "to balance the iron poker on the gong,"),
        ("paint my name on the cook", "You try to paint your name on the cook."),
    ],
)
def test_the_line_says_back_what_was_typed(play, typed, said):
    assert said in play(KITCHEN).type(typed)


def test_the_line_does_not_vouch_for_what_is_not_there(play):
    game = play(KITCHEN)
    assert game.type("wave at the dragon").startswith("You wave.")
    assert "see nothing of the kind" in game.type("climb the oak")
    assert "does not bring it about" in game.type("the ceiling falls in")


def test_a_repeated_attempt_is_worded_afresh(play):
    game = play(KITCHEN)
    assert len({game.type("push the poker").splitlines()[0] for _ in range(3)}) == 3


def test_the_senses_are_answered_from_what_the_author_wrote(play):
    game = play(KITCHEN)
    assert "smoke and fish" in game.type("sniff the air")
    assert "cold, hard and smooth" in game.type("touch the poker")
    assert "You sniff. The place reeks of vinegar." in game.type("down", "sniff")


def test_a_gesture_is_taken_according_to_liking(play):
    game = play(KITCHEN)
    assert "The cook nods back." in game.type("smile at the cook")
    assert "The cook stiffens." in game.type("spit at the cook")
    assert regard(game.world, "cook", PLAYER).liking < 0
    game.arrange(lambda world: shift(world, "cook", PLAYER, liking=50))
    assert "a real smile" in game.type("smile at the cook")


def test_a_spectacle_draws_attention_that_hampers_stealth_for_a_while(play):
    game = play(KITCHEN)
    assert "will have an eye on you" in game.type("dance")
    hiding = Act(PLAYER, "hide")
    assert ("being watched", -1) in MODIFIERS(game.world, hiding, "finesse")
    game.type("wait 15 minutes")
    assert ("being watched", -1) not in MODIFIERS(game.world, hiding, "finesse")


def test_a_stunt_that_comes_off_is_an_edge_on_the_next_roll(play):
    tries = ((game, game.type("jump over the cook")) for game in (play(KITCHEN, seed=n) for n in range(20)))
    game, shown = next((game, shown) for game, shown in tries if "+1 on your next roll" in shown)
    assert "Jump over the cook" in shown
    assert "an edge" in game.type("jump over the cook")


def test_events_happen_in_the_order_written(play):
    events = "".join(f"  {id}: {{when: {{has: glove}}, then: {{tell: {id}.}}}}\n" for id in ("Zed", "Abe"))
    assert "Zed.\nAbe." in play(f"{WORLD}events:\n{events}").type("take the glove")


def test_an_event_on_a_day_interrupts_a_long_wait_at_midnight(play):
    game = play(WORLD + "events: {dawn: {when: {from_day: 2}, then: {tell: Now.}, interrupt: true}}")
    assert "Now." in game.type("wait 2 days")
    assert game.game.scene.moment.clock == "00:00"


def test_an_authors_verb_on_one_thing_does_not_take_over_the_games_own(play):
    world = WORLD.replace("  glove: {in: yard}", "  glove: {in: yard, actions: {verb: accept, text: Yours.}}")
    game = play(
        world + "bounties: {job: {name: Job, giver: porter, briefing: Go., objective: Go., done: {flag: x}}}"
    )
    assert "Job accepted" in game.type("talk to the porter", "accept")
    assert "Yours." in game.type("accept the glove")


def test_a_refusal_of_one_verb_does_not_answer_for_a_things_proper_use(play):
    game = play("""
title: Tower
zones: {tower: {}}
things:
  beacon:
    in: tower
    actions:
      - {verb: kick, refuse: It is the only one.}
      - {verb: light, when: {flag: oiled}, otherwise: It is dry.}
""")
    assert game.type("light the beacon") == game.type("use the beacon") == "It is dry."
    assert game.type("kick the beacon") == "It is the only one."
