"""/rumours: only what the player has heard or started, and never how far it has got."""

from tellwright.core import PLAYER, View
from tellwright.modules.minds import Fact, reported, worded
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.rebutting import stories_heard
from tellwright.modules.rumours.schemes import Scheme
from tellwright.scene import Page, Part

_LISTED = 15


@rumours.page("rumours")
def rumours_page(world: View, _: str) -> Page:
    """What people are saying, and what you have put about."""
    forms = rumours.data["page"]
    heard = stories_heard(world)
    mine = [fact for fact in heard if world.of(fact, Fact).actor == PLAYER]
    others = [fact for fact in heard if fact not in mine and world.of(fact, Fact).deed]
    started = (scheme.started for _, scheme in world.each(Scheme))
    parts = (
        Part(forms["of-you"], tuple(reported(world, fact) for fact in mine[-_LISTED:])),
        Part(forms["of-others"], tuple(reported(world, fact) for fact in others[-_LISTED:])),
        Part(
            forms["started"], tuple(worded(world, id, PLAYER) for id in started if id and world.has(id, Fact))
        ),
    )
    listed = tuple(part for part in parts if part.text) or (Part(text=(forms["empty"],)),)
    return Page(forms["title"], (*listed, Part(text=(forms["how"],))))
