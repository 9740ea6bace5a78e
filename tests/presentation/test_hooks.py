from msgspec.structs import replace

from tellwright.english import YOU, Noun
from tellwright.presentation import hooks
from tellwright.scene import Ending, Entity, Moment, Percept, Place, Roll, Scene, Setting
from tellwright.scene.sound import Layer

SETTING = Setting("Test", music="dark")
PLAYER = Entity("you", "person", YOU)
THUG = Entity("p1", "person", Noun("thug"))
BANK = Place("z1", "Bank", outdoors=True, ambience=("ambience.river",))
INN = Place("z2", "Inn", ambience=("ambience.tavern", "ambience.fire"), room="small", music="folk")
QUIET = Scene(BANK, PLAYER)
FIGHT = replace(QUIET, in_combat=True, tension=70, percepts=(Percept("combat-start"),))
WON = replace(QUIET, percepts=(Percept("death", target=THUG), Percept("combat-end")))


def show(*scenes):
    state, shown = None, []
    for scene in scenes:
        state, cues = hooks(state, scene, SETTING)
        shown.append(cues)
    return shown


def modes(*scenes):
    return [cues.backdrop.music.rpartition(".")[2] for cues in show(*scenes)]


def heard(*percepts, **changes):
    return show(replace(QUIET, percepts=percepts, **changes))[0].shots


def test_music_follows_talk_a_fight_and_the_calm_after_it():
    talk = replace(QUIET, talking_to="p1")
    assert modes(QUIET, talk, FIGHT, WON, QUIET, QUIET, QUIET, QUIET) == [
        *("exploration", "dialogue", "combat"),
        *["aftermath"] * 4,
        "exploration",
    ]


def test_each_hook_fires_with_its_cue():
    speech = replace(QUIET, percepts=(Percept("speech", actor=THUG),))
    shown = show(QUIET, speech, FIGHT, WON)
    assert [cues.hooks for cues in shown] == [
        ("enter-room",),
        ("npc-speaking",),
        ("combat-start",),
        ("death", "combat-end"),
    ]
    assert [[shot.cue for shot in cues.shots] for cues in shown[2:]] == [
        ["stinger.combat"],
        ["fall", "stinger.victory"],
    ]


def test_undoing_a_fight_is_no_victory():
    undone = show(QUIET, FIGHT, QUIET)[-1]
    assert (undone.shots, undone.backdrop.music) == ((), "music.dark.exploration")
    assert modes(FIGHT, WON, replace(QUIET, moment=Moment(minute=11 * 60)))[-1] == "exploration"


def test_resuming_in_a_fight_has_its_music_and_no_stinger():
    (cues,) = show(replace(FIGHT, percepts=()))
    assert (cues.shots, cues.backdrop.music, cues.backdrop.tension) == ((), "music.dark.combat", 70)


def test_running_away_is_no_victory():
    assert heard(Percept("fled", verb="flee", actor=PLAYER), Percept("combat-end")) == ()


def test_the_players_death_outranks_other_stingers():
    percepts = Percept("combat-start"), Percept("death", target=PLAYER), Percept("ending")
    shots = heard(*percepts, ending=Ending("dead", "Dead", won=False))
    assert [shot.cue for shot in shots] == ["fall", "stinger.death"]


def test_dice_then_the_outcome_then_the_deed():
    shots = heard(Percept("rolled", roll=Roll((4, 4))), Percept("unlocked", cue="lock.pick"))
    assert [shot.cue for shot in shots] == ["ui.dice", "ui.cost", "lock.pick"]
    assert 0 == shots[0].delay < shots[1].delay < shots[2].delay


def test_a_sound_next_door_is_muffled_and_comes_from_its_exit():
    west = Entity("e1", "exit", Noun("yard"), aliases=("west",))
    (shot,) = heard(Percept("combat-start", cue="scuffle", sense="sound", toward=west))
    assert (shot.cue, shot.muffled) == ("scuffle", True)
    assert shot.pan < -0.5


def test_ambience_follows_place_hour_and_weather():
    def layers(place, **moment):
        return show(Scene(place, PLAYER, Moment(**moment)))[0].backdrop.ambience

    assert layers(BANK) == (Layer("ambience.river"),)
    assert layers(BANK, part="night")[1].cue == "ambience.night"
    assert [(it.cue, it.muffled) for it in layers(BANK, part="night", weather="rain")[1:]] == [
        ("ambience.rain", False)
    ]


RAINY_HOUSE = """
title: Wet
weather: [rain]
zones:
  hall: {name: hall, exits: {down: cellar, south: yard}}
  yard: {name: yard, outdoors: true}
  cellar: {name: cellar}
"""


def test_rain_is_heard_indoors_only_next_to_a_way_out(play):
    game = play(RAINY_HOUSE)

    def rain():
        layers = show(game.game.scene)[0].backdrop.ambience
        return [layer.muffled for layer in layers if layer.cue == "ambience.rain"]

    assert rain() == [True]
    game.type("down")
    assert rain() == []
    game.type("up", "south")
    assert rain() == [False]


def test_a_place_has_its_own_room_and_palette():
    backdrop = show(Scene(INN, PLAYER))[0].backdrop
    assert (backdrop.room, backdrop.music) == ("small", "music.folk.exploration")
