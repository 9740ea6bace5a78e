"""One run reports every fault, of whatever stage, and nothing that only follows from another."""

import re
from pathlib import Path

import pytest

from tellwright.authoring.checking import check
from tellwright.content.building import build
from tellwright.packfiles import PackError
from tests.support.packs import cases, write_world

FAULTS = cases(Path(__file__).with_name("planted_faults.txt"))
STARTS_IN_ITS_HALL = "an ending that holds at the start"

MANY = {
    "world.yaml": """title: Many faults
include: [wild]
zones:
  hall:
    description: The sign says: keep out
    exits: {north: cellra}
    ligth: dark
  cellar:
    description: "Damp.
""",
    "people.yaml": """people:
  maud:
    in: [hall]
    stats: {mihgt: 2}
    topics:
      - 7: x
      - {about: hall, say: Draughty.}
      - {about: cellar}
  maud: {in: hall}
""",
    "story.yaml": """things:
  box: {in: crate}
  crate: {in: box}
  hall: {}
fronts:
  flood: {name: Flood, portents: [{after: soon}, {after: 1 day, segments: 5}]}
endings:
  lost: {title: Lost}
""",
    "broken.json": '{"things": {"lamp": {},}}',
    "lore/past.md": "# The past\nfrom_day: soon\n\nIt was long ago.\n",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def said(folder, files):
    found = check(write(folder, files))
    return [str(problem) for problem in (*found.errors, *found.warnings)]


def test_faults_of_every_stage_come_in_one_run(tmp_path):
    files = {**MANY, "world.yaml": MANY["world.yaml"].replace("include: [wild]", "modules: []")}
    expected = [
        ("broken.json:1", "comma after the last item"),
        ("lore/past.md:2", "from_day should be a whole number"),
        ("people.yaml:3", "people.maud.in: should be text"),
        ("people.yaml:4", "'mihgt' is not a stat"),
        ("people.yaml:6", "unknown key '7'"),
        ("people.yaml:8", "topics.2: a topic needs 'say'"),
        ("people.yaml:9", "'maud' is repeated"),
        ("story.yaml:3", "ends up inside itself"),
        ("story.yaml:6", "portents.1.segments: a clock has 4, 6 or 8"),
        ("story.yaml:6", "'soon'"),
        ("story.yaml:8", "this ending cannot be reached"),
        ("story.yaml:4", "'hall' is already used"),
        ("world.yaml:5", "a colon here"),
        ("world.yaml:6", "did you mean 'cellar'"),
        ("world.yaml:7", "did you mean 'light'"),
        ("world.yaml:9", "never closed"),
    ]
    found = said(tmp_path, files)
    assert len(found) == len(expected), "\n".join(found)
    for place, words in expected:
        assert any(it.startswith(f"{place}: ") and words in it for it in found), words


def test_a_pack_that_was_only_partly_read_is_never_played(tmp_path):
    with pytest.raises(PackError, match=r"(?s)did you mean 'wilds'.*a colon here"):
        build(write(tmp_path, MANY))


SOUND = {
    "world.yaml": """title: Sound
zones:
  hall:
    scenery: {rug: Red.}
    exits: {north: {to: shop, when: {flag: rung}}}
  shop: {}
things:
  coin: {in: hall, hidden: rug}
  rope: {in: zoë, price: 2, stock: 3}
endings:
  roped: {title: Roped, when: {has: rope}}
""",
    "more.yaml": """people:
  zoë:
    in: shop
    merchant: true
    topics:
      - {about: bell, say: Ring it.}
things:
  bell:
    in: hall
    actions: {verb: ring, then: {set: rung}}
""",
}


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("more.yaml", "people:", "peeple:"),
        ("more.yaml", "people:", "\tpeople:"),
        ("more.yaml", "  zoë:", "  zoë"),
        ("more.yaml", "  zoë:", '  "zoë:'),
        ("more.yaml", "merchant:", "merchnat:"),
        ("more.yaml", "    merchant:", "     merchant:"),
        ("more.yaml", "merchant:", "fense:"),
        ("more.yaml", "say:", "sya:"),
        ("more.yaml", "then:", "than:"),
        ("more.yaml", "verb: ring", "verb: [ring"),
        ("more.yaml", "in: hall", "in: hal"),
        ("more.yaml", "things:", "people:"),
        ("more.yaml", "people:", "```yaml\npeople:"),
        ("world.yaml", "scenery:", "scenary:"),
        ("world.yaml", "to: shop", "to: xyzzy"),
        ("world.yaml", "price: 2", "price: two"),
        ("world.yaml", "has: rope", "hass: rope"),
        ("world.yaml", "zones:", "zone:"),
        ("world.yaml", "  shop: {}", "   shop: {}"),
        ("world.yaml", "title: Sound", "titel: Sound"),
        ("world.yaml", "title: Sound", "title: Sound\nmodules: kites"),
    ],
)
def test_one_slip_is_one_error(tmp_path, file, right, wrong):
    found = said(tmp_path, {**SOUND, file: SOUND[file].replace(right, wrong, 1)})
    assert len(found) == 1, "\n".join(found)
    assert found[0].startswith(file)


@pytest.mark.parametrize(
    "text",
    [
        "zones:\n  hall: &bare {floor: [wood}\n  yard: {<<: *bare}",
        "zones: {hall: {}}\nstats\n  Grit: force\nplayer: {stats: {Grit: 2}}",
    ],
)
def test_what_rests_on_an_unreadable_block_is_not_blamed(tmp_path, text):
    assert len(check(write_world(tmp_path, text)).errors) == 1


def test_a_section_written_as_a_list_hides_nothing_in_other_files(tmp_path):
    world = (
        SOUND["world.yaml"].replace("in: hall, hidden", "in: hal, hidden").replace("has: rope", "has: cup")
    )
    found = said(tmp_path, {**SOUND, "world.yaml": world, "cups.yaml": "things:\n  - cup: {in: hall}\n"})
    assert len(found) == 2, "\n".join(found)
    assert "remove the '-' before each id" in found[0]
    assert "did you mean 'hall'" in found[1]


def test_a_file_that_notepad_named_is_pointed_out(tmp_path):
    found = said(tmp_path, {**SOUND, "cups.yaml.txt": "things: {cup: }", "ideas.txt": "Cups."})
    assert found == ["cups.yaml.txt:1: this file is not read; rename it to 'cups.yaml'"]


def test_a_secret_in_lore_is_pointed_out_if_everyone_knows_it(tmp_path):
    told = "The abbot has stolen the tithe money."
    files = {
        "world.yaml": f"title: Abbey\nzones: {{hall: }}\nfacts: {{theft: {{text: {told}, secrecy: secret}}}}",
        "lore/abbey.md": f"# Ledger\nknown_by: nobody\n\n{told}\n\n# Gossip\n{told}",
    }
    assert said(tmp_path, files) == ["lore/abbey.md:6: this is public, and gives away the secret 'theft'"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_ids_in_an_unreadable_file_are_not_unknown_but_others_are(tmp_path, encoding):
    world = SOUND["world.yaml"].replace("to: shop", "to: shpo")
    found = said(tmp_path, {"world.yaml": world, "more.yaml": SOUND["more.yaml"].encode(encoding)})
    assert [it.partition(": ")[0] for it in found] == [
        "more.yaml:2" if encoding == "cp1252" else "more.yaml:1",
        "world.yaml:5",
    ]


_OWN_NAMES = """hall cellar cellra attic shore hut oar vault gate iron-key chest small-key east-room west-room
east-door west-door east-key west-key stone-key pit crown spade mound ghost-light maud errand shrine door-open
door-opne prayers answered hen egg blessed odd yard slate wiser drifts plague bells calm heir shock slab
culprit flour boots seen theft murder abbey parcel post late dam held flood pip lost out out-late both crowned
home note debt chime box crate coin"""
_NAME = re.compile(rf"(?<![\w-])({'|'.join(_OWN_NAMES.split())})(?=[,:}}\]]|$)", re.M)


def test_every_pair_of_planted_faults_is_reported_together(tmp_path):
    """Each has a file and ids of its own in one pack, which therefore holds every pair."""
    names = [STARTS_IN_ITS_HALL, *(name for name in FAULTS if name != STARTS_IN_ITS_HALL)]
    files = {f"{n}.yaml": _NAME.sub(rf"\1-{n}", FAULTS[name][0]) for n, name in enumerate(names)}
    halls = ", ".join(f"hall-{n}" for n in range(len(names)))
    files["world.yaml"] = f"title: All\nplayer: {{in: hall-0}}\nzones: {{lobby: {{exits: [{halls}]}}}}"
    files["syntax.yaml"] = "things:\n  vase: {in: lobby"

    def gist(problem):
        """The place and the words, without the names, the figures or the guess."""
        place, _, message = problem.partition(": ")
        return place, re.sub(r"\w+\.yaml|-?\d+|s\b|. [Dd]id you mean.*", "", message)

    expected = [
        gist(line.partition(": ")[2].replace("world.yaml", f"{n}.yaml", 1))
        for n, name in enumerate(names)
        for line in FAULTS[name][1]
    ]
    found = [gist(problem) for problem in said(tmp_path, files)]
    assert sorted(it for it in found if it[0] != "syntax.yaml:2") == sorted(expected)
    assert len(found) == len(expected) + 1
