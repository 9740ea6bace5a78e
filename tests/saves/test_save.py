import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tellwright.saves import Save, SaveError, describe, list_saves, log
from tests.support.ledger import HEADER, ROWS, assert_at, entry, played, tables


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "café #1?%20.save"


def test_a_campaign_resumes_as_it_was_left(path):
    played(path, 3).close()
    with Save.open(path) as save:
        assert (save.header, save.opening_rows(), save.migrated) == (HEADER, ROWS, False)
        assert_at(save, 3)


def test_undo_goes_back_through_sealed_blocks_to_the_opening(path):
    turns = log.SEALED_TOGETHER + 20
    with played(path, turns) as save:
        for turn in range(turns, 0, -1):
            assert save.undo() == entry(turn)
            assert save.tables() == tables(turn - 1)
        assert save.undo() is None
        assert_at(save, 0)


def test_any_mix_of_turns_and_undos_keeps_the_log_whole(path, monkeypatch):
    monkeypatch.setattr(log, "SEALED_TOGETHER", 4)
    dice, turn = random.Random(1), 0
    with played(path, 0) as save:
        for _ in range(30):
            for _ in range(dice.randrange(16)):
                turn += 1
                save.append(entry(turn))
            for _ in range(min(turn, dice.randrange(14))):
                turn -= 1
                save.undo()
            assert_at(save, turn)


def test_an_amendment_is_undone_with_its_turn(path):
    with played(path, 2) as save:
        save.amend(
            [b"2"], [("clock", "now", b"2", b"9"), ("mood", "odile", None, b"sour")], hash="h", memo=b"3"
        )
        save.amend(prose=b'"Later."')
        last = save.last
        assert (last.commands[1:], last.hash, last.prose, save.memo) == ((b"2",), "h", b'"Later."', b"3")
        assert save.tables()["mood"] == (["odile"], [b"sour"])
        assert save.undo() == last
        assert_at(save, 1)


def test_undo_brings_back_the_question_that_the_turn_answered(path):
    with played(path, 1) as save:
        save.remember(b'"which key?"')
    with Save.open(path) as save:
        save.append(entry(2))
        save.undo()
        assert (save.memo, save.last) == (b'"which key?"', entry(1))


@pytest.mark.parametrize("turns", [0, 2])
def test_undo_stops_at_a_migration(path, turns):
    with played(path, turns) as save:
        save.migrate([("name", "odile", b"Odile", b'["Odile"]')], {"space": 2}, hash="new")
    with Save.open(path) as save:
        save.append(entry(turns + 1))
        assert (save.undo(), save.undo()) == (entry(turns + 1), None)
        assert (save.header.versions, save.last.hash, save.migrated) == ({"space": 2}, "new", True)
        assert save.tables()["name"] == (["odile"], [b'["Odile"]'])


def test_a_branch_goes_its_own_way_and_overwrites_nothing(path):
    other = path.with_name("before the heist")
    with played(path, 2) as save:
        save.branch(other)
        save.append(entry(3))
        for taken in (other, path):
            with pytest.raises(SaveError, match="already exists"):
                save.branch(taken)
    with pytest.raises(SaveError, match="already exists"):
        played(other, 0)
    with Save.open(other) as branch:
        assert_at(branch, 2)


def test_a_reader_gets_a_snapshot_of_a_game_in_play(path):
    with played(path, 2) as save, Save.open(path, read_only=True) as reader:
        save.append(entry(3))
        assert_at(reader, 2)
        assert describe(path).turn == 3
        with pytest.raises(SaveError, match="only for reading"):
            reader.undo()


def test_another_thread_may_write_and_close(path):
    save = played(path, 0)
    with ThreadPoolExecutor() as pool:
        pool.submit(save.append, entry(1)).result()
        pool.submit(save.close).result()
    with Save.open(path) as save:
        assert_at(save, 1)


def test_a_listing_has_the_latest_first_and_names_the_broken(path):
    assert list_saves(path.parent) == []
    played(path, 2).close()
    path.with_name("notes.txt").write_text("Ask about eels.")
    broken = path.with_name("broken.save")
    broken.write_bytes(path.read_bytes()[:5000])
    os.utime(broken, (0, 0))
    good, bad = list_saves(path.parent)
    assert (good.path, good.title, good.turn, good.summary) == (path, "Eelmarket", 2, "Minute 2")
    assert "damaged" in bad.problem


def test_deleted_rows_do_not_pile_up(path, monkeypatch):
    monkeypatch.setattr(log, "SEALED_TOGETHER", 4)
    with played(path, 0) as save:
        for turn in range(1, 61):
            changes = (("timer", str(turn), None, b"set"), ("timer", str(turn - 1), b"set", None))
            save.append(replace(entry(turn), changes=changes))
        assert save.tables()["timer"] == (["60"], [b"set"])
    with closing(sqlite3.connect(path)) as db:
        assert len(db.execute("SELECT * FROM changed WHERE tbl = 'timer'").fetchall()) <= 5


@pytest.mark.parametrize("name", ["format-1.save", "format-2.save"])
def test_a_file_in_each_format_still_opens_and_plays_on(tmp_path, name):
    kept = shutil.copy(Path(__file__).with_name(name), tmp_path / "kept.save")
    with Save.open(kept) as save:
        assert (save.header, save.opening_rows()) == (HEADER, ROWS)
        assert_at(save, 140)
        for turn in range(141, 271):
            save.append(entry(turn))
    with Save.open(kept) as save:
        assert_at(save, 270)
    with closing(sqlite3.connect(kept)) as db:
        assert db.execute("PRAGMA user_version").fetchall() == [(2,)]
