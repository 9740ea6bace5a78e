"""Leading the player through a job with what they have been told or can see, and nothing else."""

from collections.abc import Iterator
from functools import partial

from tellwright.core import DAY, HOUR, PLAYER, Act, Id, View, World, due
from tellwright.modules.basics import SUGGESTIONS, Suggestion, tagged
from tellwright.modules.bodies import alive
from tellwright.modules.bounties.dealing import standing_offer
from tellwright.modules.bounties.fates import timer
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import available
from tellwright.modules.bounties.terms import Bounty, Standing, accepted, current, status, worded
from tellwright.modules.calendar import DEADLINES
from tellwright.modules.combat import in_fight
from tellwright.modules.leads import LEADS, Lead, been_lately, lead_to, missing_clues, progress
from tellwright.modules.people import others_here
from tellwright.modules.senses import learn, sees
from tellwright.modules.space import Copy, carries, contents, slot_at, where
from tellwright.modules.talk import ANSWERS, Answer, Speech, weights
from tellwright.modules.trade import counted_noun

_NEXT_STEP = 68
_MAIN_WAY = 61
_ON_THE_WAY = 56
_IN_GOOD_TIME = 54


def _point(world: World, id: Id, zone: Id) -> None:
    world.update(id, Standing, pointed=zone)
    learn(world, PLAYER, zone)
    progress(world)


@bounties.extend(ANSWERS)
def informants_know_where(world: View, act: Act) -> Iterator[Answer]:
    for id in world.find(Bounty, f"target {act.other}") if act.actor == PLAYER else ():
        job, zone = world.of(id, Bounty), where(world, act.other)
        if zone and act.target in job.informants and status(world, id) == "accepted":
            tellings = bounties.text("whereabouts").tellings
            lines = tuple(worded(world, line, target=job.target, zone=zone) for line in tellings)
            yield Answer(weights.GUIDANCE, "", Speech(lines), does=partial(_point, id=id, zone=zone))


@bounties.extend(DEADLINES)
def jobs_that_run_out(world: View) -> Iterator[int]:
    return (minute for id in accepted(world) if (minute := due(world, timer(id, "expires"))) is not None)


def _haunt(world: View, who: Id | None, otherwise: Id | None = None) -> Id | None:
    """Where anyone would expect to find them, or the zone itself."""
    if who is None or world.kind(who) == "zone":
        return who
    slot = slot_at(world, who, world.now)
    return slot.in_ if slot and not slot.secret else otherwise


def _destination(world: View, id: Id) -> Id | None:
    job, standing = world.of(id, Bounty), world.of(id, Standing)
    in_hand = carries(world, PLAYER, job.target)
    if current(world, id) is None or (in_hand and job.kind == "retrieve"):
        return _haunt(world, job.giver, standing.met_at)
    if standing.pointed:
        return standing.pointed
    if job.kind == "escort" or (in_hand and job.kind in ("deliver", "supply")):
        return _haunt(world, job.to or job.giver)
    return _haunt(world, job.target) if job.kind == "defend" else None


def _in_reach(world: View, job: Bounty, target: Id) -> Iterator[tuple[str, Act]]:
    """What to do about a target that is in sight."""
    if job.kind in ("retrieve", "deliver", "supply") and carries(world, PLAYER, target):
        to = job.to or job.giver
        if to == where(world, PLAYER):
            yield "drop {target}", Act(PLAYER, "drop", target)
        yield "give {other} to {target}", Act(PLAYER, "give", to, target)
    elif world.kind(target) == "person" and job.kind in ("hunt", "capture", "intercept"):
        subdue = job.kind != "hunt"
        yield (
            f"{'subdue' if subdue else 'attack'} {{target}}",
            Act(PLAYER, "attack", target, manner="subdue" * subdue),
        )
    elif job.kind in ("retrieve", "intercept"):
        yield f"buy {counted_noun(world, target, 1).a}", Act(PLAYER, "buy", target)
        yield "take {target}", Act(PLAYER, "take", target)
    elif job.kind == "sabotage" and tagged(world, target, "fragile", "breakable", "flammable"):
        verb = "break" if tagged(world, target, "fragile", "breakable") else "burn"
        yield f"{verb} {{target}}", Act(PLAYER, "attempt", target, manner=verb)


def _steps(world: View, id: Id) -> Iterator[tuple[str, Act]]:
    job = world.of(id, Bounty)
    if job.target is None or current(world, id) is None:
        return
    copies = (thing for thing in contents(world, PLAYER) if world.of(thing, Copy).of == job.target)
    target = next(copies, job.target)
    raid = due(world, timer(id, "errand")) if job.kind == "defend" else None
    if raid and where(world, target) == where(world, PLAYER) and not in_fight(world):
        yield "wait 1 hour", Act(PLAYER, "wait", count=60)
    elif sees(world, PLAYER, target):
        yield from _in_reach(world, job, target)
    elif not world.of(id, Standing).pointed and job.kind != "investigate":
        asked = (who for who in job.informants if sees(world, PLAYER, who))
        yield from (("ask {target} about {other}", Act(PLAYER, "talk", who, target, "ask")) for who in asked)


def _urgency(world: View, id: Id) -> int:
    """While the story waits for its hour, other work is as good."""
    stage = current(world, id)
    waiting = stage is not None and stage.wait_until is not None
    return _MAIN_WAY if world.of(id, Bounty).main and not waiting else _ON_THE_WAY


def _waiting_for(world: View, minute: int) -> Suggestion:
    wait = Act(PLAYER, "wait", count=(minute - world.now) % DAY or DAY)
    return Suggestion(_IN_GOOD_TIME, f"wait until {minute // HOUR:02}:{minute % HOUR:02}", wait)


@bounties.extend(SUGGESTIONS)
def the_job_in_hand(world: View, observer: Id) -> Iterator[Suggestion]:
    for person in others_here(world, observer) if world.find(Standing, "offered") else ():
        if standing_offer(world, person):
            yield Suggestion(
                75, "accept the job from {target}", Act(observer, "talk", person, manner="accept")
            )
    for id in accepted(world):
        yield from (Suggestion(_NEXT_STEP, text, act) for text, act in _steps(world, id))
        if (zone := _destination(world, id)) and zone != where(world, observer):
            yield Suggestion(_urgency(world, id), "go to {target}", Act(observer, "go", zone))
        elif (stage := current(world, id)) and stage.wait_until is not None:
            yield _waiting_for(world, stage.wait_until)


@bounties.extend(SUGGESTIONS)
def the_story_is_waiting(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in world.find(Bounty, "main job"):
        giver = world.of(id, Bounty).giver
        if status(world, id) != "declined" and available(world, id) and not sees(world, observer, giver):
            zone = _haunt(world, giver, where(world, giver))
            yield Suggestion(_MAIN_WAY, "go to {target}", Act(observer, "go", zone))


def _leads_on(world: View, id: Id) -> Iterator[Lead]:
    """From the gentlest to the plainest."""
    job, stage, key = world.of(id, Bounty), current(world, id), f"{id} {world.of(id, Standing).stage}"
    if stage is None:
        return
    if stage.lead:
        yield Lead(80, key, stage.lead)
    if job.target and job.kind == "investigate":
        yield from missing_clues(world, job.target, 70)
    elif job.target and not carries(world, PLAYER, job.target) and (zone := where(world, job.target)):
        for who in job.informants if not world.of(id, Standing).pointed else ():
            if alive(world, who):
                yield lead_to(world, 70, f"{key} {who}", who, job.target)
        if zone != job.target and not been_lately(world, zone):
            text = worded(world, bounties.text("last-seen").text, target=job.target, zone=zone)
            yield Lead(60, f"{key} seen", text, job.target, zone)


@bounties.extend(LEADS)
def leads_to_work(world: View) -> Iterator[Lead]:
    for id in accepted(world):
        yield from _leads_on(world, id)
    for id, job in world.each(Bounty) if not accepted(world) else ():
        hiring = job.unprompted and status(world, id) == "unheard" and available(world, id)
        if hiring and (zone := _haunt(world, job.giver, where(world, job.giver))):
            text = worded(world, bounties.text("hiring").text, giver=job.giver, zone=zone)
            yield Lead(30, f"{id} hiring", text, job.giver, zone)
