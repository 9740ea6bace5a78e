"""/threats, and the threats' part in a recap."""

from collections.abc import Iterator
from operator import itemgetter

from tellwright.core import Id, View
from tellwright.english import capital, fill
from tellwright.modules.calendar import DEADLINES, stamp
from tellwright.modules.chronicle import RECAP
from tellwright.modules.fronts.clocks import coming, doom_at, filled, running
from tellwright.modules.fronts.dangers import Front
from tellwright.modules.fronts.module import fronts
from tellwright.modules.fronts.omens import Awareness, aware
from tellwright.scene import Page, Part


def _clock(world: View, id: Id) -> str:
    portent = coming(world, id)
    if portent is None or not world.of(id, Front).known:
        return ""
    return fill(fronts.text("clock").text, {"filled": filled(world, id), "segments": portent.segments})


def _part(world: View, id: Id, awareness: Awareness) -> Part:
    front = world.of(id, Front)
    questions = () if awareness.outcome else (stake.question for stake in front.stakes)
    state = fronts.text(f"is-{awareness.outcome}").text if awareness.outcome else _clock(world, id)
    rows = tuple(
        (capital(stamp(minute)), text)
        for minute, text in sorted(awareness.signs + awareness.causes, key=itemgetter(0))
    )
    return Part(front.name, tuple(filter(None, (state, *questions))), rows)


@fronts.page("threats")
def threats(world: View, _: str) -> Page:
    """The dangers that you know of, the signs that you have met, and who has moved their clocks."""
    known = sorted(world.each(Awareness), key=lambda row: (row[1].outcome, world.of(row[0], Front).name))
    parts = tuple(_part(world, id, awareness) for id, awareness in known)
    return Page(fronts.text("title").text, parts or (Part(text=(fronts.text("none").text,)),))


@fronts.extend(DEADLINES)
def known_dooms(world: View) -> Iterator[int]:
    return (doom_at(world, id) for id in running(world) if aware(world, id))


@fronts.extend(RECAP)
def what_still_looms(world: View) -> Iterator[tuple[int, str]]:
    for id, awareness in world.each(Awareness):
        if not awareness.outcome:
            looming = fill(fronts.text("looming").text, {"name": world.of(id, Front).name})
            yield 60, f"{looming} {_clock(world, id)}".strip()
