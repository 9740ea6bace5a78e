"""A faction's turn: it judges what it has heard of the player, and makes one move."""

from tellwright.core import BEGIN, HOUR, PLAYER, Alarm, Id, View, World, apply, holds, schedule
from tellwright.english import fill
from tellwright.modules.bodies import alive
from tellwright.modules.factions.membership import (
    Faction,
    Fortunes,
    Goal,
    adjust,
    at_truce,
    enemies_of,
    faction_of,
    members,
    relate,
)
from tellwright.modules.factions.module import factions
from tellwright.modules.factions.standing import ON_GUARD
from tellwright.modules.fronts import tick
from tellwright.modules.minds import Fact, because, belief, make, record
from tellwright.modules.rumours import Rumour, credits, launch
from tellwright.modules.senses import known, noun_for

_CALMS = 15
_RAID = 2
_TURNS_BETWEEN_RAIDS = 3


def _verdict(world: View, faction: Id, fact: Id) -> int:
    """Its worth to the doer's standing: most if it touched the faction, and reversed for an enemy."""
    own = world.of(fact, Fact)
    worth: int = factions.data["verdicts"].get(own.deed, 0)
    touched = faction_of(world, own.target)
    if touched == faction:
        return worth
    return int(-worth / 3) if touched in enemies_of(world, faction) else int(worth / 4)


def _judge(world: World, id: Id) -> None:
    judged = {fact: worth for fact, worth in world.of(id, Fortunes).judged.items() if world.has(fact, Rumour)}
    for fact, rumour in world.each(Rumour):
        believed = credits(world, id, fact) is not None
        if believed and fact not in judged:
            judged[fact] = _verdict(world, id, fact) if rumour.actor == PLAYER else 0
            _take_it_in(world, id, fact, judged[fact])
        elif judged.get(fact) and belief(world, id, fact).strength < 0:
            because(world, id, f"gave back {-judged[fact]} standing", f"{fact}: no longer believed")
            adjust(world, id, standing=-judged.pop(fact))
    world.update(id, Fortunes, judged=judged)
    if world.of(id, Fortunes).allied and world.of(id, Fortunes).standing < 0:
        because(world, id, "ended its alliance with the player", "standing fell below 0")
        world.update(id, Fortunes, allied=False)


def _take_it_in(world: World, id: Id, fact: Id, worth: int) -> None:
    own = world.of(fact, Fact)
    if worth:
        because(world, id, f"moved the player's standing by {worth}", f"{fact}: heard and believed")
        adjust(world, id, standing=worth)
    blamed, harm = faction_of(world, own.actor), factions.data["verdicts"].get(own.deed, 0)
    if blamed and blamed != id and harm < 0 and faction_of(world, own.target) == id:
        because(world, id, f"turned against {noun_for(world, id, blamed).the}", f"{fact}: heard and believed")
        relate(world, id, blamed, harm)


def current_goal(world: View, id: Id) -> Goal | None:
    work = world.of(id, Fortunes).work
    goals = world.of(id, Faction).goals
    return next(
        (goal for goal in goals if work.get(goal.key, 0) < goal.turns and holds(world, goal.when)), None
    )


def _work(world: World, id: Id, goal: Goal, turns: int) -> int:
    work = world.of(id, Fortunes).work
    done = max(0, work.get(goal.key, 0) + turns)
    world.update(id, Fortunes, work={**work, goal.key: done})
    return done


def _cause(world: View, id: Id, goal: Goal, key: str) -> str:
    """What the player can tell of it: no secret goal, and no faction that they have never heard of."""
    who = noun_for(world, PLAYER, id) if known(world, PLAYER, id) else factions.text("someone").text
    plan = goal.text[:1].lower() + goal.text[1:].rstrip(".")
    return "" if goal.secret else fill(factions.text(key).text, {"who": who, "plan": plan})


def _pursue(world: World, id: Id, goal: Goal) -> None:
    adjust(world, id, resources=-goal.cost)
    done = _work(world, id, goal, 1)
    because(
        world,
        id,
        f"worked on “{goal.text}” ({done} of {goal.turns})",
        "its first open goal, and it could pay",
    )
    if goal.front:
        tick(world, goal.front, cause=_cause(world, id, goal, "at-work"))
    if done >= goal.turns:
        if goal.news:
            launch(
                world,
                make(world, f"news({id},{goal.key})", Fact(goal.news, (id,), weight=50, deed="news")),
                id,
            )
        apply(world, goal.then)


def set_back(world: World, id: Id) -> None:
    """It loses resources, a turn of its goal, and ground on that goal's front."""
    adjust(world, id, resources=-3, alertness=30)
    if goal := current_goal(world, id):
        _work(world, id, goal, -1)
        if goal.front:
            tick(world, goal.front, -2, _cause(world, id, goal, "hindered"))


def _prey(world: View, id: Id) -> Id | None:
    own = world.of(id, Fortunes)
    rested = own.struck is None or world.now - own.struck >= _TURNS_BETWEEN_RAIDS * world.of(id, Faction).turn
    weaker = (
        enemy
        for enemy in enemies_of(world, id)
        if 0 < world.of(enemy, Fortunes).resources < own.resources and not at_truce(world, id, enemy)
    )
    return next(weaker, None) if rested and own.resources >= _RAID else None


def _move(world: World, id: Id) -> None:
    own, goal = world.of(id, Fortunes), current_goal(world, id)
    if own.alertness >= ON_GUARD:
        because(world, id, "stood guard", f"alertness is {own.alertness}")
    elif enemy := _prey(world, id):
        because(
            world, id, f"struck at {noun_for(world, id, enemy).the}", "an enemy, weaker, and under no truce"
        )
        world.update(id, Fortunes, struck=world.now)
        adjust(world, id, resources=-1)
        adjust(world, enemy, resources=-_RAID, alertness=20)
        launch(world, record(world, "raid", id, enemy), enemy)
    elif goal and own.resources >= goal.cost:
        _pursue(world, id, goal)


@factions.add
class FactionTurn(Alarm):
    faction: Id

    def fire(self, world: World) -> None:
        id, own = self.faction, world.of(self.faction, Faction)
        everyone = members(world, id)
        if everyone and not any(alive(world, who) for who in everyone):
            return
        schedule(world, f"turn {id}", world.now + max(HOUR, own.turn), self)
        adjust(world, id, resources=own.income)
        before = world.of(id, Fortunes)
        _judge(world, id)
        world.update(id, Fortunes, unfelt=before.unfelt + world.of(id, Fortunes).standing - before.standing)
        _move(world, id)
        adjust(world, id, alertness=-_CALMS)


@factions.during(BEGIN)
def set_the_turns(world: World) -> None:
    for id, faction in world.each(Faction):
        schedule(world, f"turn {id}", world.now + faction.turn, FactionTurn(id))
