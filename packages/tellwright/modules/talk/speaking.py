"""Someone speaks: the one path by which a character's words reach a Scene."""

from tellwright.core import PLAYER, Component, Data, Effect, Event, Id, PersonId, Sign, View, World, replace
from tellwright.modules.basics import tagged
from tellwright.modules.minds import meet, mood
from tellwright.modules.people import Entered, awake, wake
from tellwright.modules.senses import can_address, known, learn, sees, sensed
from tellwright.modules.talk import views
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.transcripts import Said, digest, transcribe, transcript
from tellwright.modules.talk.words import clipped, mentions
from tellwright.modules.things import Used
from tellwright.scene import Entity, Exchange, SpeakerView, Stance

_LAPSE = 20


@talk.add
class Conversation(Component, omit_defaults=True):
    """On the player: who they last spoke with, when, and about what."""

    partner: Id | None = None
    minute: int = 0
    subject: Id | None = None
    words: str = ""
    price: int = 0
    """What has just been asked for an answer."""
    people: tuple[Id, ...] = ()
    """Who has been spoken of, the latest first."""


class Speech(Data, omit_defaults=True):
    lines: tuple[str, ...]
    """Wordings of one answer. The speaker uses one that they have not used lately."""
    stance: Stance = "tell"
    heard: str = ""
    emotion: str = "neutral"
    """Left neutral, it is their mood."""
    verbatim: bool = False
    keep: str = ""
    subject: Id | None = None
    key: str = ""
    """Names the answer, so that a repeated question is noticed."""
    why: str = ""
    """The reason for the stance, for authors."""
    lie: bool = False
    """It is kept with the reason, and never reaches the view."""


class Spoke(Event):
    speaker: Id
    hearer: Id | None
    speech: Speech

    def sign(self, world: View) -> Sign:
        def view(speaker: Entity) -> SpeakerView:
            who, speech = self.speaker, self.speech
            emotion = mood(world, who).label if speech.emotion == "neutral" else speech.emotion
            bare = SpeakerView(speaker, speech.stance, speech.lines, emotion, speech.heard, True, speech.keep)
            if speech.verbatim or self.hearer != PLAYER:
                return bare
            forthcoming = speech.stance not in ("unknown", "refuse", "bargain")
            return replace(
                bare,
                verbatim=False,
                card=views.card(world, who),
                wants=views.wants(world, who),
                may_say=views.free_to_say(world, who, speech.subject) if forthcoming else (),
                edge=(clipped(speech.heard, 80),) if speech.stance == "unknown" and speech.heard else (),
                exchanges=tuple(Exchange(said.heard, said.said) for said in transcript(world, who)),
                digest=digest(world, who, speech.heard),
                allowed=tuple(proposal for proposal, _ in views.offers(world, who)),
            )

        return Sign(talk.text("speech"), self.speaker, self.hearer, verb="talk", speech=view)


def wording(world: View, speaker: Id, lines: tuple[str, ...]) -> str:
    """One that they have not said lately, or else the one that has rested longest."""
    if len(lines) == 1:
        return lines[0]
    start, recent = world.chance(len(lines), "wording", speaker, world.now), transcript(world, speaker)
    return min(
        lines[start:] + lines[:start],
        key=lambda line: max((said.number for said in recent if line[:80] in said.said), default=-1),
    )


def say(world: World, speaker: Id, speech: Speech, to: Id | None = PLAYER) -> None:
    """Someone who is awake says one of the wordings, to the player unless told otherwise."""
    if not awake(world, speaker) or not speech.lines or speaker == PLAYER:
        return
    line = wording(world, speaker, speech.lines)
    spoke = Spoke(speaker, to, replace(speech, lines=(line,)))
    if sensed(world, PLAYER, spoke.sign(world)):
        pick_up_names(world, line)
    world.emit(spoke)
    if to == PLAYER and can_address(world, PLAYER, speaker):
        same = world.of(PLAYER, Conversation)
        same = same if same.partner == speaker else Conversation()
        partner = None if speech.stance == "farewell" else speaker
        world.put(PLAYER, replace(same, partner=partner, minute=world.now))
        number = max((said.number + 1 for said in transcript(world, speaker)), default=0)
        stance = "lie" if speech.lie else speech.stance
        transcribe(
            world, Said(speaker, number, world.now, speech.heard, line, speech.key, stance, speech.why)
        )
        meet(world, speaker, PLAYER)
        wake(world, speaker)


def pick_up_names(world: World, text: str) -> None:
    """What the player has heard or read the name of is theirs to ask about."""
    for one in mentions(world, text):
        row = known(world, PLAYER, one.id)
        new = row is None or (not row.named and world.kind(one.id) == "person")
        if one.sure and new and one.id != PLAYER and not tagged(world, one.id, "scenery"):
            learn(world, PLAYER, one.id)


@talk.on(Used)
def names_in_writing(world: World, event: Used) -> None:
    if event.key == "read" and event.act.actor == PLAYER:
        pick_up_names(world, event.text)


@talk.on(Entered)
def moving_on_ends_it(world: World, event: Entered) -> None:
    """Or a companion would take every question meant for the people in the next place."""
    if event.actor == PLAYER and world.of(PLAYER, Conversation).partner:
        world.drop(PLAYER, Conversation)


def talking_to(world: View, who: Id) -> Id | None:
    partner, minute = world.of(who, Conversation).partner, world.of(who, Conversation).minute
    present = partner is not None and can_address(world, who, partner) and awake(world, partner)
    return partner if present and world.now - minute <= _LAPSE else None


@talk.add
class Say(Effect):
    """Someone says something, which is heard where they are."""

    who: PersonId
    text: str
    emotion: str = "neutral"

    def apply(self, world: World) -> None:
        to = PLAYER if sees(world, PLAYER, self.who) else None
        say(world, self.who, Speech((self.text,), "react", emotion=self.emotion, verbatim=True), to)
