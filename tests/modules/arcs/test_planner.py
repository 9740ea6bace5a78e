import re
from collections import Counter

import pytest

from tellwright.game import replay
from tellwright.modules.arcs import History, Plot, Staging, made_faults, stock_patterns, tellings
from tellwright.modules.basics import Name
from tellwright.modules.bodies import kill
from tellwright.modules.factions import Fortunes
from tellwright.modules.space import where
from tellwright.modules.things import hand_over
from tellwright.packfiles import PackError
from tests.support.playing import WORLDS
from tests.support.saltby import PATTERNS, YAML, busy_day, idle_day, only

MANUAL = (WORLDS.parent.parent / "docs" / "packs" / "arcs.md").read_text(encoding="utf-8")
ENDINGS = {
    "corner": ("still gets the blame", "hoard is back on sale"),
    "debt": ("paid the old debt a second time", "clear of the old debt"),
    "go-between": ("has fewer friends", "list of payments is safe"),
    "quarrel": ("still do not speak", "friends again"),
    "runaway": ("has found and taken back", "got clear away"),
}


def told(game, day):
    """Play whole days until the first arc has ended, and return all that was shown."""
    shown = game.type("wait 23 hours")
    while "Done with" not in game.type("/journal"):
        assert game.game.scene.moment.day < 14, shown
        shown += day(game)
    return shown


def cast_of(game):
    [(_, staging)] = game.world.each(Staging)
    return staging.cast


def test_the_stock_patterns_pass_the_gates_that_a_models_must():
    found = {
        name: [made_faults(way, "arc") for way in tellings(arc)] for name, arc in stock_patterns().items()
    }
    assert found == {name: [[], [], []] for name in PATTERNS}


def test_no_stock_telling_has_the_words_of_another():
    ways = [way for arc in stock_patterns().values() for way in tellings(arc)]
    texts = Counter(text for way in ways for text in {text for beat in way.beats for text in beat.texts()})
    assert [text for text, count in texts.items() if count > 1 and len(text) > 20] == []


def test_a_pattern_comes_round_again_with_other_people_and_words(play):
    game = play(only("debt"))
    shown = "".join(idle_day(game) for _ in range(30))
    first, second, third = game.world.one(History).past
    assert set(first.cast) != set(second.cast) != set(third.cast)
    assert [shown.count(words) for words in ("six years unpaid.", "No licence can", "A second heir")] == [
        1,
        1,
        1,
    ]
    assert not re.search("[{}]|#", shown)


def test_an_arc_casts_a_faction_and_one_of_its_members(play):
    game = play(
        YAML
        + """
factions: {guild: {name: the Bakers' Guild, known: true, leader: hester}, cabal: {leader: dunn}}
arcs:
  toast:
    title: A toast
    roles: {body: faction, member: {of: body}}
    beats:
      id: toast
      channel: feed
      text: "{Member} has drunk your health for {body}."
      moves: {do: standing, role: body, by: 9}
"""
    )
    assert "Hester Crake has drunk your health for the Bakers' Guild." in game.type("wait 2 days")
    assert game.world.of("guild", Fortunes).standing == 9


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_story_ends_one_way_if_it_is_ignored(play, pattern):
    game = play(only(pattern))
    assert not re.search("[{}]|#", told(game, idle_day))
    assert ENDINGS[pattern][0] in game.type("/journal")


@pytest.mark.parametrize("pattern", PATTERNS)
def test_and_another_way_if_its_jobs_are_done(play, pattern):
    game = play(only(pattern))
    assert told(game, busy_day).count("Job done") == 2
    assert ENDINGS[pattern][1] in game.type("/journal")
    assert replay(game.game.campaign.save.path).matched


def test_a_beat_moves_a_price_and_says_what_it_is(play):
    game = play(only("corner"))
    assert "5 pence" in game.type("go to the bakery", "see what is for sale")
    assert "80 per cent more than usual" in game.type("go to the square", "wait 48 hours")
    assert "9 pence" in game.type("go to the bakery", "see what is for sale")


def test_nothing_starts_on_the_first_day(play):
    game = play("saltby")
    game.type("wait 22 hours")
    assert not game.world.ids(Plot)
    game.type("wait 2 hours")
    assert game.world.ids(Plot)


def test_one_long_wait_hears_what_short_ones_do(play):
    long, short = play("saltby"), play("saltby")
    at_once = long.type("go to the Brine Tub", "wait 6 days")
    short.type("go to the Brine Tub", *["wait 12 hours"] * 12)
    assert "Noted in your /journal" in at_once
    assert long.last.hash == short.last.hash


@pytest.mark.parametrize("yaml", [YAML + "storyteller: {stock: false}\n", "title: Hut\nzones: {hut: {}}\n"])
def test_a_world_that_is_small_or_says_no_gets_nothing(play, yaml):
    game = play(yaml)
    game.type("wait 5 days")
    assert not game.world.one(History).past


def test_a_month_of_stories_leaves_the_packs_own_alone(play):
    game = play(YAML + "storyteller: {spare: dunn}\n")
    own = [*["hester", "dunn", "ivy", "marl", "pim", "wren", "factor", "heir"], "seal", "hatch"]
    before = [where(game.world, id) for id in own]
    game.type(*["wait 5 days"] * 7)
    past = game.world.one(History).past
    assert len({one.title for one in past}) == len(past) >= 4
    assert {"dunn", "heir", "vault", "factor"}.isdisjoint(id for one in past for id in one.cast)
    assert [where(game.world, id) for id in own] == before


def test_a_newcomer_leaves_behind_what_they_were_given(play):
    game = play(only("quarrel"))
    game.type("wait 24 hours")
    scribe = cast_of(game)["scribe"]
    place = where(game.world, scribe)
    game.arrange(lambda world: hand_over(world, "seal", scribe))
    game.type("wait 5 days", "wait 3 days")
    assert (where(game.world, scribe), where(game.world, "seal")) == (None, place)


def test_the_dead_are_recast_until_the_story_has_used_them(play):
    game = play(only("debt"))
    game.type("wait 24 hours")
    friend = cast_of(game)["friend"]
    game.arrange(lambda world: kill(world, friend, None))
    told(game, idle_day)
    assert "quietly gave them back" in (journal := game.type("/journal"))
    assert game.world.of(friend, Name).noun.name not in journal


def test_and_after_that_their_beats_are_dropped(play):
    game = play(only("debt"))
    game.type("wait 24 hours")
    debtor = cast_of(game)["debtor"]
    game.arrange(lambda world: kill(world, debtor, None))
    assert "claim" not in idle_day(game) + idle_day(game)
    assert "A debt paid twice" not in [plot.arc.title for _, plot in game.world.each(Plot)]


def example():
    yaml = MANUAL.split("```yaml\n")[1].split("```")[0]
    return YAML + yaml.replace("odile", "wren").replace("abbot", "dunn")


def test_the_manuals_example_comes_before_any_stock_pattern(play):
    game = play(example())
    assert "I never thought to see it again." in "".join(busy_day(game) for _ in range(6))


def test_the_manuals_retelling_follows_its_example(play):
    retelling = MANUAL.split("```yaml\n")[2].split("```")[0]
    game = play(example().replace("without: runaway", "stock: false") + retelling)
    assert "So that is what you look like." in "".join(busy_day(game) for _ in range(12))


@pytest.mark.parametrize(
    ("written", "mistake", "message"),
    [
        ("to: spot}", "to: sopt}", "must be the role of a place"),
        ("        moves: {do: hide, role: ring, to: spot}\n", "", "'ring' is offstage"),
        ("follows: ask, on: undone", "follows: ask, on: failed", "another on undone"),
        ("{Owner} has given", "{Ownr} has given", "{ownr} is not a role"),
        ("without: runaway", "without: runway", "no stock pattern 'runway'"),
        ("    beats:", "    retellings: {title: Again, beats: {}}\n    beats:", "it has no text"),
        ("target: ring", "target: owner", "must be the role of a prop"),
    ],
)
def test_a_fault_in_a_pattern_is_named(play, written, mistake, message):
    with pytest.raises(PackError, match=re.escape(message)):
        play(example().replace(written, mistake))
