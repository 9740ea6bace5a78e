"""What every arc must pass, whoever wrote it. A fault is worded for an author or a model to act on."""

import re
from collections.abc import Iterator

from tellwright.english import fill, listing
from tellwright.modules.arcs.continuity import continuity
from tellwright.modules.arcs.patterns import Arc, Beat, Job, Move, slots_in
from tellwright.modules.channels import overruns

MOST_BEATS = 14
LONGEST_NOTE = 180
_A_NAME = "x" * 12

_OWN = ("newcomer", "prop")
_PEOPLE = ("person", "newcomer")
_ANYWHERE = ("place", *_PEOPLE)
MOVES: dict[str, tuple[tuple[str, ...], tuple[str, ...], tuple[int, int]]] = {
    "put": (_OWN, _ANYWHERE, (0, 0)),
    "hide": (_OWN, ("place",), (0, 0)),
    "remove": (_OWN, ("",), (0, 0)),
    "rumour": (_PEOPLE, ("",), (0, 0)),
    "regard": (_PEOPLE, ("", *_PEOPLE), (-15, 15)),
    "shortage": (("good",), ("",), (0, 0)),
    "relief": (("good",), ("",), (0, 0)),
    "tick": (("front",), ("",), (-2, 1)),
    "safety": (("place",), ("",), (-15, 15)),
    "standing": (("faction",), ("", "faction"), (-10, 10)),
}
"""The kinds of its `role` and its `to`, and the bounds of `by`."""
_ERRANDS = {
    "locate": (_OWN, ("",)),
    "retrieve": (("prop",), ("",)),
    "deliver": (("prop",), _ANYWHERE),
    "escort": (("newcomer",), ("place",)),
    "hunt": (("newcomer",), ("",)),
}
_LIVE = {"place": (*_PEOPLE, "prop"), "price": ("good",)}


def faults(arc: Arc) -> list[str]:
    found = [*_roles(arc), *_outline(arc)]
    for beat in arc.beats:
        found += (f"beat {beat.id!r}: {fault}" for fault in (*_staging(arc, beat), *_words(arc, beat)))
    # The walk through time takes it that every name in the arc means something.
    return found or list(continuity(arc))


def _kind(arc: Arc, role: str) -> str:
    return arc.roles[role].kind if role in arc.roles else role and "unknown"


def _needs(arc: Arc, field: str, role: str, kinds: tuple[str, ...]) -> Iterator[str]:
    if _kind(arc, role) not in kinds:
        wanted = [name for name in arc.roles if _kind(arc, name) in kinds]
        options = f"the role of a {listing(filter(None, kinds), 'or')} ({listing(wanted, 'or') or 'none is'})"
        yield f"{field} is {role!r}, and must be {'left empty' if kinds == ('',) else options}"


def _roles(arc: Arc) -> Iterator[str]:
    for name, role in arc.roles.items():
        if not re.fullmatch("[a-z]+", name) or name in ("pay", "weekday"):
            yield f"role {name!r}: its name must be one word of plain letters, and not pay or weekday"
        if role.own and not any(map(str.strip, role.name)):
            yield f"role {name!r}: a {role.kind} needs a name"
        bond = _needs(arc, "'of'", role.of, ("", "good", "front", "faction"))
        yield from (
            f"role {name!r}: {fault}" for fault in (*bond, *_slots(arc, (role.description, role.text)))
        )


def _outline(arc: Arc) -> Iterator[str]:
    ids = [beat.id for beat in arc.beats]
    if not 1 <= len(ids) <= MOST_BEATS or len(set(ids)) < len(ids) or "" in ids:
        yield f"an arc has 1 to {MOST_BEATS} beats, each with an id of its own"
        return
    for index, beat in enumerate(arc.beats):
        if beat.follows and beat.follows not in ids[:index]:
            yield f"beat {beat.id!r}: it follows {beat.follows!r}, which is not a beat written before it"
        elif beat.on and not (index and arc.beat(arc.parent(beat)).job):
            yield f"beat {beat.id!r}: 'on' needs it to follow a beat that has a job"
        if beat.foreshadows and beat.foreshadows not in ids[index + 1 :]:
            yield f"beat {beat.id!r}: it foreshadows {beat.foreshadows!r}, which is not a later beat"
        outcomes = {child.on for child in arc.children(beat.id)}
        undone = "undone" in outcomes or {"failed", "ignored"} <= outcomes
        if beat.job and not ("done" in outcomes and undone):
            yield f"beat {beat.id!r}: its job needs a beat to follow it on done, and another on undone"


def _staging(arc: Arc, beat: Beat) -> Iterator[str]:
    if beat.channel == "dialogue":
        yield from _needs(arc, "'by'", beat.by, _PEOPLE)
    if beat.channel == "document":
        yield from _needs(arc, "'at'", beat.at, ("place",))
    if strays := {beat.by, beat.at} - {"", *arc.roles}:
        yield f"there is no role {min(strays)!r}"
    if beat.job:
        yield from _job(arc, beat.job)
    for move in beat.moves:
        yield from _move(arc, move)


def _job(arc: Arc, job: Job) -> Iterator[str]:
    targets, destinations = _ERRANDS[job.kind]
    yield from _needs(arc, "the job's giver", job.giver, _PEOPLE)
    yield from _needs(arc, f"the target of a job to {job.kind}", job.target, targets)
    yield from _needs(arc, f"'to' in a job to {job.kind}", job.to, destinations)
    if job.giver == job.to or (job.giver == job.target and job.kind != "escort"):
        yield "the job's giver cannot also be its target or its 'to'"
    if not job.name.strip() or not job.briefing.strip():
        yield "the job needs a name and a briefing"
    if not 1 <= job.pay <= 3:
        yield "the job's pay must be 1, 2 or 3"


def _move(arc: Arc, move: Move) -> Iterator[str]:
    kinds, destinations, (least, most) = MOVES[move.do]
    if move.do == "put" and _kind(arc, move.role) == "newcomer":
        destinations = ("place",)
    yield from _needs(arc, f"the role in a move to {move.do}", move.role, kinds)
    yield from _needs(arc, f"'to' in a move to {move.do}", move.to, destinations)
    if not least <= move.by <= most:
        yield f"'by' in a move to {move.do} must be from {least} to {most}"
    if move.to == move.role:
        yield f"'to' in a move to {move.do} must be another role than its own"
    if move.do == "rumour" and not 0 < len(move.text) <= LONGEST_NOTE:
        yield f"a rumour needs a sentence of up to {LONGEST_NOTE} characters"
    if move.do == "rumour" and move.role in slots_in(move.text):
        yield "a rumour must be started by someone whom it does not name"


def _slots(arc: Arc, texts: tuple[str, ...], extra: tuple[str, ...] = ()) -> Iterator[str]:
    for text in texts:
        for slot in slots_in(text):
            role, _, value = slot.partition("_")
            known = _kind(arc, role) in _LIVE.get(value, ()) if value else role in arc.roles
            if not known and slot not in ("weekday", *extra):
                yield f"{{{slot}}} is not a role or a live value"
        if re.search("[{}]", _sized(text)):
            yield f"there is a brace that is not a slot such as {{role}} or {{role.s}} in {text[:60]!r}"


def _sized(text: str) -> str:
    return fill(text, dict.fromkeys(slots_in(text), _A_NAME))


def _words(arc: Arc, beat: Beat) -> Iterator[str]:
    yield from _slots(arc, tuple(beat.texts()), ("pay",) if beat.job else ())
    if not beat.text or not all(map(str.strip, beat.text)):
        yield "it has no text, or an empty line"
    yield from overruns(beat.channel, [_sized(line) for line in beat.text])
    if beat.channel == "chat" and len(beat.text) > 1 and not beat.note:
        yield "a chat needs a note, for someone who is alone to pass on"
    if len(_sized(beat.note)) > LONGEST_NOTE:
        yield f"a note holds at most {LONGEST_NOTE} characters"
