"""What light, noise, cover and distraction do to a stealthy roll."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Component, Id, View, World
from tellwright.modules.attempts import Tried
from tellwright.modules.basics import tagged
from tellwright.modules.checks import MODIFIERS, Approach
from tellwright.modules.combat import Armour
from tellwright.modules.crime import Crime, is_guard
from tellwright.modules.people import asleep, current_slot
from tellwright.modules.senses import Lamp, light_in, sees
from tellwright.modules.space import Zone, contents, holder, where
from tellwright.modules.stealth.hiding import hearers, is_hiding, watchers
from tellwright.modules.stealth.module import stealth
from tellwright.modules.things import equipped

_DISTRACTED_FOR = 4
_WARY_FOR = _TRICK_RESTS = 60


@stealth.add
class Distracted(Component):
    """On a zone. The same trick does not work there twice in an hour."""

    minute: int = -_TRICK_RESTS


@stealth.add
class Wary(Component):
    """On someone who has lately seen the player steal, or try to."""

    until: int = 0


@stealth.on(Crime)
def once_bitten(world: World, event: Crime) -> None:
    if event.kind == "theft" and event.culprit == PLAYER:
        for id in (*event.witnesses, *event.fooled):
            world.put(id, Wary(world.now + _WARY_FOR))


def _noisy(world: View, zone: Id | None) -> bool:
    sounds = (cue.split(".")[1] for cue in world.of(zone, Zone).ambience if "." in cue)
    return tagged(world, zone, "noisy") or any(sound in stealth.data["din"] for sound in sounds)


def _surroundings(world: View, act: Act) -> dict[str, int]:
    who, zone = act.actor, where(world, act.actor)
    light = light_in(world, zone)
    seen = [id for id in watchers(world, who) if sees(world, who, id)]
    busy = [slot for id in seen if (slot := current_slot(world, id)) and slot.attention != "free"]
    return {
        "dark": 3 * (light == "dark"),
        "dim": light == "dim",
        "lamp": -2 * any(world.of(id, Lamp).lit for id in contents(world, who)),
        "din": _noisy(world, zone),
        "distracted": 2 * (world.now < world.of(zone, Distracted).minute + _DISTRACTED_FOR),
        "busy": bool(seen) and len(busy) == len(seen),
        "guard": -any(is_guard(world, id) for id in seen),
        "wary": -2 * (who == PLAYER and any(world.of(id, Wary).until > world.now for id in seen)),
    }


def _footfall(world: View, who: Id) -> dict[str, int]:
    floor = world.of(where(world, who), Zone).floor
    worn = equipped(world, who)
    clanking = (
        tagged(world, id, "noisy") or (world.has(id, Armour) and tagged(world, id, "metal")) for id in worn
    )
    return {
        "loud-floor": -(floor in stealth.data["loud-floors"]),
        "soft-floor": floor in stealth.data["soft-floors"],
        "clanking": -any(clanking),
        "quiet-gear": any(tagged(world, id, "quiet") for id in worn),
    }


@stealth.extend(MODIFIERS)
def the_odds(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.verb not in ("hide", "steal", "follow", "attack"):
        return
    odds = {} if act.verb == "attack" else _surroundings(world, act)
    if act.verb == "hide":
        odds |= {"cover": 2 * (act.other is not None), "watched": -2 * (act.manner == "watched")}
    else:
        odds["unseen"] = 2 * is_hiding(world, act.actor)
    if act.verb == "steal":
        odds["asleep"] = 2 * any(asleep(world, id or "") for id in (act.target, holder(world, act.target)))
    if act.verb == "follow" or (act.manner == "sneak" and hearers(world, act.actor)):
        odds |= _footfall(world, act.actor)
    yield from ((stealth.data["odds"][name], int(amount)) for name, amount in odds.items())


@stealth.on(Tried)
def a_clatter_turns_heads(world: World, event: Tried) -> None:
    zone = where(world, event.act.actor) or ""
    if event.key.startswith("thrown") and world.now >= world.of(zone, Distracted).minute + _TRICK_RESTS:
        world.put(zone, Distracted(world.now))
