"""When nothing answers a question squarely: the nearest thing that they can say, or who else to ask.

It draws only on what would be said to anyone who asked. A lie counts as such, or its absence would show.
"""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, View, holds, replace
from tellwright.modules.basics import Looks, Name, prose, tagged
from tellwright.modules.bodies import alive
from tellwright.modules.minds import Fact, beliefs, believes, worded
from tellwright.modules.senses import known, noun_for, sees
from tellwright.modules.space import carries, where
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, POINTERS, Answer, Pointer, remark, stock
from tellwright.modules.talk.disclosure import best_news, is_secret, telling
from tellwright.modules.talk.local import line_of, whereabouts
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona
from tellwright.modules.talk.referring import FOLLOWING_UP
from tellwright.modules.talk.topics import Talk, Topic, answer_to, has_had
from tellwright.modules.talk.transcripts import transcript
from tellwright.modules.talk.utterances import is_personal, unadorned
from tellwright.modules.talk.words import gist, mentions, names_of, point_of, roots, word_list

_MOST_INFORMANTS = 12
_MOST_TRIED = 3
_PAUSE = 10


def _on_offer(world: View, person: Id) -> Iterator[tuple[int, Topic, bool]]:
    """Each open topic that is not overruled by an earlier one, and whether the player has had it."""
    covered = set[Id]()
    for index, topic in enumerate(world.of(person, Talk).topics):
        if not holds(world, topic.when):
            continue
        if topic.seems_open and not (topic.about and covered.issuperset(topic.about)):
            yield index, topic, has_had(world, person, index)
        if not topic.secret or topic.lie:
            covered.update(topic.about)


def _is_loose(act: Act) -> bool:
    formula = act.manner in ("greet", "bye", "accept", "decline")
    return act.verb in ("talk", "show") and remark(act) in word_list("loose") | {""} and not formula


def _wording(world: View, topic: Topic) -> str:
    said = topic.lie[:1] or (*topic.say[:1], *topic.more)
    return " ".join((*said, *topic.words, names_of(world, topic.about)))


def _touched_on(world: View, act: Act) -> set[Id]:
    """The place that they are in, or whatever is named in the name or description of what is pointed at."""
    if remark(act) == "here":
        return {where(world, act.target) or ""}
    if world.kind(act.other) != "thing" or not sees(world, act.actor, act.other or ""):
        return set()
    looks = f"{world.of(act.other, Name).noun.name}. {prose(world, world.of(act.other, Looks).description)}"
    return {one.id for one in mentions(world, looks) if one.length > 2 or one.sure}


def _nearness(asked: frozenset[str], shared: frozenset[str], topic: Topic) -> int:
    """One word in common is chance, unless it is all that was asked or all of a phrase of the author's."""
    if len(shared) >= 2 and 2 * len(shared) >= len(asked):
        return weights.SOMETHING_NEW if shared == asked else weights.REPEATED_TOPIC
    keyed = any(len(gist(phrase)) == len(roots(phrase) & shared) > 0 for phrase in topic.words)
    if keyed and 3 * len(shared) >= len(asked):
        return weights.ONE_PHRASE_SHARED
    return weights.ONE_WORD_SHARED if shared and shared == asked else weights.NOTHING


@talk.extend(ANSWERS)
def the_nearest_topic(world: View, act: Act) -> Iterator[Answer]:
    if not _is_loose(act):
        return
    speaker = act.target or ""
    asked, touched = (
        roots(unadorned(act.words)) - roots(world.of(speaker, Name).noun.name),
        _touched_on(world, act),
    )
    near, point = [], point_of(world, act)
    for index, topic, had in _on_offer(world, speaker) if asked or touched else ():
        shared, pointed_at = asked & roots(_wording(world, topic)), not touched.isdisjoint(topic.about)
        if weight := max(
            _nearness(asked, shared, topic),
            weights.REPEATED_TOPIC * pointed_at,
            weights.SLIGHT * bool(point and point <= shared),
        ):
            keyed = len(shared & roots(" ".join(topic.words)))
            near.append((weight, len(shared), keyed, not had, -index, pointed_at))
    for weight, _, _, fresh, place, pointed_at in sorted(near, reverse=True)[:_MOST_TRIED]:
        if (answer := answer_to(world, act, -place)) and not answer.thin:
            news_to_them = fresh or answer.weight >= weights.SOMETHING_NEW
            thin = bool(act.other) and weight < weights.REPEATED_TOPIC and not point
            if thin and not gist(act.words) & gist(_wording(world, world.of(speaker, Talk).topics[-place])):
                continue  # It does not so much as name the subject.
            weight -= weights.HEARD_BEFORE * (not news_to_them)
            yield replace(answer, weight=weight, aside=not pointed_at, thin=thin)


@talk.extend(ANSWERS)
def following_on(world: View, act: Act) -> Iterator[Answer]:
    """A question that names nothing new is about the topic in hand, on which they may have more to say."""
    last = transcript(world, act.target or "")[-1:]
    key = last[0].key.split() if last and last[0].minute + _PAUSE >= world.now else []
    if key[:1] != ["topic"] or "cover" in key or not _is_loose(act) or act.manner not in word_list("asking"):
        return
    topic, asked = world.of(act.target, Talk).topics[int(key[1])], roots(act.words)
    answer = answer_to(world, act, int(key[1])) if act.other in (None, *topic.about) else None
    if not answer or answer.weight < weights.SOMETHING_NEW or not topic.more or not holds(world, topic.when):
        return
    if 2 * len(asked & roots(answer.speech.lines[0])) > len(asked) or not asked:
        yield replace(answer, weight=weights.SQUARELY)


@talk.extend(ANSWERS)
def the_nearest_fact(world: View, act: Act) -> Iterator[Answer]:
    speaker, asked = act.target or "", roots(act.words)
    impersonal = bool(asked) and _is_loose(act) and not is_personal(act.words)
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
