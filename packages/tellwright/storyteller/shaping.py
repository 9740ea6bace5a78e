"""Choreography, rendering and consequences. Each adds to the arc, and says what is then wrong with it."""

from collections.abc import Iterator

from tellwright.core import HOUR, replace
from tellwright.english import listing
from tellwright.modules.arcs import Arc, Beat, Job, Move, Role, made_faults, patterns, told
from tellwright.storyteller.context import Context
from tellwright.storyteller.forms import BeatWords, Choreography, Consequences, Rendering, Step

_UNWRITTEN = "(not yet written)"
_LONGEST = {"name": 50, "passage": 600}


def choreographed(context: Context, arc: Arc, plan: Choreography) -> tuple[Arc, list[str]]:
    added = {one.role: Role(one.kind, name=(one.role,)) for one in plan.additions}
    whole = replace(arc, roles=added | arc.roles, beats=tuple(map(_beat, plan.beats)))
    found = [f"the role {name!r} is taken" for name in added if name in arc.roles]
    found += made_faults(whole, context.mode)
    return whole, found or list(_shape(whole))


def _beat(step: Step) -> Beat:
    task = step.job
    return Beat(
        step.id,
        step.channel,
        (_UNWRITTEN,),
        step.type,
        follows=step.follows,
        on=step.on or None,
        after=max(0, step.hours) * HOUR,
        foreshadows=step.foreshadows,
        by=step.by if step.channel == "dialogue" else "",
        at=step.at if step.channel == "document" else "",
        job=Job(task.kind, task.giver, task.target, _UNWRITTEN, _UNWRITTEN, to=task.to) if task else None,
        moves=tuple(Move(one.do, one.role, one.to) for one in step.staging),
    )


def _shape(arc: Arc) -> Iterator[str]:
    """Every way through must come to an end, and everything that was added must be used."""
    for beat in arc.beats:
        branch = (one for one in arc.children(arc.parent(beat)) if one.on == beat.on)
        if beat.on and not any(_ends(arc, one) for one in branch):
            yield f"no ending comes of the job in beat {arc.parent(beat)!r} being {beat.on}"
    used = {role for beat in arc.beats for role in beat.roles()}
    for name, role in arc.roles.items():
        if role.own and name not in used:
            yield f"the {role.kind} {name!r} is never put anywhere or used in a job"


def _ends(arc: Arc, beat: Beat) -> bool:
    return beat.type == "ending" or any(_ends(arc, child) for child in arc.children(beat.id))


def rendered(context: Context, arc: Arc, words: Rendering) -> tuple[Arc, list[str]]:
    roles = {
        one.role: patterns.RoleWords(
            (one.name.text,), one.pronouns, one.description.text, one.words.text, (one.role,)
        )
        for one in words.roles
    }
    documents = [beat.id for beat in arc.beats if beat.channel == "document"]
    beats = {one.id: _words(one, document=one.id in documents) for one in words.beats}
    missing = [f"beat {beat.id!r}" for beat in arc.beats if beat.id not in beats]
    missing += [f"role {name!r}" for name, role in arc.roles.items() if role.own and name not in roles]
    if missing:
        return arc, [f"there are no words for {listing(missing)}"]
    whole = told(arc, patterns.Telling(words.title.text, beats, roles))
    return whole, [*made_faults(whole, context.mode), *_sizes(context, whole)]


def _words(one: BeatWords, *, document: bool) -> patterns.BeatWords:
    lines = tuple(line.text for line in one.lines)
    words = patterns.BeatWords(lines, one.note.text, one.document.text if document else "")
    if job := one.job:
        return replace(words, job=job.name.text, briefing=job.briefing.text, conclusion=job.conclusion.text)
    return words


def _sizes(context: Context, arc: Arc) -> Iterator[str]:
    jobs = [beat.job for beat in arc.beats if beat.job]
    plain = [arc.title, *(name for role in arc.roles.values() if role.own for name in role.name)]
    names = [*plain, *(job.name for job in jobs), *(beat.name for beat in arc.beats if beat.name)]
    passages = [text for role in arc.roles.values() for text in (role.description, role.text)]
    passages += [text for job in jobs for text in (job.briefing, job.conclusion)]
    for kind, texts in (("name", names), ("passage", passages)):
        long = (text for text in texts if len(text) > _LONGEST[kind])
        yield from (f"{text[:40]!r} is over {_LONGEST[kind]} characters" for text in long)
    if not all(plain) or any("{" in name for name in plain):
        yield "the title or the name of a role is empty or holds a slot"
    if arc.title.casefold() in [past.title.casefold() for past in context.past]:
        yield "that title has been used"
    taken = {entry.name.casefold() for entry in (*context.people.values(), *context.places.values())}
    yield from (f"the name {name!r} is taken" for name in plain[1:] if name.casefold() in taken)
    yield from (f"beat {beat.id!r} needs a note" for beat in arc.beats if not beat.note)


def with_consequences(context: Context, arc: Arc, plan: Consequences) -> tuple[Arc, list[str]]:
    beats = {beat.id: beat for beat in arc.beats}
    found = [f"there is no beat {one.beat!r}" for one in plan.changes if one.beat not in beats]
    for one in plan.changes if not found else ():
        beat = beats[one.beat]
        if one.do != "pay":
            move = Move(one.do, one.role, one.to, one.by, one.text if one.do == "rumour" else "")
            beats[one.beat] = replace(beat, moves=(*beat.moves, move))
        elif beat.job:
            beats[one.beat] = replace(beat, job=replace(beat.job, pay=one.by))
    whole = replace(arc, beats=tuple(beats.values()))
    deeds = {one.do for one in plan.changes} - {"pay"}
    if not deeds:
        found.append("nothing comes of the story; make at least one change besides pay")
    for role, deed in (("good", "shortage"), ("threat", "tick"), ("faction", "standing")):
        if role in arc.roles and arc.roles[role].entry and deed not in deeds:
            found.append(f"the story is about the {role}, so it needs a {deed}")
    return whole, found + made_faults(whole, context.mode)
