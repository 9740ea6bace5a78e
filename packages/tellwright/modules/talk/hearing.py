"""Hearing someone out: which of their remarks gets the answer, and from whom."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, View, World, replace
from tellwright.modules.minds import take_stock
from tellwright.modules.people import a_person, others_here
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import Addressed, Answer, best_answer, listening, remark, respond
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.referring import with_subject
from tellwright.modules.talk.utterances import is_personal, is_question, remarks_in
from tellwright.modules.talk.words import matches, mentions, names_of, spelling, word_list

_MOST_BYSTANDERS = 4


def _ways_to_take_it(world: View, act: Act) -> Iterator[Act]:
    """Each question in it, the last first, and then the whole, in which a statement lends its words."""
    whole, listener = with_subject(world, act), set(spelling(names_of(world, [act.target])))
    parts = [part for part in remarks_in(act.words) if not listener.issuperset(spelling(part))]
    for part in reversed(parts) if len(parts) > 1 else ():
        if is_question(part):
            leans = matches("leaning", part) or any(one.id == act.other for one in mentions(world, part))
            own = with_subject(world, replace(act, other=None, manner="ask", words=part))
            named = own.other and any(one.id == own.other for one in mentions(world, part))
            yield replace(own, other=whole.other) if leans and whole.other and not named else own
    yield whole


def _merit(heard: tuple[Act, Answer]) -> tuple[bool, int]:
    """An answer to a question comes before a reply to the thanks or the sympathy that went with it."""
    act, answer = heard
    courtesy = remark(act) in word_list("courtesies")
    apt = not answer.empty and not courtesy and answer.weight >= weights.COMMON_KNOWLEDGE
    return apt, 0 if answer.empty and remark(act) == "more" else answer.weight + 1


def _fallbacks(world: View, act: Act) -> Iterator[tuple[Act, Answer]]:
    """Someone else here may know, and one who asks how to go about a thing will be glad of any advice."""
    if not is_personal(act.words) and remark(act) in ("", "who", "where"):
        bystanders = [id for id in others_here(world, PLAYER) if id not in (act.target, act.other)]
        for bystander in bystanders[:_MOST_BYSTANDERS]:
            answer = best_answer(world, overheard := replace(act, target=bystander))
            if answer.weight >= weights.FRESH_FACT and answer.speech.stance == "tell":
                yield overheard, answer
    if matches("puzzling", act.words):
        advice = replace(act, other=None, manner="advice")
        yield advice, best_answer(world, advice)


def hear_out(world: View, act: Act) -> tuple[Act, Answer]:
    """The act as it was understood, and its answer."""
    act, answer = max(((way, best_answer(world, way)) for way in _ways_to_take_it(world, act)), key=_merit)
    if answer.empty and act.actor == PLAYER and act.manner in word_list("asking"):
        return next((heard for heard in _fallbacks(world, act) if not heard[1].empty), (act, answer))
    return act, answer


@talk.verb("talk", checks=[a_person, listening], minutes=2)
def converse(world: World, act: Act) -> None:
    """Talk to someone, or ask them about anything."""
    if act.target == PLAYER:
        world.emit(Addressed(act))
        return
    take_stock(world, act.target or "")
    heard, answer = hear_out(world, act)
    # The account names a subject only if that is what was answered, and it is one that the asker knows.
    world.emit(Addressed(act if heard.other == act.other and not answer.aside else replace(act, other=None)))
    respond(world, heard, answer)
