"""Looking, examining and listening."""

import re

from tellwright.core import Act, Event, Id, Sign, View, World, replace
from tellwright.english import capital, fill, listing, sentences, tally
from tellwright.modules.basics import DETAILS, FEATURES, STATES, Looks, passages, prose
from tellwright.modules.senses.knowing import noun_for
from tellwright.modules.senses.light import light_in
from tellwright.modules.senses.module import senses
from tellwright.modules.senses.reach import at_hand
from tellwright.modules.senses.sight import UNAWARE, sees, unnoticed
from tellwright.modules.space import Exit, Zone, contents, exits, is_shut, where, who_is_in


class Looked(Event):
    actor: Id

    def sign(self, world: View) -> Sign:
        return Sign(senses.text("looked"), self.actor, reach="private", verb="look")


class Noticed(Event):
    """The outcome of looking or listening closely."""

    key: str
    act: Act
    text: str = ""

    def sign(self, world: View) -> Sign:
        act = self.act
        return Sign(
            senses.text(self.key), act.actor, act.target, reach="private", verb=act.verb, prose=self.text
        )


def describe(world: View, observer: Id, id: Id) -> str:
    """All that a close look shows."""
    noun = noun_for(world, observer, id)
    parts = [prose(world, world.of(id, Looks).description), *FEATURES(world, observer, id)]
    if states := STATES(world, observer, id):
        parts.append(fill(senses.text("state").text, {"it": noun, "state": listing(states)}))
    seen = (thing for thing in contents(world, id) if sees(world, observer, thing))
    if shown := tally(noun_for(world, observer, thing) for thing in seen):
        key = "carries" if world.kind(id) == "person" else "holds"
        parts.append(fill(senses.text(key).text, {"it": noun, "things": listing(shown)}))
    return " ".join(filter(None, parts))


def _mention(world: View, act: Act) -> str:
    """What the author has already said here about something that is not an entity."""
    zone = where(world, act.actor)
    words = re.findall(r"\w{3,}", act.words.lower())
    if zone is None or not words or light_in(world, zone) == "dark":
        return ""
    written = passages(world, world.of(zone, Looks).description) + passages(
        world, world.of(zone, Zone).details
    )
    head = re.compile(rf"\b{re.escape(words[-1].removesuffix('s'))}s?\b", re.I)
    return next((line for text in written for line in sentences(text) if head.search(line)), "")


@senses.verb("look", minutes=0)
def look(world: World, act: Act) -> None:
    """Look around."""
    world.emit(Looked(act.actor))


@senses.rewrite("look", "examine")
def look_at_the_right_scale(world: View, act: Act) -> Act:
    if act.manner == "call" and light_in(world, where(world, act.actor)) == "dark":
        return Act(act.actor, "talk", manner="greet")  # "Who is there?" can only be asked aloud.
    whole_zone = act.target == where(world, act.actor) or (act.target is None and not act.words)
    if whole_zone or (act.verb == "look" and act.target is None):
        return Act(act.actor, "look", manner=act.manner if act.manner == "time" else "")
    return replace(act, verb="examine", other=None)


@senses.verb("examine", checks=[at_hand], minutes=0)
def examine(world: World, act: Act) -> None:
    """Look closely at someone or something."""
    if act.target is None:
        mention = _mention(world, act)
        world.emit(Noticed("only-that" if mention else "nothing-like", act, mention))
    elif exit := world.get(act.target, Exit):
        world.emit(Noticed("way-shut" if is_shut(world, exit.way.door) else "way-open", act))
    else:
        text = describe(world, act.actor, act.target)
        world.emit(Noticed("examined" if text else "unremarkable", act, text))


def _stirring(world: View, listener: Id, zone: Id) -> bool:
    """Whoever lies hidden there keeps still."""
    return any(not UNAWARE(world, id) and not unnoticed(world, listener, id) for id in who_is_in(world, zone))


@senses.verb("listen")
def listen(world: World, act: Act) -> None:
    """Listen, here and at the ways out."""
    zone = where(world, act.actor) or ""
    voices = [
        noun_for(world, act.actor, id).the
        for id in exits(world, zone)
        if sees(world, act.actor, id) and _stirring(world, act.actor, world.of(id, Exit).way.to)
    ]
    heard = [fill(senses.text("voices").text, {"places": listing(voices)})] if voices else []
    sounds = re.compile("|".join(rf"\b{word}" for word in senses.data["sounds"]["words"]), re.I)
    details = passages(world, world.of(zone, Zone).details) + DETAILS(world, act.actor, zone)
    heard += [line for line in details if sounds.search(line)][:2]
    world.emit(Noticed("listened" if heard else "quiet", replace(act, target=None), capital(" ".join(heard))))
