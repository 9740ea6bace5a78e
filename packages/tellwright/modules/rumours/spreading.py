"""How a belief becomes a rumour, and how a rumour comes to be disbelieved."""

from tellwright.core import (
    BEGIN,
    HOUR,
    PLAYER,
    Alarm,
    Component,
    Event,
    Id,
    View,
    World,
    cancel,
    due,
    replace,
    schedule,
)
from tellwright.modules.bodies import alive
from tellwright.modules.combat import is_beast
from tellwright.modules.crime import SILENCED
from tellwright.modules.minds import (
    Believed,
    Disabused,
    Fact,
    Forgotten,
    belief,
    believe,
    believers,
    make,
    rivals,
)
from tellwright.modules.rumours.communities import circles
from tellwright.modules.rumours.hearsay import Rumour, Seed, heard_at, original
from tellwright.modules.rumours.module import rumours
from tellwright.modules.talk import is_secret

MOST_RUMOURS = 24
WORTH_REPEATING = 15
_MOST_SEEDS = 4
_DISPROOF = 90


@rumours.facet("fact")
class Retelling(Component):
    garbled: str = ""
    """How it is told by those who have it third hand."""
    going_round: bool = False
    """Those who know it are repeating it when the game begins."""


class Spread(Event):
    """A fact has begun to go round."""

    fact: Id


def _garble(world: World, fact: Id) -> Id | None:
    own, text = world.of(fact, Fact), world.of(fact, Retelling).garbled
    roles = "".join(letter for letter, party in (("t", own.target), ("o", own.other)) if party)
    stock = rumours.data["garbled"].get(own.deed if own.actor else f"unsolved-{own.deed}", {})
    if options := stock.get(roles) or stock.get(roles[:1]):
        text = options[world.chance(len(options), "garbled", fact)]
    if not text:
        return None
    told = replace(own, text=text, truth=False, version_of=fact, evidence=(), deed=own.deed or "talk")
    return make(world, f"{fact}, garbled", told)


def _make_room(world: World) -> None:
    def freshness(id: Id) -> int:
        rumour = world.of(id, Rumour)
        return rumour.seeds[-1].minute + 200 * rumour.weight

    if len(world.ids(Rumour)) >= MOST_RUMOURS:
        world.drop(min(world.ids(Rumour), key=freshness), Rumour)


def _with_seeds(world: View, seeds: tuple[Seed, ...], source: Id, chain: tuple[Id, ...]) -> tuple[Seed, ...]:
    sown = {seed.community for seed in seeds}
    fresh = (Seed(id, world.now, chain) for id in circles(world, source) if id not in sown)
    return (*seeds, *fresh)[:_MOST_SEEDS]


def launch(world: World, fact: Id, source: Id, chain: tuple[Id, ...] = ()) -> None:
    """Set it going in the communities of a person or zone. `chain` is who is known to be saying it."""
    if not circles(world, source):
        return
    own, old = world.of(fact, Fact), world.get(fact, Rumour)
    # The same thing done again is news again.
    if old and old.seeds[0].minute >= own.minute:
        world.update(fact, Rumour, seeds=_with_seeds(world, old.seeds, source, chain))
        return
    against = [original(world, id) for id in rivals(world, fact)]
    garbled = _garble(world, fact)
    if not world.has(fact, Fact):  # Its own retelling took the last room for facts.
        return
    if old is None:
        _make_room(world)
    seeds = _with_seeds(world, (), source, chain)
    weight = max(own.weight, WORTH_REPEATING)
    world.put(fact, Rumour(weight, own.actor, seeds, (), garbled, tuple(sorted(set(against)))))
    for rival in against:
        if other := world.get(rival, Rumour):
            world.update(rival, Rumour, rivals=tuple(sorted({*other.rivals, fact})))
    world.emit(Spread(fact))


def contradict(world: World, fact: Id, source: Id, chain: tuple[Id, ...]) -> None:
    """Send a denial after it."""
    if rumour := world.get(fact, Rumour):
        world.update(fact, Rumour, denials=_with_seeds(world, rumour.denials, source, chain))


def disprove(world: World, fact: Id, by: Id) -> None:
    """Those who were told it to their faces are put right at once, and the rest as word gets round."""
    contradict(world, fact, by, (by,))
    for who in believers(world, fact):
        if who not in (PLAYER, by) and alive(world, who):
            believe(world, who, fact, -_DISPROOF, by)


def will_repeat(world: View, who: Id, fact: Id) -> bool:
    own = world.of(fact, Fact)
    if who == PLAYER or not alive(world, who) or is_beast(world, who) or is_secret(world, who, fact):
        return False
    return own.secrecy == "open" and not any(any(SILENCED(world, who, id)) for id in own.shames)


@rumours.add
class TonguesWag(Alarm):
    fact: Id

    def fire(self, world: World) -> None:
        for who in believers(world, self.fact):
            if world.has(self.fact, Fact):
                held = belief(world, who, self.fact)
                reached = heard_at(world, who, self.fact)
                again = world.of(self.fact, Fact).minute > (reached or 0)
                is_news = held.how != "knew" and (reached is None or reached > world.now or again)
                if is_news and will_repeat(world, who, self.fact):
                    launch(world, self.fact, who, (who, *held.chain)[:4])


def set_tongues_wagging(world: World, fact: Id) -> None:
    own = world.of(fact, Fact)
    if own.weight >= WORTH_REPEATING and not own.version_of and due(world, f"wag {fact}") is None:
        schedule(world, f"wag {fact}", world.now + HOUR, TonguesWag(fact))


@rumours.on(Believed)
def news_wants_telling(world: World, event: Believed) -> None:
    if event.who != PLAYER:
        set_tongues_wagging(world, event.fact)


@rumours.on(Disabused)
def the_truth_follows_after(world: World, event: Disabused) -> None:
    fact = original(world, event.fact)
    if event.who != PLAYER and world.has(fact, Rumour) and world.of(fact, Fact).truth is False:
        contradict(world, fact, event.who, (event.who,))


@rumours.on(Forgotten)
def nobody_repeats_it(world: World, event: Forgotten) -> None:
    world.drop(original(world, event.fact), Rumour)
    cancel(world, f"wag {event.fact}")


@rumours.during(BEGIN)
def what_is_already_going_round(world: World) -> None:
    for fact, told in world.each(Retelling):
        for who in believers(world, fact) if told.going_round else ():
            launch(world, fact, who, (who,))
