"""Taking something unseen, and picking pockets."""

from tellwright.core import PLAYER, Act, Done, Event, Id, Refusal, Sign, View, World, replace
from tellwright.modules.basics import Name
from tellwright.modules.bodies import alive
from tellwright.modules.checks import Missed, check
from tellwright.modules.crime.crimes import UNRECOGNISED, Exposed, commit, onlookers
from tellwright.modules.crime.module import crime
from tellwright.modules.crime.owning import anothers, owner_of, theft
from tellwright.modules.minds import believe, feel, record, shift
from tellwright.modules.people import awake, wake
from tellwright.modules.senses import Hidden, an_object, at_hand, known
from tellwright.modules.space import carries, contents, holder, where, who_is_in
from tellwright.modules.things import Gift, hand_over, is_equipped, portable
from tellwright.modules.trade import Shop, coins, count_of, for_sale, money, pocket_money, split, transfer
from tellwright.scene import Outcome

_SUSPICION = 40
_A_CROWD = 3
_OF_A_TILL = 10


class Lifted(Event):
    key: str
    thief: Id
    thing: Id | None = None
    victim: Id | None = None
    amount: int = 0
    seen_by: tuple[Id, ...] = ()

    def sign(self, world: View) -> Sign:
        outcome: Outcome = "failure" if self.key.startswith("fumbled") else "success"
        return Sign(
            crime.text(self.key),
            self.thief,
            self.thing or self.victim,
            self.victim,
            "seen",
            only=self.seen_by,
            slots={"money": money(world, self.amount)},
            verb="steal",
            outcome=outcome,
            amount=self.amount or None,
            cue="scuffle" if outcome == "failure" else "coins.few" if self.amount else "take.cloth",
        )


def _keeper(world: View, act: Act) -> Id | None:
    return next((id for id in (act.target, holder(world, act.target)) if alive(world, id)), None)


@crime.rewrite("steal")
def what_is_to_be_had(world: View, act: Act) -> Act | None:
    if act.target is None:
        return replace(act, target=act.other, other=None) if alive(world, act.other) else None
    if world.kind(act.target) == "person":
        return None if alive(world, act.target) else Act(act.actor, "search", act.target)
    keeper = _keeper(world, act)
    if keeper and keeper != act.actor:
        # What is in a pocket cannot be seen, so it is asked for by name.
        name = world.of(act.target, Name).noun.name
        return (
            replace(act, target=keeper, other=None, words=name)
            if act.other == keeper and at_hand(world, act)
            else None
        )
    return None if anothers(world, act.actor, act.target) and not keeper else replace(act, verb="take")


def stealable(world: View, act: Act) -> Refusal | None:
    if alive(world, act.target) and act.target != act.actor:
        return None
    fit = portable(world, act.target) and not carries(world, act.actor, act.target)
    return None if fit else crime.refuse("cannot")


def _from_the_pocket(world: View, act: Act) -> Id | None:
    """What was asked for, else what the thief knows of, else anything. None stands for money."""
    words = set(act.words.casefold().split())
    pocket = [
        id
        for id in contents(world, act.target)
        if portable(world, id)
        and not (
            is_equipped(world, id) or for_sale(world, id) or world.has(id, Hidden) or world.has(id, Gift)
        )
    ]
    named = [id for id in pocket if words & set(world.of(id, Name).indexed()) - {"of", "the"}]
    has_money = coins(world, act.target) > 0
    if has_money and not named and (act.actor != PLAYER or words & set(crime.data["money-words"])):
        return None
    heard_of = [id for id in pocket if known(world, act.actor, id)]
    return next(iter(named or heard_of or pocket), None)


def _difficulty(world: View, act: Act, watchers: list[Id]) -> int:
    return is_equipped(world, act.target) * 2 + (len(watchers) >= _A_CROWD) + (act.count > 1)


def _suspect(world: World, victim: Id, thief: Id) -> None:
    """They saw nothing and can prove nothing, so it brings no heat."""
    if not any(UNRECOGNISED(world, victim, thief)):
        believe(world, victim, record(world, "theft", thief, victim), _SUSPICION, how="guessed")
        shift(world, victim, thief, trust=-10)
    feel(world, victim, "wary")
    if victim == PLAYER:
        world.emit(Lifted("lighter", victim, victim=thief))
        world.interrupted = True
    else:
        world.emit(Lifted("suspected", thief, victim=victim))


def _a_handful(world: View, victim: Id) -> int:
    """Half of a purse. A merchant's coins are the till, of which only a little is in a pocket."""
    share = _OF_A_TILL if world.of(victim, Shop).merchant else 2
    return -(-coins(world, victim) // share)


def _get_away_with(world: World, act: Act, thing: Id | None, victim: Id, seen_by: tuple[Id, ...]) -> None:
    if thing is not None:
        if thing != act.target or for_sale(world, thing):
            split(world, thing, min(act.count or 1, count_of(world, thing)))
        source = holder(world, thing)
        hand_over(world, thing, act.actor)
        world.emit(Lifted("stolen", act.actor, thing, seen_by=seen_by))
        theft(world, act.actor, thing, victim, seen_by, source)
        pocket_money(world, thing, act.actor)
    elif amount := _a_handful(world, victim):
        transfer(world, victim, act.actor, amount)
        world.emit(Lifted("stolen-money", act.actor, victim=victim, amount=amount, seen_by=seen_by))
        commit(world, "theft", act.actor, victim, seen_by)
    else:
        world.emit(Lifted("nothing", act.actor, victim=victim))


def _caught(world: World, act: Act, victim: Id, keeper: Id | None) -> None:
    if keeper:
        wake(world, keeper, act.actor)
    world.emit(Exposed(act.actor))
    seen_by = tuple(sorted({*onlookers(world, act.actor), *([keeper] if keeper else [])}))
    world.emit(
        Lifted(
            "fumbled-pocket" if keeper else "fumbled",
            act.actor,
            None if keeper else act.target,
            keeper,
            seen_by=seen_by,
        )
    )
    commit(world, "theft", act.actor, victim, seen_by)
    world.emit(Missed(act))


@crime.verb("steal", checks=[an_object, at_hand, stealable])
def steal(world: World, act: Act) -> Done:
    """Take something without being seen, or pick a pocket."""
    keeper, watchers = _keeper(world, act), onlookers(world, act.actor)
    thing = _from_the_pocket(world, act) if keeper == act.target else act.target
    victim = owner_of(world, thing) or keeper or ""
    victim = keeper or victim if victim == act.actor else victim
    label = crime.text("label-pocket" if keeper == act.target else "label")
    at_stake = keeper or any(
        id != act.actor and awake(world, id) for id in who_is_in(world, where(world, act.actor))
    )
    outcome = (
        check(world, act, "finesse", label, _difficulty(world, act, watchers)) if at_stake else "success"
    )
    if outcome == "failure":
        _caught(world, act, victim, keeper)
        return Done(failed=True)
    bystanders = [id for id in watchers if id != victim]
    _get_away_with(world, act, thing, victim, tuple(bystanders[:1]) if outcome == "cost" else ())
    if outcome == "cost" and (victim == PLAYER or (not bystanders and victim in watchers)):
        _suspect(world, victim, act.actor)
    return Done()
