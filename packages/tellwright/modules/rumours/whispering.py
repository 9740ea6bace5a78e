"""Starting a rumour, and leaking a secret."""

import re
from hashlib import blake2b

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Done,
    Id,
    Refusal,
    View,
    World,
    derived,
)
from tellwright.english import capital
from tellwright.modules.minds import Belief, Fact, Forgotten, beliefs, make, record, worded
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.reports import announce
from tellwright.modules.rumours.schemes import (
    TAKES,
    an_audience,
    attempt,
    best_match,
    risk,
)
from tellwright.modules.rumours.spreading import launch
from tellwright.modules.space import where
from tellwright.modules.talk import clipped, gist, named_in, said_by, statement

_IDLE_TALK = 40


@rumours.add
class Leaked(Component):
    """On a fact that was a secret."""


def _as_gossip(world: World, act: Act) -> Id:
    """Words that are no known fact or deed go round as they were said."""
    words = clipped(re.sub("[{}]", "", said_by(act)), 160).rstrip(".")
    id = f"talk({blake2b(' '.join(sorted(gist(words))).encode(), digest_size=4).hexdigest()})"
    about = tuple(dict.fromkeys(one.id for one in named_in(world, PLAYER, words)))[:4]
    for pattern, slot in rumours.data["first-person"].items():
        words = re.sub(rf"\b{pattern}\b", slot, words, flags=re.I)
    actor = PLAYER if "{actor" in words else None
    return make(
        world, id, Fact(f"{capital(words)}.", about, None, weight=_IDLE_TALK, deed="talk", actor=actor)
    )


def _the_story(world: World, act: Act) -> Id:
    said = statement(world, act)
    if said and not said.denied and world.of(said.fact, Fact).deed != "said":
        return said.fact
    return _as_gossip(world, act)


@derived
def grievances(world: View, whom: Id | None) -> list[Id]:
    """The discreditable deeds of others that the player knows of, the weightiest first."""
    facts = ((world.of(fact, Fact), fact) for fact, _ in beliefs(world, PLAYER, whom))
    ill = (
        (-own.weight, fact)
        for own, fact in facts
        if own.actor not in (None, PLAYER)
        and whom in (None, own.actor)
        and rumours.data["repute"].get(own.deed, {}).get("trust", 0) < 0
    )
    return [fact for _, fact in sorted(ill)]


def _the_worst_of(world: World, whom: Id) -> Id:
    """With no story given, it is the worst that the player knows of them, or else a slur."""
    return next(iter(grievances(world, whom)), None) or record(world, "slur", whom, truth=False)


def something_to_say(world: View, act: Act) -> Refusal | None:
    sayable = act.target or (len(said_by(act).split()) > 2 and gist(act.words) - gist(rumours.data["vague"]))
    return None if sayable else rumours.refuse("say-what")


def _set_going(world: World, act: Act, fact: Id, deed: str, mark: Id | None) -> Done:
    outcome = attempt(world, act)
    if outcome != "failure":
        if world.of(fact, Fact).secrecy in ("private", "secret") or deed == "leak":
            world.update(fact, Fact, secrecy="open", weight=max(50, world.of(fact, Fact).weight))
            world.put(fact, Leaked())
        launch(world, fact, where(world, PLAYER) or "")
        announce(world, rumours.text(f"{act.verb}-done"), fact=worded(world, fact, PLAYER))
    risk(world, outcome, deed, mark if mark != PLAYER else None, fact if outcome != "failure" else None)
    return Done(failed=outcome == "failure")


@rumours.verb("spread", checks=[something_to_say, an_audience], minutes=TAKES)
def spread(world: World, act: Act) -> Done:
    """Start a rumour: "spread a rumour that the miller waters his flour"."""
    fact = _the_worst_of(world, act.target) if act.target else _the_story(world, act)
    own = world.of(fact, Fact)
    mark = own.actor or next((id for id in (*own.shames, *own.about) if world.kind(id) == "person"), None)
    return _set_going(world, act, fact, "leak" if fact in secrets_held(world) else "slander", mark)


def secrets_held(world: View) -> list[Id]:
    """Those of other people that the player knows, and has not let out."""

    def hidden(fact: Id, held: Belief) -> bool:
        own = world.of(fact, Fact)
        kept = own.secrecy in ("private", "secret") or (own.shames and held.how != "told")
        return bool(kept) and PLAYER not in own.shames and not world.has(fact, Leaked)

    return [fact for fact, held in beliefs(world, PLAYER) if hidden(fact, held)]


def secret_meant(world: View, act: Act) -> Id | None:
    return best_match(world, act.words, secrets_held(world))


def a_secret(world: View, act: Act) -> Refusal | None:
    return None if secret_meant(world, act) else rumours.refuse("no-secret")


@rumours.verb("leak", checks=[a_secret, an_audience], minutes=TAKES)
def leak(world: World, act: Act) -> Done:
    """Make common talk of a secret that you know."""
    fact = secret_meant(world, act) or ""
    return _set_going(world, act, fact, "leak", next(iter(world.of(fact, Fact).shames), None))


@rumours.on(Forgotten)
def nothing_left_to_leak(world: World, event: Forgotten) -> None:
    world.drop(event.fact, Leaked)
