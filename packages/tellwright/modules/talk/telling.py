"""Telling someone something, and being believed or not."""

import re

from tellwright.core import PLAYER, Act, Event, Id, View, World, replace
from tellwright.english import capital, fill
from tellwright.modules.minds import (
    Fact,
    belief,
    beliefs,
    believe,
    believes,
    credence,
    feel,
    journal,
    rivals,
    worded,
)
from tellwright.modules.people import a_person
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import (
    Addressed,
    Answer,
    best_answer,
    is_statement,
    listening,
    respond,
    stock,
)
from tellwright.modules.talk.disclosure import is_secret, openness
from tellwright.modules.talk.exposure import Grievance
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import phrased
from tellwright.modules.talk.referring import with_subject
from tellwright.modules.talk.speaking import Speech, say
from tellwright.modules.talk.statements import Statement, said_by, statement
from tellwright.modules.talk.transcripts import claim
from tellwright.modules.talk.words import clipped, gist, matches, named_in, spelling, word_list


class Promised(Event):
    """The player has given their word."""

    to: Id
    words: str


def _is_telling(world: View, act: Act) -> bool:
    stating = is_statement(act) and not matches("wondering", act.words)
    return bool(act.words) and act.target != PLAYER and (stating or act.manner == "introduce")


def _already_known(world: View, act: Act) -> Statement | None:
    """ "Tell her about the ledger" passes on the best of what the teller knows of it, but never a secret."""
    untold = [
        fact
        for fact, _ in (beliefs(world, act.actor, act.other) if act.other else ())
        if not is_secret(world, act.actor, fact) and world.of(fact, Fact).deed != "said"
        if act.actor not in belief(world, act.target or "", fact).chain
        if act.target not in belief(world, act.actor, fact).chain
    ]
    return Statement(max(untold, key=lambda fact: world.of(fact, Fact).weight)) if untold else None


def put_to(world: World, act: Act, said: Statement, strength: int) -> Answer:
    """They weigh a statement, and react in a way that shows only what they would be willing to show."""
    hearer, own = act.target or "", world.of(said.fact, Fact)
    if hearer in own.shames or (own.deed not in ("", "said") and own.actor == hearer):
        owned_up = believes(world, hearer, said.fact) and openness(world, hearer, act.actor, said.fact)
        if said.denied or owned_up or hearer not in own.shames:
            return stock(world, act, weights.SQUARELY, "noted", "react")
        feel(world, hearer, "angry", 30)
        guilty = believes(world, hearer, said.fact) or (bool(own.deed) and bool(own.truth))
        denial = stock(
            world, act, weights.CONFRONTED, "denial", why=f"{said.fact}: {'guilty' if guilty else 'innocent'}"
        )
        return replace(denial, speech=replace(denial.speech, lie=guilty))
    was, grieved = belief(world, hearer, said.fact), world.get(hearer, Grievance)
    # Someone who changes their own story is always taken to mean it.
    earlier = (belief(world, hearer, fact) for fact in (said.fact, *rivals(world, said.fact)))
    reversed_ = (abs(old.strength) for old in earlier if old.chain[:1] == (act.actor,))
    strength = max([strength, *reversed_])
    guarded = [
        fact
        for fact in (said.fact, *rivals(world, said.fact))
        if believes(world, hearer, fact) and not openness(world, hearer, act.actor, fact)
    ]
    agrees = (
        believe(world, hearer, said.fact, -strength if said.denied else strength, act.actor) != said.denied
    )
    if world.get(hearer, Grievance) != grieved:
        return best_answer(world, act)
    frame = "doubt" if not agrees else "noted" if own.deed == "said" or said.denied else "convinced"
    if agrees and was.held and not said.denied and own.deed != "said":
        frame = "old-news"
    if guarded:
        frame = "noted" if own.deed == "said" or said.denied else "convinced"
    if frame == "noted" and matches("presenting", act.words):
        frame = "and-so"
    why = f"{said.fact}: {'believed' if agrees else 'not believed'}, against strength {was.strength}"
    as_their_word = weights.SLIGHT if frame == "noted" else weights.KNOWN_FACT
    weight = as_their_word if own.deed == "said" and act.verb == "talk" else weights.CONFRONTED
    return stock(world, act, weight, frame, "react", why=why)


def keep_in_mind(world: World, act: Act) -> None:
    words = said_by(act)
    personal = not word_list("myself").isdisjoint(spelling(words))
    claim(world, act.actor, act.target or "", words, 1 + personal + bool(re.search(r"\s[A-Z]\w|\d", words)))


def _given_name(act: Act) -> str:
    match = re.match(talk.data["words"]["naming"], said_by(act))
    return capital(clipped(act.words if act.manner == "introduce" else match[1] if match else "", 40))


def _promise(world: World, act: Act) -> Answer:
    hearer, words = act.target or "", said_by(act)
    title = f"{talk.data['threads']['promise']} {noun_for(world, PLAYER, hearer).the}"
    journal(
        world,
        f"promise {hearer}",
        f"“{capital(clipped(words, 160))}”",
        title,
        kind="promise",
        about=(hearer,),
    )
    world.emit(Promised(hearer, words))
    return stock(world, act, weights.SQUARELY, "held-to-it", "react")


@talk.verb("talk", checks=[a_person, listening], minutes=2, when=_is_telling)
def tell(world: World, act: Act) -> None:
    """Tell someone something. They remember it, and may believe it and pass it on."""
    world.emit(Addressed(act))
    act, hearer = with_subject(world, act), act.target or ""
    words = said_by(act)
    names = {
        word
        for one in named_in(world, act.actor, words)
        for word in spelling(words)[one.at :][: max(1, one.length // 2)]
    }
    reactions: list[Answer] = []
    if name := _given_name(act):
        claim(world, act.actor, hearer, fill(talk.data["my-name"], {"name": name}), 3)
        reactions.append(stock(world, act, weights.SQUARELY, "well-met", "greet", name=name))
    elif act.manner == "accuse" and len(gist(words)) < 2:
        reactions.append(stock(world, act, weights.BESIDE_THE_POINT, "denial", why="anyone would deny it"))
    elif act.actor == PLAYER and (
        act.manner == "promise" or re.match(talk.data["words"]["promising"], words, re.I)
    ):
        keep_in_mind(world, act)
        reactions.append(_promise(world, act))
    else:
        bare = act.manner != "accuse" and gist(words) <= gist(" ".join(sorted(names)))
        if said := _already_known(world, act) if bare else statement(world, act):
            reactions.append(put_to(world, act, said, credence(world, hearer, act.actor)))
        if not bare:
            keep_in_mind(world, act)
    respond(world, act, max((*reactions, best_answer(world, act)), key=lambda answer: answer.weight))


@talk.verb(
    "talk",
    checks=[a_person, listening],
    minutes=2,
    when=lambda world, act: world.has(act.other, Fact),
    rank=1,
)
def pass_on(world: World, act: Act) -> None:
    """One person tells another the fact in `other`, in the hearing of anyone near."""
    fact, hearer = act.other or "", act.target or ""
    lines = phrased(world, act.actor, hearer, "gossip", fact=worded(world, fact, hearer, act.actor))
    say(world, act.actor, Speech(lines, why=f"{fact}: passed on"), hearer)
    believed = believe(world, hearer, fact, credence(world, hearer, act.actor), act.actor)
    frame = "doubt" if not believed else "noted" if world.of(fact, Fact).deed == "said" else "convinced"
    reply = phrased(world, hearer, act.actor, frame)
    say(world, hearer, Speech(reply, "react"), act.actor)
