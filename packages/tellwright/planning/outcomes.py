"""Which conditions each effect makes true, or brings nearer."""

from collections.abc import Callable, Iterable
from typing import Any

from tellwright.core import PLAYER, replace
from tellwright.core.data import AnyEffect
from tellwright.modules.basics.logic import ClearFlag, CountFlag, FlagIs, If, Later, SetFlag, Tell
from tellwright.modules.bodies.health import IsDead, Kill
from tellwright.modules.bounties.clauses import Completed, EndJob, JobIs, OfferJob
from tellwright.modules.fronts.clauses import Avert, Averted, BeginFront, Delay, Tick, WarnOf
from tellwright.modules.locks.opening import IsOpen, LockUp, Unlock
from tellwright.modules.minds.clauses import (
    Believe,
    Believes,
    Fears,
    Journal,
    Likes,
    Owes,
    Remember,
    Shift,
    Trusts,
)
from tellwright.modules.people.comings import Appoint, Move
from tellwright.modules.people.following import Follows, IsFollowing
from tellwright.modules.people.returning import Resume
from tellwright.modules.senses.knowing import KnowsOf, Learn
from tellwright.modules.senses.witnessing import Show
from tellwright.modules.space.places import At, Has
from tellwright.modules.story.endings import End
from tellwright.modules.talk.speaking import Say
from tellwright.modules.things import Give
from tellwright.modules.things.searching import Reveal
from tellwright.modules.trade.money import Coins, HasCoins
from tellwright.modules.trade.piles import Gain
from tellwright.planning.goals import Begun, Openable, Reached, Resumed, Unhidden, no
from tellwright.planning.ways import Goal

REGARDS = {Trusts: "trust", Likes: "liking", Fears: "fear", Owes: "debt"}


def _flag(name: str, change: int) -> list[Goal]:
    return [FlagIs(name) if change > 0 else no(FlagIs(name))]


def _regards(shift: Shift) -> list[Goal]:
    raised = (kind for kind, field in REGARDS.items() if getattr(shift, field) > 0)
    return [kind(who=shift.who, whom=shift.whom, at_least=1) for kind in raised]


def _fate(end: EndJob) -> list[Goal]:
    return [JobIs(end.bounty, (end.as_,)), *([Completed(end.bounty)] if end.as_ == "completed" else [])]


_GIVES: dict[type, Callable[[Any], Iterable[Goal]]] = {
    SetFlag: lambda it: _flag(it.name, it.to),
    CountFlag: lambda it: _flag(it.name, it.by),
    ClearFlag: lambda it: _flag(it.name, 0),
    Give: lambda it: [At((it.to,), it.thing), Unhidden(it.thing), KnowsOf(it.thing)],
    Gain: lambda it: [Has(it.thing, it.who)] if it.count > 0 else [no(Has(it.thing, it.who))],
    Move: lambda it: [At((it.to,), it.what)] if it.to else [no(Has(it.what))],
    Appoint: lambda it: [At((it.in_,), it.who)],
    Resume: lambda it: [Resumed(it.who)],
    Follows: lambda it: [no(IsFollowing(it.who)) if it.stop else IsFollowing(it.who)],
    Reveal: lambda it: [Unhidden(it.what)],
    Unlock: lambda it: [Openable(it.thing), *([IsOpen(it.thing)] if it.open else [])],
    LockUp: lambda it: [no(IsOpen(it.thing))],
    Kill: lambda it: [IsDead(it.who)],
    Learn: lambda it: map(KnowsOf, it.subjects),
    Believe: lambda it: [Believes(it.fact, it.who)] if it.strength > 0 else [no(Believes(it.fact, it.who))],
    Shift: _regards,
    Coins: lambda it: [HasCoins(1)] if it.amount > 0 and it.who == PLAYER else [],
    Avert: lambda it: [Averted(it.front)],
    BeginFront: lambda it: [Begun(it.front)],
    OfferJob: lambda it: [JobIs(it.bounty, ("offered",))],
    EndJob: _fate,
    End: lambda it: [Reached(it.ending)],
    **dict.fromkeys((If, Later, Tell, Show, Say, Journal, Remember, Tick, Delay, WarnOf), lambda it: ()),
}


def gives(effect: AnyEffect) -> tuple[Goal, ...] | None:
    """None for an effect that is not known here, and does not say."""
    if own := getattr(effect, "gives", None):
        return tuple(own())
    return tuple(_GIVES[type(effect)](effect)) if type(effect) in _GIVES else None


def least(goal: Goal) -> Goal:
    """A goal that asks for an amount, cut down to the form in which effects give it."""
    if isinstance(goal, FlagIs | Trusts | Likes | Fears | Owes):
        return replace(goal, at_least=1)
    return HasCoins(1) if isinstance(goal, HasCoins) else goal
