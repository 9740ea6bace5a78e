"""Playing on with no plan, by the game's own suggestions, the least tried first."""

from collections import Counter
from random import Random

from tellwright.authoring.solving.sitting import Sitting


class Explorer:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._tried: Counter[tuple[str, str]] = Counter()

    def __call__(self, sitting: Sitting) -> str:
        scene, suggested = sitting.engine.scene, sitting.suggestions
        if scene.in_combat:
            return self._chance.choice(suggested[:2] or ("defend",))
        lines = [*suggested, *(f"go to {exit.noun.the}" for exit in scene.exits)] or ["wait"]
        line = min(lines, key=lambda line: self._tried[scene.place.handle, line] + self._chance.random() / 2)
        self._tried[scene.place.handle, line] += 1
        return line
