import json
import subprocess
import sys

import pytest

from tellwright.packfiles import PackError, limits, read


@pytest.fixture
def load(tmp_path):
    def load(content, name="zone.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read(path, tmp_path)

    return load


def test_words_that_older_yaml_mangles_stay_text(load):
    text = "at: 12:30\nopen: no\non: 2027-01-02\n3: [12:30, why?, 1_000, .inf]\ntrue: {at: 9:05}\n"
    assert load(text).data == {
        "at": "12:30",
        "open": "no",
        "on": "2027-01-02",
        "3": ["12:30", "why?", "1_000", ".inf"],
        "true": {"at": "9:05"},
    }


def test_a_note_after_a_value_is_only_a_note(load):
    text = "a: hall #todo\nb: A hall. #todo\nc: 5 #6\nd: Old Tom # 2nd\ne: 'Room #4' #5\nf: #1\n  - C#4\n"
    assert list(load(text).data.values()) == ["hall", "A hall.", 5, "Old Tom", "Room #4", ["C#4"]]


def test_numbers_keep_their_spelling(load):
    data = load("[007, 1.10, 12, -0.5, 0x1F, 1e3, '8', true, ~]").data
    assert data == [7, 1.1, 12, -0.5, 31, 1000.0, "8", True, None]
    assert [str(number) for number in data[:6]] == ["007", "1.10", "12", "-0.5", "0x1F", "1e3"]


@pytest.mark.parametrize("extra", ["", "hours: [12:30]\n"])
def test_lines_lead_to_the_nearest_thing_that_exists(load, extra):
    document = load("# Docks\nzones:\n  quay:\n    exits:\n      - north\n      - south\n" + extra)
    assert document.line(["zones", "quay", "exits", 1]) == 6
    assert document.line(["zones", "quay", "smell", 4]) == 3
    assert document.line(["people"]) == 2


def test_a_windows_file_reads_the_same(load):
    text = "name: Café\ntext: |\n  One.\n  Two.\n"
    assert load(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()) == load(text)


def test_json_has_lines_too(load):
    data = {"name": "Eel 😀", "tags": ["a/b", 1.5, None]}
    document = load(json.dumps(data, indent="\t"), "zone.json")
    assert document.data == data
    assert document.line(["tags", 1]) == 5


def test_an_empty_file_holds_nothing(load):
    assert load("# Later.\n").data is None


def test_aliases_and_merges_make_copies(load):
    data = load("a: &guard {hp: 3, kit: [pike]}\nb: {<<: *guard, hp: 5}\n---\n").data
    assert data["b"] == {"hp": 5, "kit": ["pike"]}
    assert data["b"]["kit"] is not data["a"]["kit"]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a:\n  b: c\n\td: 1\n", 3, "tab"),
        ("a: 1\nb: 2\na: 3\n", 3, "'a' is repeated; it is first on line 1"),
        ("a: 1\nb: café\n".encode("cp1252"), 2, "UTF-8"),
        ("a: 1\n".encode("utf-16"), 1, "UTF-8"),
        ("a: 1\n".encode("utf-16-le"), 1, "UTF-16"),
        ("a: 1\nb: The sign says: keep out\n", 2, "colon"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "tags such as '!!python"),
        ('a: 1\nb: "Go," she says.\n', 2, 'starts with "'),
        ("a: 1\nb: Meet me in room #4 at nine.\n", 2, "'#4' starts a note"),
        ("a: [12:30]\nb: Café #4\n", 2, "'#4' starts a note"),
        ("a: #1 Fan\n", 1, "'#1' starts a note"),
        ("a:\n  - She signs it\n    with #blessed\n", 2, "'#blessed' starts a note"),
        ("a: {name} waves.\n", 1, "starts with {"),
        ('a: "open\nb: 1\n', 1, "never closed"),
        ("a: [x, y\nb: 1\n", 1, "closing bracket"),
        ("a:\n    b: 1\n  c: 2\n", 3, "line up"),
        ("a: 1\nb\nc: 2\n", 2, "key: value"),
        ("a: *sighs\n", 1, "no earlier '&sighs'"),
        ("a: &a [*a]\n", 1, "no earlier '&a'"),
        ("a: @home\n", 1, "cannot start with '@'"),
        ('a: "C:\\sounds"\n', 1, "backslash"),
        ('a: "\\UFFFFFFFF"\n', 1, "names no character"),
        ("a: 1\nb: \x1b[2J\n", 2, "U+001B"),
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ("a: {{char}}\n", 1, "a key must be text"),
        ("[" * 100_000, 1, "nested at most"),
        ("a: &a " + "[" * 40 + "]" * 40 + "\nb: " + "[" * 40 + "*a" + "]" * 40, 2, "nested at most"),
        ("a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 100 + "]", 2, "characters"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_names_its_line_and_cause(load, content, line, cause):
    with pytest.raises(PackError) as caught:
        load(content)
    [problem] = caught.value.problems
    assert (problem.file, problem.line) == ("zone.yaml", line)
    assert cause in problem.message


def test_bad_json_is_called_json(load):
    with pytest.raises(PackError, match=r"zone\.json:2: this is not valid JSON"):
        load('{"a": 1\n "b": 2}', "zone.json")


def test_an_alias_bomb_is_refused(load):
    levels = [f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]" for n in range(12)]
    with pytest.raises(PackError, match="aliases may stand for at most"):
        load("\n".join(["l0: &l0 x", *levels]))


def test_an_oversized_file_is_refused(load):
    with pytest.raises(PackError, match="at most 8 MB"):
        load(b"#" * (limits.MAX_TEXT_BYTES + 1))


def test_importing_the_package_loads_no_parser():
    code = "import sys, tellwright.packfiles; print({'ruamel', 'pydantic'} & set(sys.modules))"
    code = f"import sys; sys.path = {sys.path!r}; {code}"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
