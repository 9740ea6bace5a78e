"""What a bounty is, and where the player stands with it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from tellwright.core import (
    DAY,
    PLAYER,
    Component,
    Conditions,
    Data,
    Duration,
    Effects,
    Id,
    PersonId,
    Ref,
    TimeOfDay,
    View,
    ZoneId,
)
from tellwright.english import Noun, capital, fill
from tellwright.modules.basics import Name
from tellwright.modules.bounties.module import bounties
from tellwright.modules.fronts import FrontId

bounties.section("bounties", "bounty")

BountyId = Annotated[str, Ref("bounty")]
JobKind = Literal[
    "locate", "hunt", "capture", "retrieve", "deliver", "supply", "escort", "intercept", "investigate",
    "sabotage", "defend",
]  # fmt: skip
Fate = Literal["completed", "declined", "abandoned", "betrayed", "failed", "expired", "lost"]
Status = Literal["unheard", "offered", "accepted", Fate]


class Stage(Data):
    objective: str
    """One line for /jobs."""
    done: Conditions
    then: Effects = ()
    at: ZoneId | None = None
    """Where the player is told to go."""
    lead: str = ""
    """A hint for a player who is stuck on it."""
    wait_until: TimeOfDay | None = None
    """The hour that it waits for. Waiting until then is suggested once the player is at `at`."""


class Rival(Data):
    who: PersonId
    after: Duration = DAY
    """From the offer. They finish it then, unless the player has the target in hand or in sight."""


class Betrayal(Data):
    to: PersonId
    reward: int = 0
    say: str = ""
    """Their counter-offer."""


class Aftermath(Data):
    say: str = ""
    """What the giver says of it."""
    then: Effects = ()


class Fallout(Data):
    declined: Aftermath | None = None
    abandoned: Aftermath | None = None
    betrayed: Aftermath | None = None
    failed: Aftermath | None = None
    expired: Aftermath | None = None
    lost: Aftermath | None = None


@bounties.facet("bounty", always=True)
class Bounty(Component):
    name: str
    giver: PersonId
    briefing: str
    """Spoken word for word, so write it for the ear."""
    objective: str = ""
    """One line for /jobs."""
    done: Conditions = ()
    """It replaces what `kind` would ask for."""
    conclusion: str = ""
    reward: int = 0
    on_accept: Effects = ()
    then: Effects = ()
    """On completion."""
    kind: JobKind | None = None
    target: Annotated[str, Ref("person", "thing", "zone", "fact")] | None = None
    to: Annotated[str, Ref("person", "zone")] | None = None
    """Where the target is bound, for deliver, supply, escort and intercept."""
    count: int = 1
    """How many to supply."""
    against: tuple[PersonId, ...] = ()
    """Who attacks, for defend."""
    after: Duration = 120
    """From acceptance until the attackers come, or until the one to intercept arrives."""
    stages: tuple[Stage, ...] = ()
    """Steps to take in order, before `done` or the kind's own."""
    when: Conditions = ()
    """It is offered only while these hold."""
    fails: Conditions = ()
    within: Duration | None = None
    """From acceptance until it expires."""
    lapses: Duration | None = None
    """From the start, or from being posted, until it is no longer to be had."""
    report: bool = True
    """False pays on the spot, with no return to the giver."""
    main: bool = False
    """It carries the story, so the way to it is suggested ahead of other jobs, and before it is taken."""
    unprompted: bool = True
    """False keeps it back until the player asks for work."""
    lawful: bool = True
    """Attacking the target of a hunt, a capture or an interception is then no crime."""
    informants: tuple[PersonId, ...] = ()
    """Asked about the target, they say where it is."""
    rival: Rival | None = None
    betray: Betrayal | None = None
    fallout: Fallout = Fallout()
    front: FrontId | None = None
    """Completing it sets this front back, and letting the giver down hastens it."""

    def indexed(self) -> Iterable[str]:
        yield self.giver
        if self.main:
            yield "main job"
        if self.target:
            yield f"target {self.target}"


@bounties.add
class Standing(Component):
    status: Status = "unheard"
    stage: int = 0
    offers: int = 0
    """How often it has been offered."""
    minute: int = 0
    """When its status last changed."""
    pointed: Id | None = None
    """Where the player has been told to look."""
    met_at: Id | None = None
    """Where it was offered."""
    tempted: bool = False
    unspoken: bool = False
    """The giver has yet to say what they think of how it ended."""
    unbeknown: Fate | None = None
    """It has ended so out of the player's sight, and word has not reached them."""
    sought: bool = False
    """The player has seen it advertised, so it is what they will have come about."""

    def indexed(self) -> Iterable[str]:
        return (self.status,)


@bounties.add
class Posted(Component):
    """On a bounty that was made during play."""

    minute: int


def status(world: View, id: Id) -> Status:
    return world.of(id, Standing).status


def accepted(world: View) -> tuple[Id, ...]:
    return world.find(Standing, "accepted")


def current(world: View, id: Id) -> Stage | None:
    """None once all that is left is to report."""
    stages, index = world.of(id, Bounty).stages, world.of(id, Standing).stage
    return stages[index] if index < len(stages) else None


def worded(world: View, template: str, **slots: Id | int | None) -> str:
    """Fill a template with true names, which the player learns along with the job. Other text stands."""
    filled: dict[str, Noun | str | int] = {}
    for slot, value in slots.items():
        name = world.get(value, Name) if isinstance(value, str) and value != PLAYER else None
        filled[slot] = name.noun if name else "" if value is None else value
    return capital(fill(template, filled))
