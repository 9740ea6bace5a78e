"""Which of someone's topics a remark raises: the one that accounts for most of it."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, View, holds, replace
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.topics import Talk, Topic, answer_to, has_had
from tellwright.modules.talk.words import gist, mentions, names_of, roots, small_words, word_list


def _subjects(world: View, act: Act) -> dict[Id, frozenset[str]]:
    """Whatever the act is about or its words name, each with the words that go to naming it."""
    named = (one.id for one in mentions(world, act.words) if one.length > 1 or act.other is None)
    subjects = [*filter(None, [act.other]), *(id for id in named if id != act.target)]
    return {id: gist(act.words) & gist(names_of(world, (id,))) for id in subjects}


def _used(words: str, phrase: str) -> frozenset[str]:
    """The words of a phrase, if they were all said. Small ones may be left out where there are two others."""
    wanted, small = gist(phrase), small_words(phrase)
    if not wanted <= gist(words) or (len(wanted) < 2 and not small <= small_words(words)):
        return frozenset()
    return wanted | (small & small_words(words))


def _triggers(act: Act, topic: Topic, subjects: dict[Id, frozenset[str]]) -> frozenset[str]:
    """A subject counts once, however long its name, and so do an author's `words` that only name it."""
    hits = {f"#{id}" for id in topic.about if id in subjects}
    hits |= {f"#{id}" for id in topic.shown if id == act.other}
    for word in frozenset[str]().union(*(_used(act.words, phrase) for phrase in topic.words)):
        hits.add(next((f"#{id} by word" for id, name in subjects.items() if word in name), word))
    return frozenset(hit for hit in hits if hit.removesuffix(" by word") not in hits - {hit})


def _raised(world: View, act: Act) -> Iterator[tuple[tuple[int, ...], Answer]]:
    subjects, speaker = _subjects(world, act), act.target or ""
    rest = roots(act.words) - roots(names_of(world, (*subjects, speaker)))
    taken: list[frozenset[str]] = []
    for index, topic in enumerate(world.of(speaker, Talk).topics):
        triggers = _triggers(act, topic, subjects)
        if not triggers or any(triggers <= earlier for earlier in taken) or not holds(world, topic.when):
            continue
        if not (answer := answer_to(world, act, index)):
            continue
        fresh, on_subject = (
            act.actor != PLAYER or not has_had(world, speaker, index),
            f"#{act.other}" in triggers,
        )
        if fresh or topic.about or topic.when:
            taken.append(triggers)
        fit = sum(1 if hit in word_list("small") else 2 for hit in triggers)
        closeness = len(rest & roots(" ".join((*answer.speech.lines[:1], *topic.words))))
        particular = any(not hit.startswith("#") for hit in triggers)
        matters = bool(topic.then or topic.tells or topic.guarded)
        weight = answer.weight
        if rest and not (closeness or particular or matters):
            weight = min(weight, weights.REMOTE)
        elif fit > 2 and particular and not answer.thin:
            weight = max(weight, weights.SQUARELY)
        rank = (
            not answer.thin,
            fit + min(2, closeness) + fresh + (fresh and matters),
            fresh,
            matters,
            particular,
            on_subject,
        )
        yield rank, replace(answer, aside=not on_subject, weight=weight)


@talk.extend(ANSWERS)
def authored_answers(world: View, act: Act) -> Iterator[Answer]:
    """Of topics that are raised by the same things, only the first whose conditions hold is in question."""
    if raised := list(_raised(world, act)):
        yield max(raised, key=lambda pair: pair[0])[1]
