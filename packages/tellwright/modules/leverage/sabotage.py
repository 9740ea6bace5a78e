"""Setting a faction back, by the player's own hand or by its enemy's."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Done, Id, Refusal, View, World
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.checks import check
from tellwright.modules.chronicle import lean
from tellwright.modules.factions import (
    ON_GUARD,
    Faction,
    Fortunes,
    adjust,
    at_truce,
    enemies_of,
    known_factions,
    members_here,
    named_factions,
    relate,
    set_back,
)
from tellwright.modules.leverage.holdings import WELCOME, affordable, spend
from tellwright.modules.leverage.module import leverage
from tellwright.modules.minds import because, record
from tellwright.modules.rumours import announce, launch, risk
from tellwright.modules.senses import known, noun_for, sees
from tellwright.modules.space import where
from tellwright.modules.talk import named_in

_HIRED = 3


def _mark(world: View, act: Act) -> Id | None:
    return next(iter(named_factions(world, act.words)), None)


def _on_its_ground(world: View, faction: Id) -> bool:
    return faction in world.find(Faction, where(world, PLAYER) or "")


def _hired_hand(world: View, faction: Id) -> Id | None:
    willing = (id for id in enemies_of(world, faction) if id in known_factions(world))
    return next((id for id in willing if members_here(world, id)), None)


@leverage.rewrite("sabotage")
def a_thing_and_not_a_faction(world: View, act: Act) -> Act | None:
    named = next((one.id for one in named_in(world, PLAYER, act.words) if sees(world, PLAYER, one.id)), None)
    return Act(act.actor, "attempt", named, manner="sabotage") if named and not _mark(world, act) else None


def a_way_to_hurt_them(world: View, act: Act) -> Refusal | None:
    faction = _mark(world, act)
    if faction is None:
        return leverage.refuse("which-faction")
    if _on_its_ground(world, faction):
        guarded = world.of(faction, Fortunes).alertness >= ON_GUARD
        return leverage.refuse("too-watchful", faction) if guarded else None
    hand = _hired_hand(world, faction)
    return affordable(world, hand, _HIRED) if hand else leverage.refuse("no-way-in", faction)


@leverage.verb("sabotage", checks=[a_way_to_hurt_them], minutes=30)
def sabotage(world: World, act: Act) -> Done:
    """Set a faction back: on its own ground with a roll, or through its enemy for leverage."""
    faction = _mark(world, act) or ""
    if not _on_its_ground(world, faction):
        hand = _hired_hand(world, faction) or ""
        spend(world, hand, _HIRED)
        because(world, hand, f"sabotaged {faction}", "the player spent leverage")
        set_back(world, faction)
        relate(world, hand, faction, -10)
        launch(world, record(world, "raid", hand, faction), faction)
        announce(world, leverage.text("sabotage-hired"), faction, hand)
        return Done()
    outcome = check(world, Act(PLAYER, "sabotage", faction), "finesse", leverage.text("try-sabotage"))
    if outcome == "failure":
        adjust(world, faction, alertness=30)
        announce(world, leverage.text("sabotage-missed"), faction, cue="scuffle")
    else:
        set_back(world, faction)
        lean(world, "outlaw", 20)
        for enemy in enemies_of(world, faction):
            adjust(world, enemy, influence=2)
        announce(world, leverage.text("sabotage-done"), faction, cue="break.wood")
    risk(world, outcome, "sabotage", faction)
    return Done(failed=outcome == "failure")


@leverage.extend(SUGGESTIONS)
def a_chance_to_hurt_them(world: View, observer: Id) -> Iterator[Suggestion]:
    for faction in world.find(Faction, where(world, observer) or ""):
        own = world.of(faction, Fortunes)
        if (
            own.felt > 0
            or own.allied
            or at_truce(world, faction, PLAYER)
            or not known(world, observer, faction)
        ):
            continue
        if own.felt <= -WELCOME or any(
            world.of(id, Fortunes).felt >= WELCOME for id in enemies_of(world, faction)
        ):
            name = noun_for(world, observer, faction).the
            yield Suggestion(27, f"sabotage {name}", Act(observer, "sabotage", words=name))
