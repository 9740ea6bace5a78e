"""Reading what the player says as a fact: one of the author's, a deed, or simply their word."""

import re
from hashlib import blake2b

from tellwright.core import Act, Data, Id, View, World
from tellwright.english import capital
from tellwright.modules.minds import Fact, believes, facts_about, make, minds, record
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.words import clipped, gist, matches, named_in, negated, spelling, word_list

_QUOTABLE = 12


class Statement(Data):
    fact: Id
    denied: bool = False


def said_by(act: Act) -> str:
    """The words without the "that" or "about" which led into them."""
    return re.sub(
        r"^(?:to (?:him|her|them) )?(?:that|about|and say)\s+", "", act.words.strip(' "“”'), flags=re.I
    )


def _authored(world: View, act: Act, words: str) -> Statement | None:
    """Most of the fact must be there, so that a vague remark cannot stumble on a secret."""
    said, best = gist(words), (0, "")
    for subject in {act.other, *(one.id for one in named_in(world, act.actor, words))}:
        for fact in facts_about(world, subject):
            own = world.of(fact, Fact)
            shared = len(said & gist(own.text))
            familiar = believes(world, act.actor, fact)
            enough = 2 * shared >= len(gist(own.text)) if familiar else 4 * shared >= 3 * len(gist(own.text))
            if not own.deed and shared >= 2 and enough and 2 * shared > len(said):
                best = max(best, (shared, fact))
    return Statement(best[1], negated(words) != negated(world.of(best[1], Fact).text)) if best[1] else None


def _parties(world: View, act: Act, words: str) -> list[tuple[int, Id]]:
    pronouns = dict.fromkeys(word_list("myself"), act.actor) | dict.fromkeys(
        word_list("yourself"), act.target or ""
    )
    parties = [(at, pronouns[word]) for at, word in enumerate(spelling(words)) if word in pronouns]
    return sorted(parties + [(one.at, one.id) for one in named_in(world, act.actor, words)])


def _deed(world: World, act: Act, words: str) -> Statement | None:
    spelt = spelling(words)
    verbs = {verb: deed for deed, usual in minds.data["deeds"].items() for verb in usual.get("verbs", ())}
    at = next((at for at, word in enumerate(spelt) if word in verbs), None)
    if at is None or word_list("unreal") & {*spelt[:at]}:
        return None
    deed, parties = verbs[spelt[at]], _parties(world, act, words)
    before = [id for place, id in parties if place < at and world.kind(id) == "person"]
    after = [id for place, id in parties if place > at and world.kind(id) == "person"]
    if "by" in spelt[at:]:
        before, after = after, before
    actor = before[-1] if before else act.target if act.manner == "accuse" else None
    target = next((id for id in after if id != actor), None)
    other = next((id for _, id in parties if world.kind(id) == "thing"), None)
    vague = not (target or other) and spelt[at] in word_list("harmless-alone")
    if actor is None or vague:
        return None
    # A garbled telling is meant only if it is the one that the hearer has.
    held = [fact for fact in facts_about(world, actor) if act.target and believes(world, act.target, fact)]
    for fact in (*held, *(id for id in facts_about(world, actor) if not world.of(id, Fact).version_of)):
        own = world.of(fact, Fact)
        if (
            (own.deed, own.actor) == (deed, actor)
            and target in (None, own.target)
            and other in (None, own.other)
        ):
            return Statement(fact, negated(words))
    return Statement(record(world, deed, actor, target, other, truth=False), negated(words))


def _their_word(world: World, act: Act, words: str) -> Statement | None:
    """The same words with and without a "not" are one fact, so that a change of story is noticed."""
    stems = gist(words)
    if not stems or (act.verb != "deceive" and len(spelling(words)) < 3):
        return None
    id = f"said({act.actor},{blake2b(' '.join(sorted(stems)).encode(), digest_size=4).hexdigest()})"
    if first := world.get(id, Fact):
        return Statement(id, negated(words) != negated(first.text))
    about = (act.actor, *dict.fromkeys(one.id for one in named_in(world, act.actor, words)))
    quoted = capital(clipped(re.sub("[{}]", "", words), 160).rstrip(".!"))
    text = talk.data["said"].replace("{words}", quoted)
    # A short statement about somebody is worth repeating. A plea or a speech is not.
    quotable = about[1:] and len(spelling(words)) <= _QUOTABLE and not matches("conversing", words)
    truth, weight = (False, 15) if act.verb == "deceive" else (None, 15 if quotable else 0)
    return Statement(
        make(world, id, Fact(text, about[:4], truth, weight=weight, deed="said", actor=act.actor))
    )


def statement(world: World, act: Act) -> Statement | None:
    """The fact that the words put forward or deny, which is made if there was none."""
    words = said_by(act)
    return _authored(world, act, words) or _deed(world, act, words) or _their_word(world, act, words)
