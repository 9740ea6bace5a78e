"""Someone sees a thing that they know in the player's hands, and draws their own conclusion."""

from collections.abc import Iterator

from tellwright.core import (
    PLAYER,
    Act,
    Acted,
    Component,
    Condition,
    Event,
    Id,
    PersonId,
    Sign,
    ThingId,
    View,
    World,
)
from tellwright.english import fill
from tellwright.modules.combat import in_fight, is_beast
from tellwright.modules.crime import Owned, Stole, Stolen, commit, onlookers
from tellwright.modules.gear.history import History, Provenance
from tellwright.modules.gear.module import gear
from tellwright.modules.minds import believe, believes, feel, record, regard, shift
from tellwright.modules.people import Entered
from tellwright.modules.senses import DISPLAYED, noun_for, sees
from tellwright.modules.space import contents, where
from tellwright.modules.talk import ANSWERS, Answer, Speech, say, weights

_FOND = 20
_SUSPICION = 45
_MOST_KEPT = 16


@gear.add
class Noticed(Component):
    """On a thing: who has already remarked on it."""

    by: tuple[Id, ...] = ()


class Recognised(Event):
    who: Id
    thing: Id
    as_: str
    """own, stolen, dead or familiar."""

    def sign(self, world: View) -> Sign:
        return Sign(gear.text("recognised"), self.who, self.thing, reach="seen", beat="tension")


def _what_they_make_of(world: View, who: Id, thing: Id) -> str:
    past, stolen = world.of(thing, Provenance), world.get(thing, Stolen)
    first = past.belonged_to
    fond = first is not None and regard(world, who, first).liking >= _FOND
    if stolen and who == world.of(thing, Owned).owner:
        return "own"
    if who not in past.known_to and not fond and not (who == first and past.recognised):
        return ""
    if any(entry.key == "looted" and entry.other == first for entry in world.of(thing, History).entries):
        return "dead"
    return "stolen" if stolen and stolen.missed else "familiar"


def _conclude(world: World, who: Id, thing: Id, verdict: str) -> None:
    first = world.of(thing, Provenance).belonged_to
    if verdict == "own":
        if not believes(world, who, record(world, "theft", PLAYER, who, thing, truth=False)):
            world.update(thing, Stolen, missed=True)
            commit(world, "theft", PLAYER, who, [who], thing, quietly=True)
    elif verdict != "familiar":
        deed, object = ("killing", None) if verdict == "dead" else ("theft", thing)
        believe(
            world, who, record(world, deed, PLAYER, first, object, truth=False), _SUSPICION, how="guessed"
        )
        why = fill(gear.text(f"grudge-{verdict}").text, {"it": noun_for(world, PLAYER, thing)})
        shift(world, who, PLAYER, why, trust=-20, liking=-20 if verdict == "dead" else -10)
        feel(world, who, "angry" if verdict == "dead" else "wary", 60)


def _reaction(world: View, who: Id, thing: Id) -> tuple[str, Speech] | None:
    past = world.get(thing, Provenance)
    if past is None or who in world.of(thing, Noticed).by or is_beast(world, who):
        return None
    if not (verdict := _what_they_make_of(world, who, thing)):
        return None
    slots = {"it": noun_for(world, who, thing), "first": noun_for(world, who, past.belonged_to or who)}
    bare = verdict == "familiar" and past.belonged_to in (None, who)
    stock = tuple(fill(line, slots) for line in gear.text(f"says-{verdict}{'-bare' * bare}").tellings)
    lines = (past.recognised,) if past.recognised and verdict != "own" else stock
    return verdict, Speech(lines, "react", emotion="neutral" if verdict == "familiar" else "angry")


def _notice(world: World, who: Id, thing: Id, verdict: str) -> None:
    world.put(thing, Noticed((*world.of(thing, Noticed).by, who)[-_MOST_KEPT:]))
    world.emit(Recognised(who, thing, verdict))
    _conclude(world, who, thing, verdict)
    world.interrupted |= verdict != "familiar"


def recognise(world: World, who: Id, thing: Id) -> None:
    if reaction := _reaction(world, who, thing):
        _notice(world, who, thing, reaction[0])
        say(world, who, reaction[1])


@gear.extend(ANSWERS)
def on_being_shown(world: View, act: Act) -> Iterator[Answer]:
    who, thing = act.target or "", act.other or ""
    if act.verb == "show" and act.actor == PLAYER and (reaction := _reaction(world, who, thing)):
        verdict, speech = reaction
        weight = weights.LEAD if verdict == "familiar" else weights.STARTLED
        yield Answer(weight, "", speech, does=lambda world: _notice(world, who, thing, verdict))


def _look_the_player_over(world: World) -> None:
    storied = (id for id in contents(world, PLAYER) if world.has(id, Provenance))
    notable = [id for id in storied if any(DISPLAYED(world, id))]
    for who in onlookers(world, PLAYER) if notable and not in_fight(world) else ():
        for thing in notable:
            if sees(world, who, thing):
                recognise(world, who, thing)


@gear.on(Entered)
def on_meeting(world: World, event: Entered) -> None:
    if event.zone == where(world, PLAYER):
        _look_the_player_over(world)


@gear.on(Acted)
def on_showing(world: World, event: Acted) -> None:
    act = event.act
    if act.actor != PLAYER:
        return
    if act.verb in ("show", "sell") and act.target and act.other:
        who, thing = (act.target, act.other) if act.verb == "show" else (act.other, act.target)
        recognise(world, who, thing)
    elif act.verb in ("equip", "use", "talk", "hide"):
        _look_the_player_over(world)


@gear.on(Stole)
def a_new_theft_is_news(world: World, event: Stole) -> None:
    world.put(event.thing, Noticed(event.seen_by[-_MOST_KEPT:]))


@gear.add
class WasRecognised(Condition, tag="recognised"):
    """Someone has recognised a thing in the player's hands."""

    thing: ThingId
    by: PersonId | None = None

    def holds(self, world: View) -> bool:
        noticed = world.of(self.thing, Noticed).by
        return self.by in noticed if self.by else bool(noticed)
