"""Conditions that can never hold, and entries that an earlier one always answers for."""

from collections.abc import Iterator

from tellwright.authoring.checking.study import Need, Study
from tellwright.authoring.solving import described
from tellwright.core import Begin, Id, holds
from tellwright.core.data import AnyCondition
from tellwright.modules.attempts import Affordance, Affordances, family
from tellwright.modules.basics.logic import AllOf, AnyOf, FlagIs, Not
from tellwright.modules.fronts.clauses import HasPassed
from tellwright.modules.fronts.dangers import Front
from tellwright.modules.story import Ending
from tellwright.modules.talk.topics import Talk, Topic
from tellwright.packfiles import Problem, nearest
from tellwright.planning.reading import Path, Site
from tellwright.planning.rules.logic import clash


def _field(site: Site, name: str = "") -> Path:
    """The field that holds the outermost condition: lists and mappings of them do not number alike."""
    outer = next((node for node in site.chain if isinstance(node, AnyCondition)), None)
    if outer is None:
        return (*site.path, name)
    depth = len(site.chain) - site.chain.index(outer)
    return site.path[: 1 - 2 * depth] if isinstance(site.path[-1], int) else site.path


def _meant(name: str, names: set[str]) -> str:
    return f". Did you mean {meant!r}?" if (meant := nearest(name, names)) else ""


def unset_flags(study: Study) -> Iterator[Problem]:
    causes = study.means.causes
    flags = {goal.name for goal in causes.of if isinstance(goal, FlagIs)}
    for site in study.sites(FlagIs):
        if (
            (name := site.node.name) not in flags
            and not study.pack.modules
            and not study.means.in_doubt(name)
        ):
            study.explained.add(site.node)
            hint = _meant(name, flags)
            yield study.fault(site.owner, _field(site), f"nothing sets the flag {name!r}{hint}")


def misnamed_portents(study: Study) -> Iterator[Problem]:
    for site in study.sites(HasPassed):
        if not (asked := site.node).names(study.world):
            study.explained.add(asked)
            hint = _meant(asked.is_, {it.name for it in study.world.of(asked.front, Front).portents})
            yield study.fault(site.owner, _field(site), f"{asked.front!r} has no portent {asked.is_!r}{hint}")


def _conjunctions(study: Study) -> Iterator[tuple[Site, str, tuple[AnyCondition, ...]]]:
    for site in study.means.causes.sites:
        if not any(isinstance(node, Not) for node in site.chain):
            for name, conditions in site.clauses(AnyCondition):
                yield site, name, conditions


def contradictions(study: Study) -> Iterator[Problem]:
    for site, name, conditions in _conjunctions(study):
        if isinstance(site.node, AnyOf):
            if site.node.at_least > len(conditions):
                study.explained.add(site.node)
                message = f"it asks for {site.node.at_least} of only {len(conditions)} conditions"
                yield study.fault(site.owner, _field(site), message)
        elif not isinstance(site.node, Ending) and (pair := clash(conditions)):
            study.explained.add(AllOf(conditions))
            message = f"{described(pair[0])} and {described(pair[1])} cannot both hold"
            yield study.fault(site.owner, _field(site, name), message)


def conditions_asked(study: Study) -> Iterator[Need]:
    for site, name, conditions in _conjunctions(study):
        for goal in conditions:
            if not isinstance(goal, AnyOf | AllOf):
                yield goal, site.owner, _field(site, name), f"{described(goal, own=False)} can never hold"


def over_at_once(study: Study) -> Iterator[Problem]:
    world = study.pack.world(1)
    Begin().run(world)
    for id, ending in world.each(Ending):
        if ending.when and holds(world, ending.when):
            yield study.fault(
                id, ("when",), "this holds as the game begins, so it is over before the first turn"
            )


def _hides_topic(earlier: Topic, topic: Topic) -> bool:
    covered = all(
        set(getattr(topic, key)) <= set(getattr(earlier, key)) for key in ("about", "words", "shown")
    )
    return covered and set(earlier.when) <= set(topic.when) and not (earlier.secret and earlier.guarded)


def _hides_action(earlier: Affordance, action: Affordance) -> bool:
    covered = set(map(family, action.verb)) <= set(map(family, earlier.verb))
    alike = earlier.with_ == action.with_ and earlier.instead == action.instead
    return covered and alike and set(earlier.when) <= set(action.when) and not earlier.once


def _hidden(study: Study, id: Id, key: str, place: int, earlier: int) -> Problem:
    message = (
        f"this is never used, because {key}.{earlier} comes first and always fits. Put this one before it"
    )
    return study.fault(id, (key, place), message)


def never_reached(study: Study) -> Iterator[Problem]:
    for id, talk in study.world.each(Talk):
        for place, topic in enumerate(talk.topics):
            first = (index for index, it in enumerate(talk.topics[:place]) if _hides_topic(it, topic))
            if (earlier := next(first, None)) is not None:
                yield _hidden(study, id, "topics", place, earlier)
    for id, own in study.world.each(Affordances):
        for place, action in enumerate(own.actions):
            first = (index for index, it in enumerate(own.actions[:place]) if _hides_action(it, action))
            if (earlier := next(first, None)) is not None:
                yield _hidden(study, id, "actions", place, earlier)
