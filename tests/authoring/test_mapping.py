from html.parser import HTMLParser

from typer.testing import CliRunner

from tellwright.authoring.mapping.figures import Box, Lanes, straight
from tellwright.cli.app import app
from tests.support.packs import write_world

MARKUP = '<script>x</script><img src=x>"{{ 7 * 7 }}'
WORLD = f"""
zones:
  hall: {{name: '{MARKUP}', exits: {{north: {{to: vault, door: gate}}}}}}
  vault: {{}}
things: {{gate: {{lock: key}}, key: {{in: hall}}, note: {{in: vault, text: Owed.}}}}
facts:
  culprit: {{text: The cook did it., question: Who did it?, clues: [debt, boots]}}
  debt: {{text: '{MARKUP}', evidence: note}}
  boots: {{text: There are bootprints.}}
fronts:
  flood: {{name: The flood, portents: [{{after: 1 day, sign: '{MARKUP}'}}, {{after: 2 days}}]}}
"""


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.texts = set(), [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.texts.append(data.strip())


def drawn(tmp_path, out):
    return CliRunner().invoke(
        app, ["world", "map", str(write_world(tmp_path, WORLD)), "--out", str(tmp_path / out)]
    )


def test_one_page_shows_zones_clues_and_fronts_and_pack_text_stays_text(tmp_path):
    assert drawn(tmp_path, "map.html").exit_code == 0
    page = Read((tmp_path / "map.html").read_text(encoding="utf-8"))
    shown = {MARKUP, "north: vault (2 min; locked, key: key)", "Who did it?", "read note", "no source"}
    assert shown | {"The flood", "day 4, 09:00, the doom."} <= set(page.texts)
    assert page.tags.isdisjoint({"script", "img", "link"})
    assert all(link.startswith("#") for link in page.links)


def test_a_way_goes_round_a_zone_that_lies_between_its_ends():
    west, middle, east = (Box(x, 50, 100, 52, ()) for x in (50, 174, 298))
    assert straight(west, middle, [west, middle, east]) == "M102 50 L122 50"
    assert straight(west, east, [west, middle, east]) is None
    lanes = Lanes()
    assert [lanes.path(west, east).split()[2] for _ in range(2)] == ["V88", "V82"]


def test_the_map_is_never_written_over_a_packs_file(tmp_path):
    assert "must end in .html" in str(drawn(tmp_path, "world.yaml").exception)
    assert (tmp_path / "world.yaml").read_text(encoding="utf-8").startswith(WORLD)
