"""What the player is carrying."""

from collections import Counter

from tellwright.core import PLAYER, Act, Event, Id, Sign, View, World
from tellwright.english import listing, several
from tellwright.modules.basics import STATES
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import contents
from tellwright.modules.things.holding import Wearable, is_equipped
from tellwright.modules.things.module import things


def _entries(world: View, who: Id, holder: Id) -> list[str]:
    """Things that are alike in name and state are counted together."""
    seen = (id for id in contents(world, holder) if sees(world, who, id))
    alike = Counter((noun_for(world, who, id), _notes(world, who, id)) for id in seen)
    return [name + notes for (noun, notes), count in alike.items() for name in several(noun, count)]


def _notes(world: View, who: Id, thing: Id) -> str:
    notes = STATES(world, who, thing)
    if is_equipped(world, thing):
        notes.insert(0, "in hand" if world.of(thing, Wearable).slot == "hand" else "worn")
    if inside := _entries(world, who, thing):
        notes.append(f"holding {listing(inside)}")
    return f" ({', '.join(notes)})" if notes else ""


class TookStock(Event):
    actor: Id

    def sign(self, world: View) -> Sign:
        entries = _entries(world, self.actor, self.actor)
        wording = things.text("inventory" if entries else "empty-handed")
        return Sign(
            wording, self.actor, reach="private", slots={"things": listing(entries)}, verb="inventory"
        )


@things.verb("inventory", minutes=0)
def inventory(world: World, act: Act) -> None:
    """See what you are carrying."""
    if act.actor == PLAYER:
        world.emit(TookStock(act.actor))
