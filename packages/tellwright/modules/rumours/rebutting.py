"""Denying and burying a rumour."""

from tellwright.core import DAY, PLAYER, Act, Component, Done, Id, Refusal, View, World, derived, schedule
from tellwright.modules.minds import (
    Believed,
    Fact,
    Forgotten,
    beliefs,
    journal,
    reported,
    thread,
)
from tellwright.modules.rumours.hearsay import Rumour, original
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.reports import announce
from tellwright.modules.rumours.schemes import (
    TAKES,
    Scheme,
    WitnessObjects,
    an_audience,
    attempt,
    best_match,
    risk,
)
from tellwright.modules.rumours.spreading import contradict
from tellwright.modules.space import where
from tellwright.modules.trade import coins, money, transfer
from tellwright.scene import Outcome


@rumours.add
class Answered(Component):
    """On a fact: when the player last denied or buried it."""

    minutes: dict[str, int] = {}


def stories_heard(world: View) -> list[Id]:
    """What the player has been told, whether or not it is really going round."""
    return [fact for fact, held in beliefs(world, PLAYER) if held.how in ("told", "rumour")]


def _story(world: View, act: Act) -> Id | None:
    return story_meant(world, act.words)


@derived
def story_meant(world: View, words: str) -> Id | None:
    started = [one.started or "" for _, one in world.each(Scheme) if world.has(one.started, Fact)]
    found = best_match(world, words, (*stories_heard(world), *started))
    return original(world, found) if found and world.has(original(world, found), Fact) else None


def a_story(world: View, act: Act) -> Refusal | None:
    story = _story(world, act)
    if story is None:
        return rumours.refuse("no-story")
    lately = world.now - world.of(story, Answered).minutes.get(act.verb, -DAY) < DAY
    return rumours.refuse("tried-today") if lately else None


def _answer(world: World, act: Act) -> tuple[Id, Outcome]:
    story = _story(world, act) or ""
    world.put(story, Answered({**world.of(story, Answered).minutes, act.verb: world.now}))
    outcome = attempt(world, act)
    if thread(world, f"talk {story}"):
        note = rumours.data["thread"]["missed" if outcome == "failure" else act.verb]
        journal(world, f"talk {story}", note, closed=outcome != "failure")
    return story, outcome


@rumours.verb("deny", checks=[a_story, an_audience], minutes=TAKES)
def deny(world: World, act: Act) -> Done:
    """Tell everyone who will listen that a rumour is false."""
    story, outcome = _answer(world, act)
    own = world.of(story, Fact)
    announce(world, rumours.text("deny-missed" if outcome == "failure" else "deny-done"))
    if outcome != "failure":
        contradict(world, story, where(world, PLAYER) or "", (PLAYER,))
    # Only of their own deeds does the player know the truth, so only then may the outcome show it.
    if own.truth and own.actor == PLAYER:
        lie = risk(world, outcome, "denial", None, story)
        schedule(world, f"object {lie}", world.now + DAY, WitnessObjects(lie))
    return Done(failed=outcome == "failure")


def _hush_money(world: View, act: Act) -> int:
    story = _story(world, act)
    return max(1, world.of(story, Fact).weight // 10) if story else 0


def enough_to_bury_it(world: View, act: Act) -> Refusal | None:
    price = _hush_money(world, act)
    return (
        rumours.refuse("cannot-afford", money=money(world, price)) if coins(world, PLAYER) < price else None
    )


@rumours.verb("quash", checks=[a_story, an_audience, enough_to_bury_it], minutes=TAKES)
def bury(world: World, act: Act) -> Done:
    """Pay the right people to stop repeating a rumour."""
    price = _hush_money(world, act)
    story, outcome = _answer(world, act)
    transfer(world, PLAYER, None, price, "hush money")
    announce(
        world,
        rumours.text("bury-missed" if outcome == "failure" else "bury-done"),
        cue="coins.few",
        money=money(world, price),
    )
    if outcome != "failure" and world.has(story, Rumour):
        world.update(story, Rumour, buried=world.now)
    risk(world, outcome, "cover-up", None, story)
    return Done(failed=outcome == "failure")


@rumours.on(Believed)
def ill_is_spoken_of_the_player(world: World, event: Believed) -> None:
    if event.who == PLAYER and event.belief.how == "told" and PLAYER in world.of(event.fact, Fact).shames:
        forms = rumours.data["thread"]
        note = f"{reported(world, event.fact)} {forms['how']}"
        journal(world, f"talk {original(world, event.fact)}", note, forms["title"], kind="quarrel")


@rumours.on(Forgotten)
def nothing_left_to_answer(world: World, event: Forgotten) -> None:
    world.drop(event.fact, Answered)
