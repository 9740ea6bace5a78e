"""What helps or hinders a roll to sway someone."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, View
from tellwright.modules.checks import MODIFIERS, Approach
from tellwright.modules.minds import (
    Fact,
    beliefs,
    believes,
    bounded,
    personality,
    regard,
    worded,
)
from tellwright.modules.space import carries
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.sway import Resistance, attempt
from tellwright.modules.talk.views import wants
from tellwright.modules.talk.words import gist
from tellwright.modules.things import Wearable, equipped

_VERBS = ("persuade", "intimidate", "deceive", "bribe")


def way_of(act: Act) -> str:
    return "blackmail" if act.manner == "blackmail" else act.verb


def hold_over(world: View, act: Act) -> list[Id]:
    """What the actor believes that would shame the target, whatever the words point to first."""
    facts = [fact for fact, _ in beliefs(world, act.actor) if act.target in world.of(fact, Fact).shames]
    return sorted(facts, key=lambda fact: -len(gist(act.words) & gist(worded(world, fact, act.actor))))


def _what_bears_on(world: View, act: Act) -> dict[str, int]:
    target, way = act.target or "", way_of(act)
    felt, nature, said = regard(world, target, act.actor), personality(world, target), gist(act.words)
    if way == "persuade":
        shared = (
            fact
            for fact, _ in beliefs(world, act.actor)
            if world.of(fact, Fact).secrecy in ("open", "common")
        )
        argued = (fact for fact in shared if len(said & gist(worded(world, fact, act.actor))) >= 2)
        return {
            "liking": int(felt.liking / 20),
            "debt": min(1, max(0, felt.debt)),
            "openness": int(nature.openness / 2),
            "want": any(said & gist(want) for want in wants(world, target)),
            "argument": any(believes(world, target, fact) for fact in argued),
        }
    if way == "intimidate":
        armed = any(world.of(id, Wearable).slot == "hand" for id in equipped(world, act.actor))
        return {"fear": max(0, felt.fear) // 20, "nerves": int(nature.neuroticism / 2), "weapon": armed}
    if way == "deceive":
        return {"trust": int(felt.trust / 20), "good-nature": int(nature.agreeableness / 2)}
    if way == "bribe":
        usual = world.of(target, Resistance).usual_bribe
        offer = (
            (act.count >= usual) + (act.count >= 3 * usual) - 2 * (2 * act.count < usual) if act.count else 0
        )
        return {"offer": offer, "scruples": -nature.conscientiousness}
    proof = (id for fact in hold_over(world, act) for id in world.of(fact, Fact).evidence)
    return {
        "proof": 2 * any(carries(world, act.actor, id) for id in proof),
        "nerves": int(nature.neuroticism / 2),
    }


@talk.extend(MODIFIERS)
def what_sways_them(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.verb in _VERBS and act.target:
        tried = -min(2, attempt(world, act.target, way_of(act)).misses) if act.actor == PLAYER else 0
        for name, amount in (_what_bears_on(world, act) | {"tried": tried}).items():
            if amount:
                yield talk.data["modifiers"][name][amount < 0], bounded(int(amount), 2)
