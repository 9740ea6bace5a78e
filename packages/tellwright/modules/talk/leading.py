"""When nothing answers a question squarely: the nearest thing that they can say, or who else to ask.

It draws only on what would be said to anyone who asked. A lie counts as such, or its absence would show.
"""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, View, replace
from tellwright.modules.basics import tagged
from tellwright.modules.bodies import alive
from tellwright.modules.minds import Fact, beliefs, believes, worded
from tellwright.modules.senses import known, noun_for, sees
from tellwright.modules.space import carries
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, POINTERS, Answer, Pointer, remark, stock
from tellwright.modules.talk.disclosure import best_news, is_secret, telling
from tellwright.modules.talk.elaborating import answer_to
from tellwright.modules.talk.local import line_of, whereabouts
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona
from tellwright.modules.talk.referring import FOLLOWING_UP
from tellwright.modules.talk.subjects import is_loose
from tellwright.modules.talk.topics import Talk, Topic, has_had, standing
from tellwright.modules.talk.transcripts import transcript
from tellwright.modules.talk.utterances import is_personal
from tellwright.modules.talk.words import gist, roots

_MOST_INFORMANTS = 12


def _on_offer(world: View, person: Id) -> Iterator[tuple[int, Topic, bool]]:
    """Each open topic, and whether the player has had it."""
    for index, topic in standing(world, person):
        if topic.seems_open:
            yield index, topic, has_had(world, person, index)


@talk.extend(ANSWERS)
def the_nearest_fact(world: View, act: Act) -> Iterator[Answer]:
    speaker, asked = act.target or "", roots(act.words)
    impersonal = bool(asked) and is_loose(act) and not is_personal(act.words)
    for fact, _ in beliefs(world, speaker, made=False) if impersonal else ():
        if world.of(fact, Fact).secrecy in ("open", "common") and not is_secret(world, speaker, fact):
            shared = len(asked & roots(worded(world, fact, act.actor, speaker)))
            if shared >= min(2, len(asked)) and 2 * shared >= len(asked):
                weight = weights.FAINT if believes(world, act.actor, fact) else weights.SLIGHT
                yield replace(telling(world, act, fact, "near what was asked"), weight=weight)


@talk.extend(ANSWERS)
def something_to_go_on(world: View, act: Act) -> Iterator[Answer]:
    """Asked for advice, or for anything else, they bring up what the player has not thought to ask."""
    speaker, kind = act.target or "", remark(act)
    if act.actor != PLAYER or kind not in ("advice", "else", "news") or act.other not in (None, speaker):
        return
    fresh = [(index, topic) for index, topic, had in _on_offer(world, speaker) if not had]
    for index, topic in sorted(fresh, key=lambda pair: not (pair[1].then or pair[1].tells)):
        subject = next((id for id in topic.about if known(world, PLAYER, id)), None)
        if subject and (answer := answer_to(world, act, index)):
            lead_in = line_of(world, act, "as-for", it=noun_for(world, speaker, subject))
            lines = tuple(f"{lead_in} {line}" for line in answer.speech.lines)
            yield replace(answer, weight=weights.LEAD, speech=replace(answer.speech, lines=lines))
            return
    if fact := best_news(world, speaker, PLAYER):
        yield replace(telling(world, act, fact, "news"), weight=weights.LEAD)
    if kind != "news":
        yield replace(
            stock(world, act, weights.NOTHING_TO_ADD, "no-more" if kind == "else" else "no-advice"), thin=True
        )


def _would_know(world: View, act: Act) -> Iterator[Id]:
    """Those with an open topic, which the player has not had, on the subject or in the very words."""
    asked = gist(act.words) - gist(talk.data["words"]["weak"])
    met = act.other and (known(world, PLAYER, act.other) or sees(world, PLAYER, act.other))
    keys = [act.other or ""] if met else [f"word {word}" for word in sorted(asked)]

    def fits(topic: Topic) -> bool:
        if met:
            return act.other in topic.about
        return any(2 * len(wanted) >= len(asked) and wanted <= asked for wanted in map(gist, topic.words))

    for person in list(dict.fromkeys(id for key in keys for id in world.find(Talk, key)))[:_MOST_INFORMANTS]:
        public = alive(world, person) and not tagged(world, person, "secret", "nameless")
        worth_asking = public and person not in (act.target, act.other) and world.of(person, Persona).role
        if worth_asking and any(fits(topic) and not had for _, topic, had in _on_offer(world, person)):
            yield person


def _worth_raising(world: View, subject: Id) -> bool:
    return known(world, PLAYER, subject) is not None and not carries(world, PLAYER, subject)


def _said_lately(world: View, act: Act, name: str) -> bool:
    return any(name in said.said for said in transcript(world, act.target or "")[-2:])


@talk.extend(POINTERS)
def who_else_to_ask(world: View, act: Act) -> Iterator[Pointer]:
    speaker = act.target or ""
    if act.other is None and is_personal(act.words):
        return
    for person in sorted(_would_know(world, act), key=lambda id: not known(world, PLAYER, id)):
        it, found = noun_for(world, speaker, person), whereabouts(world, act, person)
        if found and not _said_lately(world, act, it.name):
            ask = line_of(world, act, "ask-them", it=it)
            yield Pointer(ask if sees(world, PLAYER, person) else f"{ask} {found}")
            return


@talk.extend(POINTERS)
def what_they_could_tell(world: View, act: Act) -> Iterator[Pointer]:
    """Only at a first shrug, so that it does not become a menu."""
    speaker = act.target or ""
    if act.manner in ("more", FOLLOWING_UP) or any(
        said.stance == "unknown" for said in transcript(world, speaker)[-4:]
    ):
        return
    for _, topic, had in _on_offer(world, speaker):
        subject = next((id for id in topic.about if id != speaker and _worth_raising(world, id)), None)
        if subject and not had and not _said_lately(world, act, noun_for(world, speaker, subject).name):
            yield Pointer(line_of(world, act, "ask-me", it=noun_for(world, speaker, subject)), subject)
            return
