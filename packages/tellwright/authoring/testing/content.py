"""The pieces of a world that a player might see, and which of them a game has shown."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from tellwright.core import PLAYER, Id, View
from tellwright.modules.basics import tagged
from tellwright.modules.bounties import Standing
from tellwright.modules.bounties.clauses import JobIs
from tellwright.modules.minds.clauses import Believes
from tellwright.modules.senses.knowing import Visited
from tellwright.modules.story.events import Armed, Trigger
from tellwright.modules.talk.asking import Asked
from tellwright.modules.talk.topics import Talk
from tellwright.planning import Goal, Reached, Way
from tellwright.planning.goals import Need, Sees
from tellwright.planning.reading import Site, in_written_order
from tellwright.planning.triggers import setting_off


class Heard(Need):
    """Someone has given the answer in one of their topics."""

    topic: int

    def holds(self, world: View) -> bool:
        return f"topic {self.topic}" in world.of(self.id, Asked).keys

    def ways(self, world: View) -> Iterator[Way]:
        talk = world.of(self.id, Talk)
        return setting_off(
            world, Site(self.id, ("topics", self.topic), (talk, talk.topics[self.topic])), "say"
        )


class Happened(Need):
    def holds(self, world: View) -> bool:
        return world.get(self.id, Armed) != Armed(armed=True)

    def ways(self, world: View) -> Iterator[Way]:
        return setting_off(world, Site(self.id, (), (world.of(self.id, Trigger),)), "then")


class HeardOfJob(Need):
    def holds(self, world: View) -> bool:
        return world.of(self.id, Standing).offers > 0

    def ways(self, world: View) -> Iterator[Way]:
        yield Way((JobIs(self.id, ("offered",)),))


class Piece(Struct, frozen=True):
    kind: str
    name: str
    goal: Goal
    """It holds while the piece is being seen, or once it has been."""


_GOALS: dict[str, Callable[[Id], Goal]] = {
    "zone": Visited,
    "person": Sees,
    "thing": Sees,
    "fact": Believes,
    "event": Happened,
    "bounty": HeardOfJob,
    "ending": Reached,
}


def pieces(world: View) -> list[Piece]:
    """Of a world that has yet to begin. Scenery written under a zone goes with the zone."""
    found = []
    for kind, goal in _GOALS.items():
        ids = in_written_order(world, kind)
        written = (id for id in ids if id != PLAYER and "/" not in id and not tagged(world, id, "offstage"))
        found += [Piece(kind, id, goal(id)) for id in written]
    for id, talk in world.each(Talk):
        found += [
            Piece("topic", f"{id}.topics.{place}", Heard(id, place)) for place in range(len(talk.topics))
        ]
    return found
