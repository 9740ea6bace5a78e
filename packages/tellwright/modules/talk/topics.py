"""An author's own answers: greetings, and topics that may have to be prised open."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from tellwright.core import (
    AUDIT,
    PLAYER,
    Act,
    Complaint,
    Component,
    Conditions,
    Data,
    Effects,
    Hook,
    Id,
    Ref,
    ThingId,
    View,
    derived,
    replace,
)
from tellwright.english import sentences
from tellwright.modules.basics import Passages, passages
from tellwright.modules.minds import FactId, since_meeting
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, Asked, hedged, remark, stock
from tellwright.modules.talk.elaborating import closest, reminder, untold
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import phrased, tone
from tellwright.modules.talk.referring import FOLLOWING_UP
from tellwright.modules.talk.speaking import Speech
from tellwright.modules.talk.sway import Lever, Resistance, lever, spend_bribe
from tellwright.modules.talk.words import gist, names_of, point_of, roots

COINAGE = Hook[[int], str]()
"""An amount of money, in the world's own words."""
_LONG_ABSENCE = 3 * 24 * 60


class Topic(Data, omit_defaults=True):
    about: tuple[Annotated[str, Ref()], ...] = ()
    """People, places, things or entries under `topics`."""
    say: tuple[str, ...] = ()
    """One or more wordings of the answer."""
    when: Conditions = ()
    then: Effects = ()
    """The first time only."""
    emotion: str = "neutral"
    words: tuple[str, ...] = ()
    """Plain words that bring it up too."""
    again: tuple[str, ...] = ()
    """The answer when it is asked for again."""
    more: tuple[str, ...] = ()
    """Further things to say on it, each once. A follow-up question gets the nearest, or else the next."""
    tells: tuple[FactId, ...] = ()
    needs: tuple[Lever, ...] = ()
    """Any one of these opens it."""
    price: int = 0
    """Paying this opens it."""
    shown: tuple[ThingId, ...] = ()
    """Showing one of these opens it."""
    refuse: tuple[str, ...] = ()
    """What they say until it opens."""
    lie: tuple[str, ...] = ()
    """What they say until it opens, as if it were the answer."""
    secret: bool = False
    """Until it opens they seem not to know. It is never suggested."""

    @property
    def guarded(self) -> bool:
        return bool(self.needs or self.price or self.shown)

    @property
    def seems_open(self) -> bool:
        """Asking gets an answer, whether true or not."""
        return bool(self.lie) or not (self.guarded or self.secret)


@talk.facet("person")
class Talk(Component):
    greeting: Passages = ()
    """Wordings, each with an optional `when`. The first is for a first meeting."""
    topics: tuple[Topic, ...] = ()
    """Of those on the same subject, the first that fits is used."""

    def indexed(self) -> Iterable[str]:
        open_ = [topic for topic in self.topics if topic.seems_open]
        words = gist(" ".join(phrase for topic in open_ for phrase in topic.words))
        return {id for topic in open_ for id in topic.about} | {f"word {word}" for word in words}


def coinage(world: View, amount: int) -> str:
    return next(iter(COINAGE(world, amount)), str(amount))


def bargain(world: View, act: Act, weight: int, price: int, why: str, frame: str = "bargain") -> Answer:
    return replace(
        stock(world, act, weight, frame, "bargain", why=why, price=coinage(world, price)), price=price
    )


def has_had(world: View, speaker: Id, index: int) -> bool:
    """Whether the player has had an answer from this topic, true or false."""
    asked = world.of(speaker, Asked).keys
    return f"topic {index}" in asked or f"topic {index} cover" in asked


@derived
def tellers(world: View, fact: Id) -> list[Id]:
    """Those with a topic that tells this fact."""
    return [who for who, own in world.each(Talk) if any(fact in topic.tells for topic in own.topics)]


def _told(world: View, act: Act, key: str, topic: Topic, opened_by: str) -> Answer:
    speaker = act.target or ""
    subject = " ".join((names_of(world, topic.about), *topic.words))
    asked = point_of(world, replace(act, other=None)) - roots(subject)
    if act.actor == PLAYER and key in world.of(speaker, Asked).keys:
        return _gone_back_to(world, act, key, topic, asked)
    shared, at = closest(asked, topic.more)
    line = f"{topic.say[0]} {topic.more[at]}" if shared > closest(asked, topic.say[:1])[0] else topic.say[0]
    speech = Speech((line,), emotion=topic.emotion, why=f"{key}, opened by {opened_by}" if opened_by else key)
    pay = (lambda world: spend_bribe(world, speaker, topic.price)) if opened_by == "bribe" else None
    return Answer(weights.AUTHORED, key, speech, topic.then, topic.tells, confessed=topic.guarded, does=pay)


def _gone_back_to(world: View, act: Act, key: str, topic: Topic, asked: frozenset[str]) -> Answer:
    """`asked` is what the question has in it besides the subject."""
    speech = Speech((), emotion=topic.emotion, key=key, why=f"{key}, asked again")
    more, parts = untold(world, act, key, topic.more), sentences(topic.say[0])
    (in_more, next_up), (in_said, part) = closest(asked, list(more.values())), closest(asked, parts)
    if act.manner in ("say", "tell") and not (topic.again or in_more):
        return replace(stock(world, act, weights.ACKNOWLEDGEMENT, "noted", "react"), thin=True)
    if more and in_more >= in_said:
        mark, line = list(more.items())[next_up]
        added = Answer(weights.JUST_WHAT_WAS_ASKED, mark, replace(speech, lines=(line,), why=mark))
        return (
            added
            if in_more or not asked
            else hedged(world, act, replace(added, weight=weights.BESIDE_THE_POINT))
        )
    in_old, old = closest(asked, topic.more)
    if lines := () if in_said or in_old else topic.again or topic.say[1:]:
        return Answer(weights.REPEATED_TOPIC, key, replace(speech, lines=lines))
    pressing = act.manner == FOLLOWING_UP or (asked and remark(act) not in ("opinion", "who"))
    if pressing and not (in_said or in_old) and act.manner != "more":
        spent = stock(world, act, weights.NOTHING_TO_ADD, "no-more", why=f"{key} says nothing of that")
        return replace(spent, thin=True)
    point = topic.more[old] if in_old > in_said else " ".join(parts[part : part + 2]) if in_said else ""
    fact = point or reminder(world, act, topic.say[0])
    lines = phrased(world, act.target or "", act.actor, "again", fact=fact)
    return Answer(
        weights.REPEATED_TOPIC, key, replace(speech, lines=lines), thin=remark(act) == "where" and not point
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
    return answer


def answer_to(world: View, act: Act, index: int) -> Answer | None:
    """What they say when one of their topics is raised, unless they seem not to know of it."""
    speaker, key = act.target or "", f"topic {index}"
    topic = world.of(speaker, Talk).topics[index]
    proof = "proof" if act.verb == "show" and act.other in topic.shown else ""
    opened_by = proof or lever(world, speaker, act.actor, topic.needs, topic.price)
    if not topic.guarded or opened_by or (act.actor == PLAYER and key in world.of(speaker, Asked).keys):
        return _told(world, act, key, topic, opened_by)
    return _withheld(world, act, key, topic) if not topic.secret or topic.lie else None


@talk.extend(ANSWERS)
def greetings(world: View, act: Act) -> Iterator[Answer]:
    if act.manner == "bye":
        yield stock(world, act, weights.FAREWELL, "farewell", "farewell")
    if act.verb != "talk" or act.other or remark(act) or not (act.manner == "greet" or not act.words):
        return
    speaker = act.target or ""
    own, gap = passages(world, world.of(speaker, Talk).greeting), since_meeting(world, speaker, act.actor)
    if gap is not None and gap <= 10:
        yield stock(world, act, weights.OWN_GREETING, "go-on", "greet")
    elif own and (gap is None or len(own) > 1 or tone(world, speaker, act.actor) == "plain"):
        lines = own[:1] if gap is None else own[1:] or own
        yield Answer(weights.OWN_GREETING, "", Speech(tuple(lines), "greet", why="their own greeting"))
    else:
        frame = "greeting" if gap is None else "long-time" if gap >= _LONG_ABSENCE else "greeting-again"
        yield stock(world, act, weights.STOCK_GREETING, frame, "greet")


@talk.extend(AUDIT)
def topics_can_be_reached(world: View) -> Iterator[Complaint]:
    for id, own in world.each(Talk):
        for index, topic in enumerate(own.topics):
            at = ("topics", index)
            if not topic.say:
                yield Complaint(id, "a topic needs 'say'", at)
            elif not (topic.about or topic.words or topic.shown):
                yield Complaint(id, "a topic needs 'about' or 'words', or nothing brings it up", at)
            elif (topic.lie or topic.refuse) and not topic.guarded:
                yield Complaint(
                    id, "'lie' and 'refuse' are never used without 'needs', 'price' or 'shown'", at, True
                )
