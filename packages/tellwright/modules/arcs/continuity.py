"""The temporal audit: it walks every branch, and keeps track of the time and of who is on stage."""

from collections.abc import Iterator

from tellwright.core import DAY
from tellwright.modules.arcs.patterns import Arc, Beat, Job

JOB_OPEN = 3 * DAY
"""How long a job is on offer, and how long it may take once it is accepted."""
LONGEST_GAP = 3 * DAY
LONGEST_ARC = 28 * DAY

Whereabouts = dict[str, str]
"""For each newcomer and prop on stage, the role that it is at or with, or "?" if that is up to the player."""


def continuity(arc: Arc) -> Iterator[str]:
    for beat in arc.children(""):
        yield from _walk(arc, beat, {}, 0)
    for beat in arc.beats:
        own, later = _turnings(arc, beat), _turnings(arc, arc.beat(beat.foreshadows or beat.id))
        if any((outcome == "done") != (later.get(job, outcome) == "done") for job, outcome in own.items()):
            yield f"beat {beat.id!r}: it foreshadows {beat.foreshadows!r}, which is on the other branch"


def _turnings(arc: Arc, beat: Beat) -> dict[str, str]:
    """How each job must have ended for this beat to come."""
    parent = arc.parent(beat)
    earlier = _turnings(arc, arc.beat(parent)) if parent else {}
    return {**earlier, parent: beat.on} if beat.on else earlier


def _walk(arc: Arc, beat: Beat, before: Whereabouts, minute: int) -> Iterator[str]:
    stage, minute = dict(before), minute + beat.after
    for move in beat.moves:
        if move.do in ("put", "hide"):
            stage[move.role] = move.to
        elif move.do == "remove":
            stage.pop(move.role, None)
    found = list(_out_of_place(arc, beat, stage))
    if beat.after > LONGEST_GAP:
        found.append(f"it may come at most {LONGEST_GAP // DAY} days after the beat that it follows")
    if minute > LONGEST_ARC:
        found.append(f"it could come more than {LONGEST_ARC // DAY} days after the start")
    yield from (f"beat {beat.id!r}: {fault}" for fault in found)
    for child in arc.children(beat.id):
        if beat.job and child.on:
            yield from _walk(arc, child, _after(beat.job, child.on, stage), minute + 2 * JOB_OPEN)
        else:
            yield from _walk(arc, child, stage, minute)


def _after(job: Job, outcome: str, stage: Whereabouts) -> Whereabouts:
    if job.kind in ("locate", "hunt") or outcome == "ignored":
        return stage
    return {**stage, job.target: (job.to or job.giver) if outcome == "done" else "?"}


def _out_of_place(arc: Arc, beat: Beat, stage: Whereabouts) -> Iterator[str]:
    job = beat.job
    acting = [beat.by] if beat.channel == "dialogue" else []
    acting += [job.giver, job.to, "" if job.kind == "deliver" else job.target] if job else []
    for role in filter(None, acting):
        if arc.roles[role].own and role not in stage:
            yield f"{role!r} is offstage; put it somewhere in this beat or in one that leads to it"
    if job is None:
        return
    at = stage.get(job.target)
    if job.kind == "deliver" and at not in (None, job.giver):
        yield f"{job.target!r} cannot be handed over, since it is neither offstage nor with the giver"
    if (job.kind == "retrieve" and at == job.giver) or (job.kind == "escort" and at == job.to):
        yield f"the job is done before it starts, since {job.target!r} is already there"
