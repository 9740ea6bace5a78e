"""People answer from lore when they are asked about a heading, a subject, or words that an entry holds."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Id, View
from tellwright.english import sentences
from tellwright.modules.lore.entries import Entry, Heard, may_tell
from tellwright.modules.lore.module import lore
from tellwright.modules.talk import (
    ANSWERS,
    Answer,
    Speech,
    gist,
    hedged,
    is_personal,
    lately,
    point_of,
    remark,
    roots,
    weights,
)

_SPOKEN = 2
_MOST_CONSIDERED = 200


def _fit(world: View, id: Id, act: Act) -> int:
    entry, heard, asked = world.of(id, Entry), world.has(id, Heard), gist(act.words)
    names = [gist(name) for name in (entry.title, *entry.aliases)]
    named = any(name and (name <= asked or (asked and asked <= name)) for name in names)
    point = point_of(world, act) - roots(" ".join((entry.title, *entry.aliases)))
    if point and is_personal(act.words):
        return 0
    if named or act.other in entry.about:
        # To a question that it has no word of, it is better than nothing only once.
        return (
            (weights.NAMED_LORE if named else weights.RELATED_LORE)
            if not point or point & roots(entry.text)
            else 0
            if heard
            else weights.STRAY_LORE
        )
    shared = max(len(roots(act.words) & roots(sentence)) for sentence in ("", *sentences(entry.text)))
    if shared >= max(2, 0.7 * len(roots(act.words))):
        return weights.ONE_PHRASE_SHARED
    mentioned = asked and any(asked <= gist(sentence) for sentence in sentences(entry.text))
    return weights.PASSING_LORE if mentioned else weights.NOTHING


def _answer(world: View, act: Act, id: Id, weight: int) -> Answer:
    """It starts at the sentence that bears on the question, or else where the last asking left off."""
    entry = world.of(id, Entry)
    parts, point = (
        sentences(entry.text),
        point_of(world, act) - roots(" ".join((entry.title, *entry.aliases))),
    )
    shared = [len(point & roots(part)) for part in parts]
    start = (
        shared.index(max(shared))
        if any(shared) and act.manner != "more"
        else _SPOKEN * lately(world, act, id)
    )
    if weight >= weights.RELATED_LORE and remark(act) == "more":
        weight = weights.PRACTICAL
    if start >= len(parts):
        start, weight = 0, min(weight, weights.STALE)
    speech = Speech((" ".join(parts[start : start + _SPOKEN]),), key=id, why=f"knows {id}")
    answer = Answer(weight, "", speech, does=lambda world: world.put(id, Heard()))
    return hedged(world, act, answer) if weight == weights.STRAY_LORE else answer


@lore.extend(ANSWERS)
def what_is_known_hereabouts(world: View, act: Act) -> Iterator[Answer]:
    asking = act.manner not in ("say", "greet", "bye") and remark(act) in (
        "",
        "who",
        "where",
        "opinion",
        "more",
        "personal",
        "here",
    )
    if act.actor != PLAYER or not asking or not world.ids(Entry):
        return
    keys = sorted(
        (world.find(Entry, key) for key in (f"about {act.other}", *sorted(gist(act.words)))), key=len
    )
    for id in list(dict.fromkeys(id for found in keys for id in found))[:_MOST_CONSIDERED]:
        if (weight := _fit(world, id, act)) and may_tell(world, act.target or "", id):
            yield _answer(world, act, id, weight)
