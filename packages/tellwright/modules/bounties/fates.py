"""The seven ways that a bounty ends, and what follows from each."""

from tellwright.core import PLAYER, Alarm, Event, Id, Sign, View, World, apply, cancel, schedule
from tellwright.modules.bodies import alive, kill
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.terms import Aftermath, Bounty, Fate, Standing, current, status, worded
from tellwright.modules.chronicle import write
from tellwright.modules.fronts import tick
from tellwright.modules.minds import feel, remember, shift
from tellwright.modules.people import awake
from tellwright.modules.senses import sees
from tellwright.modules.space import carries, where
from tellwright.modules.talk import Speech, say
from tellwright.modules.things import hand_over
from tellwright.modules.trade import money, pay

_RIVAL_WAITS = 60
_WORD_TAKES = 3 * 60


class JobChanged(Event):
    bounty: Id
    key: str

    def sign(self, world: View) -> Sign:
        job, stage = world.of(self.bounty, Bounty), current(world, self.bounty)
        objective = stage.objective if stage else worded(world, bounties.text("report").text, giver=job.giver)
        slots: dict[str, str | int] = {
            "name": job.name,
            "objective": objective,
            "pay": f", for {money(world, job.reward)}" if job.reward else "",
        }
        return Sign(bounties.text(self.key), PLAYER, reach="private", slots=slots, cue="ui.job")


class BountyEnded(Event):
    bounty: Id
    fate: Fate
    taken: bool
    """The player had accepted it."""


def timer(id: Id, name: str) -> str:
    return f"{name} of {id}"


def face_to_face(world: View, who: Id) -> bool:
    return sees(world, PLAYER, who) and awake(world, who)


def _aftermath(job: Bounty, fate: str) -> Aftermath:
    own: Aftermath | None = (
        Aftermath(job.conclusion, job.then) if fate == "completed" else getattr(job.fallout, fate)
    )
    return own or Aftermath()


def have_it_out(world: World, id: Id) -> None:
    """The giver says what they think of how it ended."""
    job, fate = world.of(id, Bounty), status(world, id)
    usual, written = bounties.data["fates"][fate], _aftermath(job, fate).say
    world.update(id, Standing, unspoken=False)
    keep = (
        worded(world, bounties.text("conclusion").text, name=job.name)
        if written and fate == "completed"
        else ""
    )
    lines = (written,) if written else tuple(usual["say"])
    say(world, job.giver, Speech(lines, "react", emotion=usual["emotion"], verbatim=bool(written), keep=keep))


def close(world: World, id: Id, fate: Fate) -> None:
    """End a bounty that is still open. One that the player had no part in ends without a word."""
    was, job = status(world, id), world.of(id, Bounty)
    if was not in ("unheard", "offered", "accepted", "declined") or was == fate:
        return
    world.update(id, Standing, status=fate, minute=world.now)
    for name in ("expires", "rival", "errand", "word") if fate != "declined" else ():
        cancel(world, timer(id, name))
    if was == "accepted" or fate == "declined":
        _reckon(world, id, fate)
    apply(world, _aftermath(job, fate).then)
    world.emit(BountyEnded(id, fate, was == "accepted"))


def on_the_spot(world: View, id: Id) -> bool:
    """Whether the player is where they would see for themselves what has become of a job."""
    job = world.of(id, Bounty)
    return where(world, PLAYER) in (where(world, one) for one in (job.giver, job.target, job.to) if one)


def close_once_known(world: World, id: Id, fate: Fate) -> None:
    """A job that ends out of sight stays open, to no purpose, until the player finds out or is told."""
    if status(world, id) != "accepted" or on_the_spot(world, id):
        close(world, id, fate)
    elif world.of(id, Standing).unbeknown is None:
        world.update(id, Standing, unbeknown=fate)
        schedule(world, timer(id, "word"), world.now + _WORD_TAKES, WordArrives(id))


@bounties.add
class WordArrives(Alarm):
    bounty: Id

    def fire(self, world: World) -> None:
        if fate := world.of(self.bounty, Standing).unbeknown:
            world.emit(JobChanged(self.bounty, f"word-{fate}"))
            close(world, self.bounty, fate)


def _reckon(world: World, id: Id, fate: Fate) -> None:
    job, usual = world.of(id, Bounty), bounties.data["fates"][fate]
    world.update(id, Standing, unspoken=True)
    if fate != "betrayed" and face_to_face(world, job.giver):
        have_it_out(world, id)
    world.emit(JobChanged(id, fate))
    world.interrupted = True
    told = worded(world, usual["told"], name=job.name, giver=job.giver)
    if fate == "completed":
        pay(world, None, PLAYER, job.reward)
    if fate != "declined" or world.of(id, Standing).offers == 1:
        shift(world, job.giver, PLAYER, told, **usual["regard"])
        write(world, told, usual["weight"], usual.get("theme", ""))
    if fate != "declined":
        remember(world, job.giver, told, usual["weight"], (PLAYER,), shared=True)
        feel(world, job.giver, usual["emotion"], usual["weight"])
    if job.front and usual["ticks"]:
        tick(world, job.front, usual["ticks"], told)


@bounties.add
class RivalFinishes(Alarm):
    bounty: Id

    def fire(self, world: World) -> None:
        id, job = self.bounty, world.of(self.bounty, Bounty)
        if job.rival is None or not alive(world, job.rival.who) or current(world, id) is None:
            return
        if carries(world, PLAYER, job.target) or where(world, PLAYER) in (
            where(world, job.target),
            where(world, job.rival.who),
        ):
            schedule(world, timer(id, "rival"), world.now + _RIVAL_WAITS, self)
            return
        close_once_known(world, id, "lost")
        if job.target and job.kind == "hunt":
            kill(world, job.target, job.rival.who)
        elif job.target and job.kind == "retrieve":
            hand_over(world, job.target, job.giver)
