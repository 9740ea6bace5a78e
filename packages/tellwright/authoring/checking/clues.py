"""Conclusions that rest on too little, and secrets that the pack gives away."""

from collections.abc import Iterator

from tellwright.authoring.checking.study import Study
from tellwright.core import PLAYER, WORLD, Id, View
from tellwright.english import sentences
from tellwright.modules.basics import About, Looks, Name
from tellwright.modules.leads import Inquiry
from tellwright.modules.lore import Entry
from tellwright.modules.minds import Fact
from tellwright.modules.minds.clauses import Believes
from tellwright.modules.space import where
from tellwright.modules.talk import Persona, gist
from tellwright.modules.talk.topics import Talk
from tellwright.packfiles import Problem
from tellwright.planning import Doubt, chart
from tellwright.planning.charts import chart_near
from tellwright.planning.clues import sources_of
from tellwright.planning.goals import Meets, Sees

_FEWEST_WORDS = 3
_FEWEST_CLUES = 3


def _independent(options: list[list[Id]]) -> int:
    """The most clues that can each be given a source of its own: a bipartite matching."""
    taken: dict[Id, int] = {}

    def place(clue: int, tried: set[Id]) -> bool:
        for source in options[clue]:
            if source not in tried:
                tried.add(source)
                if source not in taken or place(taken[source], tried):
                    taken[source] = clue
                    return True
        return False

    return sum(place(clue, set()) for clue in range(len(options)))


def too_few_clues(study: Study) -> Iterator[Problem]:
    world = study.world
    conclusions = {id: inquiry.clues for id, inquiry in world.each(Inquiry) if inquiry.clues}
    sources = {clue: list(sources_of(study.means, clue)) for clues in conclusions.values() for clue in clues}
    physical = {
        id for found in sources.values() for id in found if world.kind(id) in ("zone", "thing", "person")
    }
    possible = chart(study.means, [*map(Believes, sources), *map(Sees, physical)], Doubt.ASSUMED).costs

    def usable(clue: Id) -> list[Id]:
        # A conclusion is its own source, and is checked in its turn. What all know hangs on nobody.
        if clue in conclusions or world.of(clue, Fact).secrecy == "common" or study.means.in_doubt(clue):
            return [clue]
        reached = [id for id in sources[clue] if id not in physical or Sees(id) in possible]
        return reached if Believes(clue) in possible else []

    for id, clues in conclusions.items():
        if (count := _independent([usable(clue) for clue in clues])) < _FEWEST_CLUES:
            advice = "give each its own 'known_by', 'evidence', 'found_in', or topic that 'tells' it"
            message = (
                f"{count} of its clues can be reached independently, and it needs {_FEWEST_CLUES}: {advice}"
            )
            yield study.fault(id, ("clues",), message)


def hanging_on_one_life(study: Study) -> Iterator[Problem]:
    for id, inquiry in study.world.each(Inquiry):
        goal = Believes(id)
        needed = chart_near(study.means, goal, Doubt.ASSUMED).plan(goal) if inquiry.clues else []
        for witness in (need for need in needed if isinstance(need, Meets)):
            if goal not in chart_near(study.means, goal, Doubt.ASSUMED, banned={witness}).costs:
                message = f"it cannot be concluded if {witness.id!r} dies. Add a clue that does not need them"
                yield study.fault(id, ("clues",), message)
                break


def _public(world: View) -> Iterator[tuple[Id, str, str]]:
    """What a player reads, or a model is sent, before anything has been found out."""
    about = world.one(About)
    for key in ("premise", "opening", "voice"):
        yield WORLD, key, getattr(about, key)
    for id, persona in world.each(Persona):
        yield from ((id, "manner", persona.manner), (id, "role", persona.role))
        yield from ((id, "wants", want) for want in persona.wants)
    for id, looks in world.each(Looks):
        # A place further on may be where the secret is meant to be found.
        if (world.kind(id) == "person" and id != PLAYER) or id == where(world, PLAYER):
            yield from ((id, "description", part.text) for part in looks.description if not part.when)
    for id, talk in world.each(Talk):
        yield from ((id, "greeting", part.text) for part in talk.greeting if not part.when)
    for id, entry in world.each(Entry):
        if "everyone" in entry.known_by and entry.from_day <= 1:
            yield id, "lore", entry.text


def secrets_in_public(study: Study) -> Iterator[Problem]:
    world = study.world
    secrets = {
        id: gist(fact.text)
        for id, fact in world.each(Fact)
        if fact.truth and (fact.secrecy == "secret" or world.of(id, Inquiry).clues)
    }
    for owner, key, text in _public(world) if secrets else ():
        # What is written of a person is about them, without saying so.
        name = world.get(owner, Name) if owner != WORLD else None
        subject = gist(name.noun.name if name else "")
        said = [gist(sentence) for sentence in sentences(text)]
        for id, words in secrets.items():
            telling = words - subject
            if len(telling) >= _FEWEST_WORDS and any(
                4 * len(telling & one) >= 3 * len(telling) for one in said
            ):
                message = f"this is public, and gives away the secret {id!r}"
                place = study.source.lore.get(owner)
                yield Problem(*place, message) if place else study.fault(owner, (key,), message)
