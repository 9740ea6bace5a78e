"""Jobs that people offer and that only deeds complete, written by an author or arising in play."""

from tellwright.modules.bounties import (
    betrayal,
    clauses,
    dealing,
    errands,
    guidance,
    hearing,
    pages,
    progress,
    sources,
)
from tellwright.modules.bounties.fates import BountyEnded, close
from tellwright.modules.bounties.module import bounties
from tellwright.modules.bounties.offers import BountyAccepted, BountyPosted, accept, offer, on_offer, post
from tellwright.modules.bounties.terms import (
    Aftermath,
    Betrayal,
    Bounty,
    BountyId,
    Fallout,
    Rival,
    Stage,
    Standing,
)
from tellwright.modules.bounties.wanted import HUNTERS, prices_on_the_player, put_a_price_on_the_player

__all__ = [
    "HUNTERS",
    "Aftermath",
    "Betrayal",
    "Bounty",
    "BountyAccepted",
    "BountyEnded",
    "BountyId",
    "BountyPosted",
    "Fallout",
    "Rival",
    "Stage",
    "Standing",
    "accept",
    "betrayal",
    "bounties",
    "clauses",
    "close",
    "dealing",
    "errands",
    "guidance",
    "hearing",
    "offer",
    "on_offer",
    "pages",
    "post",
    "prices_on_the_player",
    "progress",
    "put_a_price_on_the_player",
    "sources",
]
