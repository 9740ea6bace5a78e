"""An author's own answers: greetings, and topics that may have to be prised open."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from tellwright.core import (
    AUDIT,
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
    holds,
    replace,
)
from tellwright.modules.basics import Passages, passages
from tellwright.modules.minds import FactId, since_meeting
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, Asked, remark, stock
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import tone
from tellwright.modules.talk.speaking import Speech
from tellwright.modules.talk.sway import Lever
from tellwright.modules.talk.words import gist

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
    """Further things to say on it, each once. A question gets the nearest, and "go on" gets the next."""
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


def is_told(world: View, speaker: Id, index: int) -> bool:
    return f"topic {index}" in world.of(speaker, Asked).keys


def standing(world: View, speaker: Id) -> Iterator[tuple[int, Topic]]:
    """Each topic whose conditions hold, and that an earlier one does not overrule."""
    subjects, words = set[Id](), set[str]()
    for index, topic in enumerate(world.of(speaker, Talk).topics):
        if topic.when and not holds(world, topic.when):
            continue
        if not (subjects.issuperset(topic.about) if topic.about else words.issuperset(topic.words)):
            yield index, topic
        if not topic.secret or topic.lie:
            subjects.update(topic.about)
            words.update(topic.words if topic.when else ())


@derived
def tellers(world: View, fact: Id) -> list[Id]:
    """Those with a topic that tells this fact."""
    return [who for who, own in world.each(Talk) if any(fact in topic.tells for topic in own.topics)]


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
