"""What a job sets moving: a parcel handed over, a ward who follows, a courier on the road, a raid."""

from tellwright.core import PLAYER, SETTLE, Alarm, Component, Id, World, schedule
from tellwright.modules.bodies import alive, kill
from tellwright.modules.bounties.fates import BountyEnded, close, timer
from tellwright.modules.bounties.kinds import Handed, stopped
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import BountyAccepted
from tellwright.modules.bounties.terms import Bounty, current, status
from tellwright.modules.combat import in_fight, provoke
from tellwright.modules.combat.outcomes import WasDefeated
from tellwright.modules.deeds import Ruined
from tellwright.modules.people import follow, relocate, resume, unfollow
from tellwright.modules.space import Exit, carries, holder, pin, route, where
from tellwright.modules.things import Gave, Gift, Give, hand_over
from tellwright.modules.trade import Flowed, count_of, sort_of

_RAID_LASTS = 30
_HELD_UP = 10


@bounties.add
class Escorting(Component):
    """On an escort job whose ward is still following."""


def _courier(world: World, job: Bounty) -> Id | None:
    carrier = job.target
    while carrier is not None and world.kind(carrier) != "person":
        carrier = holder(world, carrier)
    return carrier if carrier != PLAYER and alive(world, carrier) else None


@bounties.on(BountyAccepted)
def set_it_moving(world: World, event: BountyAccepted) -> None:
    id, job = event.bounty, world.of(event.bounty, Bounty)
    if job.target is None:
        return
    if job.kind == "deliver" and (carries(world, job.giver, job.target) or not where(world, job.target)):
        if not where(world, job.target):
            world.emit(Flowed("story", count_of(world, job.target), sort_of(world, job.target)))
        Give(job.target).apply(world)
    elif job.kind == "supply":
        world.drop(f"{job.to or job.giver}|{job.target}", Handed)
    elif job.kind == "escort":
        follow(world, job.target)
        world.put(id, Escorting())
    elif job.kind == "defend":
        schedule(world, timer(id, "errand"), world.now + job.after, Raid(id))
    elif job.kind == "intercept" and (courier := _courier(world, job)):
        pin(world, courier)
        pace = job.after // max(1, len(route(world, where(world, courier), job.to)))
        schedule(world, timer(id, "errand"), world.now + pace, March(id, pace))


@bounties.on(Gave)
def count_supplies(world: World, event: Gave) -> None:
    sort = sort_of(world, event.thing)
    for id in world.find(Bounty, f"target {sort}") if event.giver == PLAYER else ():
        job, key = world.of(id, Bounty), f"{event.receiver}|{sort}"
        if (
            job.kind == "supply"
            and status(world, id) == "accepted"
            and event.receiver == (job.to or job.giver)
        ):
            world.put(key, Handed(world.of(key, Handed).count + count_of(world, event.thing)))
            # Or the player could ask for it back, and hand it over again.
            world.drop(event.thing, Gift)
            return


@bounties.during(SETTLE)
def part_company(world: World) -> None:
    for id in world.ids(Escorting):
        if status(world, id) != "accepted" or current(world, id) is None:
            ward = world.of(id, Bounty).target or ""
            world.drop(id, Escorting)
            unfollow(world, ward)
            if current(world, id):
                resume(world, ward)


@bounties.on(BountyEnded)
def the_courier_goes_home(world: World, event: BountyEnded) -> None:
    job = world.of(event.bounty, Bounty)
    courier = _courier(world, job) if event.taken and job.kind == "intercept" else None
    if courier and not stopped(world, courier) and where(world, courier) != where(world, PLAYER):
        resume(world, courier)


@bounties.add
class March(Alarm):
    bounty: Id
    pace: int

    def fire(self, world: World) -> None:
        id, job = self.bounty, world.of(self.bounty, Bounty)
        courier = _courier(world, job)
        if courier is None or current(world, id) is None:
            return
        held_up = in_fight(world, courier) or stopped(world, courier)
        if not held_up:
            way = route(world, where(world, courier), job.to)
            relocate(world, courier, world.of(way[0], Exit).way.to if way else job.to)
            world.interrupted |= where(world, courier) == where(world, PLAYER)
        if not held_up and where(world, courier) == job.to:
            close(world, id, "failed")
        else:
            schedule(world, timer(id, "errand"), world.now + (_HELD_UP if held_up else self.pace), self)


@bounties.add
class Raid(Alarm):
    """The attackers come. Left alone with the target for half an hour, they have their way."""

    bounty: Id
    begun: bool = False

    def fire(self, world: World) -> None:
        id, job = self.bounty, world.of(self.bounty, Bounty)
        zone = where(world, job.target)
        raiders = [who for who in job.against if not WasDefeated(who).holds(world)]
        if job.target is None or not raiders:
            return
        if self.begun and where(world, PLAYER) != zone:
            _overrun(world, job.target, raiders[0])
            close(world, id, "failed")
            return
        for who in raiders if not self.begun else ():
            relocate(world, who, zone)
            provoke(world, who)
        schedule(world, timer(id, "errand"), world.now + _RAID_LASTS, Raid(id, begun=True))


def _overrun(world: World, target: Id, raider: Id) -> None:
    if world.kind(target) == "person":
        kill(world, target, raider)
    elif world.kind(target) == "thing":
        world.put(target, Ruined(raider))
        hand_over(world, target, None)
