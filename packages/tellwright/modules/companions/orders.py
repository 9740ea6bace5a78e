"""A companion does as they are told, by the same actions as the player, unless they object."""

import re

from tellwright.core import PLAYER, Act, Done, Refusal, View, World, perform, plan
from tellwright.modules.combat import is_hostile
from tellwright.modules.companions.conscience import objections
from tellwright.modules.companions.module import companions
from tellwright.modules.companions.party import Companion, tell
from tellwright.modules.crime import anothers
from tellwright.modules.minds import because
from tellwright.modules.people import a_person, follow, unfollow
from tellwright.modules.talk import listening


def _amounts_to(world: View, act: Act) -> str:
    if act.verb in ("take", "steal") and anothers(world, act.actor, act.target):
        return "theft"
    return "assault" if act.verb == "attack" and not is_hostile(world, act.target) else act.verb


@companions.verb(
    "order", checks=[a_person, listening], when=lambda world, act: world.has(act.target, Companion), rank=1
)
def order(world: World, act: Act) -> Done:
    """Tell a companion to do something: "Wren, open the gate"."""
    who, task = act.target or "", act.ordered or Act(act.target or "", "wait")
    deed = _amounts_to(world, task)
    if deed in objections(world, who) or (deed == "assault" and task.target in (PLAYER, who)):
        because(world, who, "refused an order", f"objects to {deed}")
        tell(world, who, "will-not", deed=companions.data["deeds"].get(deed, deed))
        return Done(failed=True)
    if task.verb == "wait":
        unfollow(world, who)
        tell(world, who, "waiting")
        return Done()
    if task.verb == "go" and task.target and re.search(companions.data["together"], act.words, re.I):
        tell(world, who, "at-once")
        follow(world, who, PLAYER)
        return Done(minutes=perform(world, Act(PLAYER, "go", task.target)).minutes)
    if isinstance(plan(world, task)[1], Refusal):
        tell(world, who, "cannot")
        return Done(failed=True)
    tell(world, who, "at-once")
    if task.verb in ("go", "hide"):
        unfollow(world, who)
    return Done(failed=perform(world, task).status != "done")
