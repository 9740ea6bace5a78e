"""Players of five tempers. Each sees only the Scene, and its choices follow from its seed."""

from collections.abc import Callable
from random import Random

from tellwright.authoring.solving import Sitting
from tellwright.authoring.solving.roaming import Explorer
from tellwright.scene import Entity

Bot = Callable[[Sitting], str]

_ON_THINGS = (
    "take {}", "drop {}", "open {}", "close {}", "search {}", "read {}", "use {}", "examine {}", "eat {}",
    "wear {}", "break {}", "burn {}", "push {}", "climb {}", "throw {}", "steal {}", "buy {}", "sell {}",
    "hide behind {}", "pick the lock on {}", "repair {}", "put {} in {}", "use {} on {}",
)  # fmt: skip
_ON_PEOPLE = (
    "talk to {}", "ask {} about {}", "give {1} to {0}", "show {1} to {0}", "persuade {}", "threaten {}",
    "lie to {}", "bribe {} with 3", "follow {}", "pick the pocket of {}", "shove {}", "wake {}",
    "ask {} for work", "ask {} to join me", "throw {1} at {0}",
)  # fmt: skip
_ALONE = (
    "search",
    "listen",
    "hide",
    "wait",
    "wait 3 hours",
    "rest",
    "yes",
    "no",
    "go back",
    "flee",
    "surrender",
)
_OPENERS = ("talk to {}", "ask {} for work", "yes", "ask {} for news")
_MOST_QUESTIONS = 8
"""That the talker puts to one person."""


def _name(chance: Random, entities: tuple[Entity, ...]) -> str:
    return chance.choice(entities).noun.the if entities else "it"


def _random(chance: Random) -> Bot:
    def choose(sitting: Sitting) -> str:
        scene, roll = sitting.engine.scene, chance.random()
        things = (*scene.things, *scene.carried)
        if roll < 0.3 and (suggested := sitting.suggestions):
            return chance.choice(suggested)
        if roll < 0.5:
            return f"{chance.choice(('go to', 'go to', 'sneak to'))} {_name(chance, scene.exits)}"
        if roll < 0.7 and scene.people:
            return chance.choice(_ON_PEOPLE).format(_name(chance, scene.people), _name(chance, things))
        if roll < 0.9:
            return chance.choice(_ON_THINGS).format(_name(chance, things), _name(chance, things))
        return (
            chance.choice(_ALONE) if roll < 0.97 else f"/{chance.choice(sorted(sitting.world.rules.pages))}"
        )

    return choose


def _once_each(chance: Random, ideas: Callable[[Sitting], list[tuple[str, str]]]) -> Bot:
    """It tries each idea once, under its key, and otherwise explores."""
    explore, tried = Explorer(chance), set[str]()

    def choose(sitting: Sitting) -> str:
        for key, line in () if sitting.engine.scene.in_combat else ideas(sitting):
            if key not in tried:
                tried.add(key)
                return line
        return explore(sitting)

    return choose


def _brute(chance: Random) -> Bot:
    def ideas(sitting: Sitting) -> list[tuple[str, str]]:
        scene = sitting.engine.scene
        living = (one for one in scene.people if "dead" not in one.traits and chance.random() < 0.3)
        lines = [(one, "attack {}") for one in living]
        for one in scene.things:
            verbs = {"locked": "force {}", "portable": "take {}", "fragile": "break {}", "weapon": "wield {}"}
            lines += [(one, line) for trait, line in verbs.items() if trait in one.traits]
        return [(f"{line} {one.handle}", line.format(one.noun.the)) for one, line in lines]

    return _once_each(chance, ideas)


def _talker(chance: Random) -> Bot:
    def ideas(sitting: Sitting) -> list[tuple[str, str]]:
        scene, found = sitting.engine.scene, []
        subjects = (*scene.known, *scene.carried)
        for one in scene.people:
            if not {"dead", "asleep"} & set(one.traits):
                name = one.noun.the
                lines = [line.format(name) for line in _OPENERS]
                lines += [f"ask {name} about {_name(chance, subjects)}"] * _MOST_QUESTIONS
                found += [(f"{one.handle} {place}", line) for place, line in enumerate(lines)]
        return found

    return _once_each(chance, ideas)


def _idle(chance: Random) -> Bot:
    return lambda sitting: chance.choice(("wait 1 hour", "wait 6 hours", "wait 1 day", "rest"))


BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": _random,
    "explorer": Explorer,
    "brute": _brute,
    "talker": _talker,
    "idle": _idle,
}
