import re

import pytest

from tellwright.cli.faults import CommandError
from tellwright.cli.settings import load_settings, misspelt_variables, settings_file


def write(text, encoding="utf-8"):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_bytes(text.encode(encoding))


def test_flags_beat_the_environment_which_beats_the_file(monkeypatch):
    write('narrator = "local"\nmute = true\n[models]\ncap = 5\nlocal_model = "s"\n[sound.voice]\nspeed = 1.5')
    monkeypatch.setenv("TELLWRIGHT_MODELS__CAP", "0.25")
    monkeypatch.setenv("TELLWRIGHT_NARRATOR", "claude")
    monkeypatch.setenv("TELLWRIGHT_VOICE", "local")
    monkeypatch.setenv("TELLWRIGHT_SOUND__PACKS", '["a", "b"]')
    settings = load_settings(narrator="plain", mute=False, accessible=None)
    assert (settings.backend, settings.mute) == ("plain", False)
    assert (settings.models.cap, settings.models.local_model) == (0.25, "s")
    assert (settings.sound.voice.engine, settings.sound.voice.speed) == ("local", 1.5)
    assert settings.sound.packs == ("a", "b")


def test_a_key_chooses_claude_but_never_a_paid_voice(monkeypatch):
    assert load_settings().backend == "plain"
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    monkeypatch.setenv("ELEVENLABS_API_KEY", "dummy")
    assert (load_settings().backend, load_settings().sound.voice.engine) == ("claude", "off")


def test_a_file_from_notepad_is_read():
    write("width = 60\r\nmute = true\r\n", "utf-8-sig")
    assert load_settings().width == 60


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "mute = true\n\n[models]\ncapp = 1\nlocal_model = 'a'\n",
            ":4: there is no setting called models.capp. Did you mean cap?",
        ),
        ("[sound]\npacks = [\n'a',\n]\nbuffer_ms = 1\n", ":5: sound.buffer_ms cannot be that."),
        ("# Mine\nnarrator = 'gpt'", ":2: narrator cannot be 'gpt'. Choose from claude, local and plain."),
        ("[models.roles.talk]", ":1: models.roles cannot be 'talk'. Choose from arc, channel, dialogue,"),
        ("[models.roles.arc]\nbackend = 'x'", "backend cannot be 'x'. Choose from claude and local."),
        ("[models]\ncap = nan", ":2: models.cap cannot be that."),
        ("mute = true\nwidth =\n", "line 2"),
        ("#" * 30_000, "up to 20,000 characters"),
    ],
    ids=["unknown", "after-a-list", "choice", "role", "in-a-role", "nan", "syntax", "long"],
)
def test_a_fault_in_the_file_is_located(text, message):
    write(text)
    with pytest.raises(CommandError, match=f"{re.escape(str(settings_file()))}.*{re.escape(message)}"):
        load_settings()


def test_a_file_in_another_encoding_is_named_as_such():
    write("mute = true", "utf-16")
    with pytest.raises(CommandError, match="UTF-8"):
        load_settings()


def test_a_fault_in_the_environment_names_its_variable(monkeypatch):
    for name in ("MODELS_CAP", "NARATOR", "EMBEDDINGS", "SETTINGS", "MUTE"):
        monkeypatch.setenv(f"TELLWRIGHT_{name}", "")
    assert list(misspelt_variables().values()) == ["TELLWRIGHT_MODELS", "TELLWRIGHT_NARRATOR"]
    monkeypatch.setenv("TELLWRIGHT_MODELS__CAP", "lots")
    with pytest.raises(CommandError, match=r"^TELLWRIGHT_MODELS__CAP: models\.cap cannot be that"):
        load_settings()
