"""Listening at a door. Talk in the same place is overheard by the rules of `talk`."""

from tellwright.core import PLAYER, Act, Done, Event, Id, Sign, View, World
from tellwright.english import fill
from tellwright.modules.checks import Missed, check
from tellwright.modules.minds import Believed, believe, worded
from tellwright.modules.people import awake
from tellwright.modules.senses import Noise, at_hand, is_deaf
from tellwright.modules.space import Exit, exits, where
from tellwright.modules.stealth.hiding import Hiding, Stirred
from tellwright.modules.stealth.module import stealth
from tellwright.modules.talk import chats, hold_chat


class Eavesdropped(Event):
    way: Id
    text: str

    def sign(self, world: View) -> Sign:
        wording = stealth.text("eavesdropped")
        return Sign(
            wording, PLAYER, self.way, reach="private", verb="listen", prose=self.text, beat="discovery"
        )


def _beyond(world: View, act: Act) -> Id | None:
    ways = (world.of(id, Exit).way for id in exits(world, where(world, act.actor)))
    to = world.of(act.target, Exit).way.to if world.has(act.target, Exit) else act.target
    # A way that takes longer than this leads out of earshot.
    return next((way.to for way in ways if to and to in (way.to, way.door) and way.minutes <= 2), None)


def _talk_beyond(world: View, act: Act) -> bool:
    zone = _beyond(world, act) if act.actor == PLAYER else None
    return zone is not None and any(chats(world, zone))


@stealth.verb("listen", checks=[at_hand], when=_talk_beyond, minutes=5, rank=2)
def listen_at_the_door(world: World, act: Act) -> Done:
    outcome = check(world, act, "wits", stealth.text("label-listen"))
    if outcome == "failure":
        world.emit(Stirred("murmurs", PLAYER, outcome=outcome))
        world.emit(Missed(act))
    else:
        chat = next(chats(world, _beyond(world, act)))
        said = chat.dialogue.lines if chat.dialogue else (worded(world, chat.fact or "", PLAYER),)
        frames = stealth.data["voices"]
        lines = (fill(frames[min(turn, 2 + turn % 2)], {"line": line}) for turn, line in enumerate(said))
        world.emit(Eavesdropped(act.target or "", " ".join(lines)))
        hold_chat(world, chat)
    if outcome != "success":
        world.emit(Noise(PLAYER))
    return Done(failed=outcome == "failure")


@stealth.on(Believed)
def walls_have_ears(world: World, event: Believed) -> None:
    """Whoever is hidden nearby hears what is told aloud."""
    source = event.belief.chain[0] if event.belief.chain else None
    if event.belief.how != "told" or world.kind(source) != "person" or not world.find(Hiding, "hiding"):
        return
    for id in world.find(Hiding, "hiding"):
        together = where(world, id) == where(world, event.who) == where(world, source)
        if together and id not in (PLAYER, source, event.who) and awake(world, id) and not is_deaf(world, id):
            believe(world, id, event.fact, event.belief.strength, source)
