"""Noise wakes sleepers, and the player's is counted for a world in which something is listening."""

from tellwright.core import PLAYER, Component, Id, Label, World
from tellwright.modules.attempts import Tried
from tellwright.modules.basics.logic import CountFlag
from tellwright.modules.combat import Struck, Weapon
from tellwright.modules.locks import LockTried
from tellwright.modules.people import wake
from tellwright.modules.senses import Noise, is_deaf
from tellwright.modules.space import Door, where, who_is_in
from tellwright.modules.stealth.module import stealth

_KNOCK, _CRASH, _SHOT = 1, 2, 4


@stealth.facet("zone")
class Earshot(Component):
    noise: Label = ""
    """A flag that counts the noise that the player makes here."""


def _count(world: World, who: Id, loudness: int) -> None:
    if who == PLAYER and (flag := world.of(where(world, PLAYER), Earshot).noise):
        CountFlag(flag, loudness).apply(world)


def _wake_everyone(world: World, zone: Id | None, by: Id) -> None:
    for id in who_is_in(world, zone):
        if not is_deaf(world, id):
            wake(world, id, by)


@stealth.on(Noise)
def a_noisy_setback(world: World, event: Noise) -> None:
    _wake_everyone(world, where(world, event.actor), event.actor)
    _count(world, event.actor, _KNOCK)


@stealth.on(Struck)
def the_sound_of_a_blow(world: World, event: Struck) -> None:
    kind = world.of(event.weapon, Weapon).kind if event.weapon else "fist"
    if kind == "gun":
        _count(world, event.actor, _SHOT)
    elif kind != "bow" and not event.surprise:
        _count(world, event.actor, _KNOCK)


@stealth.on(LockTried)
def a_lock_is_forced(world: World, event: LockTried) -> None:
    if event.act.manner == "force":
        door = world.get(event.act.target, Door)
        for zone in door.sides if door else (where(world, event.act.actor),):
            _wake_everyone(world, zone, event.act.actor)
        _count(world, event.act.actor, _CRASH)


@stealth.on(Tried)
def a_loud_attempt(world: World, event: Tried) -> None:
    if event.loud:
        _wake_everyone(world, where(world, event.act.actor), event.act.actor)
        _count(world, event.act.actor, _CRASH)
