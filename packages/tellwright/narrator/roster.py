"""Who and what is here, and the ways out, merged into sentences."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tellwright.english import Noun, fill, head_of, listing, several, spelt
from tellwright.narrator.memory import Wording
from tellwright.narrator.phrasebook import phrases
from tellwright.scene import Entity, Scene

_DESCRIBED = 4
"""People beyond these are only named."""
_NAMED = 12
_NOTABLE = frozenset({"asleep", "unconscious", "hostile"})


Entry = tuple[str, dict[str, Noun | str]]
"""A key in the phrasebook, and what fills its slots."""


def company(scene: Scene, wording: Wording, *, in_full: bool) -> list[Entry]:
    """People are always named. Unless `in_full`, those of a group who are as they were are only named."""
    by_state: dict[str, list[Noun]] = {}
    for person in scene.people:
        if "dead" not in person.traits:
            state = person.state or ("asleep" if "asleep" in person.traits else "")
            is_news = bool(state) and wording.is_news(f"{person.name} {state}")
            matters = in_full or is_news or len(scene.people) == 1 or not _NOTABLE.isdisjoint(person.traits)
            described = matters and (state in by_state or len(by_state) < _DESCRIBED)
            by_state.setdefault(state if described else "", []).append(person.noun)
    return list(_people(scene, by_state))


def surroundings(scene: Scene, wording: Wording, *, in_full: bool) -> list[Entry]:
    """Things and ways out. Unless `in_full`, only what has changed, and one short reminder of the ways."""
    entries = (*_things(scene), *(_exits(scene) if in_full else _reminder(scene)))
    news = [wording.is_news(f"{scene.place.name} {_forms(entry)[0]}") for entry in entries]
    return [entry for entry, is_news in zip(entries, news, strict=True) if in_full or is_news]


def worded(entries: Sequence[Entry], wording: Wording) -> list[str]:
    """A sentence for each. No two take the same turn of phrase while there is another to be had."""
    told: list[str] = []
    used: set[str] = set()
    for entry in entries:
        turns = dict(zip(_forms(entry), map(_turn_of_phrase, phrases("roster", entry[0])), strict=True))
        told.append(wording.freshest([form for form in turns if turns[form] not in used] or list(turns)))
        used.add(turns[told[-1]])
    return told


def without_party(scene: Scene) -> Scene:
    """Those who came along, and their wares, are no feature of the place. A look still shows who is there."""
    party = {one.actor.handle for one in scene.percepts if one.actor and one.verb in ("go", "follow")}
    following = {person.handle for person in scene.people if "following" in person.traits}
    party |= following if party else set()
    people = tuple(person for person in scene.people if person.handle not in party)
    things = tuple(one for one in scene.things if one.holder not in party | following)
    return replace(scene, people=people, things=things)


def shortened(text: str, scene: Scene) -> str:
    """The engine has just said "the man with a lamp", so colour can say "the man" if there is no other."""
    heads = [head_of(person.name) for person in scene.people]
    for person, head in zip(scene.people, heads, strict=True):
        if not person.noun.proper and sum(other.endswith(head) for other in heads) == 1:
            text = text.replace(person.name, head)
    return text


def _forms(entry: Entry) -> list[str]:
    key, slots = entry
    return [fill(form, slots) for form in phrases("roster", key)]


def _turn_of_phrase(form: str) -> str:
    """Its own words, so that "You see {who}, {state}." and "You see {what}." count as one."""
    return " ".join(re.findall(r"\w+", re.sub(r"\{.*?\}", "", form)))


def _people(scene: Scene, by_state: dict[str, list[Noun]]) -> Iterator[Entry]:
    idle = by_state.pop("", [])
    for state, nouns in by_state.items():
        says_where = state.partition(" ")[0] in phrases("words", "places")
        yield "placed" if says_where else "person", {"who": _group(nouns), "state": state.rstrip(".")}
    if idle:
        yield "people", {"who": _group(idle)}
    if dead := [person.noun for person in scene.people if "dead" in person.traits]:
        yield "dead", {"who": _group(dead)}


def _things(scene: Scene) -> Iterator[Entry]:
    holders = {thing.handle: thing for thing in scene.things}
    listed = [thing for thing in scene.things if _needs_listing(thing, scene.place.description)]
    by_holder: dict[str | None, list[Noun]] = {}
    for thing in listed:
        if "for-sale" not in thing.traits:
            by_holder.setdefault(thing.holder, []).append(thing.noun)
    if loose := by_holder.get(None):
        yield "things", {"what": _group(loose)}
    for handle, nouns in by_holder.items():
        if holder := holders.get(handle or ""):
            where = f"{'in' if 'container' in holder.traits else 'on'} {holder.noun.the}"
            yield "held", {"what": _group(nouns), "where": where}
    if wares := [thing.noun for thing in listed if "for-sale" in thing.traits]:
        yield "wares", {"what": _group(wares)}


def _needs_listing(thing: Entity, description: str) -> bool:
    """What can be carried is named only by its very words: a description's "bell rope" is not "a rope"."""
    if not {"scenery", "door"}.isdisjoint(thing.traits):
        return False
    name = thing.noun.a if "portable" in thing.traits else thing.name
    named = re.search(rf"(?<![\w-]){re.escape(name)}(?![\w'’-])", " ".join(description.split()), re.I)
    return not named or thing.holder is not None or "for-sale" in thing.traits


def _exits(scene: Scene) -> Iterator[Entry]:
    # A way with no direction would seem to share that of the way before it, so those come first.
    ways = sorted(map(_way, scene.exits), key=lambda way: not way.startswith("to "))
    if all(way.startswith("to ") for way in ways):
        ways[1:] = [way.removeprefix("to ") for way in ways[1:]]
    if ways:
        yield "exit" if len(ways) == 1 else "exits", {"ways": listing(ways), "either": listing(ways, "or")}


def _reminder(scene: Scene) -> Iterator[Entry]:
    """Nobody needs telling that the only way out is the way they came in."""
    if len(scene.exits) > 1:
        if any(map(_leads_nowhere_known, scene.exits)):
            yield from _exits(scene)
        else:
            places = [way.noun.the for way in scene.exits]
            yield "onward", {"places": listing(places), "either": listing(places, "or")}


def _leads_nowhere_known(way: Entity) -> bool:
    return way.name.removeprefix("way ") in phrases("words", "directions")


def _way(way: Entity) -> str:
    directions = phrases("words", "directions")
    direction = next((alias for alias in way.aliases if alias in directions), "")
    destination = "" if _leads_nowhere_known(way) else f"to {way.noun.the}"
    text = f"{direction} {destination}".strip() or way.name
    return f"{text} ({way.state})" if way.state else text


def _group(nouns: Sequence[Noun]) -> Noun:
    """Several nouns as one, such as "Odile and two guards", that a verb can agree with."""
    counts = list(Counter(nouns).items())
    names = [several(noun, count)[0] for noun, count in counts]
    if len(names) > _NAMED + 1:
        names[_NAMED:] = [f"{spelt(sum(count for _, count in counts[_NAMED:]))} others"]
    many = len(counts) > 1 or nouns[0].number == "many" or (len(nouns) > 1 and nouns[0].number == "one")
    return Noun(listing(names), proper=True, number="many" if many else "one")
