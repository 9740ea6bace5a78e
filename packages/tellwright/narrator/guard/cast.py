"""Everyone and everything that a sentence may refer to, with the words for each and its part."""

import re
from collections import defaultdict
from itertools import pairwise

from tellwright.english import Noun
from tellwright.narrator.guard import lexicon
from tellwright.narrator.guard.knowledge import involved
from tellwright.narrator.guard.surface import plain
from tellwright.narrator.guard.words import singular, stems
from tellwright.scene import Entity, Scene

_NAMED, SYNONYM, _PART = 6, 3, 2
_SCENERY = ("things.useful", "things.ways", "things.fixtures")


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:-[^\W_]+)*", plain(name).replace("'s", ""))


def _senses(entity: Entity) -> dict[str, int]:
    """The nouns that can head a phrase for it, each with how well it fits."""
    small = lexicon.members("grammar.closed")
    kinds = lexicon.kinds(*(("beings.people", "beings.creatures") if entity.kind == "person" else _SCENERY))
    senses: dict[str, int] = {}
    for name in (entity.name, *entity.aliases):
        core, *rest = re.split(r" (?:of|in|with|on|at) ", name, maxsplit=1)
        words = [word for word in _words(core) if word.lower() not in small and word != "to"]
        heads = {*words[-1:], *(word for word in words if entity.kind == "person" and word[0].isupper())}
        if entity.kind != "person" and rest:
            heads.update(_words(rest[0])[-1:])
        for word in (*words, *heads):
            stem = singular(word.lower())
            if word in heads or entity.kind != "person" or stem in kinds:
                senses[stem] = max(senses.get(stem, 0), _NAMED if word in heads else _PART)
            if word in heads or entity.kind == "person":
                senses = dict.fromkeys(kinds.get(stem, ()), SYNONYM) | senses
    return senses


def _trades(surroundings: set[str]) -> set[str]:
    """The trades that someone found in such a place may be taken to follow."""
    lines = (line.partition("|") for line in lexicon.entry("beings.people").splitlines())
    return {
        word
        for trade, _, signs in lines
        if not surroundings.isdisjoint(signs.split())
        for word in trade.split()
    }


class Cast:
    def __init__(self, scene: Scene) -> None:
        self.you = scene.you
        deaths = (percept for percept in scene.percepts if percept.killed or percept.kind == "death")
        self.slain = {victim.handle for percept in deaths if (victim := percept.target or percept.actor)}
        """Those who died this turn."""
        self.dead = self.slain | {
            one.handle for one in (*scene.people, *involved(scene)) if "dead" in one.traits
        }
        self.trades = _trades(
            stems(
                " ".join([scene.place.name, scene.place.description, *(thing.name for thing in scene.things)])
            )
        )
        self.names = {word for person in scene.people for word in _words(person.name) if word[0].isupper()}
        self.roles: dict[str, set[str]] = {}
        self.named: dict[str, set[str]] = {}
        self.senses: dict[str, list[tuple[int, Entity]]] = defaultdict(list)
        self.compounds: set[tuple[str, str]] = set()
        self.people: list[Entity] = []
        """Here or in this turn's events, the dead too. Those whom the player dealt with come first."""
        here = Entity(scene.place.handle, "place", Noun(scene.place.name))
        self.roles[scene.you.handle] = {"@you", "@player"}
        self._add(here, "@here")
        for role, group in (("@person", scene.people), ("@carried", scene.carried), ("@thing", scene.things)):
            for entity in group:
                self._add(entity, role)
        for entity in scene.exits:
            self._add(entity, "@away")
        for entity in involved(scene):
            self._add(entity, {"person": "@person", "exit": "@away"}.get(entity.kind, "@thing"))
        for entity in scene.known:
            self._add(entity, "@away" if entity.kind == "place" else "@absent")
        for percept in scene.percepts:
            for entity in filter(None, (percept.target, percept.other) if percept.verb else ()):
                self.roles[entity.handle].add("@target")
        self.people.sort(key=lambda person: "@target" not in self.roles[person.handle])

    def _add(self, entity: Entity, role: str) -> None:
        if entity.handle in self.roles:
            return
        if role == "@person":
            self.people.append(entity)
        living = {"@person", "@other"}
        self.roles[entity.handle] = (
            {role} if role != "@person" else {"@dead"} if entity.handle in self.dead else living
        )
        words = [word.lower() for word in _words(entity.name)]
        self.named[entity.handle] = set(words)
        if entity.kind != "person":
            self.compounds.update(pairwise(words))
        for stem, fit in _senses(entity).items():
            self.senses[stem].append((fit - (role == "@absent"), entity))

    def _fitting(self, pronoun: str, among: list[Entity]) -> list[Entity]:
        other = "female" if pronoun == "he" else "male"
        return [
            person
            for person in among
            if not pronoun
            or person.noun.pronouns == pronoun
            or (
                person.noun.pronouns not in ("he", "she")
                and self.named[person.handle].isdisjoint(lexicon.words(f"beings.{other}"))
            )
        ]

    def likeliest(self, pronoun: str, mentioned: list[Entity]) -> Entity | None:
        """With no antecedent, the living are assumed, unless the player has just dealt with the dead."""
        if earlier := self._fitting(pronoun, mentioned):
            return earlier[0]
        options = self._fitting(pronoun, self.people)
        living = [person for person in options if person.handle not in self.dead]
        return next(iter(living or options), None)

    def is_beast(self, person: Entity) -> bool:
        named = self.named[person.handle]
        unnamed = not person.noun.proper and not any(
            word in lexicon.kinds("beings.people") or word in lexicon.words("beings.anyone") for word in named
        )
        return (
            unnamed or person.noun.pronouns == "it" or not named.isdisjoint(lexicon.kinds("beings.creatures"))
        )

    def is_untitled(self, person: Entity) -> bool:
        """Only a first word can be a title: Hob Tanner need not be a tanner."""
        first = _words(person.name)[:1]
        title = first[0].lower() if first else ""
        return person.noun.proper and (
            title not in lexicon.kinds("beings.people") or title in lexicon.words("beings.courtesy")
        )
