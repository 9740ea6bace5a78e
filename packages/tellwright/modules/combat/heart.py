"""Losing heart, being talked down, and the phases of those who do neither."""

from tellwright.core import PLAYER, Id, View, World, apply
from tellwright.modules.basics import Told
from tellwright.modules.bodies import Died, Health
from tellwright.modules.combat.blows import Struck
from tellwright.modules.combat.module import combat
from tellwright.modules.combat.moves import Fighter, Phased, Style, is_beast, phases_of
from tellwright.modules.combat.outcomes import Fled, Subdued, Surrendered
from tellwright.modules.combat.reports import Fought
from tellwright.modules.combat.sides import foes, in_fight
from tellwright.modules.combat.tempers import calm, rouse
from tellwright.modules.minds import feel, shift
from tellwright.modules.talk import Speech, Swayed, say

_HEART = {"timid": 2, "steady": 3, "bold": 5}


def shake(world: World, who: Id, amount: int) -> None:
    if who in foes(world):
        world.update(who, Fighter, shaken=max(0, world.of(who, Fighter).shaken + amount))


def heart_left(world: View, who: Id) -> int:
    """At 0 they break. Wounds take one at half health and another at a quarter."""
    style, health = world.of(who, Style), world.of(who, Health)
    if style.courage == "fearless" or len(phases_of(world, who)) < len(style.phases):
        return 100
    wounds = (health.now * 2 <= health.most) + (health.now * 4 <= health.most)
    # Some people have less stomach for it than they look.
    bluster = int(world.chance(3, "bluster", who) == 0)
    return max(0, _HEART[style.courage] - bluster - wounds - world.of(who, Fighter).shaken)


def _dismay(world: World, fallen: Id) -> None:
    if in_fight(world) and fallen != PLAYER:
        for foe in foes(world):
            shake(world, foe, 2 if world.of(fallen, Style).role == "leader" else 1)


@combat.on(Died)
def a_death_dismays(world: World, event: Died) -> None:
    if event.killer not in foes(world):
        _dismay(world, event.who)


def a_loss_dismays(world: World, event: Subdued | Surrendered | Fled) -> None:
    if event.by not in foes(world):
        _dismay(world, event.who)


combat.on(Subdued)(a_loss_dismays)
combat.on(Surrendered)(a_loss_dismays)
combat.on(Fled)(a_loss_dismays)


@combat.on(Surrendered)
def beg(world: World, event: Surrendered) -> None:
    if event.by == PLAYER:
        shift(world, event.who, PLAYER, combat.text("beat-them").text, fear=40)
        feel(world, event.who, "afraid", 70)
        say(world, event.who, Speech(tuple(combat.data["pleas"]), "react", emotion="afraid", verbatim=False))


@combat.on(Swayed)
def words_tell(world: World, event: Swayed) -> None:
    """A threat that works shakes them. An offer that works ends it, once they are ready to hear one."""
    verb, foe = event.act.verb, event.act.target or ""
    if event.act.actor != PLAYER or foe not in foes(world) or (is_beast(world, foe) and verb != "intimidate"):
        return
    shake(world, foe, 1 if verb == "deceive" else 2)
    if heart_left(world, foe) == 0 and verb != "intimidate":
        rouse(world, foe)
        calm(world, foe)
        world.drop(foe, Fighter)
        world.emit(Fought("truce", foe, PLAYER, verb="flee"))
    elif heart_left(world, foe) > 50:
        world.emit(Fought("unmoved", foe, PLAYER))
    else:
        world.update(foe, Fighter, move="")
        world.emit(Fought("hesitated", foe, PLAYER))


@combat.on(Struck)
def turn_the_fight(world: World, event: Struck) -> None:
    who = event.target
    for phase in world.of(who, Style).phases_in_order[world.of(who, Phased).reached :]:
        if not 0 < world.of(who, Health).now <= phase.at:
            return
        world.put(who, Phased(world.of(who, Phased).reached + 1))
        world.update(who, Fighter, move="", shaken=0)
        world.emit(Fought("phase", who, cue="stinger.portent"))
        if phase.text:
            world.emit(Told(phase.text))
        if phase.say:
            say(world, who, Speech((phase.say,), "react", emotion="angry", verbatim=True))
        apply(world, phase.then)
