"""A running arc: each beat is a timer, set when the beat that it follows fires or that beat's job ends."""

from tellwright.core import (
    DAY,
    WORLD,
    Alarm,
    Component,
    Event,
    Id,
    Kind,
    World,
    cancel,
    holds,
    replace,
    schedule,
)
from tellwright.english import read_noun
from tellwright.modules.arcs.beats import AN_ENDING_LASTS, play
from tellwright.modules.arcs.casting import Cast, Staging, company, draw
from tellwright.modules.arcs.continuity import JOB_OPEN, LONGEST_ARC
from tellwright.modules.arcs.history import History, Past
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.moves import send_off
from tellwright.modules.arcs.patterns import Arc, Beat, Role
from tellwright.modules.basics import Name
from tellwright.modules.bodies import Dead, Health
from tellwright.modules.bounties import BountyEnded, close
from tellwright.modules.channels import Message, withdraw_thread
from tellwright.modules.minds import Personality, journal, thread

_REMEMBERED = 12


@arcs.add
class Plot(Component):
    """On a running arc."""

    arc: Arc
    made: bool
    """By a model."""


class BeatFired(Event):
    plot: Id
    beat: str


class BeatDropped(Event):
    plot: Id
    beat: str


def start(world: World, arc: Arc, cast: Cast, *, made: bool = False) -> Id:
    """The arc must have passed the gates."""
    id, history = world.spawn("plot", "plot"), world.one(History)
    past = (*history.past, Past(arc.title, arc.theme, tuple(sorted(cast.values()))))[-_REMEMBERED:]
    world.put(WORLD, replace(history, past=past, made=world.now if made else history.made))
    own = {name: _bring_in(world, role) for name, role in sorted(arc.roles.items()) if name not in cast}
    world.put(id, Plot(arc, made))
    world.put(id, Staging(cast | own))
    schedule(world, id, world.now + LONGEST_ARC + JOB_OPEN, Curtain(id))
    _cue(world, id, arc.children(""))
    return id


def _bring_in(world: World, role: Role) -> Id:
    newcomer = role.kind == "newcomer"
    id = world.spawn(role.kind, "person" if newcomer else "thing")
    noun = read_noun(world.pick(role.name, "name"))
    world.put(id, Name(replace(noun, pronouns=role.pronouns if newcomer else "it"), role.aliases))
    if newcomer:
        world.put(id, Health())
        # Or a fugitive would stop to gossip with whoever is hunting them.
        world.put(id, Personality(extraversion=-2))
    return id


def _cue(world: World, id: Id, beats: list[Beat]) -> None:
    world.update(id, Staging, pending=(*world.of(id, Staging).pending, *(beat.id for beat in beats)))
    for beat in beats:
        schedule(world, f"{id} {beat.id}", world.now + beat.after, BeatDue(id, beat.id))
    staging = world.of(id, Staging)
    if not staging.pending and not staging.jobs:
        finish(world, id)


def _recast(world: World, id: Id, beat: Beat) -> bool:
    """Replace the dead whom the story has not yet used, and say whether the beat can go ahead."""
    arc, staging = world.of(id, Plot).arc, world.of(id, Staging)
    cast = dict(staging.cast)
    for name in sorted(beat.roles() - set(staging.beaten)):
        if world.has(cast[name], Dead):
            spent = name in staging.used or arc.roles[name].kind != "person"
            other = None if spent else draw(world, company(world), arc.roles[name], cast, id, name)
            if other is None:
                return False
            cast[name] = other
    world.update(id, Staging, cast=cast)
    return True


@arcs.add
class BeatDue(Alarm):
    plot: Id
    beat: str

    def fire(self, world: World) -> None:
        id, arc = self.plot, world.of(self.plot, Plot).arc
        beat = arc.beat(self.beat)
        going_ahead = holds(world, beat.when) and _recast(world, id, beat)
        if going_ahead:
            play(world, id, arc, beat)
        world.update(
            id, Staging, pending=tuple(one for one in world.of(id, Staging).pending if one != beat.id)
        )
        world.emit((BeatFired if going_ahead else BeatDropped)(id, beat.id))
        _cue(world, id, [child for child in arc.children(beat.id) if going_ahead and not child.on])


@arcs.on(BountyEnded)
def branch(world: World, event: BountyEnded) -> None:
    """A job that was declined can be asked for again, so it is not over until it lapses."""
    for id, staging in world.each(Staging):
        if event.bounty in staging.jobs and event.fate != "declined":
            arc = world.of(id, Plot).arc
            beat = arc.beat(staging.jobs[event.bounty])
            done = event.fate == "completed"
            outcomes = ("done",) if done else ("undone", "failed" if event.taken else "ignored")
            beaten = (beat.job.target,) if done and beat.job and beat.job.kind == "hunt" else ()
            jobs = {job: name for job, name in staging.jobs.items() if job != event.bounty}
            world.update(id, Staging, jobs=jobs, beaten=staging.beaten + beaten)
            withdraw_thread(world, id)
            _cue(world, id, [child for child in arc.children(beat.id) if child.on in outcomes])


@arcs.add
class Curtain(Alarm):
    """Ends an arc that is still waiting on a job which the player finished and never reported."""

    plot: Id

    def fire(self, world: World) -> None:
        finish(world, self.plot)


def finish(world: World, id: Id) -> None:
    plot, staging, history = world.of(id, Plot), world.of(id, Staging), world.one(History)
    for timer in (id, *(f"{id} {beat}" for beat in staging.pending)):
        cancel(world, timer)
    for kind in (Plot, Staging, Kind):
        world.drop(id, kind)
    for job in filter(world.kind, staging.jobs):
        close(world, job, "expired")
    own = [name for name, role in plot.arc.roles.items() if role.own]
    speaking = any(world.of(one, Message).by in map(staging.cast.get, own) for one in world.ids(Message))
    leaving = tuple(staging.cast[name] for name in own)
    schedule(world, id, world.now + (DAY if speaking else 0), Exeunt(leaving))
    schedule(world, f"{id} journal", world.now + AN_ENDING_LASTS, CloseThread(plot.arc.title))
    world.put(WORLD, replace(history, made=world.now) if plot.made else replace(history, ended=world.now))


@arcs.add
class Exeunt(Alarm):
    leaving: tuple[Id, ...]

    def fire(self, world: World) -> None:
        for id in self.leaving:
            send_off(world, id)


@arcs.add
class CloseThread(Alarm):
    """For a player who never heard how it ended."""

    title: str

    def fire(self, world: World) -> None:
        if kept := thread(world, self.title.casefold()):
            journal(world, self.title.casefold(), kept.notes[-1].text, closed=True)
