"""Persuading, threatening, deceiving, bribing and blackmailing.

The roll never depends on whether the listener has anything to hide, so trying tells the player nothing.
"""

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Done,
    Event,
    Refusal,
    Sign,
    View,
    World,
    perform,
    refusal,
    replace,
)
from tellwright.modules.checks import Approach, Missed, check
from tellwright.modules.minds import (
    Fact,
    belief,
    believe,
    believes,
    feel,
    record,
    shift,
)
from tellwright.modules.people import a_person
from tellwright.modules.space import carries
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import (
    Addressed,
    Answer,
    best_answer,
    listening,
    respond,
    stock,
)
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.odds import hold_over, way_of
from tellwright.modules.talk.referring import with_subject
from tellwright.modules.talk.smalltalk import quarrel
from tellwright.modules.talk.speaking import Conversation
from tellwright.modules.talk.statements import statement
from tellwright.modules.talk.sway import Attempt, Resistance, attempt, note_attempt
from tellwright.modules.talk.telling import keep_in_mind, put_to
from tellwright.modules.talk.topics import bargain
from tellwright.modules.talk.transcripts import transcript
from tellwright.modules.talk.words import matches
from tellwright.scene import Outcome

_LIE_STRENGTH: dict[Outcome, int] = {"success": 80, "cost": 45}


class Swayed(Event):
    """`act.target` has given way to `act.actor`."""

    act: Act
    way: str


class Conceded(Event):
    """What it cost to get one's way. The stock answer says so too, but an author's would not."""

    act: Act
    key: str

    def sign(self, world: View) -> Sign:
        return Sign(talk.text(self.key), self.act.actor, self.act.target, reach="private")


def _gift(act: Act) -> Act:
    return Act(act.actor, "give", act.target, None if act.count else act.other, "bribe", count=act.count)


def _offers_something(world: View, act: Act) -> bool:
    return act.count > 0 or carries(world, act.actor, act.other)


def worth_trying(world: View, act: Act) -> Refusal | None:
    way = way_of(act)
    if way == "blackmail" and not hold_over(world, act):
        return talk.refuse("no-hold")
    if way == "bribe" and _offers_something(world, act) and (refused := refusal(world, _gift(act))):
        return refused
    last = attempt(world, act.target or "", way)
    raised = way == "bribe" and (act.count >= max(1, 2 * last.coins) or _meets_the_price(world, act))
    shut = act.actor == PLAYER and not last.won and world.now - last.minute < DAY and not raised
    return talk.refuse("bribe-spurned" if way == "bribe" else "heard-enough") if shut else None


def _meets_the_price(world: View, act: Act) -> bool:
    return 0 < _as_a_question(world, act).price <= act.count


def _as_a_question(world: View, act: Act) -> Answer:
    if act.verb == "bribe" and not act.count and carries(world, act.actor, act.other):
        act = replace(act, other=None)
    return best_answer(world, with_subject(world, act))


@talk.rewrite("talk")
def agree_to_the_price(world: View, act: Act) -> Act | None:
    last = world.of(act.actor, Conversation)
    assents = act.manner == "accept" or (act.manner == "say" and matches("assenting", act.words))
    agreed = assents and last.price and act.target in (None, last.partner)
    return Act(act.actor, "bribe", last.partner, count=last.price) if agreed else None


@talk.rewrite("give")
def pay_the_price(world: View, act: Act) -> Act | None:
    """Coins for someone who has lately named a price are that price, and not a present."""
    payee = act.target
    if act.actor != PLAYER or not act.count or act.other or act.manner == "bribe":
        return None
    last = world.of(PLAYER, Conversation)
    if payee == last.partner and 0 < last.price <= act.count:
        return Act(PLAYER, "bribe", payee, count=act.count)
    asked = (said.heard for said in reversed(transcript(world, payee or "")) if said.stance == "bargain")
    offers = (Act(PLAYER, "bribe", payee, words=words, count=act.count) for words in asked)
    return next((offer for offer in offers if _meets_the_price(world, offer)), None)


def _roll(world: World, act: Act) -> Outcome:
    approach: Approach = "force" if way_of(act) == "intimidate" else "charm"
    label = talk.text(f"try-{way_of(act)}")
    outcome = check(world, act, approach, label, world.of(act.target, Resistance).stubborn)
    if way_of(act) == "blackmail":
        fact = hold_over(world, act)[0]
        # Nobody pays to hush up what they know that they did not do.
        return (
            outcome if world.of(fact, Fact).truth or belief(world, act.target or "", fact).held else "failure"
        )
    return outcome


def _aftermath(world: World, act: Act, outcome: Outcome) -> None:
    target, way, won = act.target or "", way_of(act), outcome != "failure"
    why = talk.data["milestones"].get(way, "")
    if way in ("intimidate", "blackmail"):
        grudge = (15 if outcome == "success" else 25) + 15 * (way == "blackmail")
        shift(world, target, act.actor, why, fear=20 if won else 0, liking=-grudge, trust=-10)
        feel(world, target, "afraid" if won else "angry", 60)
        believe(world, target, record(world, "threat" if way == "intimidate" else way, act.actor, target))
        if act.actor == PLAYER:
            quarrel(world, target, why)
    elif way == "bribe" and not won:
        shift(world, target, act.actor, why, trust=-10, liking=-5)
        believe(world, target, record(world, "bribery", act.actor, target))
    elif way == "deceive" and not won:
        shift(world, target, act.actor, talk.data["milestones"]["lie"], trust=-20)
        believe(world, target, record(world, "lie", act.actor, target))
    elif outcome == "cost" and way == "persuade":
        shift(world, target, act.actor, why, debt=-1)
        world.emit(Conceded(act, "favour-owed"))
    elif outcome != "success":
        shift(world, target, act.actor, trust=-5)
        feel(world, target, "wary", 30)
        if won:
            world.emit(Conceded(act, "trusted-less"))


def _settle(world: World, act: Act, *, won: bool) -> None:
    target, way = act.target or "", way_of(act)
    last = attempt(world, target, way)
    if act.actor == PLAYER:
        coins = act.count + (last.coins if last.won and won else 0)
        note_attempt(
            world, target, way, Attempt(world.now, won, last.ever_won or won, last.misses + (not won), coins)
        )
    if won and way == "bribe":
        perform(world, _gift(act))
    world.emit(Swayed(act, way) if won else Missed(act))


def _give_way(world: World, act: Act, opening: Answer) -> None:
    """They answer what was asked, or what they last held back, as it now stands."""
    answer = _as_a_question(world, act)
    asking = with_subject(
        world, replace(act, other=None) if way_of(act) == "bribe" and not act.count else act
    )
    if answer.weight >= weights.COMMON_KNOWLEDGE and answer.speech.stance == "tell":
        respond(
            world, asking, answer, stock(world, act, weights.NOTHING, f"{way_of(act)}-yields").speech.lines
        )
    elif answer.speech.stance in ("refuse", "bargain") and answer.weight >= weights.LEAD:
        respond(world, asking, answer, stock(world, act, weights.NOTHING, "even-so").speech.lines)
    else:
        respond(world, asking, opening)


@talk.verb("persuade", "intimidate", "bribe", checks=[a_person, listening, worth_trying], minutes=3)
def press(world: World, act: Act) -> Done:
    """Try to get round someone. It can be tried once a day in each way."""
    way = way_of(act)
    if act.target == PLAYER:
        world.emit(Addressed(act))
        return Done()
    if way == "bribe" and not _meets_the_price(world, act):
        price = _as_a_question(world, act).price
        if not _offers_something(world, act) or (price and act.count):
            world.emit(Addressed(replace(act, other=None)))
            asked = bargain(world, act, weights.NOTHING, price, "the offer is short") if price else None
            respond(
                world,
                with_subject(world, act),
                asked or stock(world, act, weights.NOTHING, "how-much", "react"),
            )
            return Done()
    already = act.actor == PLAYER and attempt(world, act.target or "", way).won
    outcome: Outcome = "success"
    if already or (way == "bribe" and _meets_the_price(world, act)):
        world.emit(Addressed(replace(act, other=None)))
    else:
        outcome = _roll(world, act)
        _aftermath(world, act, outcome)
    if not already or way == "bribe":
        _settle(world, act, won=outcome != "failure")
    if outcome == "failure":
        respond(
            world,
            with_subject(world, act),
            stock(world, act, weights.NOTHING, f"{way}-lost", "refuse", why="the roll missed"),
        )
    else:
        frame = "persuade-cost" if (way, outcome) == ("persuade", "cost") else f"{way}-won"
        _give_way(world, act, stock(world, act, weights.NOTHING, frame, "react", why="the roll held"))
    return Done(failed=outcome == "failure")


@talk.verb("deceive", checks=[a_person, listening, worth_trying], minutes=2)
def deceive(world: World, act: Act) -> Done:
    """Lie to someone, and put some effort into it."""
    if act.target == PLAYER:
        world.emit(Addressed(act))
        return Done()
    outcome = _roll(world, act)
    said = statement(world, act)
    reaction = stock(world, act, weights.NOTHING, "deceive-won", "react", why="the roll held")
    keep_in_mind(world, act)
    if said and outcome != "failure":
        reaction = put_to(world, act, said, _LIE_STRENGTH[outcome])
        if believes(world, act.target or "", said.fact) == said.denied:
            respond(world, act, reaction)
            return Done(failed=True)
    _aftermath(world, act, outcome)
    _settle(world, act, won=outcome != "failure")
    if outcome == "failure":
        respond(
            world, act, stock(world, act, weights.NOTHING, "deceive-lost", "refuse", why="the roll missed")
        )
    elif _as_a_question(world, act).confessed:
        _give_way(world, act, reaction)
    else:
        respond(world, act, reaction)
    return Done(failed=outcome == "failure")
