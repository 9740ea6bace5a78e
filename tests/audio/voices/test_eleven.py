import numpy as np
import pytest

from tellwright.audio import loudness
from tellwright.audio.voices import VoiceFault, eleven_client
from tellwright.english import Noun
from tellwright.scene import Entity, Line, Voice


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(eleven_client, "_FIRST_WAIT", 0.001)


def actors(server):
    return [path.split("/")[3] for path, _ in server.posts]


def test_a_line_is_tagged_cast_and_bought_once(speaker, eleven):
    paid, old = speaker("elevenlabs"), Voice(gender="female", age="old")
    samples = paid.hear("Put it [down].")
    paid.hear("Quiet.", old, speaker="odile", emotion="hushed")
    speaker("elevenlabs").hear("Quiet.", old, speaker="odile", emotion="hushed")
    paid.hear("Mine.", Voice(cast={"elevenlabs": "maid"}))
    assert [body["text"] for _, body in eleven.posts] == ["Put it down.", "[whispers] Quiet.", "Mine."]
    assert actors(eleven) == ["reader", "crone", "maid"]
    assert paid.characters == sum(len(body["text"]) for _, body in eleven.posts)
    assert len(samples) == 96_000
    assert loudness.integrated(loudness.powers(samples)) == pytest.approx(-17, abs=0.3)
    assert np.abs(np.diff(samples)).max() < 0.01


def test_people_who_are_met_together_get_different_actors(speaker, eleven):
    paid, voice = speaker("elevenlabs"), Voice(gender="female")
    paid.meet(Entity(handle, "person", Noun(handle), voice=voice) for handle in "ab")
    for handle in "ab":
        paid.hear("Hello.", voice, speaker=handle)
    assert sorted(actors(eleven)) == ["crone", "maid"]


def test_an_older_model_gets_no_tags(speaker, eleven):
    speaker("elevenlabs", elevenlabs_model="eleven_flash_v2_5").hear("Quiet.", emotion="hushed")
    assert eleven.posts[0][1] == {"text": "Quiet.", "model_id": "eleven_flash_v2_5"}


def test_a_key_alone_calls_nothing(speaker, eleven, said):
    local = speaker("local")
    local.hear("Hello.")
    assert local.diagnose()[1].ready
    assert (eleven.gets, eleven.posts) == (0, [])


def test_speech_streams_and_a_skipped_line_is_not_bought_again(speaker, eleven):
    eleven.trouble = ["hold"]
    paid = speaker("elevenlabs")
    chunks = paid.speak(Line("A long tale."), None)
    assert len(next(chunks))
    paid.stop()
    assert list(chunks) == []
    eleven.release.set()
    assert len(paid.hear("A long tale.")) == 96_000
    assert len(eleven.posts) == 1


def test_the_cap_outlasts_a_change_of_engine_and_spares_what_is_recorded(speaker, eleven):
    paid = speaker("elevenlabs", character_cap=20)
    paid.hear("Fifteen letters", keep="briefing")
    paid.engine = "off"
    paid.engine = "elevenlabs"
    with pytest.raises(VoiceFault, match="cap of 20"):
        paid.hear("Ten more..")
    assert len(paid.hear("Fifteen letters"))
    assert len(eleven.posts) == 1


def test_passing_trouble_is_retried(speaker, eleven):
    eleven.trouble = [429, 503]
    assert len(speaker("elevenlabs").hear("Hello.")) == 96_000
    assert len(eleven.posts) == 3


@pytest.mark.parametrize(
    ("trouble", "cause", "posts"),
    [
        ([500] * 9, "answered 500: Not now, please$", 3),
        ([401], "ELEVENLABS_API_KEY", 1),
        (["cut"], "broke", 1),
        (["empty"], "no sound", 1),
        (["hold"], "within 1 s", 1),
    ],
)
def test_a_failure_is_one_line_and_nothing_is_cached(speaker, eleven, tmp_path, trouble, cause, posts):
    eleven.trouble = trouble
    with pytest.raises(VoiceFault, match=cause):
        speaker("elevenlabs", deadline=1 if trouble == ["hold"] else 60).hear("Hello.")
    assert len(eleven.posts) == posts
    assert not list(tmp_path.rglob("*.flac"))


@pytest.mark.parametrize(
    ("key", "cause"), [("", "needs a key"), ("wrong", "401"), ("sec\nret", "no key has")]
)
def test_a_bad_key_is_named_and_not_shown(speaker, eleven, monkeypatch, key, cause):
    monkeypatch.setenv("ELEVENLABS_API_KEY", key)
    with pytest.raises(VoiceFault, match=cause) as fault:
        speaker("elevenlabs").hear("Hello.")
    assert not key or key[:3] not in str(fault.value)
