"""Who perceives an event, decided at the moment that it happens."""

from typing import Literal

from tellwright.core import Cue, Data, Effect, Event, Id, Sign, View, World, ZoneId
from tellwright.modules.senses.hearing import is_deaf
from tellwright.modules.senses.knowing import is_stranger
from tellwright.modules.senses.light import light_in
from tellwright.modules.senses.module import senses
from tellwright.modules.senses.sight import UNAWARE, sees, unnoticed
from tellwright.modules.space import Exit, exit_between, exits, where, who_is_in


class Sensed(Data):
    sense: Literal["sight", "sound"]
    toward: Id | None = None
    """The exit that it came through."""
    unseen: tuple[Id, ...] = ()
    """Those who took part and whom the observer could not make out."""
    next_door: bool = False


def _zone(world: View, sign: Sign) -> Id | None:
    return sign.zone or where(world, sign.actor) or where(world, sign.target)


def sensed(world: View, observer: Id, sign: Sign) -> Sensed | None:
    parties = [
        id for id in (sign.actor, sign.target, sign.other, sign.about) if id is not None and id != observer
    ]
    if observer != sign.actor:
        left_out = sign.only is not None and observer not in sign.only
        if sign.reach == "private" or left_out or (observer != sign.target and UNAWARE(world, observer)):
            return None
    here, there = where(world, observer), _zone(world, sign)
    involved = observer in (sign.actor, sign.target)
    if here is None or (here != there and not involved):
        exit = (
            exit_between(world, here, there)
            if sign.reach == "loud" and not is_deaf(world, observer)
            else None
        )
        return (
            Sensed("sound", exit if sees(world, observer, exit) else None, next_door=True) if exit else None
        )
    dark = light_in(world, here) == "dark"
    people = [id for id in parties if world.kind(id) == "person"]
    if dark and involved and sign.verb == "talk":  # Someone who is no stranger is known by their voice.
        people = [id for id in people if is_stranger(world, observer, id)]
    if sign.outcome == "refused":  # It names only what the actor named, seen or not.
        return Sensed("sight")
    unseen = {*(id for id in parties if unnoticed(world, observer, id)), *(people if dark else ())}
    if sign.verb == "talk" and sign.other:  # What is only spoken of need not be seen.
        unseen.discard(sign.other)
    if involved or not (dark or sign.actor in unseen):
        return Sensed("sight", unseen=tuple(sorted(unseen)))
    return None if sign.reach == "seen" or is_deaf(world, observer) else Sensed("sound")


def witnesses(world: View, event: Event) -> list[tuple[Id, Sensed]]:
    """Everyone but the actor who perceives it, and how. Ask in a reaction to the event, and no later."""
    sign = event.sign(world)
    if sign is None:
        return []
    zone = _zone(world, sign)
    near = [world.of(id, Exit).way.to for id in exits(world, zone)] if sign.reach == "loud" else []
    people = sorted({person for place in (zone, *near) for person in who_is_in(world, place)})
    return [(id, how) for id in people if id != sign.actor and (how := sensed(world, id, sign))]


class Noise(Event):
    """Something loud, with no other meaning."""

    actor: Id

    def sign(self, world: View) -> Sign:
        return Sign(senses.text("noise"), self.actor, reach="loud", cue="scuffle", beat="tension")


class Shown(Event):
    zone: Id
    text: str
    heard: str
    cue: str

    def sign(self, world: View) -> Sign:
        wording = senses.text("shown-loud" if self.heard else "shown")
        slots: dict[str, str | int] = {"heard": self.heard.rstrip(".")}
        return Sign(wording, zone=self.zone, reach="loud", prose=self.text, cue=self.cue, slots=slots)


@senses.add
class Show(Effect):
    """Stage something in a zone. Only someone who is there perceives it."""

    text: str
    in_: ZoneId
    heard: str = ""
    """What reaches the zones next door: "a crash of crockery"."""
    sound: Cue = ""

    def apply(self, world: World) -> None:
        world.emit(Shown(self.in_, self.text, self.heard, self.sound))
