"""Which of someone's topics answers a remark: the one in hand for a bare follow-up, or else the best fit."""

from collections.abc import Iterator

from tellwright.core import Act, View, holds, replace
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer
from tellwright.modules.talk.elaborating import answer_to
from tellwright.modules.talk.fitting import terms_of
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.ranking import Fit, fits
from tellwright.modules.talk.subjects import evidenced, is_loose
from tellwright.modules.talk.threads import in_hand, pressed_on
from tellwright.modules.talk.topics import Talk
from tellwright.modules.talk.words import matches


def _gone_on_with(world: View, act: Act) -> int | None:
    """A plea, or a bare "why?" or "like what?", can only be about what has just been said."""
    speaker = act.target or ""
    index = pressed_on(world, speaker) if act.manner == "plea" else in_hand(world, speaker)
    if index is None or not holds(world, (topic := world.of(speaker, Talk).topics[index]).when):
        return None
    if act.manner == "plea" or (act.manner == "more" and (act.words or act.other in (None, *topic.about))):
        return index
    bare = matches("following-up", act.words) and not any(term.root for term in terms_of(world, act))
    return index if bare and topic.more and act.manner == "ask" and is_loose(act) and not act.other else None


def _weighed(answer: Answer, fit: Fit, ranked: list[Fit]) -> Answer:
    """One that is found by what it says weighs as much as any raised topic that it beat."""
    beaten = (other.weight for other in ranked if other.raised and other.score < fit.score)
    rival = weights.NOTHING if fit.raised else max(beaten, default=weights.NOTHING)
    weight = min(answer.weight, max(fit.weight, rival))
    if fit.squarely and not answer.thin:
        weight = max(weight, weights.SQUARELY)
    elif not fit.raised and answer.weight < weights.SOMETHING_NEW:
        weight = max(min(weight, rival), fit.weight - weights.HEARD_BEFORE)
    return replace(answer, weight=weight, aside=not fit.on_subject)


def _best(world: View, act: Act) -> Answer | None:
    """If the best fit has nothing to add, only another good fit is better than saying so."""
    ranked = sorted(fits(world, act), key=lambda fit: (-fit.score, not fit.on_subject))
    shrug = None
    for fit in ranked:
        if shrug and fit.weight < weights.REPEATED_TOPIC:
            continue
        answer = answer_to(world, act, fit.index, in_passing=not fit.raised)
        if answer and not answer.thin:
            return _weighed(answer, fit, ranked)
        if answer and fit.raised and not shrug:
            shrug = _weighed(answer, fit, ranked)
    return shrug


def has_words_for(world: View, act: Act) -> bool:
    """Whether the author wrote this person a topic that this raises."""
    return any(fit.raised for fit in fits(world, act))


@talk.extend(ANSWERS)
def authored_answers(world: View, act: Act) -> Iterator[Answer]:
    if world.of(act.target, Talk).topics:
        index = _gone_on_with(world, act)
        if answer := _best(world, act) if index is None else answer_to(world, act, index):
            yield answer


@talk.extend(ANSWERS)
def what_it_is_evidence_of(world: View, act: Act) -> Iterator[Answer]:
    """A thing that has no topic of its own raises those on whatever the player knows it to prove."""
    subjects = evidenced(world, act)
    for subject in () if subjects and has_words_for(world, act) else subjects:
        answer = _best(world, Act(act.actor, "talk", act.target, subject, "ask"))
        if answer and answer.weight >= weights.JUST_WHAT_WAS_ASKED:
            yield replace(answer, weight=weights.JUST_WHAT_WAS_ASKED)
