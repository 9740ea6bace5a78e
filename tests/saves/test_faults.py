import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from tellwright.saves import Save, SaveError, describe, state
from tests.support.ledger import HEADER, ROWS, assert_at, entry, played

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")

PLAY_FOR_EVER = """
log.SEALED_TOGETHER = 4
save = Save.open(path) if path.exists() else played(path, 0)
while True:
    save.append(entry(save.last.turn + 1))
    print(save.last.turn, flush=True)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.save"


@contextmanager
def another_process(path, code):
    """Killed, with no chance to tidy up, at the end of the block."""
    prelude = f"""
import os, sys, pathlib
sys.path = {sys.path!r}
from tellwright.saves import *
from tellwright.saves import log
from tests.support.ledger import *
path = pathlib.Path({str(path)!r})
"""
    with subprocess.Popen([sys.executable, "-c", prelude + code], stdout=subprocess.PIPE, text=True) as child:
        try:
            yield child
        finally:
            child.kill()


def assert_refused_untouched(path, cause):
    before = path.read_bytes()
    for read_only in (False, True):
        with pytest.raises(SaveError, match=cause), Save.open(path, read_only=read_only) as save:
            save.tables()
    assert path.read_bytes() == before


def test_a_kill_keeps_every_turn_that_was_shown_and_frees_the_lock(path):
    dice = random.Random(1)
    for _ in range(int(os.environ.get("SAVE_KILLS", 6))):
        with another_process(path, PLAY_FOR_EVER) as child:
            first = child.stdout.readline()
            time.sleep(dice.uniform(0, 0.04))
            child.kill()
            shown = int((first + child.stdout.read()).split()[-1])
        turn = describe(path).turn
        assert turn in (shown, shown + 1)
        with Save.open(path) as save:
            assert_at(save, turn)


def kill_halfway_through_a_large_turn(path):
    code = """
from tellwright.saves import database
save = Save.open(path)
database.put = lambda *_: (print(flush=True), __import__("time").sleep(60))
save.append(Entry(3, "", (), (("blob", "a", None, os.urandom(4_000_000)),), (), "", b""))
"""
    played(path, 2).close()
    size = path.stat().st_size
    with another_process(path, code) as child:
        child.stdout.readline()
    assert path.stat().st_size > size


def test_a_turn_half_written_is_rolled_back_even_by_a_reader(path):
    kill_halfway_through_a_large_turn(path)
    with Save.open(path, read_only=True) as save:
        assert_at(save, 2)


def test_the_journal_of_a_deleted_save_does_not_haunt_a_new_one(path):
    kill_halfway_through_a_large_turn(path)
    path.unlink()
    with played(path, 0) as save:
        assert_at(save, 0)


def test_a_kill_while_creating_leaves_no_save_and_no_obstacle(path):
    with another_process(path, "pathlib.Path.rename = lambda *_: os._exit(9)\nplayed(path, 0)") as child:
        assert child.wait() == 9
    assert not path.exists()
    with played(path, 1) as save:
        assert_at(save, 1)


def test_two_games_cannot_share_a_save(path):
    with another_process(path, PLAY_FOR_EVER) as child:
        child.stdout.readline()
        with pytest.raises(SaveError, match="open in another game"):
            Save.open(path)


@pytest.mark.parametrize("content", [b"", b"Dear diary" * 500])
def test_another_kind_of_file_is_refused(path, content):
    path.write_bytes(content)
    assert_refused_untouched(path, "not a Tellwright save")
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 3", "newer release"),
        ("DELETE FROM named WHERE name = 'folded'", "damaged"),
        ("PRAGMA application_id = 7", "not a Tellwright save"),
        ("UPDATE changed SET data = x'39' WHERE tbl = 'clock'", "damaged"),
        ("UPDATE log SET data = substr(data, 2) WHERE first = 1", "damaged"),
        ("DROP TABLE named", "damaged"),
    ],
)
def test_an_altered_save_is_refused(path, statement, cause):
    played(path, 3).close()
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)
    assert_refused_untouched(path, cause)


@pytest.mark.parametrize("kept", [100, 4096, 10_000, -4096, -1])
def test_a_truncated_save_is_refused(path, kept):
    played(path, 30).close()
    path.write_bytes(path.read_bytes()[:kept])
    assert_refused_untouched(path, "damaged or cut short")


def test_a_changed_byte_is_refused_or_harmless(path):
    played(path, 12).close()
    sound = path.read_bytes()
    used = [index for index, byte in enumerate(sound) if byte]
    for index in random.Random(1).sample(used, int(os.environ.get("SAVE_FLIPS", 200))):
        path.write_bytes(sound[:index] + bytes([sound[index] ^ 0x11]) + sound[index + 1 :])
        try:
            with Save.open(path) as save:
                assert_at(save, 12)
        except SaveError:
            continue


def test_an_interrupted_append_leaves_the_save_as_it_was(path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with played(path, 2) as save:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(state, "apply", interrupt)
            save.append(entry(3))
        assert_at(save, 2)
        save.append(entry(3))
        assert_at(save, 3)


@posix_only
def test_play_goes_on_once_a_full_disk_has_room(path):
    code = """
import resource
save = played(path, 2)
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, most))
try:
    save.append(Entry(3, "", (), (("blob", "a", None, os.urandom(100_000)),), (), "", b""))
except SaveError as error:
    print(error)
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
save.append(entry(3))
"""
    with another_process(path, code) as child:
        assert "full" in child.communicate()[0]
    with Save.open(path) as save:
        assert_at(save, 3)


@posix_only
def test_a_read_only_folder_can_be_read_but_not_played(path):
    played(path, 2).close()
    path.parent.chmod(0o555)
    try:
        if os.access(path.parent, os.W_OK):
            pytest.skip("this user may write anywhere")
        with pytest.raises(SaveError, match="read-only"):
            Save.open(path)
        with pytest.raises(SaveError, match="read-only"):
            Save.create(path.with_name("new.save"), HEADER, ROWS, entry(0))
        with Save.open(path, read_only=True) as save:
            assert_at(save, 2)
    finally:
        path.parent.chmod(0o755)


@posix_only
def test_a_save_deleted_in_play_can_be_rescued_by_a_branch(path):
    with played(path, 2) as save:
        path.unlink()
        with pytest.raises(SaveError, match="moved or deleted"):
            save.append(entry(3))
        save.branch(path.with_name("rescued.save"))
    assert describe(path.with_name("rescued.save")).turn == 2
