"""Talk about the two who are talking: names, moods, wants, thanks and insults."""

import re
from collections.abc import Callable, Iterator

from tellwright.core import PLAYER, Act, Id, View, World, replace
from tellwright.english import capital, listing, sentences
from tellwright.modules.basics import Name, tagged
from tellwright.modules.minds import feel, journal, mood, regard, shift, thread
from tellwright.modules.people import Woke, current_slot
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, lately, remark, stock
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona, phrased
from tellwright.modules.talk.referring import FOLLOWING_UP
from tellwright.modules.talk.speaking import Conversation, Speech, say
from tellwright.modules.talk.sway import warm_to
from tellwright.modules.talk.transcripts import claims, recalled
from tellwright.modules.talk.utterances import unadorned
from tellwright.modules.talk.views import NOTICEABLE, open_thoughts
from tellwright.modules.talk.words import gist, matches, point_of


def _keyed(answer: Answer, key: str, does: Callable[[World], None] | None = None) -> Answer:
    return replace(answer, speech=replace(answer.speech, key=key), does=does)


def _in_their_own_words(phrase: str) -> str:
    return " ".join(talk.data["first-person"].get(word, word) for word in phrase.split())


def _about_themselves(world: View, act: Act) -> Answer:
    speaker = act.target or ""
    role = world.of(speaker, Persona).role
    if lately(world, act, "self") or remark(act) == "wants":
        return _what_they_want(world, act)
    if role:
        return _keyed(stock(world, act, weights.ABOUT_THEMSELVES, "self", role=role), "self")
    return _what_they_are_doing(world, act)


def _what_they_are_doing(world: View, act: Act) -> Answer:
    slot, role = current_slot(world, act.target or ""), world.of(act.target, Persona).role
    doing = _in_their_own_words(slot.doing if slot and not slot.asleep else "")
    frame = "occupied" if doing else "self" if role else "nobody-much"
    return _keyed(stock(world, act, weights.ABOUT_THEMSELVES, frame, doing=doing, role=role), "self")


def _what_they_want(world: View, act: Act) -> Answer:
    speaker = act.target or ""
    untold = sorted(open_thoughts(world, speaker), key=lambda thought: lately(world, act, thought.key))
    if not untold:
        wants = _in_their_own_words(listing(world.of(speaker, Persona).wants[:2]))
        if not wants:
            return replace(stock(world, act, weights.STALE, "wants-nothing"), thin=True)
        return stock(world, act, weights.ABOUT_THEMSELVES, "wants", wants=wants)
    return _keyed(
        stock(world, act, weights.ABOUT_THEMSELVES, "on-my-mind", thought=untold[0].text), untold[0].key
    )


def _opinion_of_asker(world: View, act: Act) -> Answer:
    felt = regard(world, act.target or "", act.actor)
    views = {"you-frighten": felt.fear, "you-lie": -felt.trust, "you-grate": -felt.liking}
    views["you-will-do"] = max(felt.liking, felt.trust)
    view = max(views, key=views.__getitem__)
    return stock(world, act, weights.ABOUT_THEMSELVES, view if views[view] >= NOTICEABLE else "you-are-new")


def _recollection(world: View, act: Act) -> Answer:
    speaker = act.target or ""
    sought = gist(act.words) - gist(talk.data["words"]["recalling"])
    own_words = re.search(talk.data["words"]["their-words"], act.words, re.I)
    if own_words and (found := recalled(world, speaker, act.actor, act.words)):
        return stock(world, act, weights.RECOLLECTION, "again", fact=found[0].text)
    found = (
        recalled(world, act.actor, speaker, act.words) if sought else claims(world, act.actor, speaker)[::-1]
    )
    if not found:
        return stock(
            world, act, weights.NOTHING_TO_ADD, "never-said", why="the player has said nothing like it"
        )
    words = capital(found[0].text if found[0].text[-1] in ".!?…" else f"{found[0].text}.")
    return stock(world, act, weights.RECOLLECTION, "you-said", why="remembers being told", words=words)


def _offend(world: World, act: Act) -> None:
    speaker = act.target or ""
    shift(world, speaker, act.actor, talk.data["milestones"]["insult"], liking=-15)
    feel(world, speaker, "angry", 40)
    if act.actor == PLAYER:
        quarrel(world, speaker, talk.data["milestones"]["insult"])


def quarrel(world: World, speaker: Id, note: str, *, closed: bool = False) -> None:
    title = f"{talk.data['threads']['quarrel']} {noun_for(world, PLAYER, speaker).the}"
    journal(world, f"quarrel {speaker}", note, title, kind="quarrel", about=(speaker,), closed=closed)


def _apology(world: View, act: Act) -> Answer:
    speaker = act.target or ""
    open_quarrel = thread(world, f"quarrel {speaker}")
    if act.actor != PLAYER or open_quarrel is None or open_quarrel.closed:
        return stock(world, act, weights.DIRECT_REPLY, "no-need", "react")
    if mood(world, speaker).valence <= -60:
        return stock(world, act, weights.FEELINGS, "too-soon", "react", why="still too upset")

    def mend(world: World) -> None:
        shift(world, speaker, PLAYER, liking=max(0, min(10, -regard(world, speaker, PLAYER).liking)))
        feel(world, speaker, "neutral")
        quarrel(world, speaker, talk.data["milestones"]["sorry"], closed=True)

    return replace(stock(world, act, weights.FEELINGS, "sorry", "react"), does=mend)


def _courtesy(world: View, act: Act) -> Answer:
    kind = remark(act)
    if lately(world, act, kind) and kind == "praise":
        return _keyed(stock(world, act, weights.DIRECT_REPLY, "laying-it-on", "react"), kind)
    pleased = act.actor == PLAYER and not lately(world, act, kind)
    gain = (lambda world: warm_to(world, act.target or "", 2)) if pleased else None
    return _keyed(stock(world, act, weights.DIRECT_REPLY, kind, "react"), kind, gain)


def _how_they_are(world: View, act: Act) -> Answer:
    label = mood(world, act.target or "").label
    return stock(
        world,
        act,
        weights.ABOUT_THEMSELVES,
        f"how-{label}" if f"how-{label}" in talk.data["frames"] else "how",
    )


def _their_name(world: View, act: Act) -> Answer:
    if tagged(world, act.target, "nameless"):
        return stock(world, act, weights.DIRECT_REPLY, "refuse", "refuse", why="gives no name")
    role = world.of(act.target, Persona).role
    return stock(world, act, weights.DIRECT_REPLY, "name-and-role" if role else "name", role=role)


def _guesses_who_they_are(world: View, act: Act) -> bool:
    if not matches("identifying", act.words):
        return False
    name = world.of(act.target, Name)
    titles = " ".join((name.noun.name, *name.aliases, world.of(act.target, Persona).role))
    return bool(gist(act.words) & gist(titles))


def _no_more(world: View, act: Act) -> Answer:
    weight = weights.CONTINUING if act.manner == "more" else weights.SLIGHT
    frame = "unknown" if act.manner == FOLLOWING_UP and point_of(world, act) else "no-more"
    return replace(stock(world, act, weight, frame), thin=True)


def _their_time_here(world: View, act: Act) -> Answer:
    """No pack says how long, so they answer with what they are now."""
    role = world.of(act.target, Persona).role
    return stock(world, act, weights.SLIGHT, "tenure" if role else "nobody-much", role=role)


def _how_they_like_it(world: View, act: Act) -> Answer:
    wants = _in_their_own_words(listing(world.of(act.target, Persona).wants[:1]))
    return stock(world, act, weights.ABOUT_THEMSELVES, "content-but" if wants else "content", wants=wants)


_REACTIONS = {
    "disbelief": (weights.CONFRONTED, "disbelief"),
    "nonsense": (weights.DIRECT_REPLY, "baffled"),
    "certain": (weights.CONTINUING, "certain"),
    "agreement": (weights.CONTINUING, "agreed"),
    "joke": (weights.ABOUT_THEMSELVES, "no-jokes"),
    "help": (weights.DEFLECTION, "depends"),
    **{kind: (weights.IN_PASSING, kind) for kind in ("comfort", "warning", "peace", "hope", "undertaking")},
}
"""The remarks that need only a stock line, each with its weight and its frame."""
_REPLIES: dict[str, Callable[[View, Act], Answer]] = {
    "recall": _recollection,
    "name": _their_name,
    "self": _about_themselves,
    "wants": _about_themselves,
    "how": _how_they_are,
    "me": _opinion_of_asker,
    "thanks": _courtesy,
    "praise": _courtesy,
    "sorry": _apology,
    "insult": lambda world, act: replace(
        stock(world, act, weights.FEELINGS, "insult", "react"), does=lambda world: _offend(world, act)
    ),
    "personal": lambda world, act: replace(
        stock(world, act, weights.DEFLECTION, "personal", "react"), thin=True
    ),
    "more": _no_more,
    "tenure": _their_time_here,
    "content": _how_they_like_it,
    "guilt": lambda world, act: stock(
        world, act, weights.NOTHING_TO_ADD, "denial", "react", why="anyone would deny it"
    ),
    "doing": _what_they_are_doing,
    "sympathy": _courtesy,
    "request": lambda world, act: replace(
        stock(world, act, weights.NOTHING_TO_ADD, "will-not-ask", "refuse", why="has no reason to"), thin=True
    ),
}


@talk.extend(ANSWERS)
def small_talk(world: View, act: Act) -> Iterator[Answer]:
    if _guesses_who_they_are(world, act):
        yield _their_name(world, act)
    elif reaction := _REACTIONS.get(remark(act)):
        yield stock(world, act, *reaction, "react")
    elif reply := _REPLIES.get(remark(act) or ("self" if act.other == act.target else "")):
        yield reply(world, act)
    elif act.manner == FOLLOWING_UP and act.other == world.of(act.actor, Conversation).subject:
        yield _no_more(world, act)
    elif act.manner in ("accept", "decline"):
        yield stock(world, act, weights.ACKNOWLEDGEMENT, act.manner, "react")
    elif act.manner in ("tell", "say") and act.words:
        yield stock(world, act, weights.ACKNOWLEDGEMENT, "noted", "react")
    elif act.verb == "talk" and (found := recalled(world, act.actor, act.target or "", unadorned(act.words))):
        words = capital(sentences(found[0].text)[0]).rstrip(".")
        if 2 * len(gist(words) & gist(act.words)) >= len(gist(act.words)):
            yield stock(world, act, weights.FAINT, "only-what-you-said", words=f"{words}.")


@talk.on(Woke)
def grumble(world: World, event: Woke) -> None:
    if event.by is not None:
        shift(world, event.who, event.by, liking=-3)
        feel(world, event.who, "weary", 40)
        say(world, event.who, Speech(phrased(world, event.who, event.by, "woken"), "react"), event.by)
