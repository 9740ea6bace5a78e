"""How work comes up in talk, and how it is taken, turned down or given up."""

import re
from collections.abc import Iterator
from functools import partial

from tellwright.core import PLAYER, Act, Acted, Acting, Id, Refusal, View, World, due, holds, perform, replace
from tellwright.english import fill, span
from tellwright.modules.basics import Name
from tellwright.modules.bounties.fates import close, have_it_out, timer
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import accept, available, offer, on_offer
from tellwright.modules.bounties.terms import Bounty, Posted, Standing, accepted, current, status, worded
from tellwright.modules.combat import in_fight
from tellwright.modules.pacing import happened, may_happen
from tellwright.modules.people import a_person, awake, others_here
from tellwright.modules.senses.knowing import Learn
from tellwright.modules.space import Copy
from tellwright.modules.talk import (
    ANSWERS,
    Answer,
    Speech,
    is_question,
    phrased,
    questions_in,
    remark,
    remarks_in,
    say,
    talking_to,
    transcript,
    unadorned,
    weights,
)
from tellwright.modules.trade import money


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


def _as_they_would_put_it(world: View, speaker: Id | None, objective: str) -> str:
    """An objective is written for the journal, where the giver is "Odile" and not "me"."""
    name = re.escape(world.of(speaker, Name).noun.name)
    return re.sub(rf"(?<=\s)(?:the )?{name}(?=[.,;]|$| (?:at|in|about|what)\b)", "me", objective)


def _referral(world: View, speaker: Id | None, key: str, weight: int) -> Answer | None:
    for id, job in world.each(Bounty):
        if job.giver != speaker and status(world, id) == "unheard" and available(world, id):
            return Answer(
                weight, f"referral {id}", _lines(key, world, giver=job.giver), (Learn((job.giver,)),)
            )
    return None


def _terms(world: View, act: Act, id: Id | None) -> Iterator[Answer]:
    """What it pays and how long there is, for the job between them."""
    if id is None or not is_question(act.words) or act.other not in (None, world.of(id, Bounty).target):
        return
    job, ends = world.of(id, Bounty), due(world, timer(id, "expires"))
    left = job.within if status(world, id) == "offered" else ends and ends - world.now
    if says(act, "pay") and not act.other:
        lines = bounties.text("worth-it" if job.reward else "unpaid").tellings
        yield Answer(
            weights.TERMS if job.reward else weights.REMOTE,
            "",
            Speech(tuple(fill(line, {"pay": money(world, job.reward)}) for line in lines)),
        )
    elif says(act, "deadline") and left:
        lines = bounties.text("how-long").tellings
        yield Answer(
            weights.CONFRONTED, "", Speech(tuple(fill(line, {"span": span(left)}) for line in lines))
        )


@bounties.extend(ANSWERS)
def talk_of_work(world: View, act: Act) -> Iterator[Answer]:
    if act.actor != PLAYER or act.verb != "talk":
        return
    under_way = _with(world, act.target, "accepted")
    asking = says(act, "work") and world.kind(act.other) != "thing"
    yield from _terms(world, act, next(iter(under_way), None) or standing_offer(world, act.target))
    for id in on_offer(world, act.target):
        job = world.of(id, Bounty)
        if asking or (act.other and act.other == job.target and status(world, id) == "unheard"):
            yield Answer(
                weights.WORK if asking else weights.LEAD, "", briefing(job), does=partial(offer, id=id)
            )
            return
        if job.unprompted and status(world, id) == "unheard" and not world.has(id, Posted):
            # It would follow whatever they said, and is better than a shrug before it.
            unasked = weights.NOTHING if act.manner == "greet" else weights.ONE_WORD_SHARED
            weight = weights.SOMETHING_NEW if remark(act) in ("wants", "advice") else unasked
            yield Answer(weight, "", briefing(job), does=partial(offer, id=id))
            break
    stage = current(world, under_way[0]) if under_way else None
    objective = _as_they_would_put_it(world, act.target, stage.objective) if stage else ""
    if stage and (asking or says(act, "claim")):
        yield Answer(weights.WORK, "", _lines("not-yet", world, objective=objective))
    elif asking and act.other is None:
        referral = _referral(world, act.target, "referral", weights.SOMETHING_NEW)
        yield referral or Answer(weights.SOMETHING_NEW, "", _lines("no-work", world))
    elif remark(act) == "advice":
        yield from _what_to_do(world, act.target, objective)


def _what_to_do(world: View, speaker: Id | None, objective: str) -> Iterator[Answer]:
    if objective:
        yield Answer(weights.PRACTICAL, "", _lines("next-step", world, objective=objective))
    elif referral := _referral(world, speaker, "try-them", weights.ABOUT_THEMSELVES):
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
            last = transcript(world, giver)[-1:]
            stance = last[0].stance if last and last[0].minute == world.now else ""
            if stance in ("refuse", "bargain"):
                return  # Nobody asks a favour in the breath with which they refuse one.
            if job.conclusion and job.stages and holds(world, job.stages[-1].done):
                offer(world, id)  # It is done already, so they go straight to their thanks.
                return
            if stance not in ("", "greet"):
                say(world, giver, replace(_lines("and-another-thing", world), verbatim=True))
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
    remarks = [replace(act, words=unadorned(one)) for one in remarks_in(act.words) if not is_question(one)]
    agrees = any(says(one, "yes") for one in remarks) and not says(act, "hedging")
    manner = "accept" if agrees else "decline" if says(act, "no") else act.manner
    if manner not in ("accept", "decline"):
        return None
    # "Accept the job" goes to whoever offered one, though the player has turned to someone else since.
    anyone = act.target is None or act.words == ""
    people = [act.target or talking_to(world, PLAYER), *(others_here(world, PLAYER) if anyone else ())]
    giver = next((who for who in people if standing_offer(world, who)), None)
    return replace(act, target=giver, manner=manner) if giver else None


def _answers_an_offer(world: View, act: Act) -> bool:
    return act.actor == PLAYER and standing_offer(world, act.target) is not None


@bounties.verb("talk", manner="accept", checks=[a_person], when=_answers_an_offer)
def take_the_job(world: World, act: Act) -> None:
    """Take a job that has been offered: "yes", "I'll do it"."""
    giver, question = act.target or "", questions_in(act.words)
    if not question:
        say(world, giver, Speech(phrased(world, giver, PLAYER, "accept"), "react", heard=act.words))
    accept(world, standing_offer(world, giver) or "")
    if question:
        perform(world, replace(act, manner="ask", words=question))


@bounties.on(Acting)
def doing_it_is_taking_it(world: World, event: Acting) -> None:
    """Nobody is to go unpaid for handing over what was asked for without having said yes."""
    act = event.act
    if act.actor == PLAYER and act.verb in ("give", "sell") and (offered := world.find(Standing, "offered")):
        thing, to = (act.other, act.target) if act.verb == "give" else (act.target, act.other)
        for id in offered:
            job = world.of(id, Bounty)
            wanted = job.target is not None and job.target in (thing, world.of(thing, Copy).of)
            if wanted and to == (job.to or job.giver) and available(world, id):
                accept(world, id)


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
