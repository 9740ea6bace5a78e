"""How well each of someone's topics fits a remark, taking the whole of one against the whole of the other.

A topic is in question if the remark names its subject or has its `words`, or shares enough with what
the topic says. Until a topic opens, only what anyone would be told of it counts.
"""

from collections.abc import Iterator
from math import log2

from tellwright.core import PLAYER, Act, Data, Id, View, derived, holds
from tellwright.modules.basics import Name
from tellwright.modules.talk import weights
from tellwright.modules.talk.elaborating import answer_to
from tellwright.modules.talk.fitting import Bag, Term, bag, besides, terms_of
from tellwright.modules.talk.subjects import is_loose, subjects_of, touched_on, triggers_of
from tellwright.modules.talk.threads import in_hand
from tellwright.modules.talk.topics import Talk, Topic, has_had, is_told, standing
from tellwright.modules.talk.words import names_of, spelling, word_list

# What each thing adds to a topic's score, where one of its `words` that no other topic has adds 1.
_SUBJECT = 1.2
_LESSER_SUBJECT = 0.6
"""A second one, or one that is only "him" or "it" and may have been taken wrongly."""
_IN_THE_LINE = 0.75
_IN_A_PHRASE = 0.5
_ELSEWHERE = 0.3
_SMALL_WORD = 0.4
_RAISED = 0.25
"""For each of the first two things that the author meant to raise it."""
_IN_HAND = 0.35
_FRESH = 0.3
_FRESH_AND_MATTERS = 0.8
_REMOTE = -0.3
"""It has the subject, and nothing of what was asked about it."""


class Wording(Data):
    """The words of a topic."""

    labels: Bag
    """Those of its subjects' names and its `words` that stand alone."""
    phrases: Bag
    lines: tuple[Bag, ...]
    whole: Bag


class Fit(Data):
    index: int
    score: float
    weight: int
    """The most that its answer weighs."""
    raised: bool
    """By its subject or its `words`, and not merely by what it says."""
    squarely: bool
    on_subject: bool


class Question(Data):
    act: Act
    subjects: dict[Id, frozenset[str]]
    rarities: dict[Term, float]
    asked: list[Term]
    """Without the weak words."""
    rest: list[Term]
    """Without the subjects' names too."""
    touched: set[Id]
    held: int | None


def _wording(world: View, topic: Topic, lines: tuple[str, ...]) -> Wording:
    names = (world.of(id, Name) for id in topic.about if world.has(id, Name))
    keys = [*topic.words, *(label for name in names for label in (name.noun.name, *name.aliases))]
    phrases, bags = bag(" ".join(keys)), tuple(map(bag, lines))
    labels = bag(" ".join(key for key in keys if len(spelling(key.removeprefix("the "))) == 1))
    return Wording(labels, phrases, bags or (Bag(),), phrases.union(*bags))


@derived
def _wordings(world: View, speaker: Id) -> tuple[tuple[Wording, Wording], ...]:
    """For each topic, as it is before the player has been told it and after."""
    pairs = []
    for topic in world.of(speaker, Talk).topics:
        told = _wording(world, topic, (*topic.say[:1], *topic.more))
        pairs.append((_wording(world, topic, topic.lie[:1]) if topic.guarded else told, told))
    return tuple(pairs)


def _question(world: View, act: Act, among: list[Bag]) -> Question:
    """A word is worth less for each topic that has it."""
    terms, subjects = terms_of(world, act), subjects_of(world, act)
    keys = {term: term.root or term.stem for term in terms}
    sharing = {term: len([words for words in among if key in words]) for term, key in keys.items()}
    rarities = {term: 1 / (1 + 0.3 * log2(max(1, count))) for term, count in sharing.items()}
    asked = [term for term in terms if term.root]
    rest, held = besides(asked, bag(names_of(world, subjects))), in_hand(world, act.target or "")
    return Question(act, subjects, rarities, asked, rest, touched_on(world, act), held)


def _shared(wording: Wording, rarities: dict[Term, float], hits: frozenset[str]) -> float:
    """By the line that fits best. A word counts for most where the author listed it."""

    def worth(term: Term, line: Bag) -> float:
        listed = max(term.worth_in(wording.labels), _IN_A_PHRASE * term.worth_in(wording.phrases))
        listed = max(listed, (term.stem in hits) * (1 if term.root else _IN_THE_LINE))
        said = max(_IN_THE_LINE * term.worth_in(line), _ELSEWHERE * term.worth_in(wording.whole))
        return max(listed, said) + min(listed, said) / 5

    return max(sum(rarity * worth(term, line) for term, rarity in rarities.items()) for line in wording.lines)


def _nearness(question: Question, topic: Topic, wording: Wording, *, held: bool) -> int:
    """One word in common is chance, unless it is all that was asked, an author's, or on the topic in hand."""
    shared = [term for term in question.asked if term.root in wording.whole]
    count, wanted = len(shared), sum(not term.implied for term in question.asked)
    if held and 2 * count > wanted:
        return weights.SQUARELY
    if count >= max(2, wanted):
        return weights.SOMETHING_NEW
    if count >= max(2, wanted / 2) or not question.touched.isdisjoint(topic.about):
        return weights.REPEATED_TOPIC
    only_the_subject = question.act.other and not question.rest
    if not count or (only_the_subject and not any(term.stem in wording.whole for term in shared)):
        return weights.NOTHING
    if 3 * count >= wanted and any(term.root in wording.labels for term in shared):
        return weights.ONE_PHRASE_SHARED
    if count >= wanted or (held and 2 * count >= wanted):
        return weights.ONE_WORD_SHARED
    return weights.SLIGHT * bool(question.rest and not besides(question.rest, wording.whole))


def _fit(
    world: View, question: Question, index: int, wording: Wording, hits: frozenset[str], near: int
) -> Fit:
    act, subjects = question.act, question.subjects
    topic = world.of(act.target, Talk).topics[index]
    named = [id for id in subjects if f"#{id}" in hits or f"#{id} by word" in hits]
    spoken = any(subjects[id] or not act.words for id in named)
    own_name = bag(names_of(world, named))
    others = {term: rarity for term, rarity in question.rarities.items() if not term.worth_in(own_name)}
    matters = bool(topic.then or topic.tells or topic.guarded)
    beyond = any(term.root in wording.whole for term in question.rest)
    particular = any(not hit.startswith("#") for hit in hits)
    remote = bool(hits and question.rest) and not (beyond or particular or matters)
    score = (
        _shared(wording, others, hits)
        + _SUBJECT * spoken
        + _LESSER_SUBJECT * (len(named) - spoken)
        + _SMALL_WORD * len(hits & word_list("small"))
        + _RAISED * min(2, len(hits))
        + _IN_HAND * (index == question.held and beyond)
        + _is_fresh(world, act, index) * (_FRESH_AND_MATTERS if matters and hits else _FRESH)
        + _REMOTE * remote
    )
    weight = near if not hits else weights.REMOTE if remote else weights.AUTHORED
    on_subject = act.other in named if hits else not question.touched.isdisjoint(topic.about)
    return Fit(index, round(score, 3), weight, bool(hits), particular and len(hits) > 1, on_subject)


def _is_fresh(world: View, act: Act, index: int) -> bool:
    return act.actor != PLAYER or not has_had(world, act.target or "", index)


def fits(world: View, act: Act) -> Iterator[Fit]:
    """Of topics that are raised by the same things, only the first whose conditions hold is in question."""
    speaker, loose = act.target or "", is_loose(act)
    topics = world.of(speaker, Talk).topics
    wordings = [
        pair[topic.guarded and act.actor == PLAYER and is_told(world, speaker, index)]
        for index, (topic, pair) in enumerate(zip(topics, _wordings(world, speaker), strict=True))
    ]
    on_offer = {index for index, topic in standing(world, speaker) if topic.lie or not topic.secret}
    question = _question(world, act, [wordings[index].whole for index in on_offer])
    said = bag(act.words) | {term.root for term in question.asked}
    taken: list[frozenset[str]] = []
    for index, (topic, wording) in enumerate(zip(topics, wordings, strict=True)):
        hits, held = triggers_of(act, topic, question.subjects), index == question.held
        if hits and any(hits <= earlier for earlier in taken):
            hits = frozenset()
        near = weights.NOTHING
        if loose and (index in on_offer or held) and (question.touched or not said.isdisjoint(wording.whole)):
            near = _nearness(question, topic, wording, held=held)
        if not (hits or near) or not holds(world, topic.when):
            continue
        if topic.secret and not answer_to(world, act, index):
            continue
        if hits and (topic.about or topic.when or _is_fresh(world, act, index)):
            taken.append(hits)
        yield _fit(world, question, index, wording, hits, near)
