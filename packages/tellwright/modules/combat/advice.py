"""Suggestions in a fight. They hold a right answer among others, and never say which it is."""

from collections.abc import Iterator

from tellwright.core import Act, Id, View, refusal
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import Health
from tellwright.modules.checks import Stats, stat_for
from tellwright.modules.combat.arms import Hazard, shoots, weapon_of
from tellwright.modules.combat.attacking import likeliest_enemy
from tellwright.modules.combat.ground import free_to_move, screen_of
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, is_beast, move_of
from tellwright.modules.combat.sides import Roused, foes, in_fight
from tellwright.modules.senses import sees
from tellwright.modules.space import contents, where
from tellwright.modules.talk import lever
from tellwright.modules.things import Consumable

URGENT = 100


def _ways(world: View, who: Id, foe: Id) -> dict[str, tuple[str, Act]]:
    """What to type for each answer, and the act that it makes."""
    hazards = (id for id in contents(world, where(world, who)) if world.has(id, Hazard))
    hazard = next((id for id in hazards if sees(world, who, id)), None)
    ways = {
        "defend": ("defend", Act(who, "defend")),
        "cover": ("take cover", Act(who, "defend", manner="cover")),
    }
    if move_of(world, foe).answers:
        ways["reposition"] = ("sidestep", Act(who, "defend", manner="reposition"))
    if not sees(world, who, foe):
        return ways
    if world.of(foe, Fighter).move == "guard" or shoots(world, weapon_of(world, foe)):
        ways["reposition"] = ("flank {target}", Act(who, "defend", foe, manner="reposition"))
    shove = "shove {target} into {other}" if hazard else "shove {target}"
    return ways | {
        "shove": (shove, Act(who, "attack", foe, hazard, "shove")),
        "grapple": ("grapple {target}", Act(who, "attack", foe, manner="grapple")),
        "disarm": ("disarm {target}", Act(who, "attack", foe, manner="disarm")),
    }


@combat.extend(SUGGESTIONS)
def ways_to_fight(world: View, observer: Id) -> Iterator[Suggestion]:
    if not in_fight(world, observer) or not (present := foes(world)):
        return
    threat = next((id for id in present if move_of(world, id).answers), None)
    struck = threat if threat and "attack" in move_of(world, threat).answers else None
    foe = struck or likeliest_enemy(world, observer) or present[0]
    text = "attack {target}" if sees(world, observer, foe) else "lash out"
    yield Suggestion(URGENT + 10, text, Act(observer, "attack", foe))
    yield from _manoeuvres(world, observer, threat or foe)
    yield from _endings(world, observer, foe)
    if _talks_best(world, observer) and not (
        is_beast(world, foe) or lever(world, foe, observer, ("persuade",))
    ):
        yield Suggestion(URGENT + 7, "persuade {target}", Act(observer, "persuade", foe))
    for id in present:
        if screen_of(world, id) and sees(world, observer, id):
            yield Suggestion(URGENT - 1, "flank {target}", Act(observer, "defend", id, manner="reposition"))


def _talks_best(world: View, who: Id) -> bool:
    stats = world.of(who, Stats)
    charm, force, finesse = (stats.value(stat_for(world, way)) for way in ("charm", "force", "finesse"))
    return charm > max(force, finesse)


def _manoeuvres(world: View, who: Id, foe: Id) -> Iterator[Suggestion]:
    """A right answer, and as often as not a decoy before it."""
    ways, right, theirs = _ways(world, who, foe), move_of(world, foe).answers, world.of(foe, Fighter)
    if theirs.target not in (None, who) and "aid" in right:
        ways = {name: way for name, way in ways.items() if way[1].verb == "attack"}
        ways["aid"] = ("aid {target}", Act(who, "defend", theirs.target, manner="aid"))
    possible = [name for name, (_, act) in ways.items() if not refusal(world, act)]
    good = [name for name in possible if name in right]
    good = [name for name in good if name != theirs.trick] or good
    decoys = [name for name in possible if name not in (*right, "cover")]
    if good:
        text, act = ways[good[world.chance(len(good), "answer", world.now)]]
        yield Suggestion(URGENT + 8, text, act)
        # The list holds only two of a verb, and one attack is already on it.
        decoys = [name for name in decoys if not act.verb == ways[name][1].verb == "attack"]
    health = world.of(who, Health)
    first = good and health.now * 2 > health.most and world.chance(2, "decoy first", world.now)
    start = world.chance(len(decoys), "decoy", world.now) if decoys else 0
    for place, name in enumerate(decoys[start:] + decoys[:start]):
        yield Suggestion(URGENT + (9 if first and not place else 0), *ways[name])
    if shoots(world, weapon_of(world, who)) and not good and not world.of(who, Fighter).back:
        yield Suggestion(URGENT + 1, "fall back", Act(who, "defend", manner="withdraw"))
    if world.of(who, Fighter).held_by and free_to_move(world, Act(who, "go")):
        yield Suggestion(URGENT + 6, "break free", Act(who, "attack", manner="shove"))


def _endings(world: View, who: Id, foe: Id) -> Iterator[Suggestion]:
    health, theirs = world.of(who, Health), world.of(foe, Health)
    if sees(world, who, foe) and not is_beast(world, foe) and theirs.now * 2 <= theirs.most:
        # To kill someone who was only provoked is murder, so that is never the first thing offered.
        provoked = world.has(foe, Roused) and not world.of(foe, Roused).by_nature
        weight = URGENT + (11 if provoked else 3)
        yield Suggestion(weight, "subdue {target}", Act(who, "attack", foe, manner="subdue"))
        yield Suggestion(URGENT + 2, "intimidate {target}", Act(who, "intimidate", foe))
    if health.now * 3 <= health.most:
        yield Suggestion(URGENT + 2, "surrender", Act(who, "flee", manner="surrender"))
        for id in contents(world, who):
            if (food := world.get(id, Consumable)) and food.heal:
                act = Act(who, "use" if food.applied else "consume", id)
                yield Suggestion(URGENT + 4, f"{food.verb} {{target}}", act)
    if dropped := world.of(foe, Fighter).dropped:
        yield Suggestion(URGENT + 4, "take {target}", Act(who, "take", dropped))
    yield Suggestion(URGENT - 2, "flee", Act(who, "flee"))
