"""Everyone near the player gets a turn, through the same actions as the player."""

from tellwright.core import PLAYER, ROUND, Act, Data, Hook, Id, Refusal, View, World, perform
from tellwright.modules.people.module import people
from tellwright.modules.senses import UNAWARE, at_hand, can_address, light_in, sees
from tellwright.modules.space import where, who_is_in

people.section("people", "person")

_SPOKEN = ("talk", "order", "recruit", "dismiss", "persuade", "intimidate", "deceive")


class Urge(Data):
    weight: int
    """About 10 for idling, 50 for business, 90 for staying alive."""
    act: Act


URGES = Hook[[Id], Urge]()
"""What someone would like to do now. They do the weightiest that is not refused.

It is asked of everyone near the player in every round, so return early. And so that one long wait equals many
short ones, an urge should come from state that acting on it changes, not from a chance in each round.
"""
ACTIVE = Hook[[], Id]()
"""The few people who get a turn although they are not in the player's zone."""


def awake(world: View, id: Id) -> bool:
    return not UNAWARE(world, id)


def others_here(world: View, observer: Id) -> list[Id]:
    """Those whom the observer can see, and who are awake."""
    here = who_is_in(world, where(world, observer))
    return [id for id in here if id != observer and awake(world, id) and sees(world, observer, id)]


def a_person(world: View, act: Act) -> Refusal | None:
    """The target is someone else, here and alive."""
    if act.target is None:
        dark = light_in(world, where(world, act.actor)) == "dark"
        if dark and act.verb == "talk":
            return people.refuse("no-answer")
        return people.refuse("whom" if others_here(world, act.actor) else "nobody-dark" if dark else "nobody")
    if act.target == act.actor or world.kind(act.target) != "person":
        return people.refuse("not-a-person" if act.target != act.actor else "yourself")
    in_earshot = act.verb in _SPOKEN and can_address(world, act.actor, act.target)
    if not in_earshot and (refused := at_hand(world, Act(act.actor, act.verb, act.target))):
        return refused
    return people.refuse("is-dead") if "dead" in UNAWARE(world, act.target) else None


@people.during(ROUND)
def take_turns(world: World) -> None:
    for person in sorted({*who_is_in(world, where(world, PLAYER)), *ACTIVE(world)} - {PLAYER}):
        urges = URGES(world, person)
        for urge in sorted(urges, key=lambda urge: -urge.weight):
            if perform(world, urge.act).status != "refused":
                break
