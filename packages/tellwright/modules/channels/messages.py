"""A message waits in its channel until the player meets it or it goes stale."""

from collections.abc import Iterable

from tellwright.core import (
    DAY,
    PLAYER,
    Alarm,
    Component,
    Conditions,
    Effects,
    Event,
    Id,
    Kind,
    View,
    World,
    apply,
    cancel,
    holds,
    replace,
    schedule,
)
from tellwright.english import read_noun
from tellwright.modules.basics import Name, Passage
from tellwright.modules.bounties import Bounty, Standing
from tellwright.modules.channels.module import channels
from tellwright.modules.channels.outlets import Channel, carrier, name_of, outlet
from tellwright.modules.channels.wording import written
from tellwright.modules.space import holder, where
from tellwright.modules.things import Readable, hand_over
from tellwright.modules.trade import Flowed

MOST_WAITING = 24


@channels.add
class Message(Component, omit_defaults=True):
    """Put in it only what anyone who met it may be told."""

    channel: Channel
    lines: tuple[str, ...]
    gist: str = ""
    """The same in a plain sentence, for someone to pass on. Left out, it is the text."""
    by: Id | None = None
    """Who speaks a dialogue."""
    about: tuple[Id, ...] = ()
    """People who would not be the ones to gossip about it."""
    zone: Id | None = None
    """Where a document lies, or the only place where anything else is met."""
    name: str = ""
    """What a document is called."""
    when: Conditions = ()
    """It can be met only while these hold."""
    then: Effects = ()
    """When it is first met."""
    thread: str = ""
    """Groups the messages of one story."""
    last: bool = False
    """It ends its story, so that once it is met the rest of the thread is old news."""
    reword: bool = True
    """A model may put it in other words."""
    number: int = 0
    met: bool = False
    job: Id | None = None
    """The job that it advertises."""

    def indexed(self) -> Iterable[str]:
        return (self.channel, f"thread {self.thread}")


class MessageSent(Event):
    message: Id


@channels.add
class GoesStale(Alarm):
    message: Id

    def fire(self, world: World) -> None:
        withdraw(world, self.message)


def send(world: World, message: Message, lasts: int = 3 * DAY) -> Id:
    """Word it for the channel that will carry it, and leave it there. A document's id is that of a thing."""
    channel = carrier(world, message.channel)
    gist = message.gist or " ".join(message.lines)
    lines = written(world, channel, message.lines if channel == message.channel else (gist,))
    queue = in_order(world, world.ids(Message))
    if len(queue) >= MOST_WAITING:
        withdraw(world, queue[0])
    id = world.spawn("message", "thing" if channel == "document" else "message")
    number = int(id.rpartition("#")[2])
    world.put(id, replace(message, channel=channel, lines=lines, gist=gist, number=number))
    if channel == "document":
        world.put(id, Name(read_noun(message.name or name_of(world, channel)), ("note", "document")))
        world.put(id, Readable(tuple(map(Passage, lines))))
        set_down(world, id, message.zone or next(iter(outlet(world, channel).in_), where(world, PLAYER)))
    schedule(world, id, world.now + lasts, GoesStale(id))
    world.emit(MessageSent(id))
    return id


def set_down(world: World, thing: Id, to: Id | None) -> None:
    """Move a story's own thing, and account for it if it comes on or goes off stage."""
    change = (to is not None) - (holder(world, thing) is not None)
    hand_over(world, thing, to)
    if change:
        world.emit(Flowed("story", change, thing))


def in_order(world: View, ids: Iterable[Id]) -> list[Id]:
    return sorted(ids, key=lambda id: world.of(id, Message).number)


def current(world: View, *among: Channel) -> list[Id]:
    """What could be met in these channels now, the oldest first."""
    ids = (id for channel in among for id in world.find(Message, channel))
    return in_order(world, (id for id in ids if holds(world, world.of(id, Message).when)))


def meet(world: World, id: Id) -> None:
    """The player has had it. What is written stays to be read again."""
    message = world.get(id, Message)
    if message is None or message.met:
        return
    world.update(id, Message, met=True)
    if message.channel not in ("board", "document"):
        withdraw(world, id)
    for other in world.find(Message, f"thread {message.thread}") if message.last else ():
        if world.of(other, Message).number < message.number:
            withdraw(world, other)
    if message.job and world.has(message.job, Bounty):
        world.update(message.job, Standing, sought=True)
    apply(world, message.then)


def withdraw(world: World, id: Id) -> None:
    """A document that the player has picked up stays theirs."""
    message = world.get(id, Message)
    world.drop(id, Message)
    cancel(world, id)
    if message and message.channel != "document":
        world.drop(id, Kind)
    elif world.kind(holder(world, id)) == "zone":
        set_down(world, id, None)


def withdraw_thread(world: World, thread: str) -> None:
    """Events have overtaken what was said of a story so far."""
    for id in world.find(Message, f"thread {thread}"):
        withdraw(world, id)
