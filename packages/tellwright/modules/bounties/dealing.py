"""How work comes up in talk, and how it is taken, turned down or given up."""

import re
from collections.abc import Iterator
from functools import partial

from tellwright.core import PLAYER, Act, Acted, Id, Refusal, View, World, replace
from tellwright.modules.bounties.fates import close, have_it_out
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import accept, available, offer, on_offer
from tellwright.modules.bounties.terms import Bounty, Posted, Standing, accepted, current, status, worded
from tellwright.modules.combat import in_fight
from tellwright.modules.pacing import happened, may_happen
from tellwright.modules.people import a_person, awake, others_here
from tellwright.modules.senses.knowing import Learn
from tellwright.modules.talk import ANSWERS, Answer, Speech, remark, say, talking_to


def says(act: Act, pattern: str) -> bool:
    return bool(re.search(bounties.data["patterns"][pattern], act.words, re.I | re.X))


def briefing(job: Bounty) -> Speech:
    return Speech((job.briefing,), verbatim=True, keep=job.name)


def _with(world: View, giver: Id | None, wanted: str) -> list[Id]:
    """The latest first."""
    ids = (id for id in world.find(Bounty, giver or "") if status(world, id) == wanted)
    return sorted(ids, key=lambda id: -world.of(id, Standing).minute)


def standing_offer(world: View, giver: Id | None) -> Id | None:
    return next((id for id in _with(world, giver, "offered") if available(world, id)), None)


def _lines(key: str, world: View, **slots: Id | None) -> Speech:
    return Speech(tuple(worded(world, line, **slots) for line in bounties.text(key).tellings))


def _referral(world: View, speaker: Id | None, key: str, weight: int) -> Answer | None:
    for id, job in world.each(Bounty):
        if job.giver != speaker and status(world, id) == "unheard" and available(world, id):
            return Answer(
                weight, f"referral {id}", _lines(key, world, giver=job.giver), (Learn((job.giver,)),)
            )
    return None


@bounties.extend(ANSWERS)
def talk_of_work(world: View, act: Act) -> Iterator[Answer]:
    if act.actor != PLAYER or act.verb != "talk":
        return
    asking, under_way = says(act, "work"), _with(world, act.target, "accepted")
    for id in on_offer(world, act.target):
        job = world.of(id, Bounty)
        if asking or (act.other and act.other == job.target and status(world, id) == "unheard"):
            yield Answer(70 if asking else 40, "", briefing(job), does=partial(offer, id=id))
            return
    stage = current(world, under_way[0]) if under_way else None
    if stage and (asking or says(act, "claim")):
        yield Answer(70, "", _lines("not-yet", world, objective=stage.objective))
    elif asking and act.other is None:
        yield _referral(world, act.target, "referral", 45) or Answer(45, "", _lines("no-work", world))
    elif remark(act) == "advice":
        yield from _what_to_do(world, act.target, stage.objective if stage else "")


def _what_to_do(world: View, speaker: Id | None, objective: str) -> Iterator[Answer]:
    if objective:
        yield Answer(41, "", _lines("next-step", world, objective=objective))
    elif referral := _referral(world, speaker, "try-them", 30):
        yield referral


@bounties.on(Acted)
def bring_it_up(world: World, event: Acted) -> None:
    """A giver has their say about the last job, or else turns the talk to a new one."""
    act = event.act
    if act.actor != PLAYER or act.verb != "talk" or act.target is None or act.manner in ("bye", "decline"):
        return
    jobs = world.find(Bounty, act.target)
    if not jobs or not awake(world, act.target) or in_fight(world):
        return
    if sore := [id for id in jobs if world.of(id, Standing).unspoken]:
        have_it_out(world, sore[0])
    elif sought := [id for id in on_offer(world, act.target) if _come_about(world, id)]:
        _brief(world, sought[0])
    elif not any(status(world, id) in ("offered", "accepted") for id in jobs):
        _volunteer(world, act.target)


def _come_about(world: View, id: Id) -> bool:
    return world.of(id, Standing).sought and status(world, id) == "unheard"


def _brief(world: World, id: Id) -> None:
    job = world.of(id, Bounty)
    say(world, job.giver, briefing(job))
    offer(world, id)


def _volunteer(world: World, giver: Id) -> None:
    for id in on_offer(world, giver):
        job, optional = world.of(id, Bounty), world.has(id, Posted)
        if job.unprompted and status(world, id) == "unheard" and (not optional or may_happen(world)):
            _brief(world, id)
            if optional:
                happened(world)
            return


@bounties.rewrite("talk")
def to_whoever_made_the_offer(world: View, act: Act) -> Act | None:
    if act.actor != PLAYER or not (world.find(Standing, "offered") or accepted(world)):
        return None
    if accepted(world) and says(act, "quit") and _with(world, act.target, "accepted"):
        return Act(act.actor, "abandon", act.target)
    manner = "accept" if says(act, "yes") else "decline" if says(act, "no") else act.manner
    if manner not in ("accept", "decline"):
        return None
    people = [act.target] if act.target else [talking_to(world, PLAYER), *others_here(world, PLAYER)]
    giver = next((who for who in people if standing_offer(world, who)), None)
    return replace(act, target=giver, manner=manner) if giver else None


def _answers_an_offer(world: View, act: Act) -> bool:
    return act.actor == PLAYER and standing_offer(world, act.target) is not None


@bounties.verb("talk", manner="accept", checks=[a_person], when=_answers_an_offer)
def take_the_job(world: World, act: Act) -> None:
    """Take a job that has been offered: "yes", "I'll do it"."""
    say(world, act.target or "", replace(_lines("thanks", world), stance="react", heard=act.words))
    accept(world, standing_offer(world, act.target) or "")


@bounties.verb("talk", manner="decline", checks=[a_person], when=_answers_an_offer)
def turn_it_down(world: World, act: Act) -> None:
    """Turn a job down: "no thanks"."""
    close(world, standing_offer(world, act.target) or "", "declined")


def meant(world: View, act: Act) -> list[Id]:
    """The accepted jobs that an act could be about: by giver, by target, or by a word of the name."""
    jobs = {id: world.of(id, Bounty) for id in accepted(world)}
    if act.target:
        return [id for id, job in jobs.items() if act.target in (job.giver, job.target)]
    words = set(re.findall(r"\w+", act.words.casefold())) - set(bounties.data["filler"].split())

    def named(job: Bounty) -> set[str]:
        text = worded(world, "{name} {giver} {target}", name=job.name, giver=job.giver, target=job.target)
        return words & set(re.findall(r"\w+", text.casefold()))

    if words:
        return [id for id, job in jobs.items() if named(job)]
    return [id for id, job in jobs.items() if job.giver == talking_to(world, PLAYER)] or list(jobs)


def one_job(world: View, act: Act) -> Refusal | None:
    jobs = meant(world, act) if act.actor == PLAYER else []
    if len(jobs) > 1:
        names = ", ".join(f"“{world.of(id, Bounty).name}”" for id in jobs)
        return bounties.refuse("which-job", names=names, verb=act.verb, first=world.of(jobs[0], Bounty).name)
    return None if jobs else bounties.refuse("no-such-job" if accepted(world) else "no-job")


@bounties.verb("abandon", checks=[one_job])
def abandon(world: World, act: Act) -> None:
    """Give up a job: "abandon the job"."""
    close(world, meant(world, act)[0], "abandoned")
