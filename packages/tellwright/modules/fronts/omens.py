"""What the player comes to know of a front. Nothing else about one interrupts them or reaches a page."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tellwright.core import PLAYER, SETTLE, Component, Event, Id, Sign, View, World
from tellwright.english import fill, sentences
from tellwright.modules.chronicle import write
from tellwright.modules.fronts.dangers import Front, Omen
from tellwright.modules.fronts.module import fronts
from tellwright.modules.pacing import stir
from tellwright.modules.senses import sensed
from tellwright.modules.space import where

_SIGNS_KEPT = 8
_CAUSES_KEPT = 4


@fronts.add
class Awareness(Component):
    """On a front that the player knows of."""

    signs: tuple[tuple[int, str], ...] = ()
    """Each with the minute at which it was met."""
    outcome: str = ""
    """averted or doomed, once they have learnt it."""
    causes: tuple[tuple[int, str], ...] = ()
    """What they know to have moved its clock, each with the minute at which it last did."""


@fronts.add
class Unmet(Component):
    """A sign that the player has yet to come across."""

    front: Id
    omen: Omen
    doom: bool

    def indexed(self) -> Iterable[str]:
        return self.omen.in_


class FrontNoticed(Event):
    front: Id

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"name": world.of(self.front, Front).name}
        return Sign(fronts.text("noticed"), PLAYER, reach="private", slots=slots)


class SignMet(Event):
    omen: Omen

    def sign(self, world: View) -> Sign:
        omen = self.omen
        return Sign(
            fronts.text("sign"), PLAYER, reach="private", prose=omen.text, cue=omen.sound, beat="tension"
        )


class ClockMoved(Event):
    front: Id
    how: str
    cause: str = ""

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"name": world.of(self.front, Front).name, "cause": self.cause}
        wording = fronts.text(f"{self.how}-because" if self.cause else self.how)
        return Sign(wording, PLAYER, reach="private", slots=slots, cue="ui.notice")


def aware(world: View, id: Id) -> bool:
    return world.has(id, Awareness)


def make_known(world: World, id: Id) -> None:
    if not aware(world, id):
        world.put(id, Awareness())
        world.emit(FrontNoticed(id))


def _note(world: World, id: Id, text: str) -> None:
    world.interrupted = True
    make_known(world, id)
    stir(world, 40)
    if text:
        signs = (*world.of(id, Awareness).signs, (world.now, text))
        world.update(id, Awareness, signs=signs[-_SIGNS_KEPT:])
        write(world, " ".join(sentences(text)[:2]), 45)


def announce(world: World, id: Id, how: str, cause: str = "") -> None:
    """The end of a front is plain to a player who knows of it. So is a move of a clock that they see."""
    front = world.of(id, Front)
    if aware(world, id) and (how == "averted" or front.known):
        world.emit(ClockMoved(id, how, cause))
        if cause:
            text = fill(fronts.text(f"was-{how}").text, {"cause": cause})
            others = (row for row in world.of(id, Awareness).causes if row[1] != text)
            world.update(id, Awareness, causes=(*others, (world.now, text))[-_CAUSES_KEPT:])
        if how == "averted":
            world.update(id, Awareness, outcome=how)
            write(world, fill(fronts.text("chronicled").text, {"name": front.name}), 90, "protector")


@contextmanager
def watching(world: World, id: Id) -> Iterator[None]:
    """Whatever the player perceives meanwhile is a sign of this front."""
    perceived: list[str] = []

    def watch(event: Event) -> None:
        sign = event.sign(world)
        how = sensed(world, PLAYER, sign) if sign else None
        if sign and how and (how.sense == "sight" or sign.wording.heard):
            perceived.append(sign.prose if how.sense == "sight" else "")

    world.watchers.append(watch)
    try:
        yield
    finally:
        world.watchers.remove(watch)
    if text := " ".join(filter(None, perceived)):
        _note(world, id, text)
    world.interrupted |= bool(perceived)


def leave_sign(world: World, id: Id, omen: Omen | None, *, doom: bool) -> None:
    if omen and omen.in_:
        world.put(world.spawn(f"sign {id}", "sign"), Unmet(id, omen, doom))
    elif omen:
        _meet(world, Unmet(id, omen, doom))
    if doom and world.of(id, Front).known:
        world.update(id, Awareness, outcome="doomed")


def _meet(world: World, sign: Unmet) -> None:
    world.emit(SignMet(sign.omen))
    _note(world, sign.front, sign.omen.text)
    if sign.doom:
        world.update(sign.front, Awareness, outcome="doomed")


@fronts.during(SETTLE)
def come_across_signs(world: World) -> None:
    for id in world.find(Unmet, where(world, PLAYER) or "") if world.ids(Unmet) else ():
        sign = world.of(id, Unmet)
        world.drop(id, Unmet)
        _meet(world, sign)
