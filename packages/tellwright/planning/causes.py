"""Every effect in a world, filed under what it gives."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from tellwright.core import Id, View, World, replace
from tellwright.core.clock import Timer
from tellwright.core.data import AnyCondition, AnyEffect
from tellwright.modules.attempts import Affordance
from tellwright.modules.basics.logic import CountFlag, Delayed, Flag, FlagIs, If, Later, Not, SetFlag
from tellwright.modules.minds import Fact
from tellwright.modules.minds.clauses import Believe
from tellwright.modules.space import Lock
from tellwright.modules.space.places import At
from tellwright.modules.story.events import Trigger
from tellwright.modules.talk import Topic
from tellwright.modules.talk.overhearing import Dialogue
from tellwright.planning.goals import no
from tellwright.planning.loose_ends import loose_ends
from tellwright.planning.outcomes import gives, least
from tellwright.planning.reading import Site, mentions, sites, sites_in
from tellwright.planning.triggers import setting_off
from tellwright.planning.ways import Doubt, Goal, Step, Way, cost_of_waiting

_MOST_REPEATS = 6


class Cause(Struct, frozen=True):
    effect: AnyEffect
    site: Site
    field: str
    guards: tuple[Goal, ...] = ()
    """From each `if` that it is inside."""
    delay: int = 0
    doubt: Doubt = Doubt.NONE

    def ways(self, world: View) -> Iterator[Way]:
        later = (Step("wait", span=self.delay),) if self.delay else ()
        for way in setting_off(world, self.site, self.field):
            yield replace(
                way,
                needs=(*self.guards, *way.needs),
                steps=(*way.steps, *later),
                cost=way.cost + (cost_of_waiting(self.delay) if later else 0),
                minutes=way.minutes + self.delay,
                doubt=max(way.doubt, self.doubt),
            )


class Causes:
    def __init__(self, world: World) -> None:
        self.sites = sites(world)
        self.all: list[Cause] = []
        self.of: dict[Goal, list[Cause]] = defaultdict(list)
        self.destinations: dict[Id, list[Id]] = defaultdict(list)
        """Where effects may put each person or thing."""
        self._unknown: list[Cause] = []
        self._probed: dict[Goal, list[tuple[Cause, bool]]] = {}
        self._world = world
        self._timers = list(world.each(Timer))
        self._file_sites(self.sites)

    def catch_up(self) -> None:
        """Take in the effects that play has put off until later, whose first cause may now be spent."""
        for id, timer in self._world.each(Timer):
            if (id, timer) not in self._timers:
                delayed = [site for site in sites_in(id, timer) if isinstance(site.node, Delayed)]
                self._timers += [(id, timer)] * bool(delayed)
                self._file_sites(delayed)

    def _file_sites(self, found: list[Site]) -> None:
        for site in found:
            if not site.in_effect:
                for field, effects in (*site.clauses(AnyEffect), *_facts_told(site)):
                    self._file(effects, Cause(effects[0], site, field))

    def _file(self, effects: tuple[AnyEffect, ...], outer: Cause) -> None:
        for effect in effects:
            cause = replace(outer, effect=effect)
            self.all.append(cause)
            given = gives(effect)
            if given is None:
                self._unknown.append(cause)
            for goal in given or ():
                self.of[least(goal)].append(cause)
                if isinstance(goal, At) and goal.place[0] not in self.destinations[goal.who]:
                    self.destinations[goal.who].append(goal.place[0])
            self._file_nested(cause)

    def _file_nested(self, cause: Cause) -> None:
        effect = cause.effect
        if isinstance(effect, If):
            self._file(effect.then, replace(cause, guards=(*cause.guards, *effect.when)))
            self._file(effect.otherwise, replace(cause, guards=(*cause.guards, no(*effect.when))))
        elif isinstance(effect, Later):
            self._file(effect.then, replace(cause, delay=cause.delay + effect.after))
        else:
            for site in _inside(Site("", (), (effect,))):
                for _, nested in site.clauses(AnyEffect):
                    self._file(nested, replace(cause, doubt=Doubt.ROAMING))

    def can_count_to(self, goal: FlagIs) -> bool:
        start, added = self._world.of(f"flag {goal.name}", Flag).count, 0
        for cause in self.of.get(FlagIs(goal.name), ()):
            effect, node = cause.effect, cause.site.node
            once = isinstance(node, Topic) or getattr(
                node, "once", isinstance(node, Trigger) and not node.repeat
            )
            if isinstance(effect, SetFlag):
                start = max(start, effect.to)
            elif isinstance(effect, CountFlag) and once:
                added += effect.by
            else:
                return True
        return max(start, 0) + added >= goal.at_least

    def by_trial(self, goal: Goal) -> list[tuple[Cause, bool]]:
        """The unknown effects that made a goal true on a copy of the world, and whether it took several."""
        if goal not in self._probed:
            counts = (
                (cause, self._repeats(cause.effect, goal))
                for cause in self._unknown
                if _may_bear_on(cause.effect, goal)
            )
            self._probed[goal] = [(cause, count > 1) for cause, count in counts if count]
        return self._probed[goal]

    def _repeats(self, effect: AnyEffect, goal: Goal) -> int:
        copy = self._copy
        if goal.holds(copy):
            return 0
        try:
            for count in range(1, _MOST_REPEATS + 1):
                effect.apply(copy)
                if goal.holds(copy):
                    return count
        except Exception:  # Out of its place in the story, an effect may fail.
            return 0
        finally:
            copy.store.rollback()
            copy.happenings.clear()
        return 0

    @cached_property
    def _copy(self) -> World:
        copy = World(self._world.rules, self._world.seed)
        store = self._world.store
        copy.store.load(
            {name: (list(it.raw), list(it.raw.values())) for name, it in store.tables.items()}, store.hash
        )
        return copy

    @cached_property
    def touched(self) -> dict[Id, Doubt]:
        return loose_ends(self._world, self.sites, (cause.effect for cause in self._unknown))

    @cached_property
    def wanted(self) -> set[Id]:
        """What a condition asks after, or an action, a topic, a fact or a lock calls for."""
        callers = (AnyCondition, Affordance, Topic, Fact, Lock)
        asking = (site.node for site in self.sites if isinstance(site.node, callers))
        return {id for node in asking for id, _ in mentions(self._world, node)}


def _home(clause: object) -> str:
    """The built-in module that defines it, if one does. Crime and the law count as one."""
    *package, name = type(clause).__module__.split(".")[:3]
    return name.replace("law", "crime") if package == ["tellwright", "modules"] else ""


def _may_bear_on(effect: AnyEffect, goal: Goal) -> bool:
    homes = {_home(effect), _home(goal.of[0] if isinstance(goal, Not) else goal)}
    return len(homes) == 1 or "" in homes


def _facts_told(site: Site) -> Iterator[tuple[str, tuple[AnyEffect, ...]]]:
    if isinstance(site.node, Topic | Dialogue) and site.node.tells:
        yield "tells", tuple(map(Believe, site.node.tells))


def _inside(site: Site) -> Iterator[Site]:
    """A struct and those in it, short of any further effect."""
    yield site
    for _, value in site.fields():
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Struct) and not isinstance(item, AnyEffect | AnyCondition):
                yield from _inside(Site("", (), (item,)))
