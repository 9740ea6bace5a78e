"""One turn as the checks see it: what is here, what happened, and a reader for sentences about it."""

import re
from functools import cached_property

from tellwright.english import sentences
from tellwright.narrator.guard import chunks, clauses, phrases, reference, scope, tagging, words
from tellwright.narrator.guard.cast import Cast
from tellwright.narrator.guard.chunks import Chunk
from tellwright.narrator.guard.knowledge import Knowledge, about, present, remembered
from tellwright.scene import Entity, Percept, Scene, Setting

Reading = list[Chunk]


def succeeded(percept: Percept) -> bool:
    return percept.outcome in ("success", "cost")


class Turn:
    def __init__(self, scene: Scene, setting: Setting, typed: str) -> None:
        self.scene = scene
        self.cast = Cast(scene)
        self.typed = Knowledge([typed])
        self.here = Knowledge(present(scene))
        spoken = (line for percept in scene.percepts if percept.speech for line in percept.speech.lines)
        self.known = Knowledge(
            [*remembered(scene), *spoken, setting.title, setting.premise, *setting.money], self.here
        )
        self.public = Knowledge(
            [setting.title, setting.premise, *setting.money, scene.moment.weekday], self.here
        )
        """What anyone here could speak of. The player's memories are their own."""
        self.mentionable = Knowledge([typed], self.known)
        self.money = {f"#{words.singular(name.lower().rpartition(' ')[2])}" for name in setting.money}

    def read(self, sentence: str) -> Reading:
        found = words.split(sentence)
        tagging.tag(found, self.cast.compounds, self.cast.names)
        reading = chunks.group(found)
        reference.resolve(self.cast, reading)
        scope.mark(clauses.divide(reading))
        scope.mark_tense(reading)
        for chunk in reading:
            if chunk.has(*self.money):
                chunk.keys.add("@money")
        return reading

    def is_you(self, entity: Entity | None) -> bool:
        return entity is not None and entity.handle == self.scene.you.handle

    def yours(self, *verbs: str) -> list[Percept]:
        """What the player did or tried this turn: these verbs, or any."""
        tried = [
            one for one in self.scene.percepts if one.verb and (one.actor is None or self.is_you(one.actor))
        ]
        return [percept for percept in tried if not verbs or percept.verb in verbs]

    def done(self, *verbs: str) -> list[Percept]:
        """What anyone brought off this turn with one of these verbs."""
        return [percept for percept in self.scene.percepts if percept.verb in verbs and succeeded(percept)]

    @cached_property
    def company(self) -> Knowledge:
        """What is said of the living things here. A clerk's counter is no sign of a clerk."""
        scene = self.scene
        texts = [scene.place.description, scene.place.brief, *scene.place.details]
        texts += [text for one in (scene.you, *self.cast.people) for text in about(one)]
        texts += [
            text
            for thing in scene.things
            for text in (thing.description, thing.state, *thing.name.split()[-1:])
        ]
        texts += [
            text for percept in scene.percepts for text in (percept.text, percept.prose, *percept.tellings)
        ]
        return Knowledge(re.sub(r"\w+['’]s\b", "", text) for text in texts)

    @cached_property
    def account(self) -> list[Reading]:
        """The engine's and the author's own sentences about what came to pass."""
        told = (percept for percept in self.scene.percepts if succeeded(percept) and percept.roll is None)
        texts = (text for percept in told for text in (percept.text, percept.prose))
        return [self.read(sentence) for text in texts for sentence in sentences(text)]

    def claims(self, path: str, reading: Reading) -> list[Chunk]:
        """Where a sentence makes a claim of this kind that the engine's own account does not."""
        found = phrases.find(path, reading)
        return [] if found and any(phrases.find(path, told) for told in self.account) else found
