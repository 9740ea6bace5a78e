"""The advances that experience buys."""

from tellwright.core import (
    PLAYER,
    Command,
    Component,
    Data,
    Event,
    Result,
    Sign,
    View,
    World,
)
from tellwright.english import fill
from tellwright.modules.abilities import Abilities, Ability, summary, teach
from tellwright.modules.bodies import Health, Vitality, alive
from tellwright.modules.characters.creation import Character, raise_stats, toughen
from tellwright.modules.characters.module import characters
from tellwright.modules.characters.origins import Origin
from tellwright.modules.checks import Stats, StatTable
from tellwright.modules.combat import in_fight
from tellwright.scene import Page, Part

_FIRST_COSTS = 6
_EACH_COSTS_MORE = 2
_BEST_STAT = 3
_TOUGHER_BY = 2
_MOST_TOUGHENINGS = 3


@characters.add
class Growth(Component):
    points: int = 0
    """Not yet spent."""
    taken: tuple[str, ...] = ()

    @property
    def needed(self) -> int:
        return _FIRST_COSTS + _EACH_COSTS_MORE * len(self.taken)


class Grew(Event):
    key: str
    amount: int = 0
    words: str = ""

    def sign(self, world: View) -> Sign:
        slots: dict[str, str | int] = {"amount": self.amount, "why": self.words, "what": self.words}
        cue = "" if self.amount else "ui.advance"
        return Sign(characters.text(self.key), PLAYER, reach="private", slots=slots, cue=cue)


class Option(Data):
    label: str
    about: str
    stat: str = ""
    ability: str = ""


def options(world: View) -> list[Option]:
    known, stats = world.of(PLAYER, Abilities).abilities, world.of(PLAYER, Stats)
    taught = (id for origin in world.of(PLAYER, Character).origins for id in world.of(origin, Origin).learns)
    found = [
        Option(world.of(id, Ability).name, summary(world, id), ability=id)
        for id in dict.fromkeys(taught)
        if id not in known
    ]
    for stat in world.one(StatTable).stats:
        if (old := stats.value(stat.name)) < _BEST_STAT:
            about = fill(characters.text("stat-about").text, {"old": f"{old:+}", "new": f"{old + 1:+}"})
            found.append(Option(f"+1 {stat.name}", about, stat=stat.name))
    tougher, most = f"+{_TOUGHER_BY} {world.one(Vitality).health_name}", world.of(PLAYER, Health).most
    if world.of(PLAYER, Growth).taken.count(tougher) < _MOST_TOUGHENINGS:
        about = fill(characters.text("health-about").text, {"old": most, "new": most + _TOUGHER_BY})
        found.append(Option(tougher, about))
    return found


def _why_not(world: View) -> str:
    growth = world.of(PLAYER, Growth)
    if not options(world) or not alive(world, PLAYER):
        return characters.text("nothing-left").text
    if growth.points < growth.needed:
        return fill(characters.text("not-earned").text, {"amount": growth.needed - growth.points})
    return characters.text("not-in-a-fight").text if in_fight(world) else ""


@characters.add
class Advance(Command):
    label: str

    def run(self, world: World) -> Result:
        chosen = next((option for option in options(world) if option.label == self.label), None)
        if chosen is None or _why_not(world):
            return Result("refused")
        growth = world.of(PLAYER, Growth)
        world.put(PLAYER, Growth(growth.points - growth.needed, (*growth.taken, chosen.label)))
        if chosen.ability:
            teach(world, PLAYER, chosen.ability)
        elif chosen.stat:
            raise_stats(world, {chosen.stat: 1})
        else:
            toughen(world, _TOUGHER_BY)
        world.emit(Grew("advanced", words=chosen.label))
        if not _why_not(world):
            world.emit(Grew("advance-due"))
        return Result()


@characters.page("advance")
def advance(world: View, rest: str) -> Page | Command:
    """Spend experience on a stat, an ability or health."""
    offered, problem = list(enumerate(options(world), 1)), _why_not(world)
    numbered = [option for number, option in offered if rest == str(number)]
    named = [option for _, option in offered if rest and rest.casefold() in option.label.casefold()]
    meant = numbered if rest.isdigit() else named
    if len(meant) == 1 and not problem:
        return Advance(meant[0].label)
    rows = tuple((str(number), option.label, option.about) for number, option in offered)
    return Page("Advances", (Part(text=(problem or characters.text("how-to-choose").text,), rows=rows),))
