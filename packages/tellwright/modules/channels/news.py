"""What goes out with no arc behind it: an author's announcements, and notices of work."""

from tellwright.core import DAY, Duration, Effect, Effects, Id, PersonId, World, ZoneId
from tellwright.modules.bounties import Bounty, BountyPosted
from tellwright.modules.bounties.clauses import JobIs
from tellwright.modules.bounties.terms import worded
from tellwright.modules.channels.messages import Message, send
from tellwright.modules.channels.module import channels
from tellwright.modules.channels.outlets import Channel, outlet
from tellwright.modules.channels.wording import stock
from tellwright.modules.trade import money


@channels.add
class Announce(Effect):
    """Put something in a channel, where it waits for the player."""

    text: tuple[str, ...]
    """For a chat, its lines in turn."""
    on: Channel = "feed"
    by: PersonId | None = None
    """Who says it to the player. It makes this a dialogue."""
    in_: ZoneId | None = None
    """Where a document lies, or the only place where anything else is met."""
    name: str = ""
    """What a document is called."""
    gist: str = ""
    """A chat in one sentence, for someone who is alone to pass on."""
    lasts: Duration = 3 * DAY
    then: Effects = ()
    """When the player meets it."""
    reword: bool = False
    """A model may put it in other words."""

    def apply(self, world: World) -> None:
        channel = "dialogue" if self.by else "chat" if self.on == "dialogue" else self.on
        message = Message(
            channel,
            self.text,
            self.gist,
            self.by,
            (),
            self.in_,
            self.name,
            then=self.then,
            reword=self.reword,
        )
        if any(map(str.strip, self.text)):
            send(world, message, self.lasts)


def still_open(job: Id) -> JobIs:
    return JobIs(job, ("unheard", "offered", "declined"))


@channels.on(BountyPosted)
def advertise(world: World, event: BountyPosted) -> None:
    """Work that is lawful and no private matter, unless a message already tells of it."""
    id, job = event.bounty, world.of(event.bounty, Bounty)
    told = any(message.job == id for _, message in world.each(Message))
    if outlet(world, "board").placed and job.lawful and job.unprompted and not told:
        template = stock(world, channels.data["board"]["work"], "work")
        text = worded(world, template, name=job.name, giver=job.giver, pay=money(world, job.reward))
        notice = Message("board", (text,), when=(still_open(id), *job.when), job=id)
        send(world, notice, job.lapses or 7 * DAY)
