"""An accepted job moves on, or fails, as the world changes. Nothing that the player says moves it."""

from collections.abc import Iterator

from tellwright.core import PLAYER, SETTLE, Id, View, World, apply, cancel, holds
from tellwright.modules.basics import Told
from tellwright.modules.bodies import Dead, Died, alive
from tellwright.modules.bounties.fates import (
    JobChanged,
    close,
    close_once_known,
    face_to_face,
    on_the_spot,
    timer,
)
from tellwright.modules.bounties.kinds import MUST_SURVIVE, gone
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import accept, available, enter_stage
from tellwright.modules.bounties.terms import Bounty, Standing, accepted, current, status
from tellwright.modules.combat import in_fight
from tellwright.modules.crime import FAIR_GAME
from tellwright.modules.minds import believe
from tellwright.modules.people import followers
from tellwright.modules.space import carries
from tellwright.modules.things import Gift


def _failed(world: World, id: Id) -> bool:
    job = world.of(id, Bounty)
    if not alive(world, job.giver):
        return True
    if current(world, id) is None:
        return job.kind == "capture" and gone(world, job.target)
    lost = job.kind in MUST_SURVIVE and gone(world, job.target)
    return lost or gone(world, job.to) or (bool(job.fails) and holds(world, job.fails))


def _over(world: World, id: Id) -> bool:
    """End it if it can no longer be done, and say whether that is so."""
    job = world.of(id, Bounty)
    if fate := world.of(id, Standing).unbeknown:
        if on_the_spot(world, id):
            close(world, id, fate)
    elif not _failed(world, id):
        return False
    elif any(world.has(who, Dead) for who in (job.giver, job.target, job.to)):
        close_once_known(world, id, "failed")
    else:
        close(world, id, "failed")
    return True


def _advance(world: World, id: Id) -> bool:
    """Pass every stage whose conditions hold, and say whether there was any."""
    first = world.of(id, Standing).stage
    while status(world, id) == "accepted" and (stage := current(world, id)) and holds(world, stage.done):
        enter_stage(world, id, world.of(id, Standing).stage + 1)
        apply(world, stage.then)
    return world.of(id, Standing).stage > first


def _conclude(world: World, id: Id) -> None:
    job = world.of(id, Bounty)
    if job.conclusion and not face_to_face(world, job.giver):
        world.emit(Told(job.conclusion))
    if job.target and job.kind == "investigate":
        believe(world, job.giver, job.target, source=PLAYER)
    close(world, id, "completed")
    world.update(id, Standing, unspoken=False)


@bounties.during(SETTLE)
def follow_the_work(world: World) -> None:
    for id in world.find(Standing, "offered"):
        # What has been done since it was offered counts, though the player never said yes.
        job, since = world.of(id, Bounty), world.of(id, Standing).minute
        if since < world.now and job.stages and holds(world, job.stages[-1].done) and available(world, id):
            accept(world, id)
    for id in accepted(world):
        if _over(world, id):
            continue
        job, advanced = world.of(id, Bounty), _advance(world, id)
        finished = current(world, id) is None
        if advanced and finished:
            cancel(world, timer(id, "expires"))
            if job.target:
                # Or the player could ask for it back.
                world.drop(job.target, Gift)
        if finished and (not job.report or (face_to_face(world, job.giver) and not in_fight(world))):
            _conclude(world, id)
        elif advanced and status(world, id) == "accepted":
            world.emit(JobChanged(id, "advanced"))


@bounties.on(Died)
def someone_else_got_there_first(world: World, event: Died) -> None:
    if event.killer in (None, PLAYER, *followers(world, PLAYER)):
        return
    for id in world.find(Bounty, f"target {event.who}"):
        if world.of(id, Bounty).kind == "hunt" and current(world, id):
            close_once_known(world, id, "lost")


@bounties.extend(FAIR_GAME)
def a_lawful_quarry(world: View, attacker: Id, target: Id) -> Iterator[bool]:
    for id in accepted(world) if attacker == PLAYER else ():
        job = world.of(id, Bounty)
        marked = target == job.target or (job.kind == "intercept" and carries(world, target, job.target))
        yield (
            job.lawful and marked and job.kind in ("hunt", "capture", "intercept")
        ) or target in job.against
