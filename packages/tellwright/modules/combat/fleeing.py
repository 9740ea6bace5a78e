"""Running away and giving up. To go anywhere from a fight is to flee."""

from tellwright.core import PLAYER, Act, Done, Id, Refusal, View, World, perform, refusal, replace
from tellwright.modules.checks import Edge, check
from tellwright.modules.combat.arms import best_of, weapon_of
from tellwright.modules.combat.blows import Blow, land
from tellwright.modules.combat.defeat import lose
from tellwright.modules.combat.ground import free_to_move
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, is_beast, move_of
from tellwright.modules.combat.outcomes import Fled, note_loss, surrender
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import Roused, enemies, in_fight
from tellwright.modules.combat.tempers import calm
from tellwright.modules.people import CameFrom
from tellwright.modules.space import Exit, exits, where

_CLEAR = "clear"
"""The manner of a `go` that has already got away."""


def way_out(world: View, who: Id) -> Id | None:
    """The way that they came, or else any that is open to them."""
    came = world.of(who, CameFrom).zone
    ways = sorted(exits(world, where(world, who)), key=lambda id: world.of(id, Exit).way.to != came)
    return next((id for id in ways if not refusal(world, Act(who, "go", id, manner=_CLEAR))), None)


@combat.rewrite("flee")
def by_any_way_out(world: View, act: Act) -> Act | None:
    named = act.target if world.kind(act.target) in ("exit", "zone") else None
    way = None if act.manner == "surrender" else named or way_out(world, act.actor)
    return Act(act.actor, "go", way) if way else None


@combat.verb("flee", checks=[lambda world, act: combat.refuse("cornered")])
def cornered(world: World, act: Act) -> None:
    """Run from a fight, by the way you came unless you name another."""


def _running(world: View, act: Act) -> bool:
    return act.manner != _CLEAR and in_fight(world, act.actor)


def a_way_to_run(world: View, act: Act) -> Refusal | None:
    return refusal(world, replace(act, manner=_CLEAR))


@combat.verb("go", checks=[a_way_to_run, free_to_move], when=_running, rank=2)
def flee(world: World, act: Act) -> Done:
    who, against = act.actor, enemies(world, act.actor)
    pressing = [
        id for id in against if move_of(world, id).verb == "attack" and not world.of(id, Fighter).back
    ]
    if who == PLAYER and pressing and not world.of(who, Fighter).back:
        approach = best_of(world, who, "finesse", "wits")
        outcome = check(world, Act(who, "flee"), approach, combat.text("label-flee"), -1)
        if outcome == "failure":
            # Each try makes the next likelier, so that nobody is trapped by bad dice.
            world.put(who, Edge(2))
            world.emit(Fought("cut-off", who, pressing[0], None, "flee", outcome, "scuffle"))
            return Done(failed=True)
        if outcome == "cost":
            world.update(pressing[0], Fighter, move="")
            land(world, Blow(pressing[0], who, weapon_of(world, pressing[0])), 1, outcome)
            if not in_fight(world, who) or not enemies(world, who):
                return Done(failed=True)
    note_loss(world, who, "fled")
    world.emit(Fled(who, against[0] if against else who))
    result = perform(world, replace(act, manner=_CLEAR))
    if world.has(who, Roused):
        world.update(who, Roused, at=where(world, who))
        # Otherwise whoever came on them next door would be in a fight that they at once ran from again.
        calm(world, who, for_good=False)
    return Done(failed=result.status != "done", minutes=result.minutes or 1)


def someone_to_accept_it(world: View, act: Act) -> Refusal | None:
    against = enemies(world, act.actor)
    if not against:
        return combat.refuse("no-fight")
    return combat.refuse("no-quarter", against[0]) if all(is_beast(world, id) for id in against) else None


@combat.verb("flee", manner="surrender", checks=[someone_to_accept_it])
def give_up(world: World, act: Act) -> None:
    """Give up a fight. You keep your life, and perhaps little else."""
    people = [id for id in enemies(world, act.actor) if not is_beast(world, id)]
    victor = act.target if act.target is not None and act.target in people else people[0]
    if act.actor == PLAYER:
        lose(world, victor, surrendered=True)
    else:
        surrender(world, act.actor, victor)
