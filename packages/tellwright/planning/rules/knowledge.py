"""Hearing of things, and coming to believe facts."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Id
from tellwright.modules.basics import Name, tagged
from tellwright.modules.basics.logic import AnyOf
from tellwright.modules.bodies import alive
from tellwright.modules.leads import Inquiry
from tellwright.modules.minds import Fact, Thought, believers
from tellwright.modules.minds.clauses import Believes, IsResolved
from tellwright.modules.senses.knowing import KnowsOf
from tellwright.modules.space.places import Has
from tellwright.modules.talk import Topic, openness
from tellwright.modules.talk.disclosure import Guarded, is_secret
from tellwright.modules.things import Readable
from tellwright.modules.things.reading import HasRead
from tellwright.planning.deeds import deed
from tellwright.planning.goals import Leverage, Meets, Sees
from tellwright.planning.means import Means, rule, unknown
from tellwright.planning.triggers import asking, setting_off
from tellwright.planning.ways import Goal, Way, assumed, doing, remote, roaming

_MOST_TELLERS = 6


@rule(KnowsOf)
def _hear_of(means: Means, goal: KnowsOf) -> Iterator[Way]:
    world, id = means.world, goal.subject
    if world.kind(id) in ("zone", "person", "thing") and not tagged(world, id, "scenery"):
        yield Way((Sees(id),))
    for site in means.naming(id) if world.has(id, Name) else ():
        if isinstance(site.node, Topic):
            yield from setting_off(world, site, "say")
        elif isinstance(site.node, Fact):
            yield from [] if Believes(site.owner).holds(world) else [Way((Believes(site.owner),), cost=3)]
        elif not HasRead(site.owner).holds(world):
            yield Way((HasRead(site.owner),))
    yield assumed()


def _hearing(means: Means, id: Id, who: Id) -> Iterator[Way]:
    world, fact = means.world, means.world.of(id, Fact)
    for thing in fact.evidence:
        yield deed(world, "show", who, thing)
    needs: tuple[Goal, ...] = ()
    if not openness(world, who, PLAYER, id) and who not in world.of(id, Guarded).told_by:
        levers = world.of(id, Guarded).opens_to
        if not is_secret(world, who, id):
            levers = ("trust", "persuade", "bribe", "deceive", "intimidate", "blackmail")
        elif not levers:
            return
        needs = (Leverage(who, levers),)
    for subject in fact.about:
        yield from asking(world, who, subject, *needs)
    words = fact.text.rstrip(".")
    if not needs and fact.secrecy in ("open", "common"):
        yield Way((Meets(who),), doing("talk", "ask {target} for news", who), 12)
    yield Way(
        (*needs, Meets(who)), doing("talk", "ask {target} whether {words}", who, words=words), 60, guess=True
    )


@rule(Believes)
def _believe(means: Means, goal: Believes) -> Iterator[Way]:
    world, id = means.world, goal.fact
    fact, inquiry = world.of(id, Fact), world.of(id, Inquiry)
    yield remote()
    if goal.who != PLAYER:
        yield from (deed(world, "show", goal.who, thing) for thing in fact.evidence)
        telling = doing("talk", "tell {target} that {words}", goal.who, words=fact.text.rstrip("."))
        yield Way((Believes(id), Meets(goal.who)), telling, 3)
        yield roaming()
        return
    yield from (deed(world, "search", zone) for zone in inquiry.found_in)
    yield from (deed(world, "read", thing) for thing in fact.evidence if world.has(thing, Readable))
    if inquiry.clues:
        yield Way((AnyOf(tuple(map(Believes, inquiry.clues)), min(inquiry.enough, len(inquiry.clues))),))
    tellers = [*believers(world, id), *world.of(id, Guarded).told_by]
    if fact.secrecy == "common":
        tellers += means.everyone[:_MOST_TELLERS]
    for who in tellers:
        if who != PLAYER and alive(world, who):
            yield from _hearing(means, id, who)
    for cause in means.causes.all if not tellers else ():
        if getattr(cause.effect, "fact", None) == id and getattr(cause.effect, "who", PLAYER) != PLAYER:
            yield assumed()
    yield from (assumed(Has(thing)) for thing in fact.evidence)
    yield from means.loose_ends(id)


@rule(IsResolved)
def _settle(means: Means, goal: IsResolved) -> Iterator[Way]:
    for site in means.causes.sites:
        thought = site.node
        if isinstance(thought, Thought) and thought.id == goal.thought:
            if thought.until:
                yield Way((*thought.until, Meets(goal.who)), doing("talk", "talk to {target}", goal.who))
            for fact in thought.answer:
                yield Way(
                    (Believes(fact, goal.who), Meets(goal.who)), doing("talk", "talk to {target}", goal.who)
                )
    yield from unknown(means, goal)
