import numpy as np
import pytest
import soxr

from tellwright.audio import messages
from tellwright.audio.decoding import Clip
from tellwright.audio.mixing import Mixer, Track
from tellwright.audio.mixing.limiter import LOOKAHEAD
from tellwright.scene.sound import Layer, Shot
from tests.support.sounds import RATE, Listener, level, onset, tone, write_pack


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    cues = {
        "ambience.low": {"files": ["low.wav"]},
        "ambience.high": {"files": ["high.wav"]},
        "music.calm": {"tempo": 120, "stems": [{"file": "pad.wav"}, {"file": "drum.wav", "tension": 50}]},
        "music.combat": {"files": ["high.wav"]},
        "stinger.combat": {"files": ["knock.wav"]},
        "knock": {"files": ["knock.wav"]},
        "thud": {"files": ["thud.wav"]},
    }
    tones = {"low": (200, 1), "high": (3000, 1), "pad": (400, 4), "drum": (800, 4)}
    return write_pack(tmp_path_factory.mktemp("pack"), cues, **tones, knock=(2000, 0.3), thud=(150, 0.3))


@pytest.fixture
def ears(pack):
    return Listener(pack)


def test_a_quiet_sound_passes_through_unchanged_in_blocks_of_any_size():
    noise = np.random.default_rng(1).uniform(-0.3, 0.3, (2, 5000)).astype(np.float32)
    mixer = Mixer(RATE)
    mixer.add(Track(Clip(noise), "sfx", 100))
    mix = np.concatenate([mixer.render(frames) for frames in (1, 63, 512, 0, 441, 4983)])
    start = 100 + LOOKAHEAD
    np.testing.assert_allclose(mix[start : start + 5000], noise.T, atol=1e-6)


def test_the_limiter_holds_true_peaks_and_lets_go():
    # A quarter of the rate, sampled off its crests, peaks 3 dB above its samples.
    between = 3 * np.sin(np.pi / 2 * np.arange(9000) + np.pi / 4)
    noise = soxr.resample(np.random.default_rng(1).normal(0, 2, 6000), 2, 3)
    mixer = Mixer(RATE)
    mixer.add(Track(Clip(np.concatenate([between, noise])[None].astype(np.float32)), "sfx", 1000))
    mixer.add(Track(Clip(tone(500, 2)[None]), "sfx", 0))
    mix = np.concatenate([mixer.render(512) for _ in range(180)])
    assert -2.5 < 20 * np.log10(abs(soxr.resample(mix, 1, 4)).max()) < -1
    assert level(mix, 500, 1.5) == pytest.approx(0, abs=0.01)


def test_ten_loops_have_no_seam(ears):
    ears.scene("ambience.low")
    mix = ears.hear(11)[RATE:, 0]
    assert abs(np.diff(mix, 2)).max() < 1.01 * abs(np.diff(mix[100:1000], 2)).max()


def test_a_crossfade_keeps_its_power(ears):
    ears.scene("ambience.low")
    ears.hear(1)
    ears.scene("ambience.high")
    mix = ears.hear(2)
    power = 10 * np.log10((mix**2).sum(axis=1).reshape(20, -1).mean(axis=1))
    assert np.ptp(power) < 0.1
    assert level(mix, 200, 1.6) < -80


def test_speech_ducks_the_background_which_comes_back(ears):
    ears.scene("ambience.low", music="music.calm")
    ears.hear(1)
    ears.speak(0, tone(1000, 1))
    ears.speak(1, tone(1000, 1))
    mix = ears.hear(4.5)
    assert level(mix, 200, 0.1, 2.2) < -11
    assert level(mix, 200, 1.0, 1.2) < -11  # Between the sentences.
    assert level(mix, 400, 0.1, 2.2) < -11
    assert level(mix, 200, 4) == pytest.approx(0, abs=0.01)
    assert ears.why("ducked") == ["ambient, music, sfx: by 12, 14, 5 dB under the speech"]


def test_hush_stops_all_speech_and_the_ducking_recovers(ears):
    ears.scene("ambience.low")
    ears.speak(0, tone(1000, 5))
    ears.speak(1, tone(1000, 5))
    ears.hear(0.5)
    ears.send(messages.Hush())
    mix = ears.hear(6)
    assert level(mix, 1000, 0.03, 0.13) < -70
    assert level(mix, 1000, 5) < -70
    assert level(mix, 200, 1, 1.5) == pytest.approx(0, abs=0.01)


def test_speech_in_parts_is_joined_exactly_at_any_device_rate(pack):
    ears = Listener(pack, rate=44_100)
    for part in np.array_split(tone(441, 1), 7):
        ears.send(messages.Speech(0, "", part.tobytes()))
    mix = ears.hear(0.9)[4410:, 0]
    np.testing.assert_allclose(mix[100:], mix[:-100], atol=1e-4)
    assert mix.max() > 0.07


def test_stems_and_pieces_change_on_the_bar(ears):
    ears.scene(music="music.calm")
    assert level(ears.hear(0.5), 800) < -80
    ears.scene(music="music.calm", tension=60)
    mix = ears.hear(4)
    assert level(mix, 800, 1.3, 1.5) < -80
    assert level(mix, 800, 1.55, 1.7) > -30
    assert level(mix, 400, 3.5) == pytest.approx(level(mix, 800, 3.5), abs=0.1)
    ears.scene(music="music.combat")
    mix = ears.hear(2.5)
    assert onset(mix, 3000) == pytest.approx(1.55, abs=0.05)
    assert level(mix, 400, 2) < -80


def test_a_change_undone_before_its_bar_is_never_heard(ears):
    ears.scene(music="music.calm")
    ears.hear(0.5)
    ears.scene(music="music.combat")
    ears.hear(0.5)
    ears.scene(music="music.calm")
    mix = ears.hear(4)
    assert level(mix, 3000, 1, 1.4) < -80
    assert level(mix, 400, 3.5) == pytest.approx(0, abs=0.1)


def test_a_stinger_ducks_the_music(ears):
    ears.scene(music="music.calm")
    ears.hear(0.5)
    ears.cue("stinger.combat")
    assert level(ears.hear(0.3), 400, 0.1) == pytest.approx(-8, abs=0.1)


def test_a_wall_takes_the_treble_and_a_pan_takes_a_side(ears):
    ears.cue(Shot("knock", muffled=True), Shot("thud", muffled=True, pan=-0.75))
    mix = ears.hear(0.3)
    assert level(mix, 2000) < -25 < -1 < level(mix, 150)
    assert level(mix[:, 0], 150) - level(mix[:, 1], 150) > 12
    ears.scene(Layer("ambience.high", muffled=True))
    assert level(ears.hear(1), 3000, 0.5) < -25


def test_bigger_rooms_ring_longer(pack):
    def tail(room):
        ears = Listener(pack)
        ears.scene(room=room)
        ears.cue("knock")
        return float((ears.hear(1)[RATE // 2 :] ** 2).sum())

    assert 0 == tail("open") < tail("room") < tail("hall") < tail("cave")


def test_each_bus_has_its_own_volume(ears):
    ears.send(messages.Levels({"ambient": 0.5, "music": 0}))
    ears.scene("ambience.low", music="music.calm")
    mix = ears.hear(1)
    assert level(mix, 200, 0.5) == pytest.approx(-6, abs=0.1)
    assert level(mix, 400, 0.5) < -80


def test_a_speech_engines_effect_keeps_its_place_in_the_turn_and_obeys_the_interface_volume():
    listener = Listener()
    ding = messages.Effect(Shot("ui.success", delay=0.5), tone(3000, 0.2).tobytes())
    listener.hear(1)
    listener.cue()
    listener.hear(0.2)
    listener.send(ding)
    assert onset(listener.hear(1), 3000) == pytest.approx(0.3, abs=0.03)
    listener.send(messages.Levels({"ui": 0}))
    listener.hear(0.1)
    listener.send(ding)
    assert not listener.hear(1).any()
