"""Asking someone for a thing, or to meet later, and what comes of keeping or missing the meeting."""

from collections.abc import Iterator

from tellwright.core import (
    DAY,
    HOUR,
    PLAYER,
    Act,
    Alarm,
    Id,
    View,
    World,
    cancel,
    due,
    perform,
    replace,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.basics import TRAITS
from tellwright.modules.bodies import alive
from tellwright.modules.calendar import minutes_until, stamp
from tellwright.modules.minds import journal, shift
from tellwright.modules.people import appoint, current_slot, passable
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.space import Diary, Slot, carries, route, where
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, remark, stock
from tellwright.modules.talk.local import hour_of, place_phrase
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.speaking import Spoke
from tellwright.modules.talk.sway import COMPELLING, lever
from tellwright.modules.talk.views import offers, would_meet
from tellwright.modules.talk.words import cue, matches
from tellwright.modules.things import portable


def arrange_meeting(world: World, who: Id, zone: Id, start: int) -> None:
    forms = talk.data["threads"]
    if appoint(world, who, Slot(start % DAY, zone, forms["waiting"]), start, HOUR):
        slots = {"place": place_phrase(world, PLAYER, zone), "time": stamp(start)}
        title = f"{forms['meeting']} {noun_for(world, PLAYER, who).the}"
        journal(world, f"meeting {who}", fill(forms["agreed"], slots), title, kind="promise", about=(who,))
        schedule(world, f"meeting {who}", start + HOUR, StoodUp(who, zone))


@talk.add
class StoodUp(Alarm):
    who: Id
    zone: Id

    def fire(self, world: World) -> None:
        together = where(world, PLAYER) == self.zone
        note = talk.data["milestones"]["kept" if together else "missed"]
        journal(world, f"meeting {self.who}", note, closed=True)
        if alive(world, self.who) and not together:
            shift(world, self.who, PLAYER, note, trust=-10, liking=-10)


@talk.on(Spoke)
def meeting_kept(world: World, event: Spoke) -> None:
    name = f"meeting {event.speaker}"
    ends = due(world, name) if event.hearer == PLAYER and world.has(event.speaker, Diary) else None
    if ends is not None and ends - HOUR <= world.now:
        cancel(world, name)
        journal(world, name, talk.data["milestones"]["kept"], closed=True)


def time_in(world: View, words: str) -> int:
    """The time that the words name, or else an hour from now."""
    return world.now + (minutes_until(world, words, in_passing=True) or HOUR)


@talk.extend(ANSWERS)
def meetings(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    if cue(act.words) != "meet" or act.actor != PLAYER:
        return
    here = where(world, speaker) or ""
    zone, start = (
        act.other if act.other and world.kind(act.other) == "zone" else here,
        time_in(world, act.words),
    )
    pressed = current_slot(world, speaker) and lever(world, speaker, PLAYER, COMPELLING)
    reachable = zone == here or route(world, here, zone, lambda exit: not passable(world, PLAYER, exit))
    if reachable and (pressed or would_meet(world, speaker, PLAYER)):
        place = place_phrase(world, speaker, zone)
        agreed = stock(world, act, weights.MEETING, "will-meet", place=place, time=hour_of(start % DAY))
        yield replace(agreed, does=lambda world: arrange_meeting(world, speaker, zone, start))
    else:
        yield stock(world, act, weights.MEETING, "will-not-meet", "refuse", why="has no reason to, or cannot")


def hand_to_player(world: World, speaker: Id, thing: Id) -> None:
    perform(world, Act(speaker, "give", PLAYER, thing))


@talk.extend(ANSWERS)
def loans(world: View, act: Act) -> Iterator[Answer]:
    """What they can spare is handed over by a weightier answer."""
    speaker, thing = act.target or "", act.other or ""
    if remark(act) not in ("borrow", "request") or not matches("wanting", act.words):
        return
    if portable(world, thing) and sees(world, speaker, thing) and not carries(world, act.actor, thing):
        traits = set(TRAITS(world, act.actor, thing))
        if traits.isdisjoint(("for-sale", "readable")):
            frame = "not-lending" if carries(world, speaker, thing) or "owned" in traits else "help-yourself"
            yield stock(world, act, weights.PRACTICAL, frame, it=noun_for(world, speaker, thing))
    elif remark(act) == "borrow":
        frame = "no-loan" if matches("money", act.words) else "none-to-lend"
        yield stock(world, act, weights.CONTINUING, frame, "refuse", why="has no reason to")


@talk.extend(ANSWERS)
def spare_things(world: View, act: Act) -> Iterator[Answer]:
    speaker, thing = act.target or "", act.other
    wanted = act.actor == PLAYER and world.kind(thing) == "thing" and remark(act) in ("", "request", "borrow")
    if thing and wanted and ("handover", thing) in ((offer.kind, id) for offer, id in offers(world, speaker)):
        given = stock(world, act, weights.CONFRONTED, "have-it", it=noun_for(world, speaker, thing))
        yield replace(given, does=lambda world: hand_to_player(world, speaker, thing))
