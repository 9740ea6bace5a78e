import msgspec
import pytest
from msgspec.structs import replace

from tellwright.english import Noun
from tellwright.narrator import NarratorMemory
from tellwright.scene import Entity, Moment, Percept
from tests.narrator.taproom import (
    ANSWER,
    BAR,
    ENTERED,
    LEDGER,
    LOOKED,
    MARTA,
    PLAYER,
    QUAY,
    TAKEN,
    TAPROOM,
    VIEW,
    scene,
    tell,
    texts,
)

AGAIN = replace(TAPROOM, first_visit=False, details=())
OUTSIDE = replace(AGAIN, outdoors=True)
WAITED = Percept("waited", "Time passes.", "wait", PLAYER)


def in_turn(*scenes):
    memory, told = NarratorMemory(), []
    for view in scenes:
        telling = tell(view, memory=memory)
        memory = msgspec.json.decode(msgspec.json.encode(telling.memory), type=NarratorMemory)
        told.append(texts(telling, "prose"))
    return told


def roster(**changes):
    return " ".join(texts(tell(scene(LOOKED, **changes)), "roster"))


def test_arriving_gives_the_description_and_then_the_roster():
    lines = tell(scene(ENTERED)).plan.lines
    assert [(line.style, line.paragraph) for line in lines] == [
        ("prose", True),
        ("roster", True),
        ("roster", False),
    ]
    assert lines[0].text == TAPROOM.description
    assert "Marta" in lines[1].text
    assert "behind the bar, drying mugs" in lines[1].text
    assert "north to the quay" in lines[2].text


def test_a_return_is_brief_but_looking_always_describes():
    back = scene(ENTERED, place=AGAIN)
    first, (second,), looked = in_turn(back, back, scene(LOOKED, place=AGAIN))
    assert (first, looked) == ([AGAIN.brief], [AGAIN.description])
    assert second not in (AGAIN.brief, AGAIN.description)


def test_a_place_with_no_brief_text_still_gets_a_new_line_on_each_return():
    told = in_turn(*[scene(ENTERED, place=replace(AGAIN, brief=""))] * 8)
    assert len({line for (line,) in told}) == 8


def test_a_return_lists_only_what_has_changed_and_the_ways_once():
    oar = Entity("h-oar", "thing", Noun("oar"))
    ways = (QUAY, Entity("h-loft", "exit", Noun("loft"), ("up",)))
    people = (MARTA, Entity("h-odo", "person", Noun("Odo", proper=True)))
    memory, told = tell(scene(ENTERED, exits=ways, people=people)).memory, []
    for things in ((), (oar,), (oar,)):
        telling = tell(scene(ENTERED, place=AGAIN, exits=ways, people=people, things=things), memory=memory)
        memory = telling.memory
        told.append(" ".join(texts(telling, "roster")).lower())
    assert ["the loft" in text for text in told] == [True, False, False]
    assert ["an oar" in text for text in told] == [False, True, False]
    assert all("marta" in text and "drying mugs" not in text and "north" not in text for text in told)


@pytest.mark.parametrize(("others", "told"), [((), "The man's"), (("man in grey",), "The man with a lamp's")])
def test_colour_calls_a_stranger_by_a_short_name_when_that_is_clear(others, told):
    people = tuple(Entity(name, "person", Noun(name)) for name in ("man with a lamp", *others))
    swung = Percept("swung", "He swings.", actor=people[0], tellings=("The man with a lamp's foot slides.",))
    assert texts(tell(scene(swung, people=people))) == [f"{told} foot slides."]


def test_a_journey_describes_only_where_it_ends():
    assert texts(tell(scene(ENTERED, ENTERED, ENTERED)), "prose") == [TAPROOM.description]


def test_the_roster_counts_groups_and_places_things():
    watchman = Entity("h-1", "person", Noun("watchman in oilskins", pronouns="he"))
    knife = Entity("h-2", "thing", Noun("knife"))
    things = (BAR, knife, knife, replace(LEDGER, holder=BAR.handle), Entity("h-3", "thing", Noun("oar")))
    told = roster(people=(watchman, watchman, replace(MARTA, traits=("dead",))), things=things).lower()
    assert "two watchmen in oilskins" in told
    assert "two knives and an oar" in told
    assert "on the bar" in told
    assert "dead" in told
    assert "drying mugs" not in told
    assert "a bar" not in told


def test_a_crowd_is_summed_up():
    crowd = tuple(Entity(f"h-{n}", "person", Noun(f"Rower {n}", proper=True)) for n in range(100))
    assert "Rower 11 and 88 others" in roster(people=crowd)


def test_an_exit_with_no_known_end_is_only_a_direction():
    told = roster(exits=(Entity("h-1", "exit", Noun("down")), replace(QUAY, state="shut")))
    assert "north to the quay (shut)" in told
    assert "to the down" not in told


def test_a_page_that_is_read_keeps_its_shape_and_loses_its_escape_codes():
    read = Percept("read", "You read the ledger.", "read", PLAYER, LEDGER, prose="Owed:\n\n  eels \x1b[31m4")
    (line,) = tell(scene(read)).plan.lines
    assert (line.text, line.style) == ("Owed:\n\n  eels [31m4", "document")


def test_colour_runs_out_rather_than_repeat_even_about_another_thing():
    oar = Entity("h-oar", "thing", Noun("oars", number="many"))
    other = replace(TAKEN, target=oar, tellings=("The oars are heavier than they look.",))
    first, second, *rest = in_turn(*[scene(TAKEN, place=AGAIN)] * 3, scene(other, place=AGAIN))
    assert {*first, *second} == set(TAKEN.tellings)
    assert rest == [[], []]


def test_an_answer_is_always_spoken_and_alternates_its_wording():
    told = in_turn(*[scene(ANSWER)] * 4)
    assert told[0] != told[1]
    assert told[2:] == told[:2]
    (line,) = tell(scene(ANSWER)).plan.lines
    assert (line.speaker, line.name, line.emotion) == (MARTA.handle, "Marta", "weary")


def test_a_verbatim_line_never_varies():
    exact = scene(replace(ANSWER, speech=replace(VIEW, verbatim=True)))
    assert in_turn(exact, exact) == [[VIEW.lines[0]]] * 2


def test_retelling_finds_other_words():
    assert texts(tell(scene(TAKEN))) != texts(tell(scene(TAKEN), retell=1))


def test_a_change_of_hour_or_weather_is_remarked_on_once():
    dry, wet = Moment(weather="clear"), Moment(weather="rain")
    told = in_turn(
        *(scene(WAITED, place=OUTSIDE, moment=m) for m in (dry, wet, wet, replace(wet, part="dusk")))
    )
    assert [len(lines) for lines in told] == [0, 1, 0, 1]
    assert "rain" in told[1][0].lower()


def test_weather_waits_until_the_player_is_outdoors_and_out_of_the_fight():
    wet = scene(WAITED, place=OUTSIDE, moment=Moment(weather="rain"))
    told = in_turn(scene(WAITED, place=OUTSIDE), replace(wet, place=AGAIN), replace(wet, in_combat=True), wet)
    assert [len(lines) for lines in told] == [0, 0, 0, 1]


def test_waiting_draws_out_each_detail_once():
    told = in_turn(*[scene(WAITED)] * 6)
    assert sorted(line for lines in told for line in lines) == sorted(TAPROOM.details)


def test_a_refusal_gets_no_narration():
    refusal = Percept("refused", "It is nailed down.", "take", PLAYER, outcome="refused")
    assert texts(tell(scene(refusal), memory=NarratorMemory(tellings=50, part="dawn"))) == []


@pytest.mark.parametrize(
    ("percept", "effects", "music"),
    [
        (Percept("hit", actor=MARTA, target=PLAYER, amount=2, beat="violence"), ("shake",), "keep"),
        (Percept("hit", actor=PLAYER, target=MARTA, amount=2, beat="violence"), ("flash",), "keep"),
        (Percept("missed", actor=MARTA, target=PLAYER, beat="violence"), (), "keep"),
        (Percept("found", beat="discovery"), ("glow",), "swell"),
        (Percept("death", beat="loss"), ("dim",), "hush"),
    ],
)
def test_beats_set_effects_and_music(percept, effects, music):
    plan = tell(scene(percept)).plan
    assert (plan.effects, plan.music) == (effects, music)


def test_memory_stays_small():
    memory = NarratorMemory()
    for turn in range(700):
        telling = "".join(chr(97 + int(digit)) for digit in str(turn)) + " and so on" * 30
        memory = tell(scene(replace(TAKEN, tellings=(telling,))), memory=memory).memory
    assert len(msgspec.json.encode(memory)) < 2200


def test_a_companion_is_listed_on_looking_but_not_on_every_arrival():
    follows = Percept("arrived", "Marta arrives.", "go", MARTA)
    assert "Marta" in roster()
    assert "Marta" not in " ".join(texts(tell(scene(ENTERED, follows)), "roster"))


def test_colour_is_not_told_of_a_place_that_has_been_left():
    assert texts(tell(scene(TAKEN, ENTERED)), "prose") == [TAPROOM.description]
    assert texts(tell(scene(ENTERED, TAKEN)), "prose")[-1] in TAKEN.tellings


def test_what_the_description_names_is_not_listed_again():
    place = replace(TAPROOM, description="By the measuring\npost hang a bell rope and a lantern.")
    portable = [Entity(name, "thing", Noun(name), traits=("portable",)) for name in ("rope", "lantern")]
    told = roster(place=place, things=(Entity("h-1", "thing", Noun("measuring post")), *portable)).lower()
    assert "a rope" in told
    assert "post" not in told
    assert "lantern" not in told


@pytest.mark.parametrize("turn", range(12))
def test_the_roster_says_where_someone_is_once_and_varies_its_sentences(turn):
    view = scene(LOOKED, people=(replace(MARTA, state="by the oat bin"),), things=(LEDGER,))
    person, thing, _ = texts(tell(view, memory=NarratorMemory(tellings=turn)), "roster")
    assert person.endswith(("Marta by the oat bin.", "Marta is by the oat bin."))
    assert person.split()[:2] != thing.split()[:2]


def test_a_way_with_no_direction_does_not_borrow_one():
    told = roster(exits=(QUAY, Entity("h-1", "exit", Noun("lane"))))
    assert told.index("to the lane") < told.index("north to the quay")
