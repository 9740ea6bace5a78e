"""What gives a hider away: acting, noise, newcomers and searches."""

from tellwright.core import (
    PLAYER,
    Act,
    Acted,
    Acting,
    Alarm,
    Id,
    World,
    due,
    perform,
    replace,
    schedule,
)
from tellwright.modules.attempts import family
from tellwright.modules.bodies import Died, Hurt
from tellwright.modules.checks import Edge
from tellwright.modules.combat import is_hostile
from tellwright.modules.crime import Exposed, is_guard, takes_time
from tellwright.modules.people import Entered
from tellwright.modules.senses import Hidden, Noise
from tellwright.modules.space import carries, where
from tellwright.modules.stealth.hiding import (
    CREEPING,
    Emerged,
    Hiding,
    among_friends,
    emerge,
    friends,
    hearers,
    is_hiding,
    keep_hidden,
    spot,
    suspect,
    unhide,
    watchers,
)
from tellwright.modules.stealth.module import stealth

_STILL = (
    "look",
    "examine",
    "listen",
    "wait",
    "rest",
    "inventory",
    "read",
    "hide",
    "steal",
    "follow",
    "consume",
    "equip",
    "unequip",
)
_HANDLING = ("take", "drop", "put", "open", "close", "lock", "unlock", "search")
_UNTIL_THEY_LOOK = 4


@stealth.add
class LookFor(Alarm):
    who: Id
    by: Id

    def fire(self, world: World) -> None:
        if self.by in watchers(world, self.who):
            perform(world, Act(self.by, "search", manner="people"))
        elif is_hiding(world, self.who):
            world.update(self.who, Hiding, suspected_by=None)


@stealth.verb("search", manner="people")
def look_for_people(world: World, act: Act) -> None:
    """Look for anyone who is hiding here. Any search of the whole place does this too."""
    for id in world.find(Hiding, "hiding"):
        covered = act.target in (None, world.of(id, Hiding).cover)
        if covered and act.actor in watchers(world, id) and not world.has(id, Hidden):
            spot(world, id, act.actor)


def _overt(act: Act) -> bool:
    if act.verb == "go":
        return act.manner not in ("sneak", CREEPING)
    if act.verb == "attempt":
        return family(act.manner) not in stealth.data["quiet-attempts"]
    quiet = act.verb in (*_STILL, *_HANDLING, "attack") or (act.verb, act.manner) == ("use", "off")
    return not quiet or act.manner == "force"


@stealth.on(Acting)
def step_out_to_act(world: World, event: Acting) -> None:
    who = event.act.actor
    if not is_hiding(world, who):
        return
    watcher = world.of(who, Hiding).suspected_by
    if _overt(event.act):
        emerge(world, who)
    elif watcher and takes_time(event.act) and due(world, f"look for {who}") is None:
        # Counted from here, because the time of the act that roused them had yet to pass.
        schedule(world, f"look for {who}", world.now + _UNTIL_THEY_LOOK, LookFor(who, watcher))


@stealth.on(Acted)
def risk_being_noticed(world: World, event: Acted) -> None:
    act = event.act
    if act.verb == "search" and act.manner != "people":
        look_for_people(world, act)
    if not is_hiding(world, act.actor) or world.of(act.actor, Hiding).moving:
        return
    if act.verb == "attack":
        unhide(world, act.actor)
    elif act.verb in _HANDLING and not carries(world, act.actor, act.other):
        keep_hidden(world, act.actor, "stay")


def _lie_in_wait(world: World, who: Id, newcomer: Id) -> None:
    if newcomer in watchers(world, who) and (is_guard(world, newcomer) or not world.of(who, Hiding).tested):
        keep_hidden(world, who, "stay")
    if (
        is_hiding(world, who)
        and is_hostile(world, who)
        and newcomer == PLAYER
        and not is_hiding(world, PLAYER)
    ):
        unhide(world, who)
        world.put(who, Edge(2))
        world.emit(Emerged(who, "ambush"))


def _slip_in(world: World, who: Id) -> None:
    if among_friends(world, who):
        world.update(who, Hiding, seen_by=(*friends(world, who), *watchers(world, who)))
    else:
        keep_hidden(world, who, "sneak")


@stealth.on(Entered)
def new_eyes(world: World, event: Entered) -> None:
    who = event.actor
    if (row := world.get(who, Hiding)) and event.origin:
        unhide(world, who)
        if row.moving:
            world.put(
                who,
                replace(row, cover=None, suspected_by=None, seen_by=friends(world, who), tested=row.tailing),
            )
            if not row.tailing:
                _slip_in(world, who)
    for id in world.find(Hiding, "hiding"):
        if id != who and where(world, id) == event.zone:
            _lie_in_wait(world, id, who)


@stealth.on(Noise)
def noise_carries(world: World, event: Noise) -> None:
    if is_hiding(world, event.actor) and (present := hearers(world, event.actor)):
        suspect(world, event.actor, present[0])


def no_hiding_it(world: World, event: Exposed | Hurt | Died) -> None:
    unhide(world, event.who)


stealth.on(Exposed)(no_hiding_it)
stealth.on(Hurt)(no_hiding_it)
stealth.on(Died)(no_hiding_it)
