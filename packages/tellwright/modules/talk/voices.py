"""Talking in the dark."""

from tellwright.core import PLAYER, Act, Id, View, replace
from tellwright.modules.people import followers
from tellwright.modules.senses import can_address, light_in
from tellwright.modules.space import where, who_is_in
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.speaking import talking_to


def voices(world: View, observer: Id) -> list[Id]:
    """Those whom the observer knows to be there in the dark: who has just spoken, and who came with them."""
    if light_in(world, where(world, observer)) != "dark":
        return []
    known = dict.fromkeys((talking_to(world, observer), *followers(world, observer)))
    return [id for id in known if id is not None and can_address(world, observer, id)]


@talk.rewrite("talk")
def call_out(world: View, act: Act) -> Act | None:
    """Someone who hears their name speaks up. Words for nobody go first to someone not yet heard from."""
    here = where(world, act.actor)
    if act.actor != PLAYER or light_in(world, here) != "dark":
        return None
    there = [id for id in who_is_in(world, here) if id != PLAYER and can_address(world, PLAYER, id)]
    known = voices(world, PLAYER)
    if act.other in there and act.other not in known:
        return replace(act, target=act.other, other=None)
    return replace(act, target=min(there, key=known.__contains__)) if there and not act.target else None
