"""Tying up someone who is beaten, and how they get free."""

from collections.abc import Iterator

from tellwright.core import (
    HOUR,
    Act,
    Alarm,
    Id,
    Refusal,
    View,
    World,
    cancel,
    replace,
    schedule,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import Died
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter
from tellwright.modules.combat.outcomes import Beaten, Captured, helpless, note_loss
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Bound, Roused
from tellwright.modules.combat.tempers import calm
from tellwright.modules.people import a_person
from tellwright.modules.space import where, who_is_in

_BONDS_HOLD = 12 * HOUR


def at_your_mercy(world: View, act: Act) -> Refusal | None:
    if world.has(act.target, Bound):
        return combat.refuse("already-bound")
    return None if helpless(world, act.target) else combat.refuse("would-resist")


@combat.verb("attack", manner="bind", checks=[a_person, at_your_mercy], rank=1)
def bind(world: World, act: Act) -> None:
    """Tie up someone who is unconscious or has surrendered."""
    who = act.target or ""
    note_loss(world, who, "captured")
    world.put(who, Bound(world.now + _BONDS_HOLD))
    schedule(world, f"bonds {who}", world.now + _BONDS_HOLD, WorkLoose(who))
    world.emit(Captured(who, act.actor))


def tied_up(world: View, act: Act) -> Refusal | None:
    return None if world.has(act.target, Bound) else combat.refuse("not-bound")


@combat.verb("defend", manner="untie", checks=[a_person, tied_up], rank=1)
def untie(world: World, act: Act) -> None:
    """Set a captive free."""
    _free(world, act.target or "")
    world.emit(Fought("untied", act.actor, act.target))


def _free(world: World, who: Id) -> None:
    world.drop(who, Bound)
    cancel(world, f"bonds {who}")


@combat.add
class WorkLoose(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        _free(world, self.who)
        world.emit(Fought("worked-loose", self.who))


@combat.on(Died)
def the_dead_are_out_of_it(world: World, event: Died) -> None:
    _free(world, event.who)
    calm(world, event.who)
    world.drop(event.who, Fighter)


@combat.rewrite("attack")
def restrain_the_helpless(world: View, act: Act) -> Act | None:
    return replace(act, manner="bind") if act.manner == "grapple" and helpless(world, act.target) else None


@combat.check("*")
def hands_free(world: View, act: Act) -> Refusal | None:
    return combat.refuse("tied") if world.has(act.actor, Bound) and act.verb != "talk" else None


@combat.extend(SUGGESTIONS)
def take_prisoners(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in who_is_in(world, where(world, observer)) if world.ids(Beaten) else ():
        roused = world.get(id, Roused)
        if roused and roused.by_nature and helpless(world, id):
            yield Suggestion(60, "tie up {target}", Act(observer, "attack", id, manner="bind"))
