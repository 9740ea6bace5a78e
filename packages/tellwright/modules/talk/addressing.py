"""Fills in whom a remark is for and what it is about, before anyone answers it."""

from tellwright.core import (
    Act,
    Id,
    View,
    replace,
)
from tellwright.modules.basics import tagged
from tellwright.modules.minds import regard, since_meeting
from tellwright.modules.people import followers, others_here
from tellwright.modules.space import Exit
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona
from tellwright.modules.talk.referring import stray
from tellwright.modules.talk.speaking import talking_to
from tellwright.modules.talk.topics import Talk
from tellwright.modules.talk.utterances import unadorned
from tellwright.modules.talk.words import LONGEST_REMARK, cue, gist, matches, names_of, word_list

_SOCIAL = ("talk", "persuade", "intimidate", "deceive", "bribe")


def _subject_of(world: View, id: Id | None) -> Id | None:
    """An exit stands for the place that it leads to."""
    return world.of(id, Exit).way.to if world.has(id, Exit) else id


@talk.rewrite(*_SOCIAL)
def to_whoever_is_listening(world: View, act: Act) -> Act:
    if tagged(world, act.target, "scenery"):
        # A crowd is only a description. Someone real answers for it, if anyone is by.
        if not others_here(world, act.actor):
            return Act(act.actor, "examine", act.target)
        act = replace(act, target=None)
    target = act.target or talking_to(world, act.actor)
    if target is None and len(here := others_here(world, act.actor)) == 1:
        target = here[0]
    elif target is None and act.verb in ("talk", "deceive"):
        # What is said to the room is taken up by whichever local is best disposed to the speaker.
        company = followers(world, act.actor)
        target = max(
            here, key=lambda id: (id not in company, regard(world, id, act.actor).liking), default=None
        )
    other = None if cue(act.words) in word_list("subjectless") else _subject_of(world, act.other)
    name = gist(names_of(world, [other]))
    hailed = (other == target and "," in act.words) or matches("identifying", act.words)
    hailed = hailed or bool(name & gist(act.words) and not name & gist(unadorned(act.words)))
    if other and (hailed or stray(world, act, other)):
        other = None
    return replace(act, target=target, other=other, words=act.words[:LONGEST_REMARK])


@talk.rewrite("talk")
def go_on(world: View, act: Act) -> Act | None:
    """It asks for more in a conversation, and is a step forward outside one."""
    if act.manner != "go-on":
        return None
    if talking_to(world, act.actor):
        return replace(act, manner="ask", words=talk.data["go-on"])
    return Act(act.actor, "go", manner="onward")


def _passes_the_time_of_day(world: View, act: Act, listener: Id) -> bool:
    titles = (
        f"{names_of(world, [listener])} {world.of(listener, Persona).role} {talk.data['words']['titles']}"
    )
    idle = gist(act.words) <= gist(talk.data["words"]["pleasantries"]) | gist(titles)
    return idle and matches("opening", act.words) and not matches("identifying", act.words)


@talk.rewrite("talk")
def only_a_greeting(world: View, act: Act) -> Act | None:
    """Whatever they are called in "good morning, officer", it states nothing. Nor does opening small talk."""
    if act.manner == "say" and matches("hailing", act.words):
        return replace(act, manner="greet", other=None)
    listener = act.target or ""
    unmet = world.of(listener, Talk).greeting and since_meeting(world, listener, act.actor) is None
    idle = unmet and _passes_the_time_of_day(world, act, listener)
    return replace(act, manner="greet", other=None, words="") if idle else None


@talk.rewrite("talk")
def find_your_own_way(world: View, act: Act) -> Act | None:
    """Outside a conversation, "how do I get to the quay?" is a wish to go there."""
    zone = _subject_of(world, act.other)
    alone = act.manner == "where" and talking_to(world, act.actor) is None
    return Act(act.actor, "go", zone) if alone and world.kind(zone) == "zone" else None
