"""Seeded mutations of good input. FUZZ_SECONDS gives each that much CPU, and FUZZ_SEED other mutations."""

import json
import os
import random
import re
import shutil
import time
from pathlib import Path

from benchmarks.guard import judge
from tellwright.authoring.importing import import_world
from tellwright.authoring.scaffolding import MakingError
from tellwright.content import load_world
from tellwright.game import Campaign, Game
from tellwright.packfiles import PackError
from tests.authoring.test_importing import BOOK, MAP, V2, V3, VAULT, charx, png
from tests.support.wandering import Wanderer

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
ODD = (
    *"\"'“”’,.;:!?*()[]{}<>\\/%#&|~-_=\t\n\0\x1b\u202e\u200d\ufeff\u0301İßǅ²٣½🐟",
    *("{0}", "{actor}", "{{user}}", "%s", "[[", "]]", "---", "and", "then", "it", "all", "but", "not", "'s"),
    *("0", "-1", "1e999", "9" * 30, "25:61", "null", "true", "player", "world", "..", "a" * 300, "", " "),
)
ODD_VALUES = (None, True, 0, -1, 1e300, "", " ", [], {}, [[]], [None], {"": None}, *ODD)


def rounds(usual):
    """Dice for each round."""
    end = time.process_time() + float(os.environ.get("FUZZ_SECONDS", "0"))
    count = 0
    while count < usual or time.process_time() < end:
        yield random.Random(f"{os.environ.get('FUZZ_SEED', '')} {count}")
        count += 1
    print(f"{count:,} rounds")


def cases(pattern):
    files = sorted(CASES.glob(pattern))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def mutated(text, dice, other=""):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(dice.randint(1, 4)):
        at = dice.randint(0, len(pieces))
        end = at + dice.choice((0, 1, 1, 3))
        splice = other[dice.randint(0, len(other)) :][:60]
        pieces[at:end] = dice.choice(([], [dice.choice(ODD)], [splice], pieces[at:end] * dice.randint(2, 30)))
    return "".join(pieces)


def mutated_value(value, dice):
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = mutated_value(value[key], dice)
        return value
    return mutated(value, dice) if isinstance(value, str) and dice.random() < 0.6 else dice.choice(ODD_VALUES)


def mutated_bytes(data, dice):
    at = dice.randrange(len(data))
    return data[:at] + dice.randbytes(dice.choice((0, 1, 1, 4))) + data[at + dice.choice((1, 1, 4, 10**6)) :]


def test_any_line_gets_an_answer_and_one_not_understood_changes_nothing(play):
    sitting, wanderer = play("ninefoot"), Wanderer(1)
    lines = [case["text"] for case in cases("inputs_*.jsonl")]
    commands = ["/undo 2", "/volume music 30", "/people girl", "/advance hands", "/hear 2", "/map text"]
    commands += [f"/director {rest}" for rest in ("on", "inspect girl", "skip 3 minutes", "timeline 2")]
    for dice in rounds(150):
        usual = (wanderer.line(sitting.game.scene), dice.choice(lines))
        line = mutated(dice.choice((*usual, *usual, dice.choice(commands))), dice, dice.choice(lines))
        before, shown = sitting.last, sitting.type(line)
        assert shown.strip() and not re.search("[\0\x1b\u202e]", shown), line
        if sitting.last.status in ("refused", "unclear"):
            assert sitting.last.hash == before.hash, line
        if sitting.last.ending:
            sitting.type("/undo 30")


def test_the_guard_judges_any_sentence_and_passes_no_escape():
    turns = cases("narration_*.jsonl")
    for dice in rounds(150):
        turn = dice.choice(turns)
        other = dice.choice(dice.choice(turns)["sentences"])["text"]
        sentences = [mutated(sentence["text"], dice, other) for sentence in turn["sentences"]]
        verdicts = judge(turn, sentences)
        assert verdicts == judge(turn, sentences), sentences
        assert all(verdict is None or verdict.isidentifier() for verdict in verdicts), sentences


def mutated_files(dice):
    story_cards = [
        {"title": "Weir", "type": kind, "keys": "a,b", "value": "Wet."} for kind in ("location", "")
    ]
    data = json.dumps(mutated_value(dice.choice([json.loads(V2), json.loads(V3), BOOK, story_cards]), dice))
    note = dice.choice(list(VAULT))
    return dice.choice(
        [
            {"a.json": data},
            {"a.json": data},
            {"a.json": mutated_bytes(V3, dice)},
            {"a.png": mutated_bytes(png(dice.choice(("tEXt", "zTXt", "iTXtz")), chara=V2), dice)},
            {"a.charx": mutated_bytes(charx(V3), dice)},
            {"a.trizbort": mutated(MAP, dice, MAP)},
            VAULT | {note: mutated(VAULT[note], dice, dice.choice(list(VAULT.values())))},
        ]
    )


def test_an_import_is_refused_with_nothing_written_or_gives_a_world_that_plays(tmp_path):
    source, out, played = tmp_path / "work" / "in", tmp_path / "work" / "out", 0
    for dice in rounds(20):
        shutil.rmtree(tmp_path / "work", ignore_errors=True)
        files = mutated_files(dice)
        for name, data in files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(data.encode() if isinstance(data, str) else data)
        try:
            import_world([source if len(files) > 1 else source / name], out)
        except (MakingError, PackError) as error:
            # A fault in a file that the importer wrote would be the importer's own.
            assert not out.exists() and ".yaml:" not in str(error), files
        else:
            with Game(Campaign.start(load_world(out), out / "game.save", 1)) as game:
                reports = [game.begin(), game.type(Wanderer(played).line(game.scene))]
            assert "A rule failed" not in str(reports), files
            played += 1
    assert played
