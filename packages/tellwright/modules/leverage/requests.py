"""Plain talk to a member that amounts to a dealing with their faction."""

import re

from tellwright.core import PLAYER, Act, View, replace
from tellwright.modules.factions import (
    faction_of,
)
from tellwright.modules.leverage.module import leverage
from tellwright.modules.leverage.petitions import asks_for_a_petition
from tellwright.modules.senses import known
from tellwright.modules.talk import ANSWERS, talking_to, weights


@leverage.rewrite("talk")
def asked_in_plain_words(world: View, act: Act) -> Act | None:
    """An author's own answer comes first."""
    who = act.target or talking_to(world, act.actor)
    faction = faction_of(world, who)
    if act.actor != PLAYER or faction is None or not known(world, PLAYER, faction):
        return None
    patterns = leverage.data["requests"].items()
    verb = next((verb for verb, pattern in patterns if re.search(pattern, act.words, re.I)), None)
    if verb is None and act.other == faction and re.search(leverage.data["begging"], act.words, re.I):
        verb = "petition"
    if verb is None and re.search(leverage.data["asking"], act.words, re.I):
        verb = "petition" if asks_for_a_petition(world, faction, act.words) else None
    if verb is None or any(
        answer.weight >= weights.AUTHORED for answer in ANSWERS(world, replace(act, target=who))
    ):
        return None
    return Act(PLAYER, verb, who, words=act.words)
