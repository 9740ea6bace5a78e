"""What is perceived when a thing is read, consumed or lit."""

from tellwright.core import (
    PLAYER,
    Act,
    Event,
    Sign,
    View,
)
from tellwright.modules.things.module import things


class Used(Event):
    key: str
    act: Act
    cue: str
    text: str = ""

    def sign(self, world: View) -> Sign:
        act = self.act
        text = self.text if act.actor == PLAYER else ""
        return Sign(things.text(self.key), act.actor, act.target, verb=act.verb, cue=self.cue, prose=text)
