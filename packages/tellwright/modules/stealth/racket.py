"""Counting the noise that the player makes, for a world in which something is listening."""

from tellwright.core import PLAYER, Component, Id, Label, World
from tellwright.modules.attempts import Tried
from tellwright.modules.basics.logic import CountFlag
from tellwright.modules.combat import Struck, Weapon
from tellwright.modules.locks import LockTried
from tellwright.modules.senses import Noise
from tellwright.modules.space import where
from tellwright.modules.stealth.module import stealth

_KNOCK, _CRASH, _SHOT = 1, 2, 4


@stealth.facet("zone")
class Earshot(Component):
    noise: Label = ""
    """A flag that counts the noise that the player makes here."""


def _count(world: World, who: Id, loudness: int) -> None:
    if who == PLAYER and (flag := world.of(where(world, PLAYER), Earshot).noise):
        CountFlag(flag, loudness).apply(world)


@stealth.on(Noise)
def a_noisy_setback(world: World, event: Noise) -> None:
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
        _count(world, event.act.actor, _CRASH)


@stealth.on(Tried)
def a_loud_attempt(world: World, event: Tried) -> None:
    if event.loud:
        _count(world, event.act.actor, _CRASH)
