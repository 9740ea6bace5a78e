import json
from pathlib import Path

import pytest

from tellwright.authoring.checking import check
from tellwright.authoring.solving import Sitting, find_route, searching, solve
from tellwright.content import rulebook
from tellwright.content.building import build
from tellwright.core import PLAYER, Component, Condition, Effect, Module
from tellwright.modules.basics import FlagIs
from tellwright.modules.space.places import At
from tellwright.planning import Step, Way
from tests.support.launching import QUAY, reports, run
from tests.support.packs import cases, pack_of, write_world

OBSTACLES = cases(Path(__file__).with_name("obstacles.txt"))


@pytest.mark.parametrize("name", OBSTACLES)
def test_a_way_is_found_past(name, tmp_path):
    world, expected = OBSTACLES[name]
    found = solve(pack_of(tmp_path, world), "won")
    assert found.verdict == "reachable", found.reason
    lines = iter(found.route)
    assert all(any(part in line for line in lines) for part in expected), found.route


def test_a_route_typed_into_play_reaches_its_ending():
    checked = run("world", "check", QUAY, "--json")
    paid, drowned = json.loads(checked.stdout)["endings"]
    assert (checked.returncode, paid["id"], drowned["verdict"]) == (0, "paid", "reachable")
    turns = reports(QUAY, "--seed", paid["seed"], lines=paid["route"])
    assert [turn["ending"] for turn in turns] == [None] * len(paid["route"]) + ["paid"]


def test_what_can_neither_be_played_nor_disproved_is_unknown(tmp_path):
    world = """
zones: {hall: {}}
things:
  left: {in: hall, is: fixed, actions: {verb: rub, when: {not: {flag: right}}, then: {set: left}}}
  right: {in: hall, is: fixed, actions: {verb: rub, when: {not: {flag: left}}, then: {set: right}}}
endings: {both: {title: Both, when: [{flag: left}, {flag: right}]}}
"""
    found = solve(pack_of(tmp_path, world), "both", effort=200)
    assert (found.verdict, found.route) == ("unknown", [])
    assert found.reason.startswith("the search got stuck on {flag: ")


def test_an_ending_that_a_precaution_brings_is_not_taken_for_a_blocked_way(tmp_path):
    world = """
zones: {jetty: {exits: [tower]}, tower: {}}
things: {lamp: {in: tower, is: fixed, actions: {verb: rub, then: {set: lit}}}}
fronts: {storm: {name: Storm, averted: {flag: lit}, portents: [{after: 20 minutes, sign: Rain.}]}}
endings:
  safe: {title: Safe, when: {flag: lit}}
  wrecked: {title: Wrecked, when: {doomed: storm}}
  rich: {title: Rich, when: {coins: 100}}
"""
    reason = solve(pack_of(tmp_path, world), "rich").reason
    assert reason == "the search got stuck on {coins: 100}, and the ending 'wrecked' kept coming first"


def test_an_ending_for_another_character_is_not_called_unreachable(tmp_path):
    world = """
zones: {hall: {}}
archetypes: {soldier: {}, priest: {then: {set: holy}}}
endings: {saint: {title: Saint, when: {flag: holy}}}
"""
    assert solve(pack_of(tmp_path, world), "saint", effort=100).verdict == "unknown"


def test_a_zone_that_only_defeat_leads_to_is_not_called_unreachable(tmp_path):
    world = """
zones: {road: {}, cell: {}}
people: {gorse: {in: road, hostile: true, defeat: {means: captured, in: cell}}}
endings: {gaoled: {title: Gaoled, when: {at: cell}}}
"""
    assert solve(pack_of(tmp_path, world), "gaoled", effort=100).verdict != "unreachable"


def test_taking_lines_back_restores_the_hash():
    sitting = Sitting(build(Path(QUAY)).pack, 1)
    before = sitting.world.store.hash
    for line in ("take lantern", "north", "talk to the woman"):
        sitting.type(line)
    assert sitting.world.store.hash != before
    sitting.back_to(0)
    assert (sitting.world.store.hash, sitting.route) == (before, [])


tides = Module("tides", __file__)
tides.data = {}


@tides.add
class Level(Component):
    feet: int = 0


@tides.add
class Rise(Effect):
    feet: int

    def apply(self, world):
        world.put(PLAYER, Level(world.of(PLAYER, Level).feet + self.feet))


@tides.add
class Afloat(Condition):
    feet: int

    def holds(self, world):
        return world.of(PLAYER, Level).feet >= self.feet


@tides.add
class Late(Condition):
    """It says for itself how it comes about."""

    def holds(self, world):
        return world.now >= 3000 and At(("yard",)).holds(world)

    def ways(self, world):
        yield Way((At(("yard",)),), (Step("wait", until=3000),))


@pytest.mark.parametrize(
    ("when", "route"),
    [
        ("{afloat: 3}", ["go to the yard", "pump", "pump", "pump"]),
        ("{late: true}", ["go to the yard", "wait 40 hours", "wait 58 minutes"]),
    ],
)
def test_another_modules_conditions_are_planned_for(when, route, tmp_path, monkeypatch):
    monkeypatch.setattr(rulebook, "_installed", lambda name: tides)
    world = f"""
modules: [tides]
zones: {{hall: {{exits: [yard]}}, yard: {{actions: {{verb: pump, then: {{rise: 1}}}}}}}}
endings: {{won: {{title: Won, when: {when}}}}}
"""
    assert solve(pack_of(tmp_path, world), "won").route == route


def test_with_no_plan_it_plays_by_the_suggestions(tmp_path):
    class Laden:
        def holds(self, world):
            return At((PLAYER,), "kettle").holds(world)

    pack = pack_of(tmp_path, "zones: {hall: {exits: [yard]}, yard: {}}\nthings: {kettle: {in: yard}}")
    assert find_route(pack, Laden()).route[-1] == "take the kettle"


def test_a_long_chain_over_several_days_is_followed_to_its_end(tmp_path):
    def rite(number):
        when = [{"flag": f"rite-{number - 1}"}] * (number > 0) + [{"from_day": 1 + number // 40}]
        return {"verb": "pray", "when": when, "then": {"set": f"rite-{number}"}}

    rites = json.dumps([rite(number) for number in reversed(range(160))])
    world = f"zones: {{hall: {{actions: {rites}}}}}"
    found = find_route(pack_of(tmp_path, world), FlagIs("rite-159"), effort=1500)
    assert found.seed == 1
    assert found.route.count("pray") >= 160


def long_road(*endings):
    """Nine zones in a line, with something to do along it and at its end."""
    zones = {f"mile-{n}": {"exits": [f"mile-{n + 1}"]} for n in range(8)}
    zones["mile-5"]["actions"] = {"verb": "pray", "then": {"set": "prayed"}}
    zones["mile-8"] = {"actions": [{"verb": verb, "then": {"set": verb}} for verb in ("sing", "dance")]}
    wanted = {"-".join(flags): {"title": "End", "when": [{"flag": it} for it in flags]} for flags in endings}
    return f"zones: {json.dumps(zones)}\nendings: {json.dumps(wanted)}"


def test_endings_that_need_the_same_things_share_the_start_of_a_long_route(tmp_path, monkeypatch):
    monkeypatch.setattr(searching, "_LONG_ROUTE", 6)
    typed, type_line = [], Sitting.type
    monkeypatch.setattr(Sitting, "type", lambda self, line: typed.append(line) or type_line(self, line))
    world = long_road(("prayed", "sing"), ("prayed", "dance"), ("sing",))
    found = check(write_world(tmp_path, world)).endings
    assert [it.verdict for it in found] == ["reachable"] * 3
    both, other, plain = (it.route for it in found)
    assert (other[:-1], other[-1]) == (both[:-1], "dance")
    assert (plain[:5], "pray" in plain) == (both[:5], False)
    assert typed.count(both[0]) == 1
