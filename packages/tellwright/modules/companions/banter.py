"""Companions remark on places, people and events: in the pack's lines first, and now and then a stock one."""

from collections.abc import Iterator

from tellwright.core import HOUR, PLAYER, Act, Acted, Component, Id, View, World, holds
from tellwright.english import fill
from tellwright.modules.bounties import BountyAccepted, BountyEnded
from tellwright.modules.combat import FightEnded, in_fight, is_hostile
from tellwright.modules.companions.module import companions
from tellwright.modules.companions.party import Companion, Occasion, Remark, Willing
from tellwright.modules.crime import heat, is_guard, off_limits, takes_time
from tellwright.modules.fronts import FrontNoticed
from tellwright.modules.minds import bond
from tellwright.modules.people import others_here
from tellwright.modules.senses import known, noun_for, sees
from tellwright.modules.space import Zone, where
from tellwright.modules.stealth import Hiding
from tellwright.modules.talk import ANSWERS, Answer, Speech, say, weights

_BETWEEN_OWN_LINES = 3
_BETWEEN_STOCK_LINES = HOUR
_STRONG_FEELING = 30


@companions.add
class Remarked(Component):
    """On a companion."""

    minute: int = -HOUR
    own: tuple[int, ...] = ()
    """The places in their `banter` of the lines that they have said."""
    stock: dict[str, int] = {}
    """How many stock lines they have used on each occasion."""


def _free_to_chat(world: View) -> list[Id]:
    """The companions at hand, the longest silent first. Nobody chats in danger, or gives away a hider."""
    if not world.ids(Companion) or in_fight(world) or world.has(PLAYER, Hiding):
        return []
    here = others_here(world, PLAYER)
    if any(is_hostile(world, who) for who in here):
        return []
    party = (who for who in here if world.has(who, Companion))
    return sorted(party, key=lambda who: world.of(who, Remarked).minute)


def _silence(world: View) -> int:
    """Minutes since any of them made a remark."""
    return world.now - max(world.of(who, Remarked).minute for who in world.ids(Companion))


def _apt(world: View, remark: Remark, occasion: Occasion | None) -> bool:
    at_hand = (id == where(world, PLAYER) or sees(world, PLAYER, id) for id in remark.about)
    return remark.after == occasion and (not remark.about or any(at_hand)) and holds(world, remark.when)


def _pipe_up(world: World, who: Id, line: str) -> None:
    world.update(who, Remarked, minute=world.now)
    # To nobody in particular, so that the player's next words still go to whoever they were talking to.
    say(world, who, Speech((line,), "react", verbatim=True, why="banter"), None)


def _say_their_own(world: World, party: list[Id], occasion: Occasion | None) -> bool:
    for who in party:
        said = world.of(who, Remarked).own
        for place, remark in enumerate(world.of(who, Willing).banter):
            if place not in said and _apt(world, remark, occasion):
                world.update(who, Remarked, own=(*said, place))
                _pipe_up(world, who, remark.say)
                return True
    return False


def _remark(world: World, party: list[Id], occasion: Occasion, subject: Id | None = None) -> bool:
    """No stock line is said twice by one companion, so they fall silent on what has become usual."""
    if not party or _say_their_own(world, party, occasion):
        return bool(party)
    lines = companions.data["banter"][occasion]
    for who in party if _silence(world) >= _BETWEEN_STOCK_LINES else ():
        stock = world.of(who, Remarked).stock
        if (used := stock.get(occasion, 0)) < len(lines) and not world.of(who, Willing).quiet:
            world.update(who, Remarked, stock={**stock, occasion: used + 1})
            line = lines[(world.chance(len(lines), "banter", who, occasion) + used) % len(lines)]
            _pipe_up(world, who, fill(line, {"it": noun_for(world, PLAYER, subject or PLAYER)}))
            return True
    return False


def _on_arriving(world: View, who: Id) -> Iterator[tuple[Occasion, Id | None]]:
    zone = where(world, PLAYER)
    if off_limits(world, zone):
        yield "trespass", zone
    for other in others_here(world, PLAYER):
        liking = 0 if world.has(other, Companion) else bond(world, who, other).regard.liking
        if is_guard(world, other) and heat(world) and other != who:
            yield "guard", other
        elif abs(liking) >= _STRONG_FEELING:
            yield "friend" if liking > 0 else "foe", other
    if zone and (row := known(world, PLAYER, zone)) and row.visits == 1:
        yield "outdoors" if world.of(zone, Zone).outdoors else "indoors", zone


@companions.on(Acted)
def places_and_people(world: World, event: Acted) -> None:
    act = event.act
    # Not after a wait, or one long one would differ from many short ones.
    party = _free_to_chat(world) if takes_time(act) and act.verb not in ("wait", "rest") else []
    if not party or _silence(world) < _BETWEEN_OWN_LINES or _say_their_own(world, party, None):
        return
    for who in party if act.verb == "go" and not event.failed else ():
        if any(_remark(world, [who], *sight) for sight in _on_arriving(world, who)):
            return


@companions.on(FightEnded)
def after_a_fight(world: World, event: FightEnded) -> None:
    _remark(world, _free_to_chat(world), "victory" if event.won else "retreat")


@companions.on(BountyAccepted)
def on_taking_a_job(world: World, event: BountyAccepted) -> None:
    _remark(world, _free_to_chat(world), "job-taken")


@companions.on(BountyEnded)
def on_finishing_a_job(world: World, event: BountyEnded) -> None:
    if event.taken and event.fate == "completed":
        _remark(world, _free_to_chat(world), "job-done")


@companions.on(FrontNoticed)
def on_a_sign_of_trouble(world: World, event: FrontNoticed) -> None:
    _remark(world, _free_to_chat(world), "omen")


@companions.extend(ANSWERS)
def asked_for_their_view(world: View, act: Act) -> Iterator[Answer]:
    """What they would say of something unasked will do for an answer, if they have no better."""
    if act.actor == PLAYER and act.manner == "ask" and world.has(act.target, Companion):
        for remark in world.of(act.target, Willing).banter:
            if act.other in remark.about and remark.after is None and holds(world, remark.when):
                yield Answer(weights.BANTER, "", Speech((remark.say,), why="banter"))
