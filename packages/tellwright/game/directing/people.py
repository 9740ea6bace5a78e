"""One person as they really are: what they believe, on whose word, and why they did what they did."""

from tellwright.core import PLAYER, Id, Kind, View
from tellwright.english import capital
from tellwright.game.directing.naming import name, page, provenance, sentence, spelt_out, truth
from tellwright.modules.agency import Errand
from tellwright.modules.calendar import stamp
from tellwright.modules.minds import (
    Bond,
    Fact,
    Holds,
    belief,
    beliefs,
    memories,
    mood,
    motives,
    personality,
    regard,
    thoughts,
)
from tellwright.modules.rumours import Scheme, circles, original
from tellwright.modules.space import where
from tellwright.modules.talk import clipped, gist, transcript
from tellwright.scene import Page, Part

_LISTED = 30


def _feelings(world: View, who: Id) -> tuple[tuple[str, str], ...]:
    others = sorted({PLAYER, *(world.of(id, Bond).whom for id in world.find(Bond, who))} - {who})
    felt = ((whom, regard(world, who, whom)) for whom in others[:_LISTED])
    return tuple(
        (name(world, whom), f"trust {to.trust}, liking {to.liking}, fear {to.fear}, favours owed {to.debt}")
        for whom, to in felt
    )


def inspect(world: View, id: Id) -> Page:
    errand = world.get(id, Errand)
    summary = (
        ("Id", id),
        ("In", name(world, where(world, id))),
        ("Nature", ", ".join(personality(world, id).words)),
        ("Mood", mood(world, id).label),
        ("Hears from", ", ".join(name(world, circle) for circle in circles(world, id))),
        ("Errand", errand.to if errand else ""),
    )
    held = sorted(beliefs(world, id), key=lambda pair: -pair[1].minute)[:_LISTED]
    return page(
        capital(name(world, id)),
        Part(rows=tuple(row for row in summary if row[1])),
        Part("Thinks of others", rows=_feelings(world, id)),
        Part("Believes", rows=tuple((sentence(world, fact), truth(world, fact)) for fact, _ in held)),
        Part("Wants", tuple(thought.text for thought in thoughts(world, id))),
        Part("Remembers", tuple(memory.text for memory in memories(world, id))),
    )


def _origin(world: View, fact: Id) -> str:
    """What the believer's own chain of sources cannot show."""
    root = original(world, fact)
    notes = [f"began as “{sentence(world, root)}”"] if root != fact and world.has(root, Fact) else []
    started = (world.of(id, Fact).deed not in ("denial", "cover-up") for id in world.find(Scheme, root))
    return "; ".join([*notes, *["put about by the player"] * any(started)])


def trace(world: View, who: Id, sought: frozenset[str]) -> Page:
    facts = {fact for fact, _ in beliefs(world, who)} | {
        world.of(id, Holds).fact for id in world.find(Holds, who)
    }
    held = sorted(
        ((fact, belief(world, who, fact)) for fact in sorted(facts)), key=lambda pair: -pair[1].minute
    )
    parts = [
        Part(
            f"{'' if one.strength > 0 else 'Disbelieves: '}{sentence(world, fact)} ({truth(world, fact)})",
            tuple(
                filter(
                    None, (f"{capital(stamp(one.minute))}: {provenance(world, one)}", _origin(world, fact))
                )
            ),
        )
        for fact, one in held
        if one.strength
        and (not sought or sought & gist(f"{sentence(world, fact)} {world.of(fact, Fact).deed}"))
    ]
    return page(f"Sources: {name(world, who)}", *parts[:_LISTED], empty="They believe nothing of the kind.")


def why(world: View, who: Id) -> Page:
    did = tuple(
        (capital(stamp(one.minute)), spelt_out(world, one.what), spelt_out(world, one.why))
        for one in motives(world, who)
    )
    said = tuple(
        (capital(stamp(one.minute)), f"{one.stance}: “{clipped(one.said, 90)}”", spelt_out(world, one.why))
        for one in transcript(world, who)
    )
    return page(
        f"Why: {name(world, who)}",
        Part("Did", rows=did),
        Part("Said", rows=said),
        empty="They have decided nothing yet.",
    )


def misbeliefs(world: View) -> Page:
    held = [(row.fact, row.belief) for row in (world.of(id, Holds) for id in world.find(Holds, PLAYER))]
    wrong = (fact for fact, one in held if one.held and world.of(fact, Fact).truth is False)
    doubted = (fact for fact, one in held if one.strength < 0 and world.of(fact, Fact).truth)
    written = (
        id for id in world.find(Kind, "fact") if not world.of(id, Fact).deed and world.of(id, Fact).truth
    )
    unknown = [id for id in written if not belief(world, PLAYER, id).strength][:_LISTED]

    def row(fact: Id) -> tuple[str, str]:
        notes = (provenance(world, belief(world, PLAYER, fact)), _origin(world, fact))
        return sentence(world, fact), "; ".join(filter(None, notes))

    return page(
        "The player's beliefs",
        Part("Believed, and false", rows=tuple(map(row, wrong))),
        Part("Disbelieved, and true", rows=tuple(map(row, doubted))),
        Part("True, and not yet learned", tuple(sentence(world, id) for id in unknown)),
        empty="The player is wrong about nothing.",
    )
