"""Which of the four things that can be done with a rumour is meant, however it is put."""

import re

from tellwright.core import PLAYER, Act, Id, View, replace
from tellwright.modules.crime import is_guard
from tellwright.modules.minds import Fact, belief
from tellwright.modules.people import others_here
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.rebutting import stories_heard, story_meant
from tellwright.modules.rumours.whispering import secret_meant
from tellwright.modules.senses import known, noun_for
from tellwright.modules.talk import named_in, proved_by, talking_to


def _has(kind: str, words: str) -> re.Match[str] | None:
    return re.search(rumours.data["wordings"][kind], words.replace("’", "'"), re.I)


def _repeated_it(world: View, who: Id | None) -> bool:
    """Whether they are the one who told the player what is said of them."""
    ill = (fact for fact in stories_heard(world) if PLAYER in world.of(fact, Fact).shames)
    return any(belief(world, PLAYER, fact).chain[:1] == (who,) for fact in ill)


@rumours.rewrite("talk")
def meant_for_every_ear(world: View, act: Act) -> Act | None:
    if act.actor != PLAYER or not act.words:
        return None
    if errand := _has("pass-it-on", act.words):
        return Act(PLAYER, "spread", words=act.words[errand.end() :])
    who = act.target or talking_to(world, PLAYER)
    # A guard wants an answer to a charge, and will not wait while the player goes round the town.
    protests = _has("untrue", act.words) and not is_guard(world, who) and _repeated_it(world, who)
    return Act(PLAYER, "deny") if protests else None


@rumours.rewrite("spread")
def what_kind_of_talk(world: View, act: Act) -> Act | None:
    if act.target:
        return None
    if _has("an-order", act.words):
        return Act(
            PLAYER,
            "talk",
            talking_to(world, PLAYER) or next(iter(others_here(world, PLAYER)), None),
            manner="say",
            words=act.words,
        )
    if _has("untrue", act.words):
        return Act(PLAYER, "deny")
    if _has("i-did-not", act.words) and story_meant(world, act.words):
        return replace(act, verb="deny")
    if not _has("subject-only", act.words):
        return None
    if secret_meant(world, act):
        return replace(act, verb="leak")
    people = (one.id for one in named_in(world, PLAYER, act.words) if world.kind(one.id) == "person")
    return replace(act, target=next((id for id in people if known(world, PLAYER, id)), None))


@rumours.rewrite("spread", "leak")
def a_bound_name(world: View, act: Act) -> Act | None:
    """A secret is looked for by words, and only a person can be run down without any."""
    if act.manner and world.kind(act.target) == "thing" and not proved_by(world, act.target):
        return Act(PLAYER, "attempt", act.target, manner=act.manner)
    if act.target and (act.verb == "leak" or world.kind(act.target) != "person" or act.target == PLAYER):
        return Act(PLAYER, act.verb, words=noun_for(world, PLAYER, act.target).the)
    return None
