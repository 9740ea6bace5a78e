"""Asking a faction for entry, money, a pardon or whatever its author lets it grant."""

from collections.abc import Iterator

from tellwright.core import DAY, PLAYER, Act, Component, Id, Refusal, View, World, apply, holds
from tellwright.english import listing
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.crime import charges, heat, pardon
from tellwright.modules.factions import (
    HOLDINGS,
    Faction,
    Fortunes,
    Petition,
    adjust,
    faction_of,
)
from tellwright.modules.leverage.holdings import (
    WELCOME,
    a_member_present,
    addressed,
    affordable,
    agree,
    spokesman,
)
from tellwright.modules.leverage.module import leverage
from tellwright.modules.senses import known, noun_for
from tellwright.modules.talk import gist, talking_to
from tellwright.modules.trade import pay

_A_GRANT = 10


@leverage.add
class Granted(Component):
    """On a faction: the places in its list of the petitions that it has granted."""

    petitions: tuple[int, ...] = ()


def _on_offer(world: View, faction: Id) -> dict[int | str, Petition]:
    own, granted = world.of(faction, Faction), world.of(faction, Granted).petitions
    offers: dict[int | str, Petition] = {
        index: one
        for index, one in enumerate(own.petitions)
        if index not in granted and holds(world, one.when)
    }
    useful = {"entry": bool(own.closed), "money": True, "pardon": bool(heat(world) or charges(world))}
    for key, stock in leverage.data["petitions"].items():
        if useful[key]:
            offers[key] = Petition(tuple(stock["for"]), stock["cost"])
    return offers


def _asked_for(world: View, act: Act) -> tuple[int | str, Petition] | None:
    offers, said = _on_offer(world, addressed(world, act) or ""), gist(act.words)
    return next(
        ((key, one) for key, one in offers.items() if any(gist(word) & said for word in one.for_)), None
    )


def _menu(world: View, faction: Id) -> str:
    return listing((f"{one.for_[0]} ({one.cost})" for one in _on_offer(world, faction).values()), "or")


def grantable(world: View, act: Act) -> Refusal | None:
    faction, asked = addressed(world, act) or "", _asked_for(world, act)
    if asked is None:
        return leverage.refuse("petition-what", faction, menu=_menu(world, faction))
    return affordable(world, faction, asked[1].cost)


@leverage.verb("petition", checks=[a_member_present, grantable], minutes=10)
def petition(world: World, act: Act) -> None:
    """Spend leverage with a faction: "petition the guild for a pardon"."""
    key, asked = _asked_for(world, act) or ("", Petition(()))
    who = spokesman(world, act)
    faction = agree(world, act, asked.cost, key if isinstance(key, str) else "granted", asked.say)
    if isinstance(key, int):
        world.put(faction, Granted((*world.of(faction, Granted).petitions, key)))
        apply(world, asked.then)
    elif key == "entry":
        world.update(faction, Fortunes, leave_until=world.now + 3 * DAY)
    elif key == "pardon":
        pardon(world, PLAYER)
    else:
        adjust(world, faction, resources=-1, standing=-10)
        pay(world, None, who, _A_GRANT, "grant")
        pay(world, who, PLAYER, _A_GRANT)


@leverage.extend(HOLDINGS)
def what_could_be_asked(world: View, faction: Id) -> Iterator[tuple[str, str]]:
    yield leverage.data["page"]["petitions"], _menu(world, faction)


@leverage.extend(SUGGESTIONS)
def things_to_petition_for(world: View, observer: Id) -> Iterator[Suggestion]:
    faction = faction_of(world, talking_to(world, observer))
    if not faction or not known(world, observer, faction):
        return
    name, own = noun_for(world, observer, faction).the, world.of(faction, Fortunes)
    for key, one in _on_offer(world, faction).items():
        words = f"{name} for {one.for_[0]}"
        if key != "money" and (key != "entry" or (own.leave_until <= world.now and own.standing < WELCOME)):
            yield Suggestion(46, f"petition {words}", Act(observer, "petition", words=words))


def asks_for_a_petition(world: View, faction: Id, words: str) -> bool:
    """Whether the words name one of the author's as /factions does, and the player could pay for it."""
    key, asked = _asked_for(world, Act(PLAYER, "petition", faction, words=words)) or ("", Petition(()))
    named = isinstance(key, int) and gist(asked.for_[0]) <= gist(words)
    return named and affordable(world, faction, asked.cost) is None
