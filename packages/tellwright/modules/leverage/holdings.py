"""What the player has to bargain with, and spending it."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Component, Id, Refusal, View, World
from tellwright.english import counted, fill, listing
from tellwright.modules.bodies import alive
from tellwright.modules.crime import heat, notoriety
from tellwright.modules.factions import HOLDINGS, Fortunes, adjust, faction_of, members_here, named_factions
from tellwright.modules.leverage.module import leverage
from tellwright.modules.minds import Bond, Fact, Forgotten, beliefs, shift
from tellwright.modules.people import others_here
from tellwright.modules.rumours import Leaked, announce
from tellwright.modules.senses import known, noun_for
from tellwright.modules.talk import Speech, say, talking_to, transcript

_A_FAVOUR = 2
_A_SECRET = 3
_HOT = 40
WELCOME = 20


@leverage.add
class Spent(Component):
    """On a secret that has been used."""


def _favours(world: View, faction: Id) -> list[Id]:
    """A member for each favour owed."""
    bonds = (world.of(id, Bond) for id in world.find(Bond, f"of {PLAYER}"))
    owing = (bond for bond in bonds if faction_of(world, bond.who) == faction and alive(world, bond.who))
    return [bond.who for bond in owing for _ in range(bond.regard.debt)]


def _secrets(world: View, faction: Id) -> list[tuple[Id, Id]]:
    """Each with the member whom it shames."""
    found = []
    for fact, held in beliefs(world, PLAYER):
        own = world.of(fact, Fact)
        hidden = own.secrecy in ("private", "secret") or held.how == "saw"
        member = next((who for who in own.shames if faction_of(world, who) == faction), None)
        if member and hidden and not (world.has(fact, Spent) or world.has(fact, Leaked)):
            found.append((fact, member))
    return found


def worth(world: View, faction: Id) -> int:
    held = _A_FAVOUR * len(_favours(world, faction)) + _A_SECRET * len(_secrets(world, faction))
    return world.of(faction, Fortunes).influence + held


def price_of(world: View, cost: int) -> int:
    return cost + (heat(world) >= _HOT)


def affordable(world: View, faction: Id, cost: int) -> Refusal | None:
    have, price = worth(world, faction), price_of(world, cost)
    return leverage.refuse("not-enough", faction, have=have, price=price) if have < price else None


def spend(world: World, faction: Id, cost: int) -> None:
    """Influence goes first, then favours, then secrets. Whatever is over comes back as influence."""
    forms, owed = leverage.data["spent"], price_of(world, cost)
    influence = min(owed, world.of(faction, Fortunes).influence)
    used = [fill(forms["influence"], {"count": influence})] if influence else []
    owed -= influence
    for who in _favours(world, faction):
        if owed > 0:
            shift(world, who, PLAYER, debt=-1)
            used.append(fill(forms["favour"], {"it": noun_for(world, PLAYER, who)}))
            owed -= _A_FAVOUR
    for fact, who in _secrets(world, faction):
        if owed > 0:
            world.put(fact, Spent())
            shift(world, who, PLAYER, forms["resented"], liking=-20, fear=15)
            used.append(fill(forms["secret"], {"it": noun_for(world, PLAYER, who)}))
            owed -= _A_SECRET
    adjust(world, faction, influence=-influence - owed)
    if used:
        announce(world, leverage.text("spend"), what=listing(dict.fromkeys(used)))


@leverage.rewrite("donate", "summon", "truce", "ally")
def by_name(world: View, act: Act) -> Act | None:
    """A faction that was bound as an object is dealt with as if it had only been named."""
    if act.target is None or world.kind(act.target) != "faction":
        return None
    words = listing(filter(None, (noun_for(world, PLAYER, act.target).the, act.words)))
    return Act(act.actor, act.verb, words=words, count=act.count)


def addressed(world: View, act: Act) -> Id | None:
    """The faction that is named, preferring one with a member here, or else that of whoever is at hand."""
    if world.kind(act.target) == "faction":
        return act.target
    if named := named_factions(world, act.words):
        return next((id for id in named if members_here(world, id)), named[0])
    near = (act.target, talking_to(world, PLAYER), *others_here(world, PLAYER))
    found = (faction_of(world, who) for who in near)
    return next((id for id in found if id and known(world, PLAYER, id)), None)


def spokesman(world: View, act: Act) -> Id:
    here = members_here(world, addressed(world, act) or "")
    return next((who for who in (act.target, talking_to(world, PLAYER)) if who and who in here), here[0])


def agree(world: World, act: Act, cost: int, key: str, words: str = "") -> Id:
    """Pay the faction that is addressed, and have its spokesman say yes. Return the faction."""
    faction, who = addressed(world, act) or "", spokesman(world, act)
    spend(world, faction, cost)
    lines = (words,) if words else leverage.text(f"say-{key}").tellings
    say(world, who, Speech(lines, "react", verbatim=True, why=f"{key}: paid for with leverage"))
    return faction


def rebuffed(world: View) -> Id | None:
    """Whoever the player is talking to, if their last answer was a refusal or a price."""
    who = talking_to(world, PLAYER)
    said = transcript(world, who) if who else ()
    return who if said and said[-1].stance in ("refuse", "bargain") else None


def a_member_present(world: View, act: Act) -> Refusal | None:
    faction = addressed(world, act)
    if faction is None:
        return leverage.refuse("which-faction")
    return None if members_here(world, faction) else leverage.refuse("no-member", faction)


@leverage.extend(HOLDINGS)
def what_you_hold(world: View, faction: Id) -> Iterator[tuple[str, str]]:
    forms, influence = leverage.data["page"], world.of(faction, Fortunes).influence
    counts = (
        (len(_favours(world, faction)), forms["favour"]),
        (len(_secrets(world, faction)), forms["secret"]),
    )
    parts = [fill(leverage.data["spent"]["influence"], {"count": influence})] if influence else []
    parts += [counted(count, noun) for count, noun in counts if count]
    yield forms["leverage"], f"{worth(world, faction)}: {listing(parts)}" if parts else forms["none"]
    if unspent := notoriety(world):
        yield (
            forms["heat"],
            fill(forms["unspent"], {"count": unspent, "it": noun_for(world, PLAYER, faction)}),
        )


@leverage.on(Forgotten)
def stale_secrets(world: World, event: Forgotten) -> None:
    world.drop(event.fact, Spent)
