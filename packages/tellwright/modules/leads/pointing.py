"""What a lead is, and the leads that point to missing clues."""

from collections.abc import Iterator

from tellwright.core import (
    HOUR,
    PLAYER,
    Data,
    Hook,
    Id,
    View,
)
from tellwright.english import Noun, capital, fill
from tellwright.modules.basics import Name
from tellwright.modules.leads.conclusions import Inquiry, open_questions, sources
from tellwright.modules.leads.module import leads
from tellwright.modules.minds import Fact, believes
from tellwright.modules.people import cut_off
from tellwright.modules.senses import known
from tellwright.modules.space import Exit, route, where

_LATELY = 6 * HOUR


class Lead(Data):
    weight: int
    key: str
    """It is given once, and listed for as long as `LEADS` still offers this key."""
    text: str
    source: Id | None = None
    """The person or thing that it points to."""
    zone: Id | None = None
    topic: Id | None = None
    """What to ask the source about."""


LEADS = Hook[[], Lead]()
"""What would move the player on. The weightiest that is new is given."""


def _on_the_way(world: View, zone: Id) -> Id | None:
    """The last place that the player knows of on the way to one that they have never heard of."""
    here = where(world, PLAYER)
    legs = [] if cut_off(world, zone) else route(world, here, zone)
    origins = (world.of(id, Exit).origin for id in reversed(legs))
    return next((id for id in origins if known(world, PLAYER, id)), None)


def been_lately(world: View, zone: Id) -> bool:
    """Whether the player has seen for themselves what word of that place would tell them."""
    row = known(world, PLAYER, zone)
    return row is not None and row.visits > 0 and world.now - row.minute < _LATELY


def lead_to(world: View, weight: int, key: str, source: Id, topic: Id | None = None) -> Lead:
    """A lead that points to a person, thing or zone, and does not say what will be learnt there."""
    kind, zone = world.kind(source), where(world, source)
    if kind != "person" and zone and not known(world, PLAYER, zone) and (edge := _on_the_way(world, zone)):
        text = fill(leads.text("beyond").text, {"zone": world.of(edge, Name).noun})
        return Lead(weight, f"{key} beyond {edge}", text, zone=edge)
    slots: dict[str, Noun | str | int] = {"it": world.of(source, Name).noun}
    if zone and kind != "zone":
        slots["zone"] = world.of(zone, Name).noun
    text = capital(fill(leads.text(f"{kind}-at" if "zone" in slots else kind).text, slots))
    return Lead(weight, key, text, source, zone, topic)


def missing_clues(world: View, conclusion: Id, weight: int) -> Iterator[Lead]:
    for clue in world.of(conclusion, Inquiry).clues or (conclusion,):
        if not believes(world, PLAYER, clue):
            topic = next(iter(world.of(clue, Fact).about), None)
            placed = (source for source in sources(world, clue) if where(world, source))
            yield from (lead_to(world, weight, f"{clue} {source}", source, topic) for source in placed)


@leads.extend(LEADS)
def clues_to_open_questions(world: View) -> Iterator[Lead]:
    for id in open_questions(world):
        yield from missing_clues(world, id, 50)
