"""A lie is found out: what it costs the liar, and having it out with them."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Act, Component, Id, View, World, replace
from tellwright.english import capital, fill
from tellwright.modules.minds import (
    Belief,
    Believed,
    Disabused,
    Fact,
    belief,
    believe,
    feel,
    journal,
    record,
    shift,
    worded,
)
from tellwright.modules.senses import noun_for
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import (
    ANSWERS,
    Answer,
    stock,
)
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.smalltalk import quarrel
from tellwright.modules.talk.sway import Attempt, attempt, note_attempt


@talk.add
class Grievance(Component):
    """They have caught the player in a lie, and have yet to say so."""

    fact: Id


def _found_out(world: World, who: Id, fact: Id, was: Belief, *, false: bool) -> None:
    liar = was.chain[-1] if was.chain else None
    if liar is None or world.kind(liar) != "person" or liar == who:
        return
    if who == PLAYER:
        teller = noun_for(world, PLAYER, was.chain[0])
        note = fill(talk.data["threads"]["misled"], {"it": teller, "fact": worded(world, fact, PLAYER)})
        title = fill(talk.data["threads"]["story"], {"it": teller})
        journal(world, f"story {was.chain[0]}", note, capital(title), kind="doubt", about=was.chain[:1])
        return
    # Nobody is held to account for what merely went round, or for what they honestly thought that they saw.
    if liar != PLAYER and (was.how == "rumour" or belief(world, liar, fact).how in ("saw", "read")):
        return
    # Two stories of equal weight leave someone unsure. It takes better evidence, or the teller's own word.
    now = belief(world, who, fact)
    if abs(now.strength) <= abs(was.strength) and now.chain[:1] != (liar,):
        return
    direct = len(was.chain) == 1
    dupe = who if direct else was.chain[-2]
    believe(
        world, who, record(world, "lie", liar, dupe if world.kind(dupe) == "person" else None, truth=false)
    )
    shift(
        world,
        who,
        liar,
        talk.data["milestones"]["lie"] if direct else "",
        trust=-35 if direct else -15,
        liking=-10,
    )
    if liar == PLAYER and direct:
        feel(world, who, "cold", 40)
        world.put(who, Grievance(fact))
        tried = attempt(world, who, "deceive")
        note_attempt(world, who, "deceive", Attempt(ever_won=tried.ever_won, misses=tried.misses + 1))


@talk.on(Disabused)
def a_story_falls_apart(world: World, event: Disabused) -> None:
    _found_out(world, event.who, event.fact, event.was, false=not world.of(event.fact, Fact).truth)


@talk.on(Believed)
def a_denial_falls_apart(world: World, event: Believed) -> None:
    if event.was.strength < 0 and event.was.chain == (PLAYER,):
        _found_out(world, event.who, event.fact, event.was, false=bool(world.of(event.fact, Fact).truth))


@talk.extend(ANSWERS)
def have_it_out(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    if act.actor == PLAYER and (grievance := world.get(speaker, Grievance)):

        def aired(world: World) -> None:
            world.drop(speaker, Grievance)
            quarrel(world, speaker, talk.data["milestones"]["lie"])

        yield replace(
            stock(
                world, act, weights.GRIEVANCE, "lied-to", "react", why=f"{grievance.fact}: a lie found out"
            ),
            does=aired,
        )
