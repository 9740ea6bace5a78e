"""The five channels: their limits, and what a pack calls them and where it puts them."""

from collections.abc import Iterator
from typing import Literal, get_args

import msgspec

from tellwright.core import AUDIT, Complaint, Component, Data, PersonId, ThingId, View, ZoneId
from tellwright.modules.basics import Passages
from tellwright.modules.channels.module import channels

Channel = Literal["feed", "board", "chat", "dialogue", "document"]
CHANNELS: tuple[Channel, ...] = get_args(Channel)


class Limits(Data):
    """The least and the most of each."""

    characters: tuple[int, int]
    lines: tuple[int, int] = (1, 1)


class Outlet(Data):
    name: str = ""
    """What this world calls it: "the town crier", "job terminal"."""
    in_: tuple[ZoneId, ...] = ()
    """Where it is met."""
    by: PersonId | None = None
    """For the feed: who calls it out, wherever they are."""
    thing: ThingId | None = None
    """The radio that plays the feed to whoever is near it, or a board of your own."""
    style: str = ""
    """How a model should write it."""
    never: tuple[str, ...] = ()
    """What a model must not do in it."""
    closings: tuple[str, ...] = ()
    """Stock sentences that round off a text that is too short, in place of the usual ones."""
    notices: Passages = ()
    """For the board: what stays up on it, each for as long as its `when` holds."""

    @property
    def placed(self) -> bool:
        return bool(self.in_ or self.by or self.thing)


@channels.facet("world", key="channels")
class Outlets(Component):
    feed: Outlet = Outlet()
    """Official news. A world has none unless it says where."""
    board: Outlet = Outlet()
    """Notices to read. A world has none unless it says where."""
    chat: Outlet = Outlet()
    """People overheard."""
    dialogue: Outlet = Outlet()
    """Someone speaking to the player."""
    document: Outlet = Outlet()
    """Writing that is found."""


def outlet(world: View, channel: Channel) -> Outlet:
    found: Outlet = getattr(world.one(Outlets), channel)
    return found


def name_of(world: View, channel: Channel) -> str:
    return outlet(world, channel).name or str(channels.data[channel]["name"])


def limits(channel: Channel) -> Limits:
    return msgspec.convert(channels.data[channel], Limits)


def carrier(world: View, channel: Channel) -> Channel:
    """With no feed, news goes on the board, and with no board it goes by word of mouth."""
    if channel == "feed" and not outlet(world, "feed").placed:
        channel = "board"
    return "chat" if channel == "board" and not outlet(world, "board").placed else channel


@channels.extend(AUDIT)
def outlets_can_be_met(world: View) -> Iterator[Complaint]:
    for channel in ("feed", "board"):
        if (own := outlet(world, channel)).name and not own.placed:
            message = f"nobody can meet the {channel} until it has 'in' or 'thing'"
            yield Complaint("world", message, ("channels", channel), warning=True)
