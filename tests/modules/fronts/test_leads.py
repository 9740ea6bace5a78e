from tellwright.modules.leads.nudges import STUCK
from tests.support.weir import WEIR, fight, take_job


def wander(game, tries=STUCK + 2):
    return game.type(*["north", "south"] * (tries // 2))


def test_two_clues_add_up_to_a_conclusion(play):
    game = play(WEIR)
    assert "no leads" in game.type("/leads")
    assert "A clue: There is flour" in game.type("west", "search")
    shown = game.type("/leads")
    assert "Who took the tithe?" in shown and "Hobb took" not in shown
    assert "It adds up: Hobb took the tithe." in game.type("east", "ask Pip about Hobb")
    assert "Hobb took the tithe." in game.type("/leads")


def test_the_conclusion_survives_the_death_of_a_witness(play):
    game = play(WEIR)
    fight(game, "kill Pip")
    assert "It adds up" in game.type("west", "search", "east", "east", "east", "east", "read the ticket")


def test_a_lead_comes_to_a_player_who_is_stuck_and_goes_once_followed(play):
    game = play(WEIR.replace("known_by: pip", "known_by: priest"))
    game.type("west", "search", "east")
    assert "A lead" not in game.type("wait 5 hours", *["look"] * STUCK)
    assert "A lead: Anselm may know something" in wander(game)
    assert "Anselm" in game.type("/leads")
    shown = ""
    for _ in range(6):
        shown += game.type(game.last.suggestions[0])
    assert "It adds up" in shown
    assert "Anselm" not in game.type("/leads")


def test_leads_to_a_job_grow_plainer(play):
    game = take_job(play, "kind: retrieve, target: vase, informants: priest")
    assert "Anselm may know" in wander(game)
    assert "last seen at the barn" in wander(game)


def test_a_world_with_no_clues_still_gives_leads_but_only_to_those_with_a_routine(play):
    topics = "routine: {at: '0:00', in: chapel}, topics: {about: pip, say: Ask him., then: {set: asked}}"
    world = WEIR.replace("he, in: chapel", f"he, {topics}").replace(
        "in: ford", "in: ford, topics: {about: pip, say: Help., then: {set: b}}"
    )
    game = play(
        world.replace("coins: 10,", "coins: 10, knows_of: [priest, brannoc],").replace(", known_by: pip", "")
    )
    assert "You have not asked Anselm about Pip. Try the chapel." in wander(game)
    assert "Brannoc" not in wander(game, 4 * STUCK)


def test_nobody_is_said_to_be_last_seen_where_the_player_has_just_been(play):
    game = take_job(play, "kind: retrieve, target: vase")
    game.type("west", "east")
    assert "last seen" not in wander(game, 3 * STUCK)


ERRAND = """title: T
player: {in: yard, knows_of: [gethin, oats, cat]}
zones: {yard: {exits: {north: lane}}, lane: {exits: [hill]}, hill: {exits: [substation]}, substation: {}}
things: {oats: {count: 3}, cat: {}}
people:
  gethin: {name: Gethin, routine: {at: "0:00", in: %s}, topics: {about: %s, say: Ah., then: {set: asked}}}
"""


def test_a_question_about_common_goods_or_their_own_name_is_no_lead(play):
    assert "not asked Gethin about the cat" in wander(play(ERRAND % ("hill", "cat")))
    assert "not asked" not in wander(play(ERRAND % ("hill", "oats")))
    assert "not asked" not in wander(play(ERRAND % ("hill", "gethin")))


def test_no_lead_points_to_where_the_player_stands(play):
    game = play(ERRAND % ("yard", "cat"))
    assert "Try the yard" not in game.type(*["search"] * (STUCK + 2))


def test_a_lead_to_a_place_never_heard_of_names_the_way_to_it(play):
    facts = """facts:
  ash: {text: There is ash., found_in: yard}
  wire: {text: A wire is cut., found_in: substation}
  arson: {text: It was arson., clues: [ash, wire]}
"""
    game = play(ERRAND % ("hill", "oats") + facts)
    game.type("search")
    shown = wander(game)
    assert "something to find beyond the hill" in shown and "substation" not in shown
