"""Assembles a Scene."""

from collections.abc import Collection, Sequence

from tellwright.core import WORLD, Data, Id, View, derived
from tellwright.english import capital
from tellwright.modules.basics import DETAILS, GAUGES, MEMORIES, TENSION, Looks, passages, prose
from tellwright.modules.calendar import moment
from tellwright.modules.combat import in_fight
from tellwright.modules.senses import in_mind, in_view, known, light_in, noun_for, senses
from tellwright.modules.space import Exit, Zone, carries, where
from tellwright.modules.story import Over
from tellwright.modules.talk import talking_to, voices
from tellwright.perception.account import account
from tellwright.perception.entities import handle_of, heard, remembered, seen
from tellwright.perception.suggestions import suggestions
from tellwright.scene import Ending, Entity, Handle, Percept, Place, Scene

_MEMORIES = 6


class Perceived(Data):
    scene: Scene
    ids: dict[Handle, Id]
    """What each handle in the Scene stands for. It never leaves the game."""


def perceive(
    world: View,
    observer: Id,
    percepts: Sequence[Percept] = (),
    *,
    bare: bool = False,
    resting: Collection[str] = (),
) -> Perceived:
    """A `bare` Scene is enough to read a line by. It has no memories and no suggestions."""
    zone = where(world, observer) or ""
    visible = {id: seen(world, observer, id) for id in in_view(world, observer)}
    visible |= {id: heard(world, observer, id) for id in voices(world, observer)}
    next_door = {world.of(id, Exit).way.to for id in visible if world.has(id, Exit)}
    at_hand = {observer, *visible, *next_door}
    absent = {id: entity for id, entity in _known_of(world, observer, zone) if id not in at_hand}
    carried = {id for id in visible if carries(world, observer, id)}
    over, partner = world.get(WORLD, Over), talking_to(world, observer)
    place = _place(world, observer, zone)
    sheltered = not place.outdoors and any(world.of(id, Zone).outdoors for id in next_door)
    memories = [] if bare else sorted(MEMORIES(world, observer), reverse=True)[:_MEMORIES]

    def of_kind(kind: str) -> tuple[Entity, ...]:
        return _by_name([it for id, it in visible.items() if it.kind == kind and id not in carried])

    scene = Scene(
        place=place,
        you=seen(world, observer, observer),
        moment=moment(world, outdoors=place.outdoors),
        people=of_kind("person"),
        things=of_kind("thing"),
        carried=_by_name([visible[id] for id in carried]),
        exits=of_kind("exit"),
        known=tuple(absent.values()),
        percepts=account(percepts),
        talking_to=handle_of(partner) if partner else None,
        in_combat=in_fight(world, observer),
        tension=max(0, min(100, sum(TENSION(world, observer)))),
        gauges=tuple(GAUGES(world, observer)),
        memories=tuple(text for _, text in memories),
        suggestions=() if over or bare else suggestions(world, observer, resting),
        ending=Ending(over.ending, over.title, over.won) if over else None,
        weather_outside=moment(world, outdoors=True).weather if sheltered else "",
    )
    return Perceived(scene, {handle_of(id): id for id in (observer, *visible, *absent)})


@derived
def _known_of(world: View, observer: Id, zone: Id) -> list[tuple[Id, Entity]]:
    subjects = {zone, *(row.subject for row in in_mind(world, observer))}
    return sorted(((id, remembered(world, observer, id)) for id in subjects), key=lambda it: _order(it[1]))


def _by_name(entities: list[Entity]) -> tuple[Entity, ...]:
    return tuple(sorted(entities, key=_order))


def _order(entity: Entity) -> tuple[str, Handle]:
    """Any order that came from ids would say something about them."""
    return entity.noun.name.casefold(), entity.handle


def _place(world: View, observer: Id, id: Id) -> Place:
    zone, light, row = world.of(id, Zone), light_in(world, id), known(world, observer, id)
    dark = senses.text("dark").text if light == "dark" else ""
    return Place(
        handle=handle_of(id),
        name=capital(noun_for(world, observer, id).the),
        description=dark or prose(world, world.of(id, Looks).description),
        brief=dark or zone.brief,
        details=() if dark else (*DETAILS(world, observer, id), *passages(world, zone.details)),
        light=light,
        outdoors=zone.outdoors,
        first_visit=row is None or row.visits <= 1,
        ambience=zone.ambience,
        room=zone.room or ("open" if zone.outdoors else "room"),
        music=zone.music,
    )
