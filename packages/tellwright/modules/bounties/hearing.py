"""Briefings and conclusions are kept, and /hear has them said again in the same words and voice."""

from textwrap import shorten

from tellwright.core import (
    PLAYER,
    WORLD,
    Command,
    Component,
    Data,
    Event,
    Id,
    Result,
    Sign,
    View,
    World,
    replace,
)
from tellwright.modules.bounties.module import bounties
from tellwright.modules.talk import Spoke, voice_of
from tellwright.scene import Entity, Page, Part, SpeakerView

_MOST_KEPT = 24


class Recording(Data, array_like=True):
    title: str
    speaker: Id
    text: str
    emotion: str


@bounties.add
class Kept(Component):
    recordings: tuple[Recording, ...] = ()


@bounties.on(Spoke)
def keep_it(world: World, event: Spoke) -> None:
    speech = event.speech
    if speech.keep and event.hearer == PLAYER:
        new = Recording(speech.keep, event.speaker, speech.lines[0], speech.emotion)
        others = (old for old in world.one(Kept).recordings if old != new)
        world.put(WORLD, Kept((*others, new)[-_MOST_KEPT:]))


class Recalled(Event):
    recording: Recording

    def sign(self, world: View) -> Sign:
        kept = self.recording

        def view(speaker: Entity) -> SpeakerView:
            # By name and voice alone, since the speaker may be far away or dead by now.
            voiced = replace(speaker, voice=voice_of(world, kept.speaker))
            return SpeakerView(voiced, "tell", (kept.text,), kept.emotion, verbatim=True, keep=kept.title)

        slots: dict[str, str | int] = {"title": kept.title}
        return Sign(bounties.text("recalled"), kept.speaker, PLAYER, slots=slots, kind="speech", speech=view)


@bounties.add
class Hear(Command):
    """It writes nothing, so it is never logged and takes no turn."""

    recording: Recording

    def run(self, world: World) -> Result:
        world.emit(Recalled(self.recording))
        return Result()


@bounties.page("hear")
def hear(world: View, rest: str) -> Page | Command:
    """Hear the last briefing or conclusion again, or another: /hear list, /hear 2, /hear ledger."""
    kept = world.one(Kept).recordings[::-1]
    wanted = rest.casefold()
    for number, one in enumerate(kept, 1):
        if wanted != "list" and (wanted == str(number) or wanted in one.title.casefold()):
            return Hear(one)
    rows = tuple(
        (f"/hear {number}", f"{one.title}: “{shorten(one.text, 36, placeholder='…')}”")
        for number, one in enumerate(kept, 1)
    )
    note = "nothing-kept" if not kept else "" if wanted == "list" else "no-such-recording"
    return Page(
        bounties.text("kept").text, (Part(text=(bounties.text(note).text,) if note else (), rows=rows),)
    )
