"""/party: who is with the player, and how content they are."""

from tellwright.core import (
    PLAYER,
    View,
)
from tellwright.english import capital, fill
from tellwright.modules.companions.module import companions
from tellwright.modules.companions.party import Companion, Willing
from tellwright.modules.minds import bond
from tellwright.modules.people import Following
from tellwright.modules.senses import noun_for
from tellwright.modules.trade import money
from tellwright.scene import Page, Part


@companions.page("party")
def party_page(world: View, _: str) -> Page:
    """Who is with you, and how content they are."""
    forms, rows = companions.data["page"], []
    for who in world.ids(Companion):
        liking, wage = bond(world, who, PLAYER).regard.liking, world.of(who, Willing).wage
        notes = (
            next(word for least, word in forms["moods"] if liking >= least),
            forms["with-you" if world.has(who, Following) else "waiting"],
            fill(forms["wage"], {"money": money(world, wage)}) if wage else "",
        )
        rows.append((capital(noun_for(world, PLAYER, who).the), *notes))
    advice = fill(forms["how"], {"name": rows[0][0]}) if rows else forms["empty"]
    return Page(forms["title"], (Part(text=(advice,), rows=tuple(rows)),))
