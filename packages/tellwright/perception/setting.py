"""The public face of a world."""

from tellwright.core import Id, View
from tellwright.modules.attempts import Affordances, family
from tellwright.modules.basics import About
from tellwright.modules.checks import StatTable
from tellwright.modules.trade import Currency
from tellwright.perception.entities import handle_of
from tellwright.scene import Phrase, Setting


def setting_of(world: View) -> Setting:
    about, money = world.one(About), world.one(Currency).money
    actions = {
        (action.verb, action.manner): action.help
        for action in reversed(world.rules.all_actions)
        if action.help and action.verb not in ("*", "order")
    }
    phrases = [phrase for module in world.rules.modules for phrase in module.phrases]
    return Setting(
        title=about.title,
        premise=about.premise,
        voice=about.voice,
        banned=about.banned,
        stats=tuple((stat.name, stat.about or ", ".join(stat.for_)) for stat in world.one(StatTable).stats),
        money=(money[0], money[-1]),
        phrases=(*phrases, *_authored_verbs(world, {verb for verb, _ in actions}), *about.phrases),
        verbs=tuple((verb, manner, text) for (verb, manner), text in sorted(actions.items())),
        music=about.music,
        pronounce=about.pronounce,
    )


def _authored_verbs(world: View, built_in: set[str]) -> list[Phrase]:
    """Any verb that an author answers is one that the interpreter should know."""
    verbs: dict[str, list[Id]] = {}
    for id, row in world.each(Affordances):
        for verb in {verb for action in row.actions for verb in action.verb}:
            verbs.setdefault(verb, []).append(id)
    new = (
        verb
        for verb in sorted(verbs.keys() - built_in)
        if family(verb) == verb and verb.replace(" ", "").isalpha()
    )
    # A bare word keeps any meaning that it has to the rules, such as "accept", unless a zone answers it.
    manners = {action.manner for action in world.rules.all_actions}
    zones = (row for id, row in world.each(Affordances) if world.kind(id) == "zone")
    needs_object = manners.difference(verb for row in zones for action in row.actions for verb in action.verb)
    forms = {True: "<target:any> [with <other:thing>]", False: "[<target:any>] [with <other:thing>]"}
    return [
        Phrase("attempt", f"{verb} {forms[verb in needs_object]}", verb, tuple(map(handle_of, verbs[verb])))
        for verb in new
    ]
