"""A player who keeps trying and gets nowhere is given a lead. Waiting and looking do not count as trying."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    WORLD,
    Act,
    Acted,
    Component,
    Event,
    Id,
    Sign,
    View,
    World,
)
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.leads.loose_ends import questions_not_asked
from tellwright.modules.leads.module import leads
from tellwright.modules.leads.pointing import LEADS, Lead
from tellwright.modules.leads.ruts import Ruts
from tellwright.modules.minds import Believed
from tellwright.modules.pacing import phase
from tellwright.modules.people import Entered, cut_off
from tellwright.modules.senses import known, learn, sees
from tellwright.modules.space import where
from tellwright.modules.things import Found

STUCK = 12
"""Tries without progress."""
_KEPT = 12
_DOING = ("go", "talk", "search", "take", "attempt")


@leads.add
class Given(Component):
    leads: tuple[Lead, ...] = ()


@leads.add
class Trying(Component):
    tries: int = 0


class LeadCame(Event):
    text: str

    def sign(self, world: View) -> Sign:
        return Sign(leads.text("lead"), PLAYER, reach="private", slots={"text": self.text}, cue="ui.notice")


def progress(world: World) -> None:
    """The player has got somewhere, so no lead is needed for a while."""
    world.drop(WORLD, Trying)
    world.drop(WORLD, Ruts)


def live(world: View) -> list[Lead]:
    """Those that have been given and not yet followed to their end."""
    given = world.one(Given).leads
    if not given:
        return []
    unasked = questions_not_asked(world, {lead.source for lead in given if lead.topic})
    keys = {lead.key for lead in (*LEADS(world), *unasked)}
    return [lead for lead in given if lead.key in keys]


def _give_a_lead(world: World) -> None:
    given = world.one(Given).leads
    offered = (*LEADS(world), *questions_not_asked(world))
    fresh = [lead for lead in offered if all(lead.key != old.key for old in given)]
    fresh.sort(key=lambda lead: -lead.weight)
    elsewhere = (lead for lead in fresh if lead.zone != where(world, PLAYER))
    if lead := next((lead for lead in elsewhere if not cut_off(world, lead.zone)), None):
        world.put(WORLD, Given((*live(world), lead)[-_KEPT:]))
        person = lead.source if world.kind(lead.source) == "person" else None
        for id in filter(None, (lead.zone, lead.topic, person)):
            learn(world, PLAYER, id)
        world.emit(LeadCame(lead.text))


@leads.on(Acted)
def still_trying(world: World, event: Acted) -> None:
    if event.act.actor != PLAYER or event.act.verb not in _DOING:
        return
    tries = world.one(Trying).tries + 1
    # Someone who is asking questions is given longer, so that a lead seldom breaks into a conversation.
    if tries < STUCK * (3 if event.act.verb == "talk" else 1) or phase(world) == "peak":
        world.put(WORLD, Trying(tries))
    else:
        world.drop(WORLD, Trying)
        _give_a_lead(world)


@leads.on(Entered)
def new_ground(world: World, event: Entered) -> None:
    if event.actor == PLAYER and (row := known(world, PLAYER, event.zone)) and row.visits == 1:
        progress(world)


@leads.on(Believed)
def news(world: World, event: Believed) -> None:
    if event.who == PLAYER:
        progress(world)


@leads.on(Found)
def a_find(world: World, event: Found) -> None:
    if event.actor == PLAYER:
        progress(world)


@leads.extend(SUGGESTIONS)
def follow_a_lead(world: View, observer: Id) -> Iterator[Suggestion]:
    for lead in live(world)[-1:]:
        person = world.kind(lead.source) == "person"
        if person and lead.topic and sees(world, observer, lead.source):
            yield Suggestion(
                62, "ask {target} about {other}", Act(observer, "talk", lead.source, lead.topic, "ask")
            )
        elif lead.zone and lead.zone != where(world, observer) and not sees(world, observer, lead.source):
            yield Suggestion(58, "go to {target}", Act(observer, "go", lead.zone))
        elif lead.source == lead.zone and lead.zone:
            yield Suggestion(62, "search the area", Act(observer, "search"))
