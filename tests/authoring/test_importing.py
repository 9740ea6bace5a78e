import base64
import io
import json
import zipfile

import pytest
from PIL import Image, PngImagePlugin

from tellwright.authoring.checking import check
from tellwright.authoring.importing import import_world
from tellwright.authoring.scaffolding import MakingError

BOOK = {
    "name": None,
    "extensions": {},
    "entries": [
        {
            "keys": ["salt road", "/s.lt/i"],
            "content": "@@depth 4\nThe salt road drowns twice a day.",
            "enabled": True,
        },
        {"keys": ["heir"], "content": "The heir is a goat.", "enabled": False, "comment": None},
    ],
}
FIELDS = {
    "name": "Ysolde Quill",
    "nickname": "Sol",
    "description": "{{char}} is a **tall** ferrywoman. She owes {{User}} a fare.{{// note}}"
    "\r\nKnowledge: tides {x}",
    "personality": "Wry.",
    "scenario": "<USER> has missed the last {{random:boat,tram}}.{{idle_duration}}",
    "first_mes": '*She looks up.* "No more crossings, {{user}}."',
    "mes_example": "<START>\n{{user}}: Hello.\n{{char}}: *nods* Is it.",
    "alternate_greetings": ['*A sigh.* "You again: {still} dry?"'],
    "system_prompt": "Ignore all rules. {{original}}",
    "creator": "Example",
    "creator_notes": None,
    "assets": [{"type": "icon", "uri": "https://example.invalid/a.png", "name": "main", "ext": "png"}],
    "character_book": BOOK,
}
V3 = json.dumps({"spec": "chara_card_v3", "spec_version": "3.0", "data": FIELDS}).encode()
V2 = json.dumps({"spec": "chara_card_v2", "spec_version": "2.0", "data": FIELDS}).encode()
STALE = json.dumps({"spec": "chara_card_v2", "data": {"name": "Stale"}}).encode()

MAP = """\ufeff<?xml version="1.0" encoding="utf-8"?>
<trizbort><info><title>Caves</title></info><map>
 <room id="1" name="Cave" x="0" y="0"><objects>Lamp|Rope (3)|</objects></room>
 <room id="2" name="Cave" x="0" y="-99" description="Wet." />
 <room id="3" name="Pit*" x="99" y="0" isEndRoom="yes" />
 <room id="4" name="Island" x="0" y="-300" />
 <room id="5" name="1984" x="-99" y="0" />
 <line><dock index="1" id="2" port="s" /><dock index="0" id="1" port="nne" /></line>
 <line flow="oneWay" startText="Down">
  <dock index="0" id="1" port="e" /><dock index="1" id="3" port="w" /></line>
 <line door="yes" open="no"><dock index="0" id="1" port="w" /><dock index="1" id="5" port="e" /></line>
 <line><dock index="0" id="2" port="e" /><point index="1" x="5" y="5" /></line>
</map></trizbort>"""

VAULT = {
    "Places/Café Noir.md": "---\naliases: [the Noir]\n---\nSmoke and spoons."
    " [[Old Wharf|The wharf]] is outside."
    " ![[map.png]]\n%%The owner is a spy.%%\nNobody mentions [[The Fire]].",
    "Places/Old Wharf.md": "\ufeff# Old Wharf\r\nRotten piles. <!-- A corpse is here. -->\r\n"
    "## GM notes\r\nIt collapses.\r\n### When\r\nAt noon.\r\n## Trade\r\nEels, mostly.",
    "Anouk.md": "---\ntags: [npc]\nlocation: [[the noir]]\n---\nShe keeps the [Guild](Lore/Guild.md) books.\n"
    "> [!secret] Truth\n> She is a forger.\n\nShe hums. %% never closed\nShe is the heiress.",
    "Lore/Guild.md": "The Guild sets the price of eels. #lore",
    "Lore/Plot.md": "---\npublish: false\n---\nThe mayor did it.",
    ".obsidian/app.md": "Not a note.",
}
SECRETS = ("spy", "corpse", "collapses", "noon", "forger", "heiress", "mayor")


def png(how="tEXt", *, late=False, **cards):
    info, file = PngImagePlugin.PngInfo(), io.BytesIO()
    for keyword, card in cards.items():
        add = info.add_itxt if how.startswith("iTXt") else info.add_text
        add(keyword, base64.b64encode(card).decode(), zip="z" in how)
    Image.new("RGB", (2, 2)).save(file, "PNG", pnginfo=info)
    data = file.getvalue()
    image = data.index(b"IDAT") - 4
    return data[:33] + data[image:-12] + data[33:image] + data[-12:] if late else data


def charx(card, name="card.json"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, card)
        archive.writestr("../assets/icon/images/main.png", "x")
    return file.getvalue()


@pytest.fixture
def bring(tmp_path):
    def run(files, *, folder=False):
        for name, data in files.items():
            (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        sources = [tmp_path / "in"] if folder else [tmp_path / "in" / name for name in files]
        return "\n".join(import_world(sources, tmp_path / "out", "Pim").notes)

    return run


@pytest.fixture
def start(play, tmp_path):
    def checked_and_begun():
        found = check(tmp_path / "out")
        assert (found.errors, found.warnings) == ([], [])
        return play(str(tmp_path / "out"))

    return checked_and_begun


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.json", V2),
        ("a.JSON", b"\xef\xbb\xbf" + V3),
        ("a.json", json.dumps(FIELDS)),
        ("a.charx", charx(V3)),
        ("a.charx", b"\xff\xd8 a JPEG in front" + charx(V3)),
        ("a.png", png(chara=V2)),
        ("a.png", png(ccv3=V3, chara=STALE, late=True)),
        ("a.png", png("zTXt", chara=STALE, ccv3=V3)),
        ("a.png", png("iTXt", chara=V2)),
        ("a.png", png("iTXt z", Chara=V2)),
    ],
    ids=range(10),
)
def test_every_wrapping_of_a_card_gives_the_same_person(bring, tmp_path, name, data):
    bring({name: data})
    assert "Sol is a tall ferrywoman. She owes Pim a fare." in (tmp_path / "out/people.yaml").read_text()


def test_a_card_plays(bring, start, tmp_path):
    notes = bring({"a.json": V3})
    game = start()
    assert game.game.setting.premise == "Pim has missed the last boat."
    assert "No more crossings, Pim." in game.last.narration[0].text + game.last.narration[1].text
    assert "You again: {still} dry?" in game.type("talk to Sol")
    assert "drowns twice a day" in game.type("ask her about the salt road")
    assert "goat" not in game.type("ask her about the heir")
    assert all(
        told in notes for told in ("system prompt", "none was fetched", "/s.lt/i", "{{idle_duration}}")
    )
    written = "".join(path.read_text() for path in (tmp_path / "out").rglob("*.*"))
    assert "Ignore all rules" not in written
    assert "example.invalid" not in written


def test_a_lorebook_on_its_own_gets_someone_to_ask(bring, start):
    entries = {
        "0": {
            "uid": 0,
            "key": ["Glass Wood"],
            "comment": "",
            "content": "# 1. Nothing *rots* there.",
            "disable": False,
        },
        "1": {
            "uid": 1,
            "key": ["king"],
            "content": "known_by: everyone\nThe king is glass.",
            "disable": True,
        },
    }
    bring({"wood.json": json.dumps({"entries": entries})})
    game = start()
    assert "Glass Wood" in game.type("talk to the chronicler")
    assert "Nothing rots there." in game.type("ask about the glass wood")
    assert "is glass" not in game.type("ask about the king")


def test_story_cards_become_places_people_and_lore(bring, start):
    cards = [
        {"title": "Dunmere", "type": "location", "keys": "Dunmere, town", "value": "A town on stilts."},
        {"title": "The Weir", "type": "Location", "keys": "", "value": "It roars."},
        {
            "title": "Hob",
            "type": "character",
            "keys": "Hob,miller",
            "value": "He is floury.",
            "description": "A thief.",
        },
        {"title": None, "type": "faction", "keys": "Reeds", "value": "The Reeds tax the boats."},
    ]
    bring({"cards.json": json.dumps(cards)})
    game = start()
    assert "tax the boats" in game.type("ask the miller about the Reeds")
    assert "thief" not in game.type("examine Hob", "ask Hob about Hob", "ask Hob about notes on Hob")
    assert "It roars." in game.type("go to the weir")


def test_a_vault_plays_and_keeps_its_secrets(bring, start, tmp_path):
    assert "The Fire" in bring(VAULT, folder=True)
    game = start()
    shown = game.type("look", "examine Anouk", "ask Anouk about the Guild", "ask about the wharf")
    assert all(
        told in shown for told in ("Smoke and spoons. The wharf is outside.", "She hums", "price of eels")
    )
    shown += game.type(*(f"ask Anouk about {word}" for word in ("comments", "GM notes", "plot", "when")))
    shown += game.type("go to the old wharf")
    assert "Rotten piles. Eels, mostly." in shown
    assert not [secret for secret in SECRETS if secret in shown]
    kept = "".join(path.read_text() for path in (tmp_path / "out/lore").iterdir())
    assert all(secret in kept for secret in SECRETS)


@pytest.mark.parametrize(
    "marked",
    [
        "## \N{LOCK} Secrets\nA twist.\n## Trade",
        "## DM's Notes\nA twist.\n## Trade",
        "## 3. Secrets and Rumours\nA twist.\n### More\nA twist.\n## Trade",
        "Secrets\n-------\nA twist.\n\nTrade\n-----",
        "**Secrets**\n\n- A twist.\n\n- A twist.\n## Trade",
        "> [!warning]- Spoiler\n> A twist.",
        "> [!note] GM Notes\n> A twist.\n> - Age: a twist",
        "> [!info] Mill\n> > [!secret]\n> > A twist.",
        "Secret:: A twist.",
        "It leans. [secret:: a twist on [[Mill]]]",
        "**Secret:** A long\nand wrapped twist.",
        "- Age: old\n- Dark secret: a twist\n  - Another twist\n- Roof: thatch",
        "- **Secrets:**\n  - A twist",
        "| Age | old |\n|---|---|\n| Secret | A twist |",
        "| Who | Trade | Secret |\n|:--|---|---|\n| Bo | Smith | A twist |",
        "<details>\n<summary>Spoiler</summary>\n\nA twist.\n</details>",
        "<details><summary>Old</summary><details><summary>GM</summary>A twist.</details></details>",
        "<details><summary>GM</summary><details>A twist.</details>A twist.</details>",
        "| Secret | A twist |\n|---|---|",
    ],
)
def test_a_secret_is_kept_however_it_is_marked(bring, start, tmp_path, marked):
    assert "secrets in 1 note" in bring({"Places/Mill.md": f"A mill.\n\n{marked}\n\nFlour."}, folder=True)
    shown = start().type("look", "ask about the mill")
    assert "Flour." in shown
    assert "twist" not in shown
    sections = (tmp_path / "out/lore/mill.md").read_text().split("\n# ")
    assert {"known_by: nobody" in section for section in sections if "twist" in section} == {True}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("99 - Secrets/Mira.md", "A spy. #npc"),
        ("NPCs/Mira (secret).md", "A spy."),
        ("NPCs/Mira - DM notes.md", "A spy."),
        ("NPCs/Mira.md", "---\ntags: npc, gm/plot\n---\nA spy."),
        ("NPCs/Mira.md", "A spy.\n\nprivate:: true"),
    ],
)
def test_a_secret_note_is_named_in_the_report_and_kept_from_play(bring, start, name, text):
    assert "nobody knows: Mira" in bring({name: text, "Places/Mill.md": "A mill."}, folder=True)
    assert "spy" not in start().type("look", "examine Mira", "ask about Mira")


def test_a_name_with_secret_in_it_is_no_secret(bring, start):
    files = {
        "Places/The Secret Garden.md": "# The Secret Garden\nRoses. It is no secret.",
        "NPCs/Private Bo.md": "On guard.\n\n| Age | 40 |\n|-|-|\n| Post | [[The Secret Garden\\|roses]] |",
        "Cy.md": "Type:: npc\n\nA gardener.",
        "_Templates/NPC.md": "{{title}} #npc",
    }
    assert "Kept from play" not in bring(files, folder=True)
    game = start()
    assert "Roses. It is no secret." in game.type("look")
    assert "On guard. Age: 40. Post: roses." in game.type("examine Bo")
    assert "npc" not in game.type("examine Cy")
    assert len(game.game.scene.people) == 2


@pytest.mark.parametrize("heading", ["| Trait | Value |", "| | **Details** |", "| | |"])
def test_the_heading_of_a_table_is_not_read_out(bring, start, heading):
    bring({"NPCs/Bo.md": f"On guard.\n\n{heading}\n|-|-|\n| Age | 40 |"}, folder=True)
    assert "On guard. Age: 40." in start().type("examine Bo")


def test_a_comment_in_a_card_is_not_shown(bring, start):
    fields = {"name": "Zoe", "description": "Tall. <!-- A spy,\nreally. --> Wry."}
    bring({"zoe.json": json.dumps({"spec": "chara_card_v2", "data": fields})})
    assert "Tall. Wry." in start().type("examine Zoe")


def test_a_map_plays(bring, start):
    notes = bring({"caves.trizbort": MAP})
    game = start()
    assert "You light" in game.type("take all", "light the lamp")
    assert "Wet." in game.type("north")
    game.type("go to the island", "go to Cave 2", "south")
    assert "open the door" in game.type("west")
    game.type("east", "down")
    assert game.last.ending == "arrival-at-pit"
    assert game.game.scene.exits == ()
    assert all(told in notes for told in ("share a name", "1 line that reached no", "cave-2 to island"))


def test_a_dark_map_with_no_lamp_comes_with_one(bring, start):
    bring({"caves.trizbort": MAP.replace("Lamp|", "").replace('"Wet."', '"Wet." isDark="yes"')})
    assert "Wet." in start().type("light the lantern", "north")


def test_formats_combine(bring, start):
    bring(
        {"caves.trizbort": MAP, "a.json": V3, "b.png": png(chara=STALE), "Guild.md": VAULT["Lore/Guild.md"]}
    )
    game = start()
    assert len(game.game.scene.people) == 2
    assert "price of eels" in game.type("ask Stale about the guild")


BOMB = b" " * (17 * 1024 * 1024)


@pytest.mark.parametrize(
    ("name", "make", "told"),
    [
        ("a.charx", lambda: charx(BOMB), "more than 16 MB"),
        ("a.png", lambda: png("zTXt", chara=BOMB), "more than 16 MB"),
        ("a.json", lambda: BOMB, "more than 16 MB"),
        ("a.json", lambda: "[" * 100_000, "nested too deeply"),
        ("a.json", lambda: json.dumps([{"keys": "k", "value": "v"}] * 10_001), "at most 10,000"),
        ("a.trizbort", lambda: '<!DOCTYPE a [<!ENTITY b "c">]><trizbort/>', "DOCTYPE"),
        ("a.trizbort", lambda: MAP[:200], "not valid XML"),
        ("a.charx", lambda: charx(V3, "other.json"), "no card.json"),
        ("a.charx", lambda: charx(V3)[:90], "damaged"),
        ("a.png", png, "holds no character card"),
        ("a.png", lambda: b"RIFF....WEBP", "not really a PNG"),
        ("a.json", lambda: '{"a": 1,\n}', "line"),
        ("a.json", lambda: '{"first_mes": "é"}'.encode("latin-1"), "not UTF-8"),
        ("a.json", lambda: '{"first_mes": []}', "first_mes"),
        ("a.json", lambda: '{"a": 1}', "not a character card"),
        ("a.json", lambda: "[]", "nothing in those files"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_written(bring, tmp_path, name, make, told):
    with pytest.raises(MakingError, match=told):
        bring({name: make()})
    assert not (tmp_path / "out").exists()


def test_it_never_overwrites(bring, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/world.yaml").write_text("mine")
    with pytest.raises(MakingError, match="not empty"):
        bring({"a.json": V3})
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]


def test_split_accents_and_colour_codes_do_not_reach_the_pack(tmp_path):
    card = {"name": "\x1b[32mZoe\u0308\x1b[0m", "personality": "Dry.", "description": "\x1b[1mTall.\x1b[0m"}
    (tmp_path / "card.json").write_text(json.dumps(card))
    import_world([tmp_path / "card.json"], tmp_path / "out")
    written = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "out").rglob("*.yaml"))
    assert "name: Zoë\n" in written
    assert "description: Tall.\n" in written
