"""What one beat does when it fires: its moves, its message and its job."""

from tellwright.core import (
    DAY,
    Effects,
    Id,
    View,
    World,
    apply,
    replace,
)
from tellwright.modules.arcs.casting import Cast, Staging
from tellwright.modules.arcs.errands import bounty_for
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.moves import make_move, start_rumour
from tellwright.modules.arcs.patterns import Arc, Beat, Role, slots_in
from tellwright.modules.arcs.values import filled
from tellwright.modules.basics import Looks, Passage
from tellwright.modules.bounties import post
from tellwright.modules.bounties.clauses import JobIs, OfferJob
from tellwright.modules.channels import Message, send, set_down, still_open, stock
from tellwright.modules.chronicle.entries import Chronicle
from tellwright.modules.fronts import Front
from tellwright.modules.minds.clauses import Journal
from tellwright.modules.space import holder
from tellwright.modules.talk.persona import Frames, Persona
from tellwright.modules.talk.topics import Talk
from tellwright.modules.things import Readable

AN_ENDING_LASTS = 5 * DAY


def play(world: World, id: Id, arc: Arc, beat: Beat) -> None:
    staging = world.of(id, Staging)
    cast, used = staging.cast, {*staging.used, *beat.roles()}
    for name in sorted(used - set(staging.used)):
        if (role := arc.roles[name]).own:
            _dress(world, cast[name], role, cast)
            used |= cast.keys() & slots_in(role.description + role.text)
    world.update(id, Staging, used=tuple(sorted(used)))
    for move in beat.moves:
        if move.do == "rumour":
            about = tuple(sorted(cast[name] for name in cast.keys() & slots_in(move.text)))
            start_rumour(world, cast[move.role], filled(world, move.text, cast), about)
        else:
            make_move(world, move, cast)
    message, job = _message(world, id, arc, beat), f"{id} {beat.id} job"
    if beat.job:
        if beat.job.kind == "deliver" and not holder(world, cast[beat.job.target]):
            set_down(world, cast[beat.job.target], cast[beat.job.giver])
        _offer(world, job, beat, message, cast[beat.job.giver])
        post(world, bounty_for(world, beat.job, cast), job)
        world.update(id, Staging, jobs={**staging.jobs, job: beat.id})
    elif beat.type == "ending":
        send(world, message, AN_ENDING_LASTS)
    else:
        send(world, message)
    apply(world, beat.then)


def _message(world: View, id: Id, arc: Arc, beat: Beat) -> Message:
    cast = world.of(id, Staging).cast

    def words(template: str) -> str:
        return filled(world, template, cast, beat.job.pay if beat.job else 0)

    lines = tuple(map(words, beat.text))
    public = beat.channel in ("feed", "board") or (beat.channel == "chat" and len(lines) == 1)
    note = words(beat.note) or (" ".join(lines) if public else "")
    then: Effects = (Journal(arc.title, note, closed=beat.type == "ending"),) if note else ()
    if note and beat.type == "ending":
        then = (*then, Chronicle(note, 40))
    return Message(
        beat.channel,
        lines,
        note,
        by=cast.get(beat.by),
        about=_involved(world, cast),
        zone=cast[beat.at] if beat.channel == "document" else None,
        name=filled(world, beat.name, cast, upper=False),
        then=then,
        thread=id,
        last=beat.type == "ending",
    )


def _involved(world: View, cast: Cast) -> tuple[Id, ...]:
    behind = (who for id in cast.values() if world.has(id, Front) for who in world.of(id, Front).cast)
    return tuple(sorted({*behind, *(who for who in cast.values() if world.kind(who) == "person")}))


def _offer(world: World, job: Id, beat: Beat, message: Message, giver: Id) -> None:
    """However the job is made known, its giver also brings it up on meeting the player."""
    if beat.channel != "dialogue" or message.by != giver:
        send(world, replace(message, when=(still_open(job),), job=job))
        hail = stock(world, arcs.data["hails"], "hail")
        message = Message("dialogue", (hail,), by=giver, thread=message.thread, reword=False)
    unheard = (still_open(job), JobIs(job, ("unheard",)))
    send(world, replace(message, when=unheard, job=job, then=(OfferJob(job), *message.then)))


def _dress(world: World, id: Id, role: Role, cast: Cast) -> None:
    description, text = filled(world, role.description, cast), filled(world, role.text, cast)
    if description:
        world.put(id, Looks((Passage(description),)))
    if role.kind == "newcomer":
        world.put(id, Persona(description))
        world.put(id, Talk((Passage(text),) if text else ()))
        world.put(id, Frames(unknown=(text,) if text else ()))
    elif text:
        world.put(id, Readable((Passage(text),)))
