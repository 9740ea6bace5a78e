"""Laying one of the player's own crimes at someone else's door."""

from collections.abc import Iterator

from tellwright.core import HOUR, PLAYER, Act, Component, Done, Id, Refusal, View, World
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.checks import MODIFIERS, Approach, check
from tellwright.modules.crime import Record, add_heat, crime
from tellwright.modules.intrigue.module import intrigue
from tellwright.modules.intrigue.planting import Planted, crimes_of_the_player, pinned_on
from tellwright.modules.minds import Fact, worded
from tellwright.modules.rumours import Unmasked, an_audience, announce, best_match, launch, risk
from tellwright.modules.senses import known, noun_for, sees
from tellwright.modules.space import where
from tellwright.modules.talk import named_in


@intrigue.add
class Framed(Component):
    """On someone whom the player has tried to frame."""


def _mark(world: View, act: Act) -> Id | None:
    if world.kind(act.target) == "person" and act.target != PLAYER:
        return act.target
    named = (one.id for one in named_in(world, PLAYER, act.words) if world.kind(one.id) == "person")
    return next((id for id in named if known(world, PLAYER, id) or sees(world, PLAYER, id)), None)


def _crime(world: View, act: Act) -> Id | None:
    mark = _mark(world, act)
    deeds = (id for id in crimes_of_the_player(world) if world.of(id, Fact).target != mark)
    return best_match(
        world, act.manner or (act.words if act.target else act.words.partition(" for ")[2]), deeds
    )


def a_crime_and_a_mark(world: View, act: Act) -> Refusal | None:
    if _mark(world, act) is None:
        return intrigue.refuse("frame-whom")
    return None if _crime(world, act) else intrigue.refuse("frame-for-what")


@intrigue.rewrite("frame")
def blame_in_earnest(world: View, act: Act) -> Act | None:
    """With no such crime of their own to pass on, to blame someone is only to accuse them."""
    honest = act.target and act.words and not _crime(world, act)
    return Act(act.actor, "talk", act.target, manner="accuse", words=act.words) if honest else None


@intrigue.rewrite("frame")
def a_thing_and_not_a_person(world: View, act: Act) -> Act | None:
    seen = (one.id for one in named_in(world, PLAYER, act.words) if sees(world, PLAYER, one.id))
    thing = None if _mark(world, act) else next(seen, None)
    return Act(act.actor, "attempt", thing, manner="frame") if thing else None


@intrigue.verb("frame", checks=[a_crime_and_a_mark, an_audience], minutes=20)
def frame(world: World, act: Act) -> Done:
    """Put the blame for something that you did on someone else: "frame the carter for the theft"."""
    mark, deed = _mark(world, act) or "", _crime(world, act) or ""
    outcome = check(world, Act(PLAYER, "frame", mark), "wits", intrigue.text("try-frame"), 1)
    story = None
    world.put(mark, Framed())
    if outcome != "failure":
        amount = crime.data["kinds"][world.of(deed, Fact).deed]["heat"]
        story = pinned_on(world, deed, mark)
        launch(world, story, where(world, PLAYER) or "")
        charged = world.of(PLAYER, Record).charges
        if any(charge.fact == deed for charge in charged):
            world.update(PLAYER, Record, charges=tuple(charge for charge in charged if charge.fact != deed))
            add_heat(world, PLAYER, -amount)
        add_heat(world, mark, amount)
        announce(world, intrigue.text("framed"), mark, fact=worded(world, story, PLAYER))
    risk(world, outcome, "framing", mark, story)
    return Done(failed=outcome == "failure")


@intrigue.extend(MODIFIERS)
def evidence_helps(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if act.verb == "frame" and world.find(Planted, act.target or ""):
        yield intrigue.text("planted-evidence").text, 3


@intrigue.on(Unmasked)
def the_heat_comes_back(world: World, event: Unmasked) -> None:
    own = world.of(event.fact, Fact)
    if own.deed == "framing":
        add_heat(world, PLAYER, 25)
        if own.target and event.story:
            add_heat(world, own.target, -100)


@intrigue.extend(SUGGESTIONS)
def finish_the_job(world: View, observer: Id) -> Iterator[Suggestion]:
    for _, planted in world.each(Planted):
        pending = world.now - planted.minute < HOUR and not world.has(planted.against, Framed)
        if pending and planted.against and known(world, observer, planted.against):
            name = noun_for(world, observer, planted.against).the
            yield Suggestion(42, f"frame {name}", Act(observer, "frame", words=name))
