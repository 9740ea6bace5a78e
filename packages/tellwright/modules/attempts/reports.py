"""The event that every kind of attempt ends in, and the turning-over of its wordings."""

from tellwright.core import Act, Component, Event, Id, Sign, View, Wording, World, replace
from tellwright.modules.attempts.echoing import echo
from tellwright.modules.attempts.module import attempts
from tellwright.scene import Outcome


@attempts.add
class Worded(Component):
    """How often someone has met each line, so that its wordings come round in turn."""

    times: dict[str, int] = {}


def has_line(key: str) -> bool:
    return key in attempts.data["lines"]


def next_wording(world: World, who: Id, key: str) -> int:
    times = world.of(who, Worded).times
    world.put(who, Worded({**times, key: times.get(key, 0) + 1}))
    return times.get(key, 0)


def line(key: str, turn: int) -> str:
    options: list[str] = attempts.data["lines"][key]
    return options[turn % len(options)]


class Tried(Event):
    key: str
    act: Act
    outcome: Outcome = "success"
    text: str = ""
    cue: str = ""
    loud: bool = False
    turn: int = 0
    """Which of the key's wordings, if it has several."""
    detail: str = ""
    """Fills {detail}."""

    def sign(self, world: View) -> Sign:
        act, said = self.act, echo(world, self.act, self.text)
        wording = (
            Wording(self.key, attempts.data["busy"], line(self.key, self.turn))
            if has_line(self.key)
            else attempts.text(self.key)
        )
        objects = " {target}{rest}" + " {other}" * bool(act.other) if act.target else ""
        if act.target == act.actor:
            objects = " yourself"
        you = wording.you.replace("{deed}", "{verb}" + objects).replace("{tried}", "{in_full}" + objects)
        slots: dict[str, str | int] = {
            "verb": said.verb, "rest": said.rest, "in_full": said.in_full, "detail": self.detail,
        }  # fmt: skip
        return Sign(
            replace(wording, you=you),
            act.actor,
            act.target,
            act.other,
            "loud" if self.loud else "seen",
            slots=slots if act.target else {**slots, "target": said.scenery},
            verb=act.verb,
            outcome=self.outcome,
            prose=self.text,
            cue=self.cue,
            beat="discovery" if self.text and self.outcome != "failure" else "routine",
        )


def labelled(world: View, act: Act) -> tuple[Act, Wording]:
    """An act and a label for its roll, which keep the particle of "jump over the porter"."""
    verb = echo(world, act).verb
    same_family = verb.partition(" ")[0] == act.manner
    return replace(act, manner=verb) if same_family else act, attempts.text(
        "label" if act.target else "label-bare"
    )
