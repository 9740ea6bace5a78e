"""What a model's wording of an answer may change. It is checked again here, since a log may hold anything."""

from tellwright.core import (
    HOUR,
    PLAYER,
    Act,
    Command,
    Event,
    Id,
    Result,
    World,
    perform,
    replace,
)
from tellwright.modules.minds import Emotion, bounded, feel, remember, resolve, shift
from tellwright.modules.people import awake
from tellwright.modules.talk.favours import arrange_meeting, hand_to_player
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.sway import warm_to
from tellwright.modules.talk.transcripts import claim, transcribe, transcript
from tellwright.modules.talk.views import offers
from tellwright.modules.talk.words import clipped
from tellwright.scene import Proposal, Reply

_TELLTALE = 100
"""Characters enough to know an answer by, and fewer than a transcript keeps."""
_MOST_CLAIMS = 3
_MOST_CHANGES = 4


class Pledged(Event):
    """Someone has promised the player something."""

    who: Id
    words: str


@talk.add
class Replied(Command):
    """A model has worded an answer. It is the second command of a turn, and takes no time."""

    speaker: Id
    reply: Reply

    def run(self, world: World) -> Result:
        speaker, reply = self.speaker, self.reply
        if not (earlier := transcript(world, speaker)):
            return Result()
        worded = (said for said in reversed(earlier) if said.said[:_TELLTALE] == reply.written[:_TELLTALE])
        transcribe(world, replace(next(worded, earlier[-1]), said=reply.said))
        for claimed in reply.claims[:_MOST_CLAIMS]:
            claim(world, speaker, PLAYER, claimed.text)
        allowed = {(offer.kind, offer.subject): id for offer, id in offers(world, speaker)}
        for change in reply.changes[:_MOST_CHANGES] if awake(world, speaker) else ():
            if (about := allowed.pop((change.kind, change.subject), None)) is not None:
                _apply(world, speaker, replace(change, text=clipped(change.text, 160)), about)
        return Result()


def _apply(world: World, speaker: Id, change: Proposal, about: Id) -> None:
    match change.kind:
        case "mood" if change.amount:
            emotion: Emotion = "warm" if change.amount > 0 else "cold"
            feel(world, speaker, emotion, min(30, 10 * abs(change.amount)))
        case "liking":
            warm_to(world, speaker, bounded(change.amount, 3))
        case "memory" if change.text:
            remember(world, speaker, change.text, 20, (PLAYER,), shared=True)
        case "milestone" if change.text:
            shift(world, speaker, PLAYER, change.text)
        case "resolved":
            resolve(world, speaker, about)
        case "promise" if change.text:
            claim(world, speaker, PLAYER, change.text, 3)
            world.emit(Pledged(speaker, change.text))
        case "appointment":
            arrange_meeting(world, speaker, about, world.now + max(1, min(24, change.amount)) * HOUR)
        case "handover":
            hand_to_player(world, speaker, about)
        case "clothes":
            perform(world, Act(speaker, "equip", about))
