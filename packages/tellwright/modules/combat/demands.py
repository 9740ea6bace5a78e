"""Telling a foe to give up, which is a threat or a plea however it is put."""

import re

from tellwright.core import PLAYER, Act, View, refusal, replace
from tellwright.modules.combat.arms import best_of
from tellwright.modules.combat.attacking import likeliest_enemy
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.sides import foes
from tellwright.modules.talk import lever


def _demands(act: Act) -> bool:
    said = re.search(combat.data["demands"], act.words, re.I)
    return act.manner == "demand" or (said is not None and act.manner != "ask")


@combat.rewrite("talk", "order")
def a_demand_to_give_up(world: View, act: Act) -> Act | None:
    """It is made in the way that the player is better at, or in the other once that one has been tried."""
    if act.actor != PLAYER or not _demands(act):
        return None
    foe = act.target or likeliest_enemy(world, PLAYER)
    if foe is None or foe not in foes(world):
        # To anyone else they are only words.
        return (
            replace(act, manner="say", words=combat.text("demand").text) if act.manner == "demand" else None
        )
    threat, plea = (Act(PLAYER, verb, foe, words=act.words) for verb in ("intimidate", "persuade"))
    ways = (threat, plea) if best_of(world, PLAYER, "force", "charm") == "force" else (plea, threat)
    won = (lever(world, foe, PLAYER, ("intimidate",)), lever(world, foe, PLAYER, ("persuade",)))
    return next((way for way in ways if way.verb not in won and not refusal(world, way)), ways[0])
