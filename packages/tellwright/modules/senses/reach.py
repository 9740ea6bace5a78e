"""The checks that most verbs begin with."""

from tellwright.core import Act, Refusal, View
from tellwright.modules.senses.light import light_in
from tellwright.modules.senses.module import senses
from tellwright.modules.senses.sight import UNAWARE, sees
from tellwright.modules.space import where


def an_object(world: View, act: Act) -> Refusal | None:
    if act.target is not None:
        return None
    return (
        senses.refuse("not-here-words", words=act.words)
        if act.words
        else senses.refuse("what", verb=act.verb)
    )


def at_hand(world: View, act: Act) -> Refusal | None:
    """Both objects of the act, if it has them, are in view."""
    for id in (act.target, act.other):
        if id is not None and not sees(world, act.actor, id):
            dark = light_in(world, where(world, act.actor)) == "dark"
            return senses.refuse("too-dark" if dark else "not-here", id)
    return None


@senses.check("*")
def able_to_act(world: View, act: Act) -> Refusal | None:
    reasons = UNAWARE(world, act.actor)
    return senses.refuse("unable", why=reasons[0]) if reasons and act.verb != "wait" else None
