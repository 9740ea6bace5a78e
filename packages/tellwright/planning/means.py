"""All the ways to a goal in the world as it stands."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from tellwright.core import PLAYER, Id, Kind, View, World, replace
from tellwright.modules import NAMES
from tellwright.modules.basics import FlagIs, Name, Tags
from tellwright.modules.basics.logic import Not
from tellwright.modules.minds import Fact
from tellwright.modules.space import Exit
from tellwright.modules.story import Ending
from tellwright.modules.talk import Topic
from tellwright.modules.things import Readable
from tellwright.planning.causes import Causes
from tellwright.planning.goals import Reached
from tellwright.planning.order import in_order
from tellwright.planning.outcomes import least
from tellwright.planning.reading import Site
from tellwright.planning.ways import Goal, Way, remote, roaming

Rule = Callable[["Means", Any], Iterable[Way]]
R = TypeVar("R", bound=Rule)
_RULES: dict[type, Rule] = {}


def rule(*kinds: type) -> Callable[[R], R]:
    """Give the ways to goals of these kinds, besides the effects that name them.

    Proofs rest on these. A rule that may have missed a way must end with `roaming`, `assumed` or `remote`.
    """

    def register(function: R) -> R:
        _RULES.update(dict.fromkeys(kinds, function))
        return function

    return register


class Means:
    """It follows the world as that changes, but learns of new effects only by `causes.catch_up`."""

    def __init__(self, world: World) -> None:
        self.world: View = world
        self.causes = Causes(world)
        self._naming: dict[Id, list[Site]] = {}
        self.foreign = any(module.name not in NAMES for module in world.rules.modules)

    def ways(self, goal: Goal) -> Iterator[Way]:
        yield from self.effects(goal)
        if own := getattr(goal, "ways", None):
            yield from own(self.world)
            yield remote()
        else:
            yield from _RULES.get(type(goal), unknown)(self, goal)
        if self.foreign and not isinstance(goal, Reached):
            yield remote()

    def effects(self, goal: Goal) -> Iterator[Way]:
        """By way of what an author wrote."""
        general = least(goal)
        if isinstance(goal, FlagIs) and goal != general and not self.causes.can_count_to(goal):
            return
        for cause in self.causes.of.get(general, ()):
            for way in cause.ways(self.world):
                yield way if general == goal else replace(way, partial=True)

    def loose_ends(self, id: Id) -> Iterator[Way]:
        """A way that allows for whatever other rules may do with an entity that they name."""
        if (doubt := self.causes.touched.get(id)) is not None:
            yield replace(remote(), doubt=doubt)

    @cached_property
    def entrances(self) -> dict[Id, list[Id]]:
        """The exits that lead to each zone."""
        found = defaultdict(list)
        for id, exit in self.world.each(Exit):
            found[exit.way.to].append(id)
        return found

    @cached_property
    def final(self) -> frozenset[Goal]:
        """The conditions that end the game by themselves, or would end it short of a fuller ending."""
        wants = [ending.when for _, ending in self.world.each(Ending) if ending.when]
        alone = {when[0] for when in wants if len(when) == 1}
        closing = (
            [it for it in in_order(when) if not isinstance(it, Not)][-1:]
            for when in wants
            if alone.isdisjoint(when) and any(set(when) < set(other) for other in wants)
        )
        return frozenset(chain(alone, *closing))

    @cached_property
    def everyone(self) -> list[Id]:
        return [id for id in self.world.find(Kind, "person") if id != PLAYER]

    def tagged(self, tag: str) -> list[Id]:
        return [id for id, tags in self.world.each(Tags) if tag in tags.is_]

    def naming(self, id: Id) -> list[Site]:
        """The topics, facts and writings whose words name an entity."""
        if id not in self._naming:
            noun = self.world.of(id, Name).noun
            names = [
                noun.name,
                *(noun.name.split() if self.world.kind(id) == "person" and noun.proper else ()),
            ]
            named = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b", re.I)
            self._naming[id] = [site for site, text in self._texts if named.search(text)]
        return self._naming[id]

    @cached_property
    def _texts(self) -> list[tuple[Site, str]]:
        found = []
        for site in self.causes.sites:
            if isinstance(site.node, Topic):
                found.append((site, " ".join(site.node.say[:1])))
            elif isinstance(site.node, Fact):
                found.append((site, site.node.text))
            elif isinstance(site.node, Readable):
                found.append((site, " ".join(passage.text for passage in site.node.text)))
        return found


def unknown(means: Means, goal: Goal) -> Iterator[Way]:
    for cause, partial in means.causes.by_trial(goal):
        yield from (replace(way, partial=way.partial or partial) for way in cause.ways(means.world))
    yield roaming()
