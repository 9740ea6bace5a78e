"""Words that amount to more than talk: a plea is a try at persuading, and naming a proof is showing it."""

from tellwright.core import PLAYER, Act, View, holds, replace
from tellwright.modules.senses import sees
from tellwright.modules.talk.asking import is_statement, remark
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.speaking import Conversation
from tellwright.modules.talk.subjects import subjects_of, triggers_of
from tellwright.modules.talk.sway import attempt
from tellwright.modules.talk.threads import holding_back, in_hand, recent, topic_of
from tellwright.modules.talk.topics import Talk, is_told, standing
from tellwright.modules.talk.transcripts import Said
from tellwright.modules.talk.words import matches, named_in


def _is_free_speech(act: Act) -> bool:
    return act.actor == PLAYER and act.manner not in ("greet", "bye", "accept", "decline")


def _presses(world: View, act: Act, refusal: Said) -> bool:
    """A question must plead, and a statement need only keep to the subject. Neither may turn to another."""
    speaker, subjects, index = act.target or "", subjects_of(world, act), topic_of(refusal)
    same = index is not None and bool(triggers_of(act, world.of(speaker, Talk).topics[index], subjects))
    elsewhere = any(triggers_of(act, topic, subjects) for _, topic in standing(world, speaker))
    pleads, coaxes = matches("pleading", act.words), matches("coaxing", act.words)
    if not is_statement(act):
        return (pleads or coaxes) and (same or not (elsewhere or subjects or remark(act)))
    return same or coaxes or ((pleads or matches("arguing", act.words)) and not elsewhere)


def _coaxes(world: View, act: Act) -> bool:
    """It counts after any topic's answer. If it did so only after a lie, the roll would mark the lie."""
    speaker = act.target or ""
    if in_hand(world, speaker) is None or attempt(world, speaker, "persuade").won:
        return False
    return recent(world, speaker)[-1].stance in ("tell", "lie") and matches("coaxing", act.words)


@talk.rewrite("talk")
def a_plea(world: View, act: Act) -> Act | None:
    """Pleading with someone who has just held something back is a try at persuading them."""
    speaker, last = act.target, world.of(PLAYER, Conversation)
    if not (speaker and act.words and _is_free_speech(act)) or attempt(world, speaker, "persuade").misses:
        return None
    if last.price and matches("assenting", act.words):
        return None
    refusal = holding_back(world, speaker)
    if not (_presses(world, act, refusal) if refusal else _coaxes(world, act)):
        return None
    subject = last.subject if last.partner == speaker else None
    return replace(act, verb="persuade", manner="plea", other=subject)


@talk.rewrite("talk")
def naming_the_proof(world: View, act: Act) -> Act | None:
    """To speak of something in view that would open one of their topics is to show it."""
    speaker = act.target
    if not speaker or not _is_free_speech(act):
        return None
    proofs = {
        id
        for index, topic in enumerate(world.of(speaker, Talk).topics)
        if topic.shown and not is_told(world, speaker, index) and holds(world, topic.when)
        for id in topic.shown
    }
    named = (act.other, *(one.id for one in named_in(world, PLAYER, act.words))) if proofs else ()
    proof = next((id for id in named if id and id in proofs and sees(world, PLAYER, id)), None)
    return Act(PLAYER, "show", speaker, proof) if proof else None
