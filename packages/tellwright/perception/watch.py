"""Turns events into percepts as they happen, while names and positions are still as they were."""

import re

from tellwright.core import Event, Id, Sign, View, replace
from tellwright.english import Noun, capital, fill, printable, read_noun
from tellwright.modules.senses import Sensed, sees, sensed
from tellwright.perception.entities import remembered, seen, unseen
from tellwright.scene import Entity, Percept


class Watch:
    """Add it to `World.watchers`."""

    def __init__(self, world: View, observer: Id) -> None:
        self._world = world
        self._observer = observer
        self.percepts: list[Percept] = []
        self.typed = ""
        """The words of the step in hand. Scenery has many names, and goes by the one that they use."""

    def __call__(self, event: Event) -> None:
        sign = event.sign(self._world)
        how = sensed(self._world, self._observer, sign) if sign else None
        if sign and how:
            percept = self._sight(sign, how) if how.sense == "sight" else self._sound(sign, how)
            if percept:
                self.percepts.append(percept)

    def _entity(self, id: Id | None, how: Sensed) -> Entity | None:
        if id is None:
            return None
        if id in how.unseen:
            return unseen(self._world, id)
        entity = (seen if sees(self._world, self._observer, id) else remembered)(
            self._world, self._observer, id
        )
        if "scenery" not in entity.traits:
            return entity
        used = (
            name
            for name in (entity.name, *entity.aliases)
            if re.search(rf"\b{re.escape(name)}\b", self.typed, re.I)
        )
        name = max(used, key=len, default=entity.name)
        return entity if name == entity.name else replace(entity, noun=read_noun(name))

    def _sight(self, sign: Sign, how: Sensed) -> Percept:
        ids = {"actor": sign.actor, "target": sign.target, "other": sign.other, "it": sign.about}
        parties = {role: entity for role, id in ids.items() if (entity := self._entity(id, how))}
        slots: dict[str, Noun | str | int] = {**sign.slots, **{role: it.noun for role, it in parties.items()}}
        wording, actor = sign.wording, parties.get("actor")
        template = (sign.actor == self._observer and wording.you) or wording.text
        return Percept(
            kind=sign.kind or wording.key,
            text=_said(template, slots),
            verb=sign.verb,
            actor=actor,
            target=parties.get("target"),
            other=parties.get("other"),
            outcome=sign.outcome,
            amount=sign.amount,
            killed=sign.killed,
            roll=sign.roll,
            prose=printable(sign.prose),
            tellings=tuple(_said(telling, slots) for telling in wording.tellings),
            speech=sign.speech(actor) if sign.speech and actor else None,
            cue=sign.cue,
            beat=sign.beat,
        )

    def _sound(self, sign: Sign, how: Sensed) -> Percept | None:
        """Who it was, and what exactly they did, stay behind."""
        if sign.speech and sign.actor and not how.next_door:
            voice = unseen(self._world, sign.actor)
            spoken = sign.speech(voice)
            view = replace(spoken, card="", wants=(), may_say=(), exchanges=(), digest="", verbatim=True)
            return Percept("speech", actor=voice, speech=view, sense="sound")
        if not sign.wording.heard:
            return None
        toward = seen(self._world, self._observer, how.toward) if how.toward else None
        source = f" from {toward.noun.the}" if toward else " somewhere near" if how.next_door else ""
        text = _said(sign.wording.heard, {**sign.slots, "from": source})
        return Percept("heard", text, sense="sound", toward=toward, cue=sign.cue, beat=sign.beat)


def _said(template: str, slots: dict[str, Noun | str | int]) -> str:
    return printable(capital(fill(template, slots).strip()))
