"""Whether someone tells, lies about, sells, refuses or hides a fact that they believe."""

from collections.abc import Iterable, Iterator
from typing import get_args

from tellwright.core import PLAYER, Act, Component, Id, PersonId, View, World, derived, replace
from tellwright.modules.minds import (
    Fact,
    belief,
    beliefs,
    believe,
    believes,
    facts_about,
    personality,
    regard,
    rivals,
    within_ken,
    worded,
)
from tellwright.modules.people import a_person
from tellwright.modules.senses import at_hand, noun_for
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import (
    ANSWERS,
    Addressed,
    Answer,
    Asked,
    best_answer,
    hedged,
    lately,
    listening,
    remark,
    respond,
    stock,
)
from tellwright.modules.talk.local import local_knowledge
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import phrased
from tellwright.modules.talk.speaking import Speech
from tellwright.modules.talk.sway import Lever, Resistance, Way, lever
from tellwright.modules.talk.topics import bargain
from tellwright.modules.talk.words import gist, point_of, roots
from tellwright.modules.things import Used

_PROVEN = 95
"""How strongly evidence is believed."""
_ANY_PRESSURE: tuple[Lever, ...] = get_args(Way)


@talk.facet("fact")
class Guarded(Component):
    opens_to: tuple[Lever, ...] = ()
    """What gets a secret out of those who hold it, besides its evidence."""
    told_by: tuple[PersonId, ...] = ()
    """Who tells it as a lie, until what it denies is out."""
    confession: str = ""
    """The words of someone whom it shames, when they own up."""

    def indexed(self) -> Iterable[str]:
        return self.told_by


def is_secret(world: View, who: Id, fact: Id) -> bool:
    own = world.of(fact, Fact)
    return own.secrecy == "secret" or (who in own.shames and own.secrecy != "common")


def openness(world: View, speaker: Id, asker: Id, fact: Id) -> str:
    """Why the speaker would tell this to the asker, or nothing if they would not."""
    own = world.of(fact, Fact)
    if asker == PLAYER and f"fact {fact}" in world.of(speaker, Asked).keys:
        return "told before"
    if is_secret(world, speaker, fact):
        return lever(world, speaker, asker, world.of(fact, Guarded).opens_to)
    if own.secrecy != "private":
        return own.secrecy
    needed = 20 - 5 * personality(world, speaker).extraversion
    return (
        "trust"
        if regard(world, speaker, asker).trust >= needed
        else lever(world, speaker, asker, _ANY_PRESSURE)
    )


def telling(world: View, act: Act, fact: Id, why: str, *, lie: bool = False) -> Answer:
    """The answer in which they tell it. What is new to the asker, and closest to the words, weighs most."""
    speaker, own, key = act.target or "", world.of(fact, Fact), f"fact {fact}"
    held, sentence = belief(world, speaker, fact), worded(world, fact, act.actor, speaker)
    confessed = not lie and is_secret(world, speaker, fact)
    frame, source = "confession" if confessed else "fact", next(iter(held.chain), None)
    if confessed and speaker in own.shames and not own.deed:
        own_words = world.of(fact, Guarded).confession
        frame, sentence = "confession" if own_words else "admission", own_words or sentence
    if repeated := lately(world, act, key):
        frame = "again"
    elif not lie and not confessed and held.how in ("told", "rumour"):
        frame = "from-you" if source == act.actor else "from" if world.kind(source) == "person" else "hearsay"
    elif not lie and held.how == "saw" and own.deed and speaker not in own.about:
        frame = "saw"
    slots = {"it": noun_for(world, speaker, source)} if source else {}
    lines = phrased(world, speaker, act.actor, frame, fact=sentence, **slots)
    fresh = not believes(world, act.actor, fact) and not repeated
    weight = weights.FRESH_FACT if fresh else weights.REPEATED_FACT if repeated else weights.KNOWN_FACT
    weight += min(weights.MOST_FOR_SHARED_WORDS, len(gist(act.words) & gist(sentence)))
    point = point_of(world, act)
    if (beside_it := bool(point) and not point & roots(sentence)) and not fresh:
        weight = weights.STALE
    speech = Speech(lines, key=key, why=f"{fact}: {why}", lie=lie)
    lasting = not own.deed and (confessed or own.secrecy == "private")
    # A liar cannot undo the truth by saying it all again.
    tells = () if belief(world, act.actor, fact).strength < 0 and lie else (fact,)
    answer = Answer(
        weight + weights.CONFESSION * (confessed and not repeated),
        key if lasting else "",
        speech,
        tells=tells,
        confessed=confessed,
    )
    return hedged(world, act, answer) if beside_it and frame == "fact" and not remark(act) else answer


def _bears_on(world: View, act: Act, fact: Id) -> bool:
    own = world.of(fact, Fact)
    if act.other is not None and (act.other in own.about or act.other in own.evidence):
        return True
    asked = gist(act.words)
    shared = asked & gist(worded(world, fact, act.actor, act.target))
    return len(shared) >= 2 or (bool(shared) and shared == asked and not remark(act))


def _held_back(world: View, act: Act, fact: Id) -> Answer:
    speaker = act.target or ""
    nature, why = personality(world, speaker), f"{fact}: private, and trust is too low"
    plain = next(iter(local_knowledge(world, act)), None)
    if nature.conscientiousness < 0 or nature.agreeableness < 0:
        price = world.of(speaker, Resistance).usual_bribe
        answer = bargain(world, act, weights.LEAD, price, why, "more-for-a-price" if plain else "bargain")
    else:
        answer = stock(world, act, weights.LEAD, "no-further" if plain else "refuse", "refuse", why=why)
    lines = (f"{plain.speech.lines[0]} {line}" if plain else line for line in answer.speech.lines)
    return replace(answer, speech=replace(answer.speech, lines=tuple(lines)))


def _cover_stories(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    for story in world.find(Guarded, speaker):
        hidden = [fact for fact in rivals(world, story) if believes(world, speaker, fact)]
        if _bears_on(world, act, story) and not any(
            openness(world, speaker, act.actor, fact) for fact in hidden
        ):
            yield telling(world, act, story, f"covers {', '.join(hidden) or 'the truth'}", lie=True)


@talk.extend(ANSWERS)
def what_they_know(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    if remark(act) in ("me", "self"):
        act = replace(act, other=act.actor if remark(act) == "me" else speaker)
    if not (act.other or act.words):
        return
    yield from _cover_stories(world, act)
    for fact, _ in beliefs(world, speaker):
        own = world.of(fact, Fact)
        if (own.deed == "said" and own.actor == act.actor) or not _bears_on(world, act, fact):
            continue
        if act.verb == "show" and act.other in own.evidence and belief(world, speaker, fact).how == "knew":
            shown = telling(world, act, fact, "was shown proof")
            yield replace(shown, weight=max(weights.CONFRONTED, shown.weight))
        elif why := openness(world, speaker, act.actor, fact):
            yield telling(world, act, fact, why)
        elif is_secret(world, speaker, fact):
            yield stock(
                world, act, weights.CONCEALED, "unknown", "unknown", why=f"{fact}: secret, and hidden"
            )
        else:
            yield _held_back(world, act, fact)


@derived
def stories(world: View, speaker: Id) -> tuple[Id, ...]:
    """What they would pass on unasked if they believed it, the best first."""
    facts = ((world.of(id, Fact), id) for id in within_ken(world, speaker, True))
    fit = [(-own.weight, id) for own, id in facts if own.secrecy in ("open", "common") and own.weight > 0]
    return tuple(id for _, id in sorted(fit))


def is_news(world: View, speaker: Id, hearer: Id, fact: Id) -> bool:
    own = belief(world, speaker, fact)
    if not own.held or hearer in own.chain or is_secret(world, speaker, fact):
        return False
    heard = belief(world, hearer, fact)
    return not heard.held and heard.chain[:1] != (speaker,)


def best_news(world: View, speaker: Id, hearer: Id) -> Id | None:
    return next((fact for fact in stories(world, speaker) if is_news(world, speaker, hearer, fact)), None)


@talk.extend(ANSWERS)
def the_news(world: View, act: Act) -> Iterator[Answer]:
    if remark(act) == "news" and act.other is None:
        if fact := best_news(world, act.target or "", act.actor):
            yield replace(telling(world, act, fact, "news"), weight=weights.JUST_WHAT_WAS_ASKED)
        yield stock(world, act, weights.SLIGHT, "no-news")


def proved_by(world: View, thing: Id | None) -> list[Id]:
    return [fact for fact in facts_about(world, thing) if thing in world.of(fact, Fact).evidence]


@talk.verb("show", checks=[a_person, listening, at_hand], minutes=2)
def show(world: World, act: Act) -> None:
    """Show someone something. Evidence convinces them, or makes them own up."""
    speaker = act.target or ""
    world.emit(Addressed(act))
    if speaker == PLAYER:
        for fact in proved_by(world, act.other):
            believe(world, PLAYER, fact, _PROVEN, act.other, "read")
        return
    answer = best_answer(world, act)
    news_to_them = [fact for fact in proved_by(world, act.other) if not believes(world, speaker, fact)]
    if (
        convinced := [
            fact for fact in news_to_them if believe(world, speaker, fact, _PROVEN, act.other, "read")
        ]
    ) and answer.weight < weights.JUST_WHAT_WAS_ASKED:
        answer = stock(
            world, act, weights.NOTHING, "convinced", "react", why=f"{convinced[0]}: was shown proof"
        )
    respond(world, act, answer)


@talk.on(Used)
def reading_convinces(world: World, event: Used) -> None:
    if event.key == "read":
        for fact in proved_by(world, event.act.target):
            believe(world, event.act.actor, fact, _PROVEN, event.act.target, "read")
