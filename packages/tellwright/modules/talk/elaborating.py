"""What is said on a topic: its answer or its cover, something more, the part asked after, or a reminder."""

from collections.abc import Sequence

from tellwright.core import PLAYER, Act, View, World, replace
from tellwright.english import sentences
from tellwright.modules.basics import Name
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import Answer, Asked, lately, remark, stock
from tellwright.modules.talk.fitting import Term, bag, besides, closest, terms_of
from tellwright.modules.talk.persona import phrased
from tellwright.modules.talk.referring import FOLLOWING_UP
from tellwright.modules.talk.speaking import Speech
from tellwright.modules.talk.sway import Resistance, lever, spend_bribe
from tellwright.modules.talk.topics import Talk, Topic, bargain
from tellwright.modules.talk.words import matches, mentions, names_of


def _untold(world: View, act: Act, key: str, more: Sequence[str]) -> dict[str, str]:
    """What they have yet to add, each line under the key that marks it as told."""
    asked = world.of(act.target, Asked).keys
    return {f"{key} more {at}": line for at, line in enumerate(more) if f"{key} more {at}" not in asked}


def _reminder(world: View, act: Act, said: str) -> str:
    """It runs on a little to reach a new name, which the player came back for."""
    parts = sentences(said)
    naming = (
        at
        for at, part in enumerate(parts)
        if any(one.sure and one.id not in (act.target, act.other) for one in mentions(world, part))
    )
    return " ".join(parts[: max(2, min(3, next(naming, 0) + 1))])


def _names(world: View, topic: Topic) -> str:
    """Those that only name the subject. A matter's aliases may each point to a line of their own."""
    people = [id for id in topic.about if world.kind(id) == "person"]
    plain = (world.of(id, Name).noun.name for id in topic.about if world.has(id, Name))
    return " ".join((names_of(world, people), *plain))


def _told(
    world: View, act: Act, key: str, topic: Topic, opened_by: str, *, in_passing: bool = False
) -> Answer:
    speaker = act.target or ""
    asked = besides(terms_of(world, act), bag(_names(world, topic)))
    if act.actor == PLAYER and key in world.of(speaker, Asked).keys:
        return _gone_back_to(world, act, key, topic, asked)
    speech = Speech(
        topic.say[:1], emotion=topic.emotion, why=f"{key}, opened by {opened_by}" if opened_by else key
    )
    more = _untold(world, act, key, topic.more)
    unmet, at = closest(besides(asked, bag(topic.say[0])), list(more.values()))
    mark = ""
    if unmet:
        mark, line = list(more.items())[at]
        alone = in_passing and not (topic.then or topic.tells or topic.guarded or matches("going-on", line))
        if alone and not closest(asked, topic.say[:1])[0]:
            return Answer(weights.JUST_WHAT_WAS_ASKED, mark, replace(speech, lines=(line,), why=mark))
        speech = replace(speech, lines=(f"{topic.say[0]} {line}",))

    def settle(world: World) -> None:
        if opened_by == "bribe":
            spend_bribe(world, speaker, topic.price)
        if mark and act.actor == PLAYER:
            world.put(speaker, Asked((*world.of(speaker, Asked).keys, mark)))

    return Answer(
        weights.AUTHORED, key, speech, topic.then, topic.tells, confessed=topic.guarded, does=settle
    )


def _gone_back_to(world: View, act: Act, key: str, topic: Topic, asked: list[Term]) -> Answer:
    """`asked` is what the question has in it besides the subject."""
    speech = Speech((), emotion=topic.emotion, key=key, why=f"{key}, asked again")
    more, parts = _untold(world, act, key, topic.more), sentences(topic.say[0])
    subject = bag(" ".join((names_of(world, topic.about), *topic.words)))
    point = [term for term in besides(asked, subject) if term.root and not term.implied]
    in_more, next_up = max(closest(point, list(more.values())), closest(asked, list(more.values())))
    # "Who has the keys?" wants the sentence on the keys, unless that has only just been said.
    pointed = point or (asked if act.words.endswith("?") and not lately(world, act, key) else [])
    (in_said, part), (in_old, old) = closest(pointed, parts), closest(pointed, topic.more)
    meant = any(term.implied and term.root in subject for term in asked)
    if act.manner in ("say", "tell") and not (topic.again or in_more):
        return replace(stock(world, act, weights.ACKNOWLEDGEMENT, "noted", "react"), thin=True)
    if more and in_more >= in_said and (in_more or not (point or meant)):
        mark, line = list(more.items())[next_up]
        return Answer(weights.JUST_WHAT_WAS_ASKED, mark, replace(speech, lines=(line,), why=mark))
    if not (in_said or in_old or meant):
        if lines := topic.again or topic.say[1:]:
            return Answer(weights.REPEATED_TOPIC, key, replace(speech, lines=lines))
        if act.manner == FOLLOWING_UP or (point and remark(act) not in ("opinion", "who")):
            frame = "unknown" if point else "no-more"
            spent = stock(world, act, weights.NOTHING_TO_ADD, frame, why=f"{key} says nothing of that")
            return replace(spent, speech=replace(spent.speech, key=key), thin=True)
    said = topic.more[old] if in_old > in_said else " ".join(parts[part : part + 2]) if in_said else ""
    lines = phrased(
        world, act.target or "", act.actor, "again", fact=said or _reminder(world, act, topic.say[0])
    )
    return Answer(
        weights.REPEATED_TOPIC, key, replace(speech, lines=lines), thin=remark(act) == "where" and not said
    )


def _withheld(world: View, act: Act, key: str, topic: Topic) -> Answer:
    needs = (*topic.needs, "payment" if topic.price else "", "proof" if topic.shown else "")
    why = f"{key} needs {' or '.join(filter(None, needs))}"
    if topic.lie:
        # It weighs and repeats as a true answer does, or the difference would give it away.
        told = _told(world, act, f"{key} cover", Topic(say=topic.lie), "")
        return replace(told, speech=replace(told.speech, why=why, lie=True))
    price = topic.price or (world.of(act.target, Resistance).usual_bribe if topic.needs == ("bribe",) else 0)
    answer = (
        bargain(world, act, weights.AUTHORED, price, why)
        if price
        else stock(world, act, weights.AUTHORED, "refuse", "refuse", why=why)
    )
    if topic.refuse:
        tails = answer.speech.lines if price else ("",)
        lines = tuple(f"{line} {tail}".strip() for line in topic.refuse for tail in tails)
        answer = replace(answer, speech=replace(answer.speech, lines=lines))
    return replace(answer, speech=replace(answer.speech, key=f"{key} withheld"))


def answer_to(world: View, act: Act, index: int, *, in_passing: bool = False) -> Answer | None:
    """What they say on a topic, unless they seem not to know. `in_passing` is when it was not asked for."""
    speaker, key = act.target or "", f"topic {index}"
    topic = world.of(speaker, Talk).topics[index]
    proof = "proof" if act.verb == "show" and act.other in topic.shown else ""
    opened_by = proof or lever(world, speaker, act.actor, topic.needs, topic.price)
    if not topic.guarded or opened_by or (act.actor == PLAYER and key in world.of(speaker, Asked).keys):
        return _told(world, act, key, topic, opened_by, in_passing=in_passing)
    return _withheld(world, act, key, topic) if not topic.secret or topic.lie else None
