"""What a remark is about, when it names nothing that the speaker could have pointed to."""

import re

from tellwright.core import Act, Id, View, replace
from tellwright.modules.basics import Name, tagged
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import by_role
from tellwright.modules.talk.speaking import Conversation
from tellwright.modules.talk.words import cue, matches, named_in, spelling, word_list

FOLLOWING_UP = "further"
"""The manner of a question that goes on from the last answer, and so is not met by hearing it again."""


def _could_be_several(world: View, id: Id | None) -> bool:
    name = world.get(id, Name)
    return name is not None and (name.noun.number == "many" or world.kind(id) in ("topic", "faction"))


def _antecedent(world: View, act: Act, last: Conversation) -> Id | None:
    """ "She" is the latest woman spoken of, and "it" or "that" is the last subject."""
    pronouns = talk.data["pronouns"]
    words = re.sub(talk.data["words"]["no-thing"], "", act.words, flags=re.I)  # As in "is it safe to swim?"
    meant = [pronouns[word] for word in spelling(words) if word in pronouns]
    for pronoun in sorted(meant, key=lambda one: one not in ("he", "she")):
        if pronoun == "it" or (pronoun == "they" and _could_be_several(world, last.subject)):
            return last.subject
        fits = (pronoun,) if pronoun == "they" else (pronoun, "it")
        if person := next((id for id in last.people if world.of(id, Name).noun.pronouns in fits), None):
            return person
    return None


def _carried_over(world: View, act: Act, last: Conversation) -> Act | None:
    kind = cue(act.words)
    if act.verb == "talk" and kind == "more":
        return replace(act, other=last.subject, words=last.words, manner="more")
    if act.verb != "talk" and not act.words:
        return replace(act, other=last.subject, words=last.words)
    subject = _antecedent(world, act, last) if kind in ("", "where", "who", "opinion") else None
    if subject is None:
        return None
    further = act.verb == "talk" and act.manner == "ask" and not kind
    return replace(act, other=subject, manner=FOLLOWING_UP if further else act.manner)


def stray(world: View, act: Act, id: Id) -> bool:
    """In "is there a doctor in town?" the town is not whatever scenery goes by that word."""
    return tagged(world, id, "scenery") and (cue(act.words) == "here" or matches("seeking", act.words))


def with_subject(world: View, act: Act) -> Act:
    """The listener knows names that the asker only guesses at, and what "him" or "why?" goes back to."""
    if act.other is not None or cue(act.words) in word_list("subjectless"):
        return act
    named = [one.id for one in named_in(world, act.actor, act.words)]
    if others := [id for id in named if id != act.target and not stray(world, act, id)]:
        return replace(act, other=others[0])
    if (holder := by_role(world, act.words)) and holder != act.target:
        return replace(act, other=holder)
    last = world.of(act.actor, Conversation)
    if last.partner == act.target and (carried := _carried_over(world, act, last)):
        return carried
    addressed = len(spelling(act.words)) > 3 or act.manner != "ask"
    return replace(act, other=act.target) if named and not addressed and not cue(act.words) else act


def _is_somebody(world: View, id: Id) -> bool:
    """The dead and the absent are often topics, with a proper name and no pronouns."""
    noun = world.of(id, Name).noun if world.kind(id) == "topic" else None
    return world.kind(id) == "person" or bool(noun and noun.proper and not noun.name.startswith("the "))


def people_spoken_of(world: View, act: Act, answer: str, before: tuple[Id, ...]) -> tuple[Id, ...]:
    """The subject first, then whoever the answer named, then those from before."""
    named = (one.id for one in named_in(world, act.actor, answer) if one.sure)
    people = (id for id in (act.other, *named, *before) if id and _is_somebody(world, id))
    return tuple(dict.fromkeys(id for id in people if id not in (act.target, act.actor)))[:4]
