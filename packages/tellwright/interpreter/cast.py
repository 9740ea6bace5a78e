"""The entities that a line may name, and which of them suit a slot."""

from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

from msgspec import Struct

from tellwright.interpreter.doubts import Doubts, cost
from tellwright.interpreter.lexicon import singular, words
from tellwright.interpreter.names import Name, bare, name_of
from tellwright.interpreter.roster import Roster, roster_of
from tellwright.interpreter.tokens import MARKS, Token, spelling, tokenise
from tellwright.scene import Discourse, Entity, Handle, Scene

_GROUPS = {
    "any": ("things", "carried", "people", "exits"),
    "thing": ("things", "carried"),
    "carried": ("carried", "things"),
    "here": ("things", "carried"),
    "person": ("people",),
    "exit": ("exits",),
    "place": ("exits", "places"),
    "elsewhere": ("elsewhere",),
    "topic": ("known", "people", "things", "carried", "exits"),
}


class Mention(Struct, frozen=True):
    """What a noun phrase was taken to mean."""

    entities: tuple[Entity, ...] = ()
    """Equally good matches, or with `each` every one that is meant. Empty when it names nothing here."""
    doubts: Doubts = ()
    each: bool = False
    everything: bool = False
    count: int = 0
    pronoun: bool = False
    text: str = ""
    parts: tuple["Mention", ...] = ()
    """The items of a list, each with its own wording and count."""

    @property
    def only(self) -> Entity | None:
        return self.entities[0] if len(self.entities) == 1 else None


class Cast:
    """Made afresh for each line. `referents` follows the line as its clauses are read."""

    def __init__(self, scene: Scene, discourse: Discourse) -> None:
        self.scene = scene
        self.referents = dict(discourse.referents)
        self._first_it = self.referents.get("it")
        self._groups = {
            "people": scene.people,
            "things": scene.things,
            "carried": scene.carried,
            "exits": scene.exits,
            "known": scene.known,
            "elsewhere": tuple(entity for entity in scene.known if entity.kind == "person"),
            "places": tuple(entity for entity in scene.known if entity.kind == "place"),
        }
        self._candidates: dict[str, list[tuple[Entity, Doubts]]] = {}
        self.carried = {entity.handle for entity in scene.carried}
        self.living = [person for person in scene.people if "dead" not in person.traits]
        partners = (scene.talking_to, discourse.addressee)
        self.addressee = next((p for handle in partners for p in self.living if p.handle == handle), None)

    @cached_property
    def roster(self) -> Roster:
        """Left until a name is looked up, since following pronouns needs none."""
        entities = self.scene.entities()
        return roster_of(
            tuple((one.handle, one.noun.name, one.aliases, one.kind == "person") for one in entities)
        )

    @cached_property
    def names(self) -> dict[Handle, Name]:
        return self.roster.names

    @cached_property
    def parts(self) -> frozenset[str]:
        return self.roster.parts

    def tokens(self, text: str) -> list[Token]:
        """Cut a line up, keeping each full name in it whole."""
        for marked, plain in self.roster.punctuated.items():
            text = text.replace(marked, plain)
        tokens = tokenise(text)
        places = [at for at, token in enumerate(tokens) if token.word not in MARKS]
        spelt = spelling([tokens[at] for at in places])
        present = set(spelt)
        for name in (name for name in self.roster.full_names if len(name) > 1 and name[0] in present):
            for first in (at for at, word in enumerate(spelt) if word == name[0]):
                if spelt[first : first + len(name)] == name:
                    for token in tokens[places[first] + 1 : places[first + len(name) - 1] + 1]:
                        token.glued = True
        for person in self.scene.people:
            for token in _description(tokens, self.names[person.handle]):
                token.glued = True
        return tokens

    def is_name(self, spelt: tuple[str, ...]) -> bool:
        return bare(spelt) in self.roster.full_names

    def has(self, entity: Entity, trait: str) -> bool:
        if trait in ("male", "female") and entity.noun.pronouns in ("he", "she"):
            return (entity.noun.pronouns == "he") == (trait == "male")
        if trait == "female" and entity.kind == "person" and _sounds_feminine(entity.name):
            return "male" not in _kinds(entity) and entity.noun.pronouns == "it"
        return trait in entity.traits or trait in _kinds(entity)

    def candidates(self, kinds: str) -> list[tuple[Entity, Doubts]]:
        """Who or what may fill a slot, each with the doubt that it suits."""
        if kinds not in self._candidates:
            self._candidates[kinds] = self._gather(kinds)
        return self._candidates[kinds]

    def among(self, handles: set[Handle], kinds: str) -> list[tuple[Entity, Doubts]]:
        return [each for each in self.candidates(kinds) if each[0].handle in handles] if handles else []

    def _gather(self, kinds: str) -> list[tuple[Entity, Doubts]]:
        found: dict[Handle, tuple[Entity, Doubts]] = {}
        for kind in kinds.split("|"):
            for group in _GROUPS.get(kind, ("things", "carried", "people")):
                for entity in self._groups[group]:
                    doubts = self._unsuited(entity, kind, group)
                    if entity.handle not in found or cost(doubts) < cost(found[entity.handle][1]):
                        found[entity.handle] = (entity, doubts)
        return list(found.values())

    def _unsuited(self, entity: Entity, kind: str, group: str) -> Doubts:
        if kind not in _GROUPS:
            return () if self.has(entity, kind) else ("misfit",)
        if kind in ("carried", "here"):
            return () if group == _GROUPS[kind][0] else ("second-choice",)
        unlikely = group == "places" or (group == "exits" and kind in ("any", "topic"))
        return ("second-choice",) if unlikely or (kind == "person" and "dead" in entity.traits) else ()

    def refer(self, entities: Iterable[Entity]) -> None:
        """Let pronouns stand for these from now on. The first of each sort wins."""
        named: dict[str, tuple[Handle, ...]] = {}
        for entity in entities:
            if entity.kind == "exit" and self.referents.get("it") != self._first_it:
                continue  # In "take the lamp, go down and light it", the stairs are not "it".
            for pronoun in self._pronouns(entity):
                named.setdefault(pronoun, (entity.handle,))
        self.referents |= named

    def _pronouns(self, entity: Entity) -> tuple[str, ...]:
        if entity.handle == self.scene.you.handle:
            return ()
        if entity.kind != "person":
            # A board that also goes by "notices" is "them" as well.
            by_alias = any(singular(alias) != alias for alias in entity.aliases)
            plural = entity.noun.number == "many" or entity.name.endswith("s") or by_alias
            return ("it", "them") if plural else ("it",)
        forms: dict[str, bool] = {
            "him": not self.has(entity, "female") or self.has(entity, "male"),
            "her": not self.has(entity, "male") or self.has(entity, "female"),
            "it": self.has(entity, "creature"),
            "them": entity.noun.pronouns not in ("he", "she"),
        }
        return tuple(form for form, fits in forms.items() if fits)


def _kinds(entity: Entity) -> frozenset[str]:
    return name_of(entity.name, entity.aliases, personal=entity.kind == "person").kinds


def _description(tokens: list[Token], name: Name) -> list[Token]:
    """The "with the hat" that makes "the woman" the woman in a wedding hat, in whatever small words."""
    spelt = [singular(word) for word in spelling(tokens)]
    looks = name.parts - name.heads if words("wearing") & set(name.spelt) else frozenset()
    for at in range(1, len(spelt) if looks else 0):
        if spelt[at - 1] in name.heads and spelt[at] in words("wearing"):
            run = takewhile(lambda end: spelt[end] in looks | words("determiner"), range(at + 1, len(spelt)))
            named = [end for end in run if spelt[end] in looks]
            return tokens[at : named[-1] + 1] if named else []
    return []


def _sounds_feminine(name: str) -> bool:
    """A weak sign, used only for someone whose pronouns are not given."""
    first = name.partition(" ")[0]
    by_ending = first.endswith(("a", "ine", "elle", "ette", "beth", "lyn"))
    return first.istitle() and (by_ending or first.lower() in words("feminine_name"))
