"""How the player sets off the effects that an author has hung on an action, a topic, an event and so on."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from tellwright.core import DAY, HOUR, PLAYER, Id, View, replace
from tellwright.core.clock import Timer
from tellwright.core.data import AnyCondition
from tellwright.modules.abilities.knacks import Ability, Can
from tellwright.modules.attempts import Affordance
from tellwright.modules.attempts.affordances import Branch, Spent
from tellwright.modules.basics.logic import AnyOf, Delayed
from tellwright.modules.bounties import Aftermath, Bounty, Stage, Standing
from tellwright.modules.bounties.clauses import Completed, JobIs
from tellwright.modules.encounters.fates import Defeat
from tellwright.modules.factions import Petition, members
from tellwright.modules.factions.clauses import InfluenceIs
from tellwright.modules.factions.membership import Goal as Ambition
from tellwright.modules.fronts import Portent, Progress
from tellwright.modules.fronts.clauses import HasPassed
from tellwright.modules.senses import known
from tellwright.modules.senses.knowing import KnowsOf
from tellwright.modules.space.places import Has, With
from tellwright.modules.story.events import Armed, Trigger
from tellwright.modules.talk import Topic
from tellwright.modules.talk.asking import Asked
from tellwright.modules.talk.overhearing import Dialogue
from tellwright.modules.talk.topics import Talk
from tellwright.modules.things import Consumable, portable
from tellwright.planning.deeds import deed
from tellwright.planning.goals import Leverage, Meets, Sees, no
from tellwright.planning.order import PLACE, rank
from tellwright.planning.reading import Site
from tellwright.planning.shadows import clear_of_rivals
from tellwright.planning.ways import FIGHT, ROLL, Goal, Step, Way, assumed, doing, remote, roaming, waiting

GUESS = 40
"""The cost of asking about something that the player has not heard of."""

Setter = Callable[[View, Site, str], Iterator[Way]]
S = TypeVar("S", bound=Setter)
_SETTERS: dict[type, Setter] = {}


def setting_off(world: View, site: Site, field: str) -> Iterator[Way]:
    """The ways to make the effects in one field happen. There are none once they are spent."""
    return _SETTERS.get(type(site.node), _unknown)(world, site, field)


def _sets_off(kind: type) -> Callable[[S], S]:
    def register(setter: S) -> S:
        _SETTERS[kind] = setter
        return setter

    return register


def _unknown(world: View, site: Site, field: str) -> Iterator[Way]:
    """A `when` beside the effects is likely to be what they wait for, but nothing can be proved from it."""
    when = dict(site.clauses(AnyCondition)).get("when", ())
    if when:
        yield Way(when, cost=20)
    yield roaming(*when)
    yield assumed()


@_sets_off(Affordance)
def _action(world: View, site: Site, field: str) -> Iterator[Way]:
    action: Affordance = site.node
    if site.path[-1] in world.of(site.owner, Spent).actions:
        return
    for place, verb in enumerate(action.verb):
        if (clear := clear_of_rivals(world, site.owner, int(site.path[-1]), verb)) is None:
            continue
        way = deed(world, verb, site.owner, action.with_, usual=not action.instead)
        way = replace(
            way,
            needs=(*action.when, *clear, *way.needs),
            cost=min(place, 2) + (ROLL if action.check else 0),
            minutes=action.minutes if action.instead or not world.rules.checks(verb) else 0,
        )
        if not (action.when and portable(world, site.owner)):
            yield way
            continue
        # If it is to be used in some particular place, it is unlikely to be lying there.
        yield replace(way, cost=way.cost + FIGHT * any(rank(need) == PLACE for need in action.when))
        yield replace(way, needs=(Has(site.owner), *way.needs))
    yield remote(*action.when, Sees(site.owner))


@_sets_off(Branch)
def _branch_of_a_roll(world: View, site: Site, field: str) -> Iterator[Way]:
    for way in _action(world, Site(site.owner, site.path[:-1], site.chain[:-1]), field):
        yield replace(way, cost=way.cost + 2 * ROLL)


def asking(world: View, who: Id, subject: Id, *needs: Goal) -> Iterator[Way]:
    steps = doing("talk", "ask {target} about {other}", who, subject)
    yield Way((KnowsOf(subject), *needs, Meets(who)), steps)
    if known(world, PLAYER, subject) is None:
        yield Way((*needs, Meets(who)), steps, GUESS, guess=True)


def _in_the_way(world: View, site: Site, subject: Id) -> Iterator[Topic]:
    """The earlier topics that would answer in its place."""
    earlier = world.of(site.owner, Talk).topics[: int(site.path[-1])]
    return (topic for topic in earlier if subject in topic.about and not (topic.secret and topic.guarded))


@_sets_off(Topic)
def _topic(world: View, site: Site, field: str) -> Iterator[Way]:
    topic: Topic = site.node
    who = site.owner
    if f"topic {site.path[-1]}" in world.of(who, Asked).keys:
        return
    for thing in topic.shown:
        yield Way(
            (*topic.when, Has(thing), Meets(who)), doing("talk", "show {other} to {target}", who, thing)
        )
    yield remote(*topic.when, Meets(who))
    if topic.shown and not (topic.needs or topic.price):
        return
    needs = (*topic.when, *([Leverage(who, topic.needs, topic.price)] if topic.guarded else []))
    for subject in topic.about:
        rivals = list(_in_the_way(world, site, subject))
        if all(rival.when for rival in rivals):
            yield from asking(world, who, subject, *needs, *(no(*rival.when) for rival in rivals))
    for words in topic.words[:2]:
        yield Way((*needs, Meets(who)), doing("talk", "ask {target} about {words}", who, words=words), 5)


@_sets_off(Dialogue)
def _chatter(world: View, site: Site, field: str) -> Iterator[Way]:
    talk: Dialogue = site.node
    if f"chatter {site.path[-1]}" not in world.of(site.owner, Asked).keys:
        hiding = doing("use", "hide") if talk.secret else ()
        needs = (*talk.when, With(site.owner), With(talk.with_))
        yield Way(needs, (*hiding, *doing("talk", "listen")), 10 + 10 * talk.secret)


@_sets_off(Trigger)
def _event(world: View, site: Site, field: str) -> Iterator[Way]:
    event: Trigger = site.node
    state = world.get(site.owner, Armed)
    if state is None:
        return
    if not state.armed:
        yield Way((no(*event.when),), partial=True, cost=10)
        yield assumed(*event.when)
    elif event.optional:
        yield Way(event.when, (Step("wait", span=2 * HOUR),), 6, partial=True)
    else:
        yield Way(event.when)


@_sets_off(Consumable)
def _food(world: View, site: Site, field: str) -> Iterator[Way]:
    yield Way((Has(site.owner),), doing("use", f"{site.node.verb} {{target}}", site.owner))


@_sets_off(Portent)
def _portent(world: View, site: Site, field: str) -> Iterator[Way]:
    index = int(site.path[-1])
    if world.of(site.owner, Progress).passed <= index:
        yield Way((HasPassed(site.owner, str(index + 1)),))


def _unless_past(world: View, *goals: Any) -> Iterator[Way]:
    if not all(goal.holds(world) for goal in goals):
        yield Way(goals)


@_sets_off(Bounty)
def _bounty(world: View, site: Site, field: str) -> Iterator[Way]:
    return _unless_past(world, JobIs(site.owner) if field == "on_accept" else Completed(site.owner))


@_sets_off(Stage)
def _stage(world: View, site: Site, field: str) -> Iterator[Way]:
    index = int(site.path[-1])
    if world.of(site.owner, Standing).stage <= index:
        yield Way((JobIs(site.owner, ("accepted", "completed"), index + 2),))


@_sets_off(Aftermath)
def _fallout(world: View, site: Site, field: str) -> Iterator[Way]:
    fate: Any = site.path[-1]
    return _unless_past(world, JobIs(site.owner, (fate,)))


@_sets_off(Ability)
def _ability(world: View, site: Site, field: str) -> Iterator[Way]:
    ability: Ability = site.node
    name = ability.name or site.owner.replace("-", " ")
    yield Way((Can(site.owner), *ability.when), doing("use", "{words}", words=name), ROLL)


@_sets_off(Petition)
def _petition(world: View, site: Site, field: str) -> Iterator[Way]:
    petition: Petition = site.node
    member = AnyOf(tuple(map(Meets, members(world, site.owner))))
    steps = doing("talk", "petition {target} for {words}", site.owner, words=next(iter(petition.for_), ""))
    yield Way((*petition.when, InfluenceIs(site.owner, petition.cost), member), steps)
    yield assumed(*petition.when)


@_sets_off(Ambition)
def _ambition(world: View, site: Site, field: str) -> Iterator[Way]:
    yield replace(waiting(world.now, world.now + DAY, *site.node.when), cost=100)
    yield assumed(*site.node.when)


@_sets_off(Defeat)
def _defeat(world: View, site: Site, field: str) -> Iterator[Way]:
    if world.kind(site.owner) == "person":
        yield losing_to(site.owner)
    yield assumed()


def losing_to(foe: Id) -> Way:
    return Way((Sees(foe),), doing("fight", "surrender|wait", foe, words="lose"), 2 * FIGHT)


@_sets_off(Delayed)
def _already_coming(world: View, site: Site, field: str) -> Iterator[Way]:
    if (timer := world.get(site.owner, Timer)) and timer == site.chain[0]:
        yield waiting(world.now, min(timer.minute, world.now + 365 * DAY))
