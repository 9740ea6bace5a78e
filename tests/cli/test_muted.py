import json

from tests.support.launching import run


def test_a_muted_game_captions_from_the_players_own_packs(tmp_path):
    pack = tmp_path / "mine"
    pack.mkdir()
    (pack / "soundpack.yaml").write_text("cues: {ambience.river: {files: [a.wav], caption: my own river}}")
    packs = json.dumps([str(pack)])
    done = run("play", "ninefoot", "--mute", "--accessible", typed="\n", TELLWRIGHT_SOUND__PACKS=packs)
    assert "Sound: my own river" in done.stdout
