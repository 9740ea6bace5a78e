"""Context assembly: all that the other phases know of the game, copied out for a thread to hold."""

from msgspec import Struct

from tellwright.core import DAY, PLAYER, Id, View
from tellwright.modules.arcs import Company, History, Past, company
from tellwright.modules.arcs.values import noun
from tellwright.modules.basics import About
from tellwright.modules.channels import CHANNELS, Channel, carrier, name_of, outlet
from tellwright.modules.chronicle import entries
from tellwright.modules.factions import Faction
from tellwright.modules.fronts import Front
from tellwright.modules.minds import Fact, believes, facts_about, regard
from tellwright.modules.space import Zone, where
from tellwright.modules.talk import Persona

_MOST_LISTED = 14
_MOST_SECRETS = 20
_LATELY = 8
_FEWEST_FOR_A_BOUNTY = 3


class Entry(Struct, frozen=True):
    name: str
    about: str = ""
    """What anyone could know."""
    secret: str = ""
    pronouns: str = ""
    with_: tuple[Id, ...] = ()
    """Who sells a good, opposes a front or belongs to a faction."""


class Context(Struct, frozen=True):
    mode: str
    title: str
    premise: str
    voice: str
    banned: tuple[str, ...]
    day: int
    people: dict[Id, Entry]
    places: dict[Id, Entry]
    goods: dict[Id, Entry]
    fronts: dict[Id, Entry]
    channels: dict[str, str]
    """Those that this world has, with its name for each."""
    secrets: tuple[str, ...]
    lately: tuple[str, ...]
    """From the player's chronicle."""
    past: tuple[Past, ...]
    lot: int
    """Picks the ingredients that make one story differ from the next."""
    factions: dict[Id, Entry] = {}
    styles: dict[str, str] = {}
    """How the author wants each channel written."""

    def offered(self, kind: str) -> dict[Id, Entry]:
        """All that may play a role of this kind."""
        tables = {"person": self.people, "place": self.places, "good": self.goods, "front": self.fronts}
        return tables.get(kind, self.factions)


def assemble(world: View) -> Context | None:
    """Arcs and bounties take turns. None if there are too few people about for either."""
    among, history, about = company(world), world.one(History), world.one(About)
    if min(len(among.people), len(among.places)) < _FEWEST_FOR_A_BOUNTY:
        return None
    people = _some(world, among.people)
    return Context(
        "arc" if among.enough and history.mode != "arc" else "bounty",
        about.title,
        about.premise,
        about.voice,
        about.banned,
        world.now // DAY + 1,
        {id: _person(world, id, among) for id in people},
        {id: Entry(noun(world, id).the, world.of(id, Zone).brief) for id in _some(world, among.places)},
        _held(world, among.goods, people),
        _held(world, among.fronts, people),
        {channel: name_of(world, channel) for channel in CHANNELS if carrier(world, channel) == channel},
        _secrets(world, people),
        tuple(entry.text for entry in entries(world)[-_LATELY:]),
        history.past,
        world.chance(10**6, "story", world.now),
        _held(world, among.factions, people),
        {channel: style for channel in CHANNELS if (style := _style(world, channel))},
    )


def _style(world: View, channel: Channel) -> str:
    own = outlet(world, channel)
    return " ".join((own.style, *(f"Never: {what}" for what in own.never))).strip()


def _some(world: View, ids: tuple[Id, ...]) -> list[Id]:
    return sorted(sorted(ids, key=lambda id: world.chance(1000, "listed", id, world.now))[:_MOST_LISTED])


def _person(world: View, id: Id, among: Company) -> Entry:
    persona, name, zone = world.of(id, Persona), noun(world, id), where(world, id)
    seen = f"Now at {noun(world, zone).the}" if zone and zone in among.places else ""
    public = (persona.role, persona.manner, *(f"Wants: {want}" for want in persona.wants), seen)
    felt = regard(world, id, PLAYER)
    private = f"trust {felt.trust} and liking {felt.liking} for the player"
    return Entry(name.the, ". ".join(part.rstrip(".") for part in public if part), private, name.he)


def _held(world: View, holders: dict[Id, tuple[Id, ...]], people: list[Id]) -> dict[Id, Entry]:
    return {
        id: Entry(_called(world, id), world.of(id, Faction).about, _impulse(world, id), with_=listed)
        for id, all_of in holders.items()
        if (listed := tuple(who for who in all_of if who in people))
    }


def _called(world: View, id: Id) -> str:
    return noun(world, id).name if world.kind(id) == "good" else noun(world, id).the


def _impulse(world: View, id: Id) -> str:
    front = world.get(id, Front)
    return front.impulse if front else ""


def _secrets(world: View, people: list[Id]) -> tuple[str, ...]:
    """The author's, that the player has yet to learn. Those about the people on offer come first."""
    near = [fact for who in people for fact in facts_about(world, who)]
    ids = dict.fromkeys((*near, *world.find(Fact, "is secret")))
    facts = (world.of(id, Fact) for id in ids if not believes(world, PLAYER, id))
    kept = [
        fact.text for fact in facts if fact.truth and not fact.deed and fact.secrecy in ("private", "secret")
    ]
    return tuple(kept[:_MOST_SECRETS])
