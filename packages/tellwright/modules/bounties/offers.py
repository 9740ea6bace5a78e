"""Posting a bounty, hearing of it, and taking it on."""

from tellwright.core import (
    BEGIN,
    PLAYER,
    Alarm,
    Event,
    Id,
    Kind,
    Sign,
    View,
    World,
    apply,
    cancel,
    holds,
    schedule,
)
from tellwright.modules.basics import Name
from tellwright.modules.bodies import alive
from tellwright.modules.bounties.fates import JobChanged, RivalFinishes, close, timer
from tellwright.modules.bounties.kinds import MUST_SURVIVE, faults, gone, staged, stopped
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.terms import Bounty, Posted, Standing, status
from tellwright.modules.leads import progress
from tellwright.modules.senses import learn
from tellwright.modules.space import where

MOST_POSTED = 40


class BountyPosted(Event):
    bounty: Id


class BountyAccepted(Event):
    bounty: Id

    def sign(self, world: View) -> Sign:
        job = world.of(self.bounty, Bounty)
        slots: dict[str, str | int] = {"name": job.name, "objective": job.stages[0].objective}
        return Sign(bounties.text("accepted"), PLAYER, reach="private", slots=slots, cue="ui.job")


@bounties.add
class Expires(Alarm):
    bounty: Id

    def fire(self, world: World) -> None:
        close(world, self.bounty, "expired")


def _put_up(world: World, id: Id) -> None:
    if lapses := world.of(id, Bounty).lapses:
        schedule(world, timer(id, "expires"), world.now + lapses, Expires(id))


@bounties.during(BEGIN)
def put_up_the_authors_own(world: World) -> None:
    for id in world.ids(Bounty):
        _put_up(world, id)


def post(world: World, bounty: Bounty, id: Id | None = None) -> Id:
    """Add a bounty for its giver to offer. An `id` that is already posted is returned as it stands.

    Raises ValueError for one that could not be played.
    """
    if id is not None and world.has(id, Bounty):
        return id
    job = staged(world, bounty)
    for _, message in faults(world, job):
        raise ValueError(message)
    _make_room(world)
    id = id or world.spawn("bounty", "bounty")
    for row in (Kind("bounty"), job, Posted(world.now)):
        world.put(id, row)
    _put_up(world, id)
    world.emit(BountyPosted(id))
    return id


def _make_room(world: World) -> None:
    """The oldest gives way, but never one that the player is on."""
    idle = [id for id in world.ids(Posted) if status(world, id) != "accepted"]
    if idle and len(world.ids(Posted)) >= MOST_POSTED:
        oldest = min(idle, key=lambda id: world.of(id, Posted).minute)
        for name in ("expires", "rival"):
            cancel(world, timer(oldest, name))
        for kind in (Kind, Bounty, Posted, Standing):
            world.drop(oldest, kind)


def available(world: View, id: Id) -> bool:
    """Whether it could be taken now. A refusal is final only where the author gave it consequences."""
    job, now = world.of(id, Bounty), status(world, id)
    final = job.fallout.declined is not None and bool(job.fallout.declined.then)
    if now not in ("unheard", "offered") and (now != "declined" or final):
        return False
    moot = (job.kind in MUST_SURVIVE and gone(world, job.target)) or (job.fails and holds(world, job.fails))
    if job.kind == "hunt" and job.target and world.has(id, Posted):
        moot = moot or stopped(world, job.target)
    return not moot and alive(world, job.giver) and holds(world, job.when)


def on_offer(world: View, giver: Id | None) -> list[Id]:
    """What they have for the player, the unheard first, then the advertised, then in the order written."""

    def order(id: Id) -> tuple[int, bool, bool, int]:
        standing = world.of(id, Standing)
        return standing.offers, not standing.sought, world.has(id, Posted), world.of(id, Kind).place

    return sorted((id for id in world.find(Bounty, giver or "") if available(world, id)), key=order)


def offer(world: World, id: Id) -> None:
    """The player has been told of it, by its giver or in any other way."""
    if not available(world, id):
        return
    job, offers = world.of(id, Bounty), world.of(id, Standing).offers
    met_at = where(world, job.giver)
    world.update(id, Standing, status="offered", offers=offers + 1, minute=world.now, met_at=met_at)
    for subject in (job.giver, job.target, job.to):
        if subject and world.has(subject, Name):
            learn(world, PLAYER, subject)
    if job.rival and not offers:
        schedule(world, timer(id, "rival"), world.now + job.rival.after, RivalFinishes(id))
    world.emit(JobChanged(id, "offered"))


def accept(world: World, id: Id) -> None:
    job = world.of(id, Bounty)
    world.update(id, Standing, status="accepted", minute=world.now, unspoken=False)
    cancel(world, timer(id, "expires"))
    if job.within:
        schedule(world, timer(id, "expires"), world.now + job.within, Expires(id))
    enter_stage(world, id, 0)
    world.emit(BountyAccepted(id))
    apply(world, job.on_accept)


def enter_stage(world: World, id: Id, index: int) -> None:
    stages = world.of(id, Bounty).stages
    at = stages[index].at if index < len(stages) else None
    world.update(id, Standing, stage=index, pointed=at)
    if at:
        learn(world, PLAYER, at)
    progress(world)
