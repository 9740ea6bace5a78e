"""Puts a pack's own patterns through the gates when it is loaded."""

from collections.abc import Iterator

from tellwright.core import AUDIT, Complaint, Id, View
from tellwright.english import listing
from tellwright.modules.arcs.gates import faults
from tellwright.modules.arcs.module import arcs
from tellwright.modules.arcs.patterns import Arc, Licence
from tellwright.modules.arcs.repertoire import stock_patterns
from tellwright.modules.arcs.tellings import told


@arcs.extend(AUDIT)
def patterns_hold_together(world: View) -> Iterator[Complaint]:
    for id, arc in world.each(Arc):
        found = [Complaint(id, fault, ("beats",)) for fault in faults(arc)]
        yield from found or _retellings(id, arc)
        for name, role in arc.roles.items():
            if role.entry and world.kind(role.entry) != ("zone" if role.kind == "place" else role.kind):
                yield Complaint(id, f"{role.entry!r} cannot play a role of kind {role.kind}", ("roles", name))
    for name in world.one(Licence).without:
        if name not in stock_patterns():
            message = f"there is no stock pattern {name!r}; use {listing(stock_patterns(), 'or')}"
            yield Complaint("world", message, ("storyteller", "without"))


def _retellings(id: Id, arc: Arc) -> Iterator[Complaint]:
    titles = [arc.title]
    for index, telling in enumerate(arc.retellings):
        beats, own = {beat.id for beat in arc.beats}, {name for name, role in arc.roles.items() if role.own}
        found = [f"there is no beat {name!r}" for name in telling.beats if name not in beats]
        found += (f"there is no newcomer or prop {name!r}" for name in telling.roles if name not in own)
        found += ["it needs a title of its own"] * (telling.title in titles)
        titles.append(telling.title)
        yield from (
            Complaint(id, fault, ("retellings", index)) for fault in found or faults(told(arc, telling))
        )
