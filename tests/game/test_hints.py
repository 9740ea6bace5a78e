import re

from tellwright.core import PLAYER
from tellwright.modules.basics import Name
from tellwright.modules.senses import is_stranger, known, sees


def step(game):
    return game.type("/hint 3").partition("Try: ")[2].partition("\n")[0]


def test_each_asking_says_more_and_none_costs_anything(play):
    game = play("quay")
    before = game.last
    nudge, direction, line = (game.type("/hint") for _ in range(3))
    assert "more to say" in nudge
    assert "chandlery" not in nudge
    assert "Make for the chandlery." in direction
    assert "Try:" not in direction
    assert "Try: go to the chandlery" in line
    assert (game.last.status, game.last.turn, game.last.hash) == ("meta", before.turn, before.hash)
    assert game.world.store.journal == []


def test_following_hints_wins_and_none_names_the_unheard_of(play):
    game = play("quay")
    world = game.world
    for _ in range(20):
        text = game.type("/hint 3")
        for id, name in world.each(Name):
            heard = sees(world, PLAYER, id) or known(world, PLAYER, id)
            if not heard or is_stranger(world, PLAYER, id):
                assert not re.search(rf"\b{name.noun.name}\b", text, re.I), text
        game.type(step(game))
        if game.last.ending:
            break
    assert game.last.ending == "paid"
    assert "The story is over" in game.type("/hint")


def test_a_place_not_yet_heard_of_is_only_pointed_toward(play):
    game = play("""
title: Far
zones: {gate: {exits: [lane]}, lane: {exits: [crypt]}, crypt: {}}
endings: {won: {title: Won, won: true, when: {at: crypt}}}
""")
    text = game.type("/hint 3")
    assert "beyond the lane" in text
    assert "crypt" not in text


def test_a_subject_is_learnt_before_it_is_asked_about(play):
    game = play("""
title: Password
zones: {inn: {}}
topics: {heron: {name: the grey heron}}
things: {note: {in: inn, text: Ask about the grey heron.}}
people: {maud: {name: Maud, in: inn, topics: {about: heron, say: This way., then: {end: won}}}}
endings: {won: {title: Won, won: true}}
""")
    assert step(game) == "read the note"
    game.type("read the note")
    assert step(game) == "ask Maud about the grey heron"


def test_a_fight_gets_advice_on_fighting(play):
    game = play("toll")
    game.type("north")
    assert "foe" in game.type("/hint")
    game.type(step(game))
    assert game.last.status in ("done", "failed")


def test_a_world_with_nothing_to_win_says_so(play):
    game = play("title: Cell\nzones: {cell: {}}")
    assert "Nothing presses" in game.type("/hint")
    assert "/hint 3" in game.type("/hint everything")


def follow(game, most):
    lines = []
    while not game.last.ending and len(lines) < most:
        lines.append(step(game))
        game.type(lines[-1])
    return lines


def test_what_can_be_done_now_comes_before_a_wait(play):
    game = play("""
title: Two rites
zones:
  hall:
    actions:
      - {verb: sing, when: {not: {from_day: 2}}, then: {set: sung}}
      - {verb: pray, when: [{from_day: 2}], then: {set: prayed}}
      - {verb: dance, when: [{flag: sung}, {from_day: 3}], then: {set: danced}}
endings: {won: {title: Won, won: true, when: [{flag: prayed}, {flag: danced}]}}
""")
    assert follow(game, 20)[0] == "sing"
    assert game.last.ending == "won"


def test_no_walk_is_advised_to_a_step_that_would_not_be(play):
    game = play("""
title: A name not yet heard
zones:
  hall: {exits: [yard, lane]}
  yard: {actions: {verb: summon wraith, then: {end: won}}}
  lane: {actions: {verb: pray, check: wits, then: {end: won}}}
people: {wraith: {}}
endings: {won: {title: Won, won: true}}
""")
    assert follow(game, 20)[:2] == ["go to the lane", "pray"]


def test_a_known_recipe_is_no_secret(play):
    game = play("""
title: Supper
zones: {kitchen: {}}
things: {oats: {in: player}, porridge: {}}
recipes: {cooking: {makes: porridge, from: {oats: 1}}}
endings: {won: {title: Won, won: true, when: {has: porridge}}}
""")
    assert "porridge" in follow(game, 3)[0]
    assert game.last.ending == "won"


def test_what_ends_the_game_by_itself_is_left_until_last(play):
    game = play("""
title: Three ways out
zones:
  hall:
    actions:
      - {verb: pray, then: {set: left}}
      - {verb: sing, then: {set: sung}}
      - {verb: dance, then: {set: danced}}
endings:
  best: {title: Best, won: true, when: [{flag: left}, {flag: sung}, {flag: danced}]}
  good: {title: Good, won: true, when: [{flag: left}, {flag: sung}]}
  alone: {title: Alone, when: {flag: left}}
""")
    assert follow(game, 5) == ["sing", "dance", "pray"]
    assert game.last.ending == "best"


def test_a_walk_is_planned_afresh_when_the_player_leaves_it(play):
    game = play("""
title: Fork
zones: {gate: {exits: [lane, yard]}, lane: {exits: [crypt]}, yard: {}, crypt: {}}
endings: {won: {title: Won, won: true, when: {at: crypt}}}
""")
    assert step(game) == "go to the lane"
    game.type("go to the yard")
    assert step(game) == "go to the gate"
    game.type("go to the gate", "go to the lane")
    assert step(game) == "go to the crypt"


def test_the_time_until_a_front_can_be_met_is_spent_on_the_best_ending(play):
    game = play("""
title: Tide
zones:
  wall:
    actions: [{verb: pray, when: {from_day: 4}, then: {set: held}}, {verb: dig, then: {set: dug}}]
fronts: {tide: {name: the tide, averted: {flag: held}, portents: [{after: 9 days}]}}
events: {warning: {when: {at: wall}, then: {warn_of: tide}}}
endings: {won: {title: Won, won: true, when: [{flag: dug}, {flag: held}]}}
""")
    game.type("wait")
    assert step(game) == "dig"
    game.type("dig")
    assert step(game).startswith("wait")


def test_clothes_are_changed_where_each_is_needed(play):
    game = play("""
title: Two Doors
zones:
  gate: {exits: [{to: yard, when: {wearing: smock}}]}
  yard: {exits: [{to: hall, when: {wearing: gown}}]}
  hall: {}
things: {smock: {in: player, wear: body}, gown: {in: player, wear: body}}
endings: {won: {title: Won, won: true, when: {at: hall}}}
""")
    for line in ("equip the smock", "go to the yard", "equip the gown", "go to the hall"):
        assert step(game) == line
        game.type(line)
    assert game.last.ending == "won"


def test_a_walk_stops_where_arriving_is_the_point(play):
    game = play("""
title: There and Back
zones: {ring: {exits: [lane]}, lane: {exits: [forge]}, forge: {}}
things: {gong: {in: ring, is: fixed, actions: {verb: strike, when: {flag: armed}, then: {end: won}}}}
events: {arming: {when: {at: forge}, then: {set: armed}}}
endings: {won: {title: Won, won: true}}
""")
    for line in ("go to the lane", "go to the forge", "go to the lane", "go to the ring", "strike the gong"):
        assert step(game) == line
        game.type(line)
    assert game.last.ending == "won"


def test_no_hint_is_to_attack_someone_who_cannot_be(play):
    game = play("""
title: Heir
zones: {hall: {exits: [yard]}, yard: {}}
people: {aunt: {in: hall, is: protected}}
endings:
  heir: {title: Heir, won: true, when: {dead: aunt}}
  away: {title: Away, won: true, when: {at: yard}}
""")
    assert step(game) == "go to the yard"
