"""What a witness does next: runs, tells a guard, names a price, or keeps quiet for now."""

from tellwright.core import PLAYER, Act, Alarm, Component, Id, View, World, perform, schedule
from tellwright.modules.agency.errands import DEEDS, STILL_WANTED, Errand, pass_on, send, speak, way_to
from tellwright.modules.agency.module import agency
from tellwright.modules.bodies import alive
from tellwright.modules.crime import SILENCED, Charge, Crime, Guard, bring_charges, is_guard
from tellwright.modules.minds import Fact, Shifted, believes, personality, regard
from tellwright.modules.people import Entered
from tellwright.modules.rumours import launch
from tellwright.modules.senses import sees
from tellwright.modules.space import who_is_in
from tellwright.modules.talk import Resistance
from tellwright.modules.trade import Shop

_SETS_OUT = 20
OFFER_STANDS = 25
_TERRIFIED = 60
_MOST_GUARDS_TRIED = 6


@agency.add
class Asking(Component):
    """On a witness who has named a price for silence."""

    coins: int
    until: int


@agency.add
class Keeping(Component):
    """On a witness: a crime of the player's that they have not told of."""

    charge: Charge


def _a_guard_for(world: View, who: Id) -> Id | None:
    guards = [id for id in world.find(Guard, "guard") if alive(world, id) and id != who][:_MOST_GUARDS_TRIED]
    ways = [(len(way), id) for id in guards if (way := way_to(world, who, id)) is not None]
    return min(ways)[1] if ways else None


def _silent(world: View, who: Id, culprit: Id = PLAYER) -> bool:
    return any(SILENCED(world, who, culprit))


def _react(world: World, event: Crime, who: Id) -> bool:
    """Return whether they have gone for a guard."""
    why, nature = f"{event.fact}: saw it", personality(world, who)
    violent = event.kind in ("assault", "killing")
    if event.kind == "killing" and nature.neuroticism >= 0:
        send(world, who, Errand("flee", event.culprit, why))
    elif event.culprit == PLAYER and nature.conscientiousness < 0 and who != event.victim and not violent:
        price = 2 * world.of(who, Resistance).usual_bribe
        send(world, who, Errand("bargain", why=f"{why}, and is careless", fact=event.fact, coins=price))
    elif not world.has(who, Shop) and (guard := _a_guard_for(world, who)):  # Nobody leaves a stall for it.
        return send(world, who, Errand("report", guard, why, event.fact), _SETS_OUT)
    return False


@agency.on(Crime)
def witnesses_act(world: World, event: Crime) -> None:
    told = any(is_guard(world, who) for who in event.witnesses)
    for who in event.witnesses if not told else ():
        if who == PLAYER:
            continue
        if event.culprit == PLAYER:
            charge = Charge(event.kind, event.victim, event.thing, (who,), event.fact, event.zone, world.now)
            world.put(who, Keeping(charge))
            schedule(world, f"keeping {who}", world.now + 2 * OFFER_STANDS, ToldOrNot(who))
        if not told and not _silent(world, who, event.culprit):
            told = _react(world, event, who)


@agency.add
class ToldOrNot(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        world.drop(self.who, Asking)
        if not _silent(world, self.who):
            world.drop(self.who, Keeping)


def _still_willing(world: View, who: Id, errand: Errand) -> bool:
    fact = world.get(errand.fact, Fact)
    return not errand.fact or bool(
        fact and believes(world, who, errand.fact) and not _silent(world, who, fact.actor or "")
    )


def _run(world: World, who: Id, errand: Errand) -> None:
    if sees(world, who, errand.whom):
        speak(world, who, errand)
    perform(world, Act(who, "flee"))


@agency.on(Entered)
def the_terrified_leave(world: World, event: Entered) -> None:
    for who in who_is_in(world, event.zone) if event.actor == PLAYER else ():
        if who == PLAYER or is_guard(world, who):
            continue
        fear = regard(world, who, PLAYER).fear + 10 * personality(world, who).neuroticism
        if fear >= _TERRIFIED and sees(world, who, PLAYER):
            send(world, who, Errand("flee", why=f"fear is {fear}"))


def betray(world: World, who: Id, why: str) -> None:
    kept = world.get(who, Keeping)
    if kept and not _silent(world, who):
        fact = kept.charge.fact
        send(world, who, Errand("betray", _a_guard_for(world, who) or who, f"{fact}: {why}", fact), _SETS_OUT)


@agency.on(Shifted)
def silence_has_its_reasons(world: World, event: Shifted) -> None:
    kept = world.get(event.who, Keeping)
    if (
        kept
        and event.whom == PLAYER
        and event.by.liking < 0
        and world.now > kept.charge.minute + 2 * OFFER_STANDS
    ):
        betray(world, event.who, f"had kept quiet, until this: {event.why or 'they cooled to the player'}")


def _inform(world: World, who: Id, errand: Errand) -> None:
    if errand.whom != who:
        pass_on(world, who, errand)
    if errand.fact and world.has(errand.fact, Fact):
        launch(world, errand.fact, who, (who,))
    if kept := world.get(who, Keeping):
        world.drop(who, Keeping)
        bring_charges(world, PLAYER, [kept.charge])


DEEDS.update({"report": pass_on, "flee": _run, "betray": _inform})
STILL_WANTED.update({"report": _still_willing, "betray": _still_willing})
