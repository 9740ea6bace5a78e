"""What "use" means for each kind of thing."""

from tellwright.core import (
    Act,
    Component,
    View,
    replace,
)
from tellwright.modules.senses import (
    Lamp,
    in_view,
)
from tellwright.modules.space import Exit, Lid, Lock, is_shut
from tellwright.modules.things.carrying import holds_things
from tellwright.modules.things.consuming import Consumable
from tellwright.modules.things.holding import (
    Wearable,
    is_equipped,
)
from tellwright.modules.things.module import things
from tellwright.modules.things.reading import Readable


@things.rewrite("use")
def the_usual_use(world: View, act: Act) -> Act | None:
    thing = act.target
    if world.has(act.other, Lock):
        return Act(act.actor, "unlock", act.other, thing)
    if act.other not in (None, act.actor) or world.has(thing, Lamp):
        return None
    fits = [id for id in in_view(world, act.actor) if thing and world.of(id, Lock).key == thing]
    if fits:
        return Act(act.actor, "unlock" if world.of(fits[0], Lock).locked else "lock", fits[0], thing)
    usual: dict[type[Component], str] = {
        Consumable: "consume",
        Readable: "read",
        Wearable: "equip",
        Exit: "go",
        Lid: "open",
    }
    verb = next((verb for kind, verb in usual.items() if world.has(thing, kind)), None)
    if verb is None or (verb == "equip" and is_equipped(world, thing)):
        return None
    return Act(act.actor, "close" if verb == "open" and not is_shut(world, thing) else verb, thing)


@things.rewrite("put", "attempt")
def apply_it_where_the_author_meant(world: View, act: Act) -> Act | None:
    """To put a coin in a slot or pour oil in a lamp is to use it there, if that has been written for."""
    if act.verb == "put":
        applies = not holds_things(world, act.other)
    else:
        applies = act.other is not None and act.manner in things.data["applying"].split()
    return _if_written(world, replace(act, verb="use", manner="")) if applies else None


@things.rewrite("unlock")
def a_key_with_no_lock_to_turn(world: View, act: Act) -> Act | None:
    """A key may start an engine. An action that is written for unlocking has no real unlocking to follow."""
    if act.target is None or act.other is None or world.has(act.target, Lock):
        return None
    used, tried = Act(act.actor, "use", act.other, act.target), replace(act, verb="attempt", manner="unlock")
    return _if_written(world, used) or _if_written(world, tried)


def _if_written(world: View, act: Act) -> Act | None:
    written = (action.as_typed and action.fits(world, act) for action in world.rules.actions(act.verb))
    return act if any(written) else None
