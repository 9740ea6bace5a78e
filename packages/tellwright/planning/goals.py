"""What the game's own verbs need, as conditions that no author writes."""

from tellwright.core import PLAYER, WORLD, Data, Id, View
from tellwright.core.data import AnyCondition
from tellwright.modules.basics.logic import Not
from tellwright.modules.bounties import Standing
from tellwright.modules.combat import helpless
from tellwright.modules.fronts import Progress
from tellwright.modules.people import awake, current_slot
from tellwright.modules.senses import Hidden, Lamp, light_in, sees
from tellwright.modules.space import In, Lock, carries
from tellwright.modules.space.places import At
from tellwright.modules.story import Over
from tellwright.modules.talk import lever
from tellwright.modules.talk.sway import Lever
from tellwright.modules.things import Gift, keeper
from tellwright.modules.trade import is_open

PRESSURE: tuple[Lever, ...] = ("persuade", "bribe", "intimidate", "blackmail")
"""What gets the attention of someone who is engrossed."""


def at(zone: Id) -> At:
    return At((zone,))


def no(*conditions: AnyCondition) -> Not:
    return Not(conditions)


class Need(Data, AnyCondition):
    id: Id


class Reached(Need):
    """The game is over, with this ending."""

    def holds(self, world: View) -> bool:
        over = world.get(WORLD, Over)
        return over is not None and over.ending == self.id


class Sees(Need):
    def holds(self, world: View) -> bool:
        return sees(world, PLAYER, self.id)


class Meets(Need):
    """They are in view, and will listen."""

    def holds(self, world: View) -> bool:
        if not sees(world, PLAYER, self.id) or not awake(world, self.id):
            return False
        slot = current_slot(world, self.id)
        return slot is None or slot.attention != "engrossed" or bool(lever(world, self.id, PLAYER, PRESSURE))


class Trades(Need):
    """A merchant is in view, and open for business."""

    def holds(self, world: View) -> bool:
        return sees(world, PLAYER, self.id) and is_open(world, self.id)


class Unhidden(Need):
    def holds(self, world: View) -> bool:
        return not world.has(self.id, Hidden)


class Openable(Need):
    """It is unlocked, or the player has its key."""

    def holds(self, world: View) -> bool:
        lock = world.get(self.id, Lock)
        return lock is None or not lock.locked or carries(world, PLAYER, lock.key)


class Loose(Need):
    """Nobody would stop the player from taking it."""

    def holds(self, world: View) -> bool:
        who = keeper(world, self.id)
        return who in (None, PLAYER) or helpless(world, who) or world.of(self.id, Gift).giver == PLAYER


class Light(Need):
    """The player would be able to see in this zone."""

    def holds(self, world: View) -> bool:
        lamps = world.find(Lamp, "lit")
        return light_in(world, self.id) != "dark" or any(carries(world, PLAYER, lamp) for lamp in lamps)


class Resumed(Need):
    """They are keeping to their routine."""

    def holds(self, world: View) -> bool:
        return not world.has(self.id, In)


class Begun(Need):
    """A front has started."""

    def holds(self, world: View) -> bool:
        return world.of(self.id, Progress).state not in ("dormant", "waiting")


class Leverage(Need):
    """They have given way to one of these, or been paid this price."""

    levers: tuple[Lever, ...]
    price: int = 0

    def holds(self, world: View) -> bool:
        return bool(lever(world, self.id, PLAYER, self.levers, self.price))


class JobDone(Need):
    """So many of a bounty's stages are behind the player."""

    stages: int

    def holds(self, world: View) -> bool:
        return world.of(self.id, Standing).stage >= self.stages
