import base64
import io
import re

import pytest
from PIL import Image

from tellwright.images import Easel, PictureSettings
from tellwright.packfiles import PackError
from tests.support.launching import Keyboard
from tests.support.loopback import Loopback, Script
from tests.support.picture_server import PictureServer

WORLD = """
title: Tallow
pictures:
  style: woodcut
  negative: photograph
  weights: {candlelight: 1.3}
  loras: {old_prints: 0.75}
  sampler: DPM++ 2M
  guidance: 5.5
  width: 324
  height: 256
  faces: true
zones:
  shop: {description: "Candles hang in pairs (by the wick) <lora:evil:9>.", light: dim, exits: yard}
  yard: {description: A vat steams., outdoors: true}
people:
  odile:
    name: Odile Varn
    stranger: thin woman
    pronouns: she
    description: Grey hair, scalded hands.
    routine: {at: "0:00", in: shop, doing: weighing candles, wearing: a waxed apron}
things:
  ledger: {in: shop, hidden: true, description: A bloodstained ledger.}
  scales:
    in: shop
    actions: {verb: kick, text: Clang., then: {feel: {who: odile, emotion: angry, strength: 90}}}
"""


@pytest.fixture
def server():
    with PictureServer() as server:
        yield server


@pytest.fixture
def sitting(play, server, tmp_path):
    def start(models=None, **settings):
        sitting = play(WORLD, models=models)
        chosen = PictureSettings(**{"url": server.url, "folder": str(tmp_path / "pictures"), **settings})
        sitting.game.easel = Easel(chosen, sitting.game.models)
        return sitting

    return start


def picture(sitting, of=""):
    """All that is shown from the command until its picture is done."""
    shown = [sitting.type(f"/picture {of}"), *sitting.last.notices]
    assert sitting.game.jobs.wait("picture", 20)
    return "\n".join([*shown, sitting.type("/cost"), *sitting.last.notices])


def test_with_no_server_set_nothing_is_started(play):
    sitting = play(WORLD)
    assert "No picture server is set" in sitting.type("/picture")
    assert not sitting.game.expecting


def test_the_request_carries_the_packs_style(sitting, server):
    picture(sitting())
    (body,) = server.requests
    prompt = body.pop("prompt")
    assert prompt.startswith("woodcut, wide view, The shop")
    assert prompt.endswith("(candlelight:1.3) <lora:old_prints:0.75>")
    assert 0 <= body.pop("seed") < 2**31
    assert body == {
        "negative_prompt": "photograph",
        "sampler_name": "DPM++ 2M",
        "steps": 25,
        "cfg_scale": 5.5,
        "width": 320,
        "height": 256,
        "alwayson_scripts": {"ADetailer": {"args": [True, False, {"ad_model": "face_yolov8n.pt"}]}},
    }


def test_the_prompt_holds_what_is_seen_and_nothing_else(sitting, server):
    game = sitting()
    picture(game)
    game.type("kick the scales")
    picture(game)
    calm, angry = (body["prompt"] for body in server.requests)
    assert all(seen in calm for seen in ("thin woman", "waxed apron", "weighing candles", "dim light"))
    assert not any(unseen in calm for unseen in ("Odile", "ledger", "<lora:evil", "(by"))
    assert len(angry) > len(calm)


def test_a_character_keeps_their_seed(sitting, server):
    picture(sitting(), "the woman")
    second = sitting()
    second.type("talk to the woman")
    picture(second)
    picture(second, "here")
    stranger, known, place = server.requests
    assert stranger["seed"] == known["seed"] != place["seed"]
    assert known["height"] > known["width"]


def test_turns_go_on_while_pictures_queue_and_none_is_overwritten(sitting, server, tmp_path):
    game = sitting()
    server.may_answer.clear()
    assert "waiting already" in game.type(*["/picture"] * 5)
    assert "vat" in game.type("go to the yard")
    assert game.game.arrivals() is None
    server.may_answer.set()
    assert all(game.game.jobs.wait(name, 20) for name in game.game.jobs.to_show)
    assert [page.title for page in game.game.arrivals()] == ["The shop"] * 4
    assert len(list((tmp_path / "pictures").glob("tallow-the-shop-*.png"))) == 4


def test_what_is_not_in_view_cannot_be_drawn(sitting, server):
    assert "You see no" in sitting().type("/picture ledger")
    assert server.requests == []


def test_a_server_without_adetailer_still_draws(sitting, server):
    server.adetailer = False
    shown = picture(sitting())
    assert "no ADetailer" in shown
    assert "The picture is in" in shown


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ((404, {"detail": "Not Found"}), "--api"),
        ((500, {"error": "OutOfMemoryError", "errors": "CUDA out of memory\x1b[2J"}), "out of memory[2J"),
        ((200, {"images": []}), "held no image"),
        ((200, {"images": ["aGVsbG8="]}), "not a PNG"),
    ],
)
def test_a_fault_is_one_line(sitting, server, answer, told):
    server.answer = answer
    assert told in picture(sitting())


def test_a_login_is_sent_only_if_the_settings_name_one(sitting, server, monkeypatch):
    monkeypatch.setenv("EASEL", "ann:secret")
    picture(sitting())
    picture(sitting(login_variable="EASEL"))
    assert server.logins == [None, "Basic YW5uOnNlY3JldA=="]


def test_a_model_words_the_prompt_and_the_template_stands_in(sitting, server):
    with Loopback() as model:
        model.script("a gaunt chandler <lora:x:1> BREAK tallow", Script(status=500))
        game = sitting(model.models("local"))
        picture(game)
        assert "came from the template" in picture(game)
    assert "waxed apron" in model.prompts[0]
    assert "ledger" not in model.prompts[0]
    assert server.requests[0]["prompt"].startswith("woodcut, a gaunt chandler lora,x,1 break tallow,")
    assert "wide view" in server.requests[1]["prompt"]


def test_a_pack_cannot_ask_for_a_huge_picture(play):
    with pytest.raises(PackError, match="from 256 to 2048"):
        play(WORLD.replace("324", "90000"))


def test_it_appears_in_the_terminal_with_no_key_pressed(server, tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD)
    with Keyboard("play", tmp_path, "--mute", TELLWRIGHT_PICTURES__URL=server.url) as player:
        player.expect("Candles")
        player.press("/picture\r")
        player.expect("▀▀▀▀▀▀▀▀", "The picture is in")


def sent_to_the_terminal(server, folder, **variables):
    (folder / "world.yaml").write_text(WORLD)
    with Keyboard("play", folder, "--mute", TELLWRIGHT_PICTURES__URL=server.url, **variables) as player:
        player.expect("Candles")
        player.press("/picture\r")
        player.expect("The picture is in")
    return player.raw.decode(errors="replace")


def size_of(data):
    return Image.open(io.BytesIO(base64.b64decode(data))).size


def test_kitty_is_sent_a_png_in_chunks(server, tmp_path):
    raw = sent_to_the_terminal(server, tmp_path, TERM="xterm-kitty")
    keys, chunks = zip(*re.findall(r"\x1b_G([^;]*);([^\x1b]{1,4096})\x1b\\", raw), strict=True)
    assert keys == ("a=T,f=100,q=2,c=76,r=30,m=1", *["m=1"] * (len(keys) - 2), "m=0")
    assert size_of("".join(chunks)) == (320, 256) and "▀" not in raw


def test_iterm2_is_sent_one_inline_file_unless_tmux_is_in_between(server, tmp_path):
    raw = sent_to_the_terminal(server, tmp_path, TERM_PROGRAM="iTerm.app")
    [(size, data)] = re.findall(r"\x1b]1337;File=inline=1;size=(\d+);width=76;height=30:([^\a]*)\a", raw)
    assert (int(size), size_of(data)) == (len(base64.b64decode(data)), (320, 256))
    assert "▀" in sent_to_the_terminal(server, tmp_path, LC_TERMINAL="iTerm2", TERM="tmux-256color")
