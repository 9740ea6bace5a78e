"""/journal, and what the player remembers that bears on the moment. Both hold only what the player knows."""

from collections.abc import Iterator

from tellwright.core import PLAYER, Id, View
from tellwright.english import capital, fill
from tellwright.modules.basics import MEMORIES
from tellwright.modules.calendar import stamp
from tellwright.modules.minds.believing import Holds, belief, beliefs
from tellwright.modules.minds.facts import Fact, worded
from tellwright.modules.minds.module import minds
from tellwright.modules.minds.recall import memories
from tellwright.modules.minds.threads import Thread
from tellwright.modules.senses import in_view, noun_for
from tellwright.modules.space import where
from tellwright.scene import Page, Part

_FACTS_LISTED = 30


def reported(world: View, fact: Id) -> str:
    """A fact as the player has it, with where they had it from."""
    held, sentence = belief(world, PLAYER, fact), worded(world, fact, PLAYER)
    if not held.chain:
        return sentence
    form = minds.data["journal"]["read" if held.how == "read" else "told"]
    return fill(form, {"fact": sentence, "it": noun_for(world, PLAYER, held.chain[0])})


def _part(thread: Thread) -> Part:
    return Part(thread.title, rows=tuple((capital(stamp(note.minute)), note.text) for note in thread.notes))


@minds.page("journal")
def journal_page(world: View, _: str) -> Page:
    """What you have in hand, and what you have learned."""
    forms = minds.data["journal"]
    threads = sorted(
        (thread for _, thread in world.each(Thread)), key=lambda thread: -thread.notes[-1].minute
    )
    learned = sorted(beliefs(world, PLAYER), key=lambda pair: -pair[1].minute)[:_FACTS_LISTED]
    parts = [
        *(_part(thread) for thread in threads if not thread.closed),
        Part(forms["learned"], tuple(reported(world, fact) for fact, _ in learned)),
        Part(forms["closed"], rows=tuple((one.title, one.notes[-1].text) for one in threads if one.closed)),
    ]
    return Page(
        forms["title"],
        tuple(part for part in parts if part.text or part.rows) or (Part(text=(forms["empty"],)),),
    )


@minds.extend(MEMORIES)
def what_comes_to_mind(world: View, observer: Id) -> Iterator[tuple[int, str]]:
    near = {where(world, observer), *in_view(world, observer)}

    def at_hand(subjects: tuple[Id, ...]) -> bool:
        return not near.isdisjoint(subjects)

    for memory in memories(world, observer)[:5]:
        yield memory.importance // (1 if at_hand(memory.about) else 3), memory.text
    for row in (world.of(id, Holds) for id in world.find(Holds, observer)):
        own = world.of(row.fact, Fact)
        if row.belief.held and at_hand(own.about):
            yield (
                own.weight,
                reported(world, row.fact) if observer == PLAYER else worded(world, row.fact, observer),
            )
    for _, thread in world.each(Thread) if observer == PLAYER else ():
        if not thread.closed and at_hand(thread.about):
            yield 45, f"{thread.title}: {thread.notes[-1].text}"
