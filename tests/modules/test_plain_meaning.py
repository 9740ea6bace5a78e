"""Fights, stealth, darkness, leads and suggestions take an ordinary line as it was meant."""

import pytest

from tests.support.fighting import about_to, lucky

YARD = """title: T
calendar: {time: "9:00"}
weather: [clear]
player: {in: yard, health: 200, coins: 20, stats: {Force: 1}}
zones:
  yard: {exits: {north: lane, down: cellar}}
  lane: {exits: {north: green}}
  green: {}
  cellar: {light: dark}
things:
  pole: {in: yard}
  sheet: {in: yard, count: 3}
  warrant: {in: player, text: By order.}
%s
people:
%s
"""
NETTLE = "  nettle: {name: Nettle, pronouns: she, in: yard, companion: {quiet: true}%s}"
GORSE = "  gorse: {name: Gorse, pronouns: he, in: lane, hostile: true, health: 40%s}"


def yard(*people, things=""):
    return YARD % (things, "\n".join(people))


def until(game, line, wanted, tries=40):
    for _ in range(tries):
        if wanted in (shown := game.type(line)):
            return shown
    raise AssertionError(f"{wanted!r} never came")


@pytest.fixture
def duel(play):
    game = play(yard(GORSE % ""))
    game.type("north")
    return game


def test_dodging_out_of_the_way_is_a_defence(duel):
    shown = duel.type("dodge out of the way")
    assert "Defend against Gorse" in shown or "You put up your guard" in shown


@pytest.mark.parametrize("line", ["push him off me", "get Gorse off me", "break his grip"])
def test_pushing_someone_off_breaks_their_hold(duel, line):
    about_to(duel, "gorse", "grab")
    lucky(duel, "gorse")
    assert "has hold of you" in duel.type("defend")
    lucky(duel)
    assert "You are no longer held" in duel.type(line)


@pytest.mark.parametrize(
    "line",
    ["Give up, Gorse, your sister is down", "Stand down", "tell Gorse to give up", "give up, you can't win"],
)
def test_telling_a_foe_to_give_up_is_a_roll(duel, line):
    shown = duel.type(line)
    assert "Threaten Gorse" in shown and "You surrender" not in shown
    assert "Persuade Gorse" in duel.type(line)


def test_the_player_can_still_give_up(duel):
    assert "You surrender" in duel.type("I give up")


def test_to_anyone_else_standing_down_is_only_words(play):
    shown = play(yard(NETTLE % "")).type("Stand down")
    assert "Nettle" in shown and "Threaten" not in shown


def test_someone_who_ran_starts_no_fight_next_door(play):
    game = play(yard(GORSE % ", fights: {role: beast, courage: timid}"))
    game.type("north")
    way = "south" if "yard" in until(game, "attack Gorse", "breaks and runs", 60) else "north"
    shown = game.type(way)
    assert "Gorse" in shown and "fight" not in shown
    assert "fight" not in game.type({"north": "south", "south": "north"}[way], way)


def test_a_companion_told_to_stay_back_keeps_out_of_it(play):
    game = play(yard(NETTLE % "", GORSE % ""))
    game.type("Nettle, come with me", "north")
    assert "Nettle" in game.type("defend")
    game.type("Nettle, stay back")
    assert "Nettle" not in game.type("defend", "defend", "defend")


def test_only_one_of_a_pile_is_thrown(play):
    game = play(yard(GORSE % ""))
    game.type("take the sheets", "north", "throw a sheet at Gorse")
    assert "two sheets" in game.type("inventory")


@pytest.mark.parametrize(("line", "rolled"), [("follow her", False), ("tail Nettle", True)])
def test_a_companion_who_has_left_is_followed_openly(play, line, rolled):
    game = play(yard(NETTLE % ""))
    game.type("Nettle, come with me")
    assert "Nettle is following you" in game.type("follow Nettle")
    game.type("Nettle, go north")
    shown = game.type(line)
    assert "You go to the lane" in shown and ("Tail Nettle" in shown) == rolled


@pytest.mark.parametrize(("liking", "rolled"), [(30, False), (0, True)])
def test_sneaking_in_on_a_friend_takes_no_roll(play, liking, rolled):
    game = play(yard(f"  oriel: {{name: Oriel, in: lane, regards: {{player: {{liking: {liking}}}}}}}"))
    shown = game.type("sneak north, then go north")
    assert ("Sneak in" in shown) == rolled
    assert rolled or "You go to the green" in shown


def test_the_deaf_hear_nothing(play):
    game = play(yard("  gethin: {name: Gethin, in: lane, is: deaf}"))
    shown = until(game, "go to the yard, then sneak north", "will come looking")
    assert "Gethin caught a movement" in shown and "heard" not in shown


def test_a_companion_can_be_spoken_to_in_the_dark(play):
    game = play(yard(NETTLE % ", topics: {words: [cellar], say: It smells of apples.}"))
    assert "only a voice" in game.type("Nettle, come with me", "down")
    assert "It smells of apples" in game.type("ask Nettle about the cellar")


@pytest.mark.parametrize("line", ["hello?", "who's there?", "is anyone there?", "call out"])
def test_whoever_is_in_the_dark_answers_a_call(play, line):
    game = play(yard("  jennet: {name: Jennet, in: cellar, topics: {words: [ladder], say: It is rotten.}}"))
    assert "Jennet" not in game.type("down")
    assert "You speak to Jennet" in game.type(line) or game.last.narration[0].speaker == "Jennet"
    assert "It is rotten" in game.type("what about the ladder?")


@pytest.mark.parametrize("trouble", ["is: deaf", "hidden: true"])
def test_the_deaf_and_the_hidden_do_not_answer_a_call(play, trouble):
    game = play(yard(f"  jennet: {{name: Jennet, in: cellar, {trouble}}}"))
    assert "nobody answers" in game.type("down", "hello?")


def test_someone_hidden_is_not_heard_from_next_door(play):
    assert "moving about" in play(yard("  rook: {in: lane}")).type("listen")
    assert "moving about" not in play(yard("  rook: {in: lane, hidden: true}")).type("listen")


def test_a_suggestion_that_is_passed_over_gives_way_and_comes_back(play):
    game = play(yard(NETTLE % ""))
    game.type(*["wait"] * 4)
    assert "read the warrant" in game.last.suggestions
    game.type("wait")
    assert game.last.suggestions and "read the warrant" not in game.last.suggestions
    game.type("/undo")
    assert "read the warrant" in game.game.scene.suggestions
    game.type(*["wait"] * 31)
    assert "read the warrant" in game.last.suggestions


def test_nobody_is_to_be_asked_about_their_own_name(play):
    game = play(yard(NETTLE % ", topics: {about: nettle, say: I sell hooks., then: {set: asked}}"))
    game.type("talk to Nettle")
    assert "ask Nettle about Nettle" not in game.last.suggestions


@pytest.mark.parametrize(("some", "taken"), [("a sheet", "sheet."), ("two sheets", "two sheets.")])
def test_each_thing_in_a_list_has_its_own_count(play, some, taken):
    assert f"You take the pole and the {taken}" in play(yard(NETTLE % "")).type(f"take the pole and {some}")


def test_a_followers_wares_are_no_feature_of_each_place(play):
    game = play(yard(NETTLE % ", merchant: true", things="  hook: {in: nettle, price: 1}"))
    assert "hook" not in game.type("Nettle, come with me", "north", "north")
    assert "hook" in game.type("look")


def test_a_merchant_does_not_sell_her_own_supper(play):
    cook = "  dorcas: {name: Dorcas, in: yard, merchant: true}"
    diner = NETTLE % ", merchant: true, coins: 9, shops_for: pie"
    game = play(yard(cook, diner, things="  pie: {in: dorcas, price: 2, stock: 5}"))
    game.type("wait")
    shown = game.type("look")
    assert "our pies" in shown and "a pie" not in shown.lower()


def test_a_new_ability_is_announced_as_one(play):
    lesson = "  post: {in: yard, actions: {verb: push, then: {teach: shore-up}}}"
    world = yard(NETTLE % "", things=lesson) + "abilities: {shore-up: {name: shore up, target: self}}"
    assert "You have a new ability: “shore up”." in play(world).type("push the post")


def test_someone_in_the_dark_speaks_up_at_their_name(play):
    world = yard(NETTLE % "", "  jennet: {name: Jennet, in: cellar}").replace("coins: 20", "knows_of: jennet")
    game = play(world)
    game.type("Nettle, come with me", "down", "Is that you, Jennet?")
    assert [line.speaker for line in game.last.narration if line.speaker] == ["Jennet"]


def test_her_is_whoever_has_hold(play):
    game = play(yard(NETTLE % "", (GORSE % "").replace("pronouns: he", "pronouns: she")))
    game.type("Nettle, come with me", "north", "look at Nettle")
    assert "Shove Gorse" in game.type("push her off me")


def test_a_place_hours_away_is_suggested_after_the_ways_at_hand(play):
    world = yard(NETTLE % "").replace("{north: green}", "{north: {to: green, minutes: 2 hours}}")
    game = play(world)
    game.type("north", "north")
    assert game.last.suggestions.index("go to the lane") < game.last.suggestions.index("go to the cellar")
