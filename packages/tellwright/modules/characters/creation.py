"""Making the player's character, which happens once, before the game begins."""

from collections.abc import Iterator

from tellwright.core import (
    BEGIN,
    PLAYER,
    Act,
    Command,
    Component,
    Condition,
    Id,
    Result,
    View,
    World,
    apply,
    holds,
    replace,
)
from tellwright.english import Noun, Pronouns, fill, one_line
from tellwright.modules.abilities import teach
from tellwright.modules.basics import Name
from tellwright.modules.bodies import Health
from tellwright.modules.calendar import WEEK
from tellwright.modules.characters.module import characters
from tellwright.modules.characters.origins import SORTS, Origin, OriginId, origins
from tellwright.modules.checks import MODIFIERS, Approach, Stats, StatTable
from tellwright.modules.minds import Regard, bond, shift
from tellwright.modules.senses import learn
from tellwright.modules.things import Equipped, Wearable, equipped, hand_over
from tellwright.modules.trade import coins, transfer

_LONGEST_NAME = 40


@characters.add
class Character(Component):
    origins: tuple[Id, ...] = ()


def name_problem(name: str) -> str:
    """What is wrong with a name, or nothing if it will do."""
    if len(name) > _LONGEST_NAME:
        return fill(characters.text("name-long").text, {"amount": _LONGEST_NAME})
    return "" if any(letter.isalpha() for letter in name) else characters.text("name-empty").text


@characters.add
class Create(Command):
    """What is left blank stays as the author wrote it. Of each sort of origin, only the first counts."""

    name: str = ""
    pronouns: Pronouns | None = None
    origins: tuple[Id, ...] = ()

    def run(self, world: World) -> Result:
        name = one_line(self.name)
        if world.has(PLAYER, Character) or (name and name_problem(name)):
            return Result("refused")
        old = world.of(PLAYER, Name)
        new = Name(Noun(name, proper=True)) if name and name != old.noun.name else old
        world.put(PLAYER, replace(new, noun=replace(new.noun, pronouns=self.pronouns or old.noun.pronouns)))
        firsts = (next((id for id in self.origins if world.kind(id) == sort), None) for sort in SORTS)
        chosen = tuple(id for id in firsts if id)
        world.put(PLAYER, Character(chosen))
        for id in chosen:
            _take_on(world, world.of(id, Origin))
        return Result()


def default_character(world: View) -> Create:
    return Create(origins=tuple(id for sort in SORTS for id in origins(world, sort)[:1]))


def raise_stats(world: World, by: dict[str, int]) -> None:
    old, more = world.of(PLAYER, Stats), Stats(by)
    names = (stat.name for stat in world.one(StatTable).stats)
    world.put(PLAYER, Stats({name: old.value(name) + more.value(name) for name in names}))


def toughen(world: World, by: int) -> None:
    health = world.of(PLAYER, Health)
    world.put(PLAYER, Health(max(1, health.now + by), max(1, health.most + by)))


def acquaint(world: World, who: Id, felt: Regard, why: str = "") -> None:
    """They and the player know each other by name."""
    learn(world, who, PLAYER)
    learn(world, PLAYER, who)
    world.put(f"{who}|{PLAYER}", replace(bond(world, who, PLAYER), met=world.now - WEEK))
    shift(world, who, PLAYER, why, trust=felt.trust, fear=felt.fear, liking=felt.liking, debt=felt.debt)


def _take_on(world: World, origin: Origin) -> None:
    if origin.stats:
        raise_stats(world, origin.stats)
    toughen(world, origin.health)
    if origin.coins > 0:
        transfer(world, None, PLAYER, origin.coins, "character")
    elif origin.coins:
        transfer(world, PLAYER, None, min(-origin.coins, coins(world, PLAYER)), "character")
    for thing in origin.gear:
        hand_over(world, thing, PLAYER)
        filled = {world.of(id, Wearable).slot for id in equipped(world, PLAYER)}
        if world.has(thing, Wearable) and world.of(thing, Wearable).slot not in filled:
            world.put(thing, Equipped(True))
    for ability in origin.abilities:
        teach(world, PLAYER, ability)
    for subject in origin.knows_of:
        learn(world, PLAYER, subject)
    for who, felt in origin.known_by.items():
        acquaint(world, who, felt)


@characters.during(BEGIN)
def step_into_the_story(world: World) -> None:
    default_character(world).run(world)
    for id in world.of(PLAYER, Character).origins:
        apply(world, world.of(id, Origin).then)


@characters.extend(MODIFIERS)
def character_tells(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    for id in world.of(act.actor, Character).origins:
        origin = world.of(id, Origin)
        amount = sum(origin.rolls.get(key, 0) for key in dict.fromkeys((act.verb, act.manner, approach)))
        if amount and holds(world, origin.when):
            yield origin.name, amount


@characters.add
class Playing(Condition):
    """The character has one of these archetypes, backgrounds, traits or flaws."""

    origins: tuple[OriginId, ...]

    def holds(self, world: View) -> bool:
        return any(id in self.origins for id in world.of(PLAYER, Character).origins)
