"""What the state of a district changes for someone who is in it."""

from collections.abc import Iterator

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Event,
    Id,
    Sign,
    View,
    World,
)
from tellwright.modules.basics import DETAILS
from tellwright.modules.checks import MODIFIERS, Approach, check
from tellwright.modules.combat import in_fight
from tellwright.modules.crime import SILENCED, is_guard
from tellwright.modules.economy.districts import CUTPURSE_REST, HIGH, LOW, Strain, bands, district_of, level
from tellwright.modules.economy.module import economy
from tellwright.modules.people import Entered
from tellwright.modules.space import Zone
from tellwright.modules.trade import PRICE, coins, money, transfer


class Jostled(Event):
    lost: int

    def sign(self, world: View) -> Sign:
        wording = economy.text("purse-cut" if self.lost else "purse-kept")
        slots: dict[str, str | int] = {"money": money(world, self.lost)}
        return Sign(wording, PLAYER, reach="private", slots=slots, cue="scuffle", beat="tension")


def _cutpurse(world: World, district: Id) -> None:
    world.update(district, Strain, cutpurse=world.now)
    outcome = check(world, Act(PLAYER, "notice"), "wits", economy.text("mind-your-purse"))
    purse = coins(world, PLAYER)
    lost = {"success": 0, "cost": 1, "failure": max(1, purse // 5)}[outcome]
    transfer(world, PLAYER, None, lost, "cutpurses")
    world.emit(Jostled(lost))


@economy.on(Entered)
def mind_your_purse(world: World, event: Entered) -> None:
    district = district_of(world, event.zone) if event.actor == PLAYER else None
    if district is None:
        return
    due = world.now >= world.of(district, Strain).cutpurse + CUTPURSE_REST and event.origin is not None
    streets = world.of(event.zone, Zone).outdoors and level(world, district, "safety") <= LOW
    tempting = due and streets and coins(world, PLAYER) > 0 and not in_fight(world)
    if tempting and world.chance(3, "cutpurse", event.zone, world.now // DAY) == 0:
        _cutpurse(world, district)


@economy.extend(DETAILS)
def the_mood_of_the_streets(world: View, observer: Id, zone: Id) -> Iterator[str]:
    district = district_of(world, zone)
    if district and world.of(zone, Zone).outdoors:
        for band in bands(world, district):
            signs = economy.data["signs"][band]
            yield signs[world.chance(len(signs), "district", zone, band, world.now // DAY)]


@economy.extend(PRICE)
def competition(world: View, merchant: Id, customer: Id, thing: Id) -> Iterator[tuple[str, int]]:
    commerce = level(world, district_of(world, merchant), "commerce")
    if not LOW < commerce < HIGH:
        yield economy.data["reasons"]["slack" if commerce <= LOW else "brisk"], 10 if commerce <= LOW else -10


@economy.extend(MODIFIERS)
def the_temper_of_a_place(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    district = district_of(world, act.actor)
    for band in bands(world, district) if district else ():
        rule = economy.data["modifiers"].get(band)
        if rule and act.verb in rule["verbs"]:
            yield rule["why"], rule["amount"]


@economy.extend(SILENCED)
def nobody_saw_anything(world: View, witness: Id, culprit: Id) -> Iterator[bool]:
    yield level(world, district_of(world, witness), "safety") <= LOW // 2 and not is_guard(world, witness)
