"""Putting something to someone: every module offers answers, and the weightiest is given."""

from collections.abc import Callable, Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Component,
    Data,
    Effects,
    Event,
    Hook,
    Id,
    Refusal,
    Sign,
    View,
    World,
    apply,
    replace,
)
from tellwright.english import Noun
from tellwright.modules.basics import Name, tagged
from tellwright.modules.minds import belief, believe, credence, regard, worded
from tellwright.modules.people import a_person, asleep, awake, current_slot
from tellwright.modules.senses import is_stranger, learn, noun_for
from tellwright.modules.talk import weights
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import phrased
from tellwright.modules.talk.referring import people_spoken_of
from tellwright.modules.talk.speaking import Conversation, Speech, say, talking_to, wording
from tellwright.modules.talk.sway import COMPELLING, lever
from tellwright.modules.talk.transcripts import claim, transcript
from tellwright.modules.talk.views import NOTICEABLE
from tellwright.modules.talk.words import clipped, cue, gist, word_list
from tellwright.scene import Stance

talk.section("topics", "topic")

_CERTAIN = 90
_BRIEF = 50


@talk.add
class Asked(Component):
    """On a speaker: the answers with a key that the player has had."""

    keys: tuple[str, ...] = ()


class Answer(Data):
    weight: int
    """One of those in `weights`, or between two of them."""
    key: str
    """Names the answer for good, so that its effects happen once. Leave it empty if there are none."""
    speech: Speech
    then: Effects = ()
    tells: tuple[Id, ...] = ()
    """Facts that the asker is told."""
    confessed: bool = False
    """It is against the speaker's interest, and so believed."""
    price: int = 0
    """What a bargain asks."""
    does: Callable[[World], None] | None = None
    """What happens each time that it is given."""
    thin: bool = False
    """It tells the asker nothing."""
    offers: Id | None = None
    """A subject that they have offered to speak of, which "go on" takes up."""
    aside: bool = False
    """It is not about the act's subject."""

    @property
    def empty(self) -> bool:
        return self.thin or self.speech.stance == "unknown"


class Pointer(Data):
    line: str
    offers: Id | None = None


ANSWERS = Hook[[Act], Answer]()
"""What the target of a talk or show act could answer. `other` is the subject, if the words name one."""
POINTERS = Hook[[Act], Pointer]()
"""What the target could add to an answer that tells nothing. The first is used."""


class Addressed(Event):
    act: Act

    def sign(self, world: View) -> Sign:
        act = self.act
        key = f"to-{act.manner}" if f"to-{act.manner}" in talk.data else "addressed"
        if act.other and (act.verb == "show" or act.manner == "ask"):
            key = "showed" if act.verb == "show" else "asked"
        if key == "addressed" and act.actor == PLAYER and talking_to(world, PLAYER) == act.target:
            key = "speech"
        other = None if key in ("addressed", "speech") else act.other
        return Sign(talk.text(key), act.actor, act.target, other, verb=act.verb, kind="addressed")


def stock(
    world: View,
    act: Act,
    weight: int,
    frame: str,
    stance: Stance = "tell",
    /,
    why: str = "",
    **slots: Noun | str | int,
) -> Answer:
    """An answer in one of the stock frames."""
    lines = phrased(world, act.target or "", act.actor, frame, **slots)
    return Answer(weight, "", Speech(lines, stance, why=why or f"stock answer: {frame}"))


def hedged(world: View, act: Act, answer: Answer) -> Answer:
    """An answer on the subject that is not to the point, owned as such."""
    speaker = act.target or ""
    hedge = wording(world, speaker, phrased(world, speaker, act.actor, "this-much"))
    lines = tuple(f"{hedge} {line}" for line in answer.speech.lines)
    return replace(answer, speech=replace(answer.speech, lines=lines))


def lately(world: View, act: Act, key: str) -> int:
    """How often the speaker has given this answer in their last few."""
    return sum(said.key == key for said in transcript(world, act.target or ""))


def remark(act: Act) -> str:
    """The stock kind of remark that an act makes, if any."""
    return act.manner if act.manner in talk.data["cues"] else cue(act.words) if act.verb == "talk" else ""


def is_statement(act: Act) -> bool:
    return act.manner in ("tell", "say", "accuse", "promise") and remark(act) in word_list("stating") | {""}


def listening(world: View, act: Act) -> Refusal | None:
    if awake(world, act.target or ""):
        return None
    return talk.refuse("asleep" if asleep(world, act.target or "") else "not-listening")


def best_answer(world: View, act: Act) -> Answer:
    """One that gives the player nothing ends by saying where to turn."""
    answer = max(ANSWERS(world, act), key=lambda answer: answer.weight)
    if not answer.empty or act.actor != PLAYER or not (pointer := next(iter(POINTERS(world, act)), None)):
        return answer
    lines = tuple(f"{line} {pointer.line}" for line in answer.speech.lines)
    return replace(answer, speech=replace(answer.speech, lines=lines), offers=pointer.offers)


def respond(world: World, act: Act, answer: Answer, before: tuple[str, ...] = ()) -> None:
    """Have the target give an answer, after a wording from `before`, with all that follows from it."""
    speaker, asker = act.target or "", act.actor
    parts = [wording(world, speaker, lines) for lines in (before, answer.speech.lines) if lines]
    line = _with_introduction(world, act, " ".join(parts), answer.speech.stance)
    heard = act.words or (f"About {noun_for(world, speaker, act.other).the}." if act.other else "")
    speech = replace(answer.speech, lines=(line,), heard=heard, subject=act.other)
    say(world, speaker, replace(speech, key=speech.key or answer.key), asker)
    for fact in answer.tells:
        if asker not in belief(world, speaker, fact).chain:  # Their own word coming back proves nothing.
            believe(
                world, asker, fact, _CERTAIN if answer.confessed else credence(world, asker, speaker), speaker
            )
    if answer.does:
        answer.does(world)
    if asker != PLAYER:
        return
    last = world.of(PLAYER, Conversation)
    if act.other or (act.manner == "ask" and not cue(act.words)) or speech.stance in ("refuse", "bargain"):
        last = replace(
            last, subject=act.other, words=clipped(act.words, 80) if cue(act.words) in ("", "meet") else ""
        )
    if answer.offers:
        last = replace(last, subject=answer.offers, words="")
    people = people_spoken_of(world, act, line, last.people)
    # A price stands until something real is said, and a grunt in between is not that.
    price = answer.price or (last.price if speech.stance == "react" else 0)
    world.put(PLAYER, replace(last, price=price, people=people))
    asked = world.of(speaker, Asked).keys
    if speech.stance == "tell" and (answer.tells or (answer.key and answer.key not in asked)):
        framed = speech.key.startswith("fact ") or answer.key.startswith("fact ")
        claim(
            world,
            speaker,
            PLAYER,
            worded(world, answer.tells[0], PLAYER, speaker) if framed and answer.tells else parts[-1],
            2,
        )
    if answer.key and answer.key not in asked:
        world.put(speaker, Asked((*asked, answer.key)))
        apply(world, answer.then)


def _with_introduction(world: World, act: Act, line: str, stance: Stance) -> str:
    speaker = act.target or ""
    if act.actor != PLAYER or tagged(world, speaker, "nameless"):
        return line
    unnamed = is_stranger(world, PLAYER, speaker)
    learn(world, PLAYER, speaker)
    if not unnamed or gist(world.of(speaker, Name).noun.name) & gist(line):
        return line
    # After more than a sentence or two a name is an afterthought, so it comes first.
    first = len(line) > _BRIEF
    frame = "introduction" if first or stance == "greet" else "by-the-way"
    name = wording(world, speaker, phrased(world, speaker, PLAYER, frame))
    return f"{name} {line}" if first else f"{line} {name}"


@talk.extend(ANSWERS)
def last_resorts(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    slot, felt = current_slot(world, speaker), regard(world, speaker, act.actor)
    attention = slot.attention if slot else "free"
    pressed = lever(world, speaker, act.actor, COMPELLING)
    if act.manner != "bye" and not pressed:
        if attention != "free" and felt.liking < NOTICEABLE:
            weight = weights.ENGROSSED if attention == "engrossed" else weights.IN_PASSING
            yield stock(world, act, weight, "busy", "refuse", why=attention)
        if felt.liking <= -50 and felt.fear < NOTICEABLE and remark(act) != "sorry":
            yield stock(world, act, weights.SHUNNING, "shun", "refuse", why=f"liking is {felt.liking}")
    yield stock(world, act, weights.NOTHING, "unknown", "unknown", why="knows nothing of it")


@talk.verb("order", checks=[a_person, listening])
def order(world: World, act: Act) -> None:
    """Tell someone to do something: "Odile, open the gate"."""
    request = Act(act.actor, "talk", act.target, manner="ask", words=act.words)
    answer = best_answer(world, request)
    if not answer.key.startswith("topic") or answer.weight < weights.REMOTE:
        answer = stock(world, act, weights.NOTHING, "will-not", "refuse", why="takes no orders")
    respond(world, request, answer)
