"""A journey that stops short of its end is a thread in the journal. Only the latest is kept."""

from tellwright.core import PLAYER, Acted, World
from tellwright.english import fill
from tellwright.modules.minds.module import minds
from tellwright.modules.minds.threads import Thread, journal, thread
from tellwright.modules.people import Bound
from tellwright.modules.senses import noun_for
from tellwright.modules.space import Zone, where

_KEY = "journey"


@minds.on(Acted)
def how_far_they_have_got(world: World, event: Acted) -> None:
    act = event.act
    if act.actor != PLAYER or act.verb != "go" or event.failed:
        return
    forms, goal, here = minds.data["journey"], world.of(PLAYER, Bound).zone, where(world, PLAYER) or ""
    old = thread(world, _KEY)
    if old and not old.closed and old.about == (here,):
        journal(world, _KEY, forms["arrived"], closed=True)
    elif goal and world.has(act.target, Zone):
        if old and (old.closed or old.about != (goal,)):
            world.drop(f"thread {_KEY}", Thread)
        slots = {"goal": noun_for(world, PLAYER, goal), "here": noun_for(world, PLAYER, here)}
        note, title = fill(forms["so-far"], slots), fill(forms["title"], slots)
        journal(world, _KEY, note, title, kind="journey", about=(goal,), quiet=True)
