"""What the player's standing with a faction changes, and what changes it at once."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Acted, Hook, Id, Refusal, View, World
from tellwright.english import fill
from tellwright.modules.bounties import Bounty, BountyEnded
from tellwright.modules.checks import MODIFIERS, Approach
from tellwright.modules.crime import UNRECOGNISED, Crime, commit, onlookers
from tellwright.modules.encounters import DANGER
from tellwright.modules.factions.membership import (
    AT_ODDS,
    Faction,
    Fortunes,
    adjust,
    at_truce,
    faction_of,
    make_truce,
)
from tellwright.modules.factions.module import factions
from tellwright.modules.minds import REPUTATION, Regard, believe, record, shift
from tellwright.modules.rumours import announce
from tellwright.modules.senses import known, noun_for
from tellwright.modules.space import Exit, where
from tellwright.modules.stealth import CREEPING
from tellwright.modules.talk import ANSWERS, Answer, Speech, weights

ON_GUARD = 60

PASSES_FOR = Hook[[], Id]()
"""The factions that the player is got up as a member of."""


def standing(world: View, faction: Id) -> int:
    """A truce puts a grudge aside."""
    level = world.of(faction, Fortunes).standing
    return max(0, level) if at_truce(world, faction, PLAYER) else level


@factions.extend(REPUTATION)
def members_follow_their_faction(world: View, who: Id, whom: Id) -> Iterator[Regard]:
    faction = faction_of(world, who) if whom == PLAYER else None
    if faction and any(UNRECOGNISED(world, who, PLAYER)):
        yield Regard(trust=30, liking=20) if faction in PASSES_FOR(world) else Regard()
    elif faction:
        half = int(standing(world, faction) / 2)
        yield Regard(trust=half, liking=half)


def _admitted(world: View, faction: Id) -> bool:
    fortunes = world.of(faction, Fortunes)
    welcome = fortunes.allied or fortunes.standing >= world.of(faction, Faction).admits
    return welcome or fortunes.leave_until > world.now or faction in PASSES_FOR(world)


@factions.check("go")
def closed_doors(world: View, act: Act) -> Refusal | None:
    exit = world.get(act.target, Exit)
    if exit is None or act.actor != PLAYER or act.manner in ("sneak", CREEPING):
        return None
    for faction in world.find(Faction, f"closed {exit.way.to}"):
        if where(world, PLAYER) not in world.of(faction, Faction).closed and not _admitted(world, faction):
            return factions.refuse("turned-away", faction)
    return None


@factions.on(Acted)
def caught_inside(world: World, event: Acted) -> None:
    if event.act.actor != PLAYER or event.act.verb != "go" or event.act.manner != "sneak":
        return
    for faction in world.find(Faction, f"closed {where(world, PLAYER)}"):
        seen_by = [who for who in onlookers(world, PLAYER) if faction_of(world, who) == faction]
        if seen_by and not _admitted(world, faction):
            commit(world, "trespass", PLAYER, seen_by[0], seen_by)


@factions.extend(MODIFIERS)
def the_watchful(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.actor == PLAYER and act.verb in ("deceive", "steal", "plant", "pose", "sabotage", "bribe"):
        faction = faction_of(world, act.target)
        if faction and world.of(faction, Fortunes).alertness >= ON_GUARD // 2:
            yield factions.text("on-guard").text, -1 - (world.of(faction, Fortunes).alertness >= ON_GUARD)


@factions.extend(DANGER)
def enemy_ground(world: View, zone: Id) -> Iterator[int]:
    for faction in world.find(Faction, zone):
        yield int(standing(world, faction) <= AT_ODDS)


@factions.on(Crime)
def harm_puts_them_on_guard(world: World, event: Crime) -> None:
    faction = faction_of(world, event.victim)
    if faction and (event.witnesses or event.fooled):
        adjust(world, faction, alertness=20)
        if event.culprit == PLAYER and event.witnesses and at_truce(world, faction, PLAYER):
            make_truce(world, faction, PLAYER, 0)


@factions.on(BountyEnded)
def a_job_is_remembered(world: World, event: BountyEnded) -> None:
    giver = world.of(event.bounty, Bounty).giver
    if not (giver and event.taken and event.fate == "completed"):
        return
    believe(world, giver, record(world, "help", PLAYER, giver))
    if faction := faction_of(world, giver):
        shift(world, giver, PLAYER, debt=1)
        adjust(world, faction, standing=10, influence=2)
        if known(world, PLAYER, faction):
            announce(world, factions.text("gained-influence"), faction)


@factions.extend(ANSWERS)
def what_anyone_knows_of_it(world: View, act: Act) -> Iterator[Answer]:
    faction = world.get(act.other, Faction)
    if faction and act.other:
        forms, speaker = factions.data["told"], act.target or ""
        level = standing(world, act.other)
        view = "friend" if level >= 20 else "foe" if level <= -20 else "stranger"
        parts = (faction.about, forms[view] if faction_of(world, speaker) == act.other else forms["outsider"])
        line = fill(" ".join(filter(None, parts)), {"it": noun_for(world, speaker, act.other)})
        yield Answer(weights.BESIDE_THE_POINT, "", Speech((line,), why="anyone here would know"))
