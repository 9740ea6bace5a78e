"""Says a typed attempt back in the second person, without vouching for anything that is not there."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, takewhile

from tellwright.core import Act, Data, View
from tellwright.modules.attempts.families import tried
from tellwright.modules.attempts.module import attempts
from tellwright.modules.basics import Looks, passages
from tellwright.modules.senses import noun_for
from tellwright.modules.space import Zone, where

_MOST_WORDS = 10
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[,.;:!?\"“(]")


class Echo(Data):
    """The parts of "You {verb} {target}{rest}", all plain text."""

    verb: str
    """With its particles, and with its object too when that is no entity: "knock on", "lick the floor"."""
    rest: str = ""
    """What follows the target: " over", or " with" before the other object."""
    in_full: str = ""
    """Like `verb`, with whatever else was named, here or not. It is only ever said to have been tried."""
    scenery: str = ""
    """The object, if it is no entity but is part of the place."""
    missing: str = ""
    """If it names an object that is not here at all: "thing", "person", or "own" for one of the player's."""


@cache
def listed(name: str) -> frozenset[str]:
    """A list of words, in which "@other" includes another."""
    found = attempts.data["words"][name].split()
    return frozenset().union(*(listed(word[1:]) if word[0] == "@" else {word} for word in found))


def place_text(world: View, zone: str | None) -> tuple[str, ...]:
    """What the author has written of a place, as it is now."""
    return (
        *passages(world, world.of(zone, Looks).description),
        *passages(world, world.of(zone, Zone).details),
    )


def echo(world: View, act: Act, told: str = "") -> Echo:
    """Whatever `told` mentions is vouched for, as is whatever the target's description does."""
    verb, typed = act.manner or act.verb, _first_clause(act.words)
    if act.target is None:
        return _with_no_target(world, act, verb, typed)
    at = _place_of(world, act, typed)
    lead = _up_to_last_link(typed[:at]) or attempts.data["prepositions"].get(verb, "").split()
    after = typed[at + 1 :]
    owned = at < len(typed) and (typed[at].endswith(("'s", "’s")) or typed[at] in ("his", "her", "their"))
    part = f"'s {after[0]}" if owned and after and after[0] in listed("body") else ""
    if act.other:
        rest = f"{part} {next((word for word in after if word in listed('preposition')), 'with')}"
    else:
        rest = f"{part} {after[-1]}" if _ends_in_its_particle(after) else part
    written = " ".join((told, *passages(world, world.of(act.target, Looks).description)))
    return Echo(_joined(verb, _vouched_for(act, lead, written)), rest, _joined(verb, lead))


def _ends_in_its_particle(words: list[str]) -> bool:
    """In "stand by it with my heels together", the last word belongs to the heels."""
    new_phrase = listed("preposition") - listed("particle")
    return bool(words) and words[-1] in listed("particle") and new_phrase.isdisjoint(words)


def _vouched_for(act: Act, lead: list[str], written: str) -> list[str]:
    """The words before the target, less any that name something which may not be there."""
    if all(word in listed("safe") or _mentions(written, word) for word in lead):
        return lead
    # What is done to "the wires on" a thing is done to the thing, but "water on" it is poured on it.
    part_of_it = lead[-1] == "of" or (lead[-1] in ("on", "in") and tried(act) in listed("direct"))
    return [] if part_of_it else lead[-1:]


def _mentions(text: str, word: str) -> bool:
    return re.search(rf"\b{re.escape(word.removesuffix('s'))}s?\b", text, re.I) is not None


def _with_no_target(world: View, act: Act, verb: str, typed: list[str]) -> Echo:
    lead = list(takewhile(lambda word: word in listed("link") or _is_adverb(word), typed))
    phrase = list(takewhile(lambda word: word not in listed("link"), typed[len(lead) :]))
    if not phrase:
        return Echo(_joined(verb, lead), in_full=_joined(verb, lead))
    head = phrase[-1].lower()
    own = head in listed("oneself") or (phrase[0] in ("my", "your") and head in listed("body"))
    here = head in listed("everywhere") or (
        head not in listed("link") | listed("determiner")
        and any(_mentions(text, head) for text in place_text(world, where(world, act.actor)))
    )
    needs_article = phrase[0] not in listed("determiner") and (here or tried(act) in listed("handling"))
    needs_article = needs_article and not phrase[0].istitle()
    noun = ["the", *phrase] if needs_article and not own else phrase
    in_full = _joined(verb, [*lead, *noun, *typed[len(lead) + len(phrase) :]])
    if own or here:
        lead = lead or attempts.data["prepositions"].get(verb, "").split() * (not own)
        return Echo(_joined(verb, [*lead, *noun]), "", in_full, "" if own else _joined("", noun))
    bare = takewhile(lambda word: word not in listed("preposition") - listed("particle"), lead)
    missing = "person" if phrase[0].istitle() else "own" if phrase[0] == "my" and head != "way" else "thing"
    return Echo(_joined(verb, list(bare)), in_full=in_full, missing=missing)


def _first_clause(words: str) -> list[str]:
    """Up to any purpose or aside."""
    found = _WORD.findall(words)
    for at, word in enumerate(lowered := [word.lower() for word in found]):
        following = "".join(lowered[at + 1 : at + 2])
        purpose = word == "to" and following not in listed("determiner") and not found[-1].istitle()
        if purpose or word in listed("aside") or not word[0].isalnum() or at == _MOST_WORDS:
            found = found[:at]
            break
    kept = [word if word.istitle() and word != "I" else word.lower() for word in found]
    dangling = (listed("determiner") | listed("preposition")) - listed("particle") - listed("them")
    while kept and kept[-1] in dangling:
        kept.pop()
    return kept


def _place_of(world: View, act: Act, typed: list[str]) -> int:
    """Where the target is named, or failing that the first word that could be it."""
    name = (
        set(noun_for(world, act.actor, act.target or "").name.lower().split()) - listed("link") - {"the", "a"}
    )
    spelt = [re.sub("['’]s$", "", word.lower()) for word in typed]
    named = (at for at, word in enumerate(spelt) if word in name or word in listed("them"))
    unlinked = (at for at, word in enumerate(spelt) if word not in listed("link") and not _is_adverb(word))
    return next(named, next(unlinked, len(typed)))


def _up_to_last_link(words: list[str]) -> list[str]:
    last = max((at for at, word in enumerate(words) if word in listed("link")), default=-1)
    return [word for word in words[: last + 1] if not _is_adverb(word)]


def _is_adverb(word: str) -> bool:
    return word in listed("adverb") or (word.endswith("ly") and len(word) > 5)


def _joined(verb: str, words: Sequence[str]) -> str:
    turned: dict[str, str] = attempts.data["second-person"]
    said = (
        word if before in ("the", "a") else turned.get(word, word) for before, word in pairwise(("", *words))
    )
    return " ".join((verb, *said)).strip()
