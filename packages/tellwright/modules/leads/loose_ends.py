"""Leads that any world has with no clues written: a question not asked, a place not visited."""

from collections.abc import Container, Iterator

from tellwright.core import PLAYER, Id, View
from tellwright.english import capital, fill
from tellwright.modules.bodies import alive
from tellwright.modules.leads.module import leads
from tellwright.modules.leads.pointing import LEADS, Lead
from tellwright.modules.people import current_slot
from tellwright.modules.senses import in_mind, noun_for
from tellwright.modules.talk.prompting import topics_to_raise
from tellwright.modules.trade import Pile

_LEADS_SOMEWHERE = 50


def questions_not_asked(world: View, of: Container[Id | None] | None = None) -> Iterator[Lead]:
    """Only of those whose whereabouts are common knowledge, so that no lead gives a hiding place away.

    Going through everyone's topics is too dear for every turn, so it stands apart from `LEADS`.
    """
    for row in in_mind(world, PLAYER):
        who = row.subject
        wanted = row.named and (of is None or who in of)
        slot = current_slot(world, who) if wanted and alive(world, who) else None
        for suggestion in topics_to_raise(world, PLAYER, who) if slot and not slot.secret else ():
            topic = suggestion.act.other
            # Nobody's own name is a lead, and neither is what comes by the dozen.
            telling = topic != who and not world.has(topic, Pile)
            if slot and topic and telling and suggestion.weight >= _LEADS_SOMEWHERE:
                parties = {"it": who, "topic": topic, "zone": slot.in_}
                slots = {role: noun_for(world, PLAYER, id) for role, id in parties.items()}
                text = capital(fill(leads.text("unasked").text, slots))
                yield Lead(20, f"ask {who} {topic}", text, who, slot.in_, topic)


@leads.extend(LEADS)
def places_not_visited(world: View) -> Iterator[Lead]:
    for row in in_mind(world, PLAYER):
        if row.named and not row.visits and world.kind(row.subject) == "zone":
            text = fill(leads.text("unvisited").text, {"zone": noun_for(world, PLAYER, row.subject)})
            yield Lead(15, f"visit {row.subject}", text, zone=row.subject)
