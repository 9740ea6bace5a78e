"""Reaching for something that is out of sight: a search of one place, and then a taking."""

from tellwright.core import Act, Done, Id, Refusal, View, World, perform, refusal
from tellwright.modules.senses import at_hand, in_view
from tellwright.modules.space import Door, is_shut
from tellwright.modules.things.carrying import holds_things, portable
from tellwright.modules.things.module import things
from tellwright.modules.things.scenery import nouns_typed
from tellwright.modules.things.searching import SEARCH_MINUTES, WRITTEN_FOR, findable, search, searchable


def _must_be_opened(world: View, id: Id | None) -> bool:
    return is_shut(world, id) and not world.has(id, Door)


def somewhere_to_look(world: View, act: Act) -> Refusal | None:
    if _must_be_opened(world, act.target):
        return refusal(world, Act(act.actor, "open", act.target))
    hides = act.target in findable(world, act.actor).values() or any(WRITTEN_FOR(world, act))
    return None if hides or holds_things(world, act.target) else things.refuse("nothing-to-fetch")


@things.verb(
    "search", manner="fetch", checks=[searchable, at_hand, somewhere_to_look], minutes=SEARCH_MINUTES
)
def fetch(world: World, act: Act) -> Done:
    """Take something out of the place where it is hidden."""
    seen = set(in_view(world, act.actor))

    def wanted() -> Id | None:
        found = (id for id in in_view(world, act.actor) if id not in seen and portable(world, id))
        return next((id for id in found if nouns_typed(world, id, act)), None)

    if _must_be_opened(world, act.target):
        perform(world, Act(act.actor, "open", act.target))
    if not wanted():
        search(world, act)
    thing = wanted()
    return Done(failed=thing is not None and perform(world, Act(act.actor, "take", thing)).status != "done")
