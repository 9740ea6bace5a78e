"""Being found out. Each of the player's schemes is itself a deed, which someone may come to know."""

from collections.abc import Iterable, Iterator

from tellwright.core import (
    DAY,
    PLAYER,
    Act,
    Acted,
    Alarm,
    Component,
    Event,
    Id,
    Refusal,
    View,
    World,
    cancel,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.bodies import alive
from tellwright.modules.checks import check
from tellwright.modules.combat import is_beast
from tellwright.modules.crime import SILENCED, Crime, onlookers
from tellwright.modules.minds import (
    Fact,
    Forgotten,
    because,
    belief,
    believe,
    believers,
    feel,
    journal,
    record,
    shift,
    worded,
)
from tellwright.modules.people import followers
from tellwright.modules.rumours.hearsay import Rumour, heard_at
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.reports import announce
from tellwright.modules.rumours.spreading import Spread, disprove, set_tongues_wagging
from tellwright.modules.senses import noun_for, sees
from tellwright.modules.talk import Speech, Swayed, gist, named_in, say
from tellwright.scene import Outcome

_HUSHED_FOR = 2 * DAY
_SURE = 80
TAKES = 20
"""Minutes to work on a rumour."""
_REBUTTALS = ("denial", "cover-up")


@rumours.add
class Scheme(Component):
    """On the fact that the player schemed."""

    story: Id | None = None
    """The rumour that it started or worked on."""
    suspect: Id | None = None
    """Who has half noticed, and has yet to talk."""
    started: Id | None = None
    """The story, if the player knows that they set it going."""

    def indexed(self) -> Iterable[str]:
        return filter(None, (self.story, self.suspect))


@rumours.add
class Hushed(Component):
    until: int = 0


class Unmasked(Event):
    """A scheme has become common talk."""

    fact: Id
    story: Id | None


def audience(world: View) -> list[Id]:
    return [
        id
        for id in onlookers(world, PLAYER)
        if not is_beast(world, id) and id not in followers(world, PLAYER)
    ]


def an_audience(world: View, act: Act) -> Refusal | None:
    seen = any(sees(world, PLAYER, id) for id in audience(world))
    return None if seen else rumours.refuse("no-audience")


def best_match(world: View, words: str, facts: Iterable[Id]) -> Id | None:
    """The fact that the words point to. Words that say nothing in particular mean the weightiest."""
    sought = gist(words) - gist(rumours.data["vague"])
    named = {one.id for one in named_in(world, PLAYER, words)}

    def fit(fact: Id) -> tuple[int, int]:
        own = world.of(fact, Fact)
        names = f"{own.deed} {rumours.data['nouns'].get(own.deed, '')}"
        told = gist(f"{worded(world, fact, PLAYER)} {names}") if sought else sought
        return len(sought & told) + len(named & {*own.about, *own.evidence}), own.weight + 20 * (
            own.actor == PLAYER
        )

    best = max(facts, key=fit, default=None)
    return best if best and (fit(best)[0] or not sought) else None


def attempt(world: World, act: Act) -> Outcome:
    return check(
        world,
        Act(PLAYER, act.verb),
        "wits" if act.verb == "quash" else "charm",
        rumours.text(f"try-{act.verb}"),
    )


def risk(world: World, outcome: Outcome, deed: str, target: Id | None, story: Id | None = None) -> Id:
    """On a miss all who are here see through it. At a cost one of them suspects, and talks in a day."""
    watchers = [id for id in audience(world) if sees(world, PLAYER, id)]
    fact = record(world, deed, PLAYER, target)
    suspect = watchers[0] if watchers and outcome == "cost" else None
    world.put(fact, Scheme(story, suspect, None if deed in _REBUTTALS else story))
    if outcome == "failure":
        for who in audience(world):
            believe(world, who, fact)
            shift(world, who, PLAYER, rumours.text("caught-scheming").text, trust=-20)
        for who in watchers[:1]:
            say(world, who, Speech(rumours.text("seen-through").tellings, "react", emotion="cold", why=fact))
    elif suspect:
        announce(world, rumours.text("suspects"), suspect)
        title = fill(rumours.text("suspicion").text, {"it": noun_for(world, PLAYER, suspect)})
        journal(world, f"suspect {suspect}", worded(world, fact, PLAYER), title, about=(suspect,), quiet=True)
        schedule(world, f"suspect {fact}", world.now + DAY, SuspectTalks(fact))
    return fact


@rumours.add
class SuspectTalks(Alarm):
    fact: Id

    def fire(self, world: World) -> None:
        who = world.of(self.fact, Scheme).suspect
        world.update(self.fact, Scheme, suspect=None)
        journal(world, f"suspect {who}", rumours.text("too-late").text, closed=True)
        if who and alive(world, who) and not any(SILENCED(world, who, PLAYER)):
            because(world, who, "spoke of their suspicion", f"{self.fact}: nobody had silenced them")
            believe(world, who, self.fact, _SURE, how="guessed")


def hush_up(world: World, who: Id) -> None:
    """They keep what they know of the player to themselves until it is stale."""
    world.put(who, Hushed(world.now + _HUSHED_FOR))
    for fact in world.find(Scheme, who):
        world.update(fact, Scheme, suspect=None)
        cancel(world, f"suspect {fact}")
    journal(world, f"suspect {who}", rumours.text("silenced").text, closed=True)


@rumours.on(Swayed)
def silence_is_bought(world: World, event: Swayed) -> None:
    if event.way != "deceive":
        _silence(world, event.act)


@rumours.on(Acted)
def those_already_won_need_only_be_asked(world: World, event: Acted) -> None:
    if event.act.verb in ("persuade", "intimidate") and not event.failed:
        _silence(world, event.act)


def _silence(world: World, act: Act) -> None:
    if act.actor == PLAYER and act.target and world.find(Scheme, act.target):
        hush_up(world, act.target)
        announce(world, rumours.text("will-keep-quiet"), act.target)


@rumours.extend(SILENCED)
def the_hushed(world: View, witness: Id, culprit: Id) -> Iterator[bool]:
    yield culprit == PLAYER and world.of(witness, Hushed).until > world.now


@rumours.on(Crime)
def a_second_offence(world: World, event: Crime) -> None:
    """Those who saw the first already believe the fact, so nothing else would set them talking."""
    if event.witnesses:
        set_tongues_wagging(world, event.fact)


@rumours.on(Spread)
def a_scheme_comes_out(world: World, event: Spread) -> None:
    scheme, own = world.get(event.fact, Scheme), world.of(event.fact, Fact)
    if scheme is None:
        return
    teller = next(iter(world.of(event.fact, Rumour).seeds[0].chain), None)
    if scheme.story and teller and world.has(scheme.story, Fact):
        if own.deed in _REBUTTALS and world.has(scheme.story, Rumour):
            world.update(scheme.story, Rumour, denials=(), buried=None)
        elif world.of(scheme.story, Fact).truth is not True:
            disprove(world, scheme.story, teller)
    if own.target and alive(world, own.target):
        believe(world, own.target, event.fact, _SURE, teller if teller != own.target else None)
        shift(world, own.target, PLAYER, worded(world, event.fact, PLAYER), trust=-40, liking=-40)
        feel(world, own.target, "angry", 70)
    world.emit(Unmasked(event.fact, scheme.story))


@rumours.on(Spread)
def slander_reaches_its_mark(world: World, event: Spread) -> None:
    own, chain = world.of(event.fact, Fact), world.of(event.fact, Rumour).seeds[0].chain
    traceable = chain[-1:] == (PLAYER,) and own.truth is False and own.actor not in (None, PLAYER)
    if traceable and own.actor and (minute := heard_at(world, own.actor, event.fact)) is not None:
        schedule(world, f"rebut {event.fact}", minute + DAY, Rebuttal(event.fact))


@rumours.add
class Rebuttal(Alarm):
    """Someone who was slandered has had a day to ask who said so."""

    story: Id

    def fire(self, world: World) -> None:
        accused = world.of(self.story, Fact).actor
        if accused and alive(world, accused) and world.of(self.story, Fact).truth is False:
            because(
                world, accused, "traced a lie to the player", f"{self.story}: they knew that it was false"
            )
            fact = record(world, "slander", PLAYER, accused)
            world.put(fact, Scheme(self.story))
            believe(world, accused, fact, _SURE, how="guessed")


@rumours.add
class WitnessObjects(Alarm):
    """A false denial has had a day to reach those who know better."""

    fact: Id

    def fire(self, world: World) -> None:
        story = world.of(self.fact, Scheme).story or ""
        for who in believers(world, story):
            saw = who != PLAYER and belief(world, who, story).how == "saw"
            if saw and alive(world, who) and not any(SILENCED(world, who, PLAYER)):
                because(world, who, "gave the lie to the player's denial", f"{story}: they saw it")
                believe(world, who, self.fact)


@rumours.on(Forgotten)
def old_schemes_are_forgotten(world: World, event: Forgotten) -> None:
    world.drop(event.fact, Scheme)
    for timer in ("suspect", "rebut", "object"):
        cancel(world, f"{timer} {event.fact}")


@rumours.extend(SUGGESTIONS)
def see_to_a_suspect(world: View, observer: Id) -> Iterator[Suggestion]:
    for _, scheme in world.each(Scheme):
        if scheme.suspect and sees(world, observer, scheme.suspect):
            act = Act(observer, "persuade", scheme.suspect, words="to keep quiet")
            yield Suggestion(58, "persuade {target} to keep quiet", act)
