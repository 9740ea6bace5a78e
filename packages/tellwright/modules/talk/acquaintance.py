"""/people: everyone whom the player has met or heard of, as the player knows them."""

from tellwright.core import PLAYER, Act, Component, Id, View, World, replace
from tellwright.english import capital, fill, listing, span
from tellwright.modules.basics import tagged
from tellwright.modules.bodies import Dead, Died
from tellwright.modules.calendar import stamp
from tellwright.modules.minds import Shifted, beliefs, bond, reported, since_meeting
from tellwright.modules.senses import Hidden, is_stranger, knowledge, noun_for, sees
from tellwright.modules.space import exit_between, usual_slot, where
from tellwright.modules.talk.local import place_phrase
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Persona
from tellwright.modules.talk.speaking import Spoke
from tellwright.modules.talk.transcripts import claims
from tellwright.modules.talk.views import attitude
from tellwright.modules.talk.words import mentions, spelling
from tellwright.scene import Page, Part


@talk.add
class Impression(Component):
    """On a person: how things stood when the player last dealt with them."""

    zone: Id | None = None
    attitude: tuple[str, ...] = ()
    milestones: tuple[str, ...] = ()
    dead: bool = False


def _form_an_impression(world: World, who: Id, of: Id | None) -> None:
    if of == PLAYER and sees(world, PLAYER, who):
        stones = tuple(
            f"{capital(stamp(one.minute))}: {one.text}" for one in bond(world, who, PLAYER).milestones
        )
        world.put(who, Impression(where(world, who), tuple(attitude(world, who, PLAYER)), stones))


@talk.on(Spoke)
def from_what_they_say(world: World, event: Spoke) -> None:
    _form_an_impression(world, event.speaker, event.hearer)


@talk.on(Spoke)
def from_being_sent_to_them(world: World, event: Spoke) -> None:
    """An answer that names one person and one place is taken to say where to look for them."""
    named = (
        {one.id for one in mentions(world, event.speech.lines[0]) if one.sure}
        if event.hearer == PLAYER
        else ()
    )
    people = [
        id for id in {*named, event.speech.subject or ""} - {event.speaker} if world.kind(id) == "person"
    ]
    zones = [id for id in named if world.kind(id) == "zone"]
    if len(people) == len(zones) == 1 and since_meeting(world, people[0], PLAYER) is None:
        world.update(people[0], Impression, zone=zones[0])


@talk.on(Shifted)
def from_how_they_take_things(world: World, event: Shifted) -> None:
    if event.why and not world.has(event.who, Dead):
        _form_an_impression(world, event.who, event.whom)


@talk.on(Died)
def see_them_die(world: World, event: Died) -> None:
    if sees(world, PLAYER, event.who):
        world.update(event.who, Impression, dead=True, attitude=())


@talk.rewrite("go")
def to_where_they_should_be(world: View, act: Act) -> Act | None:
    """One looks for someone in their usual place, next door, or else where one met them or was sent."""
    person, here = act.target or "", where(world, PLAYER)
    if act.actor != PLAYER or world.kind(person) != "person" or sees(world, PLAYER, person):
        return None
    slot, now = usual_slot(world, person, world.now), where(world, person)
    public = slot is None and world.of(person, Persona).role and not world.has(person, Hidden)
    next_door = now if public and here and exit_between(world, here, now) else None
    zone = slot.in_ if slot and not slot.secret else next_door or world.of(person, Impression).zone
    return replace(act, target=zone) if zone and zone != here and not tagged(world, zone, "secret") else None


def _summary(world: View, person: Id) -> tuple[str, ...]:
    forms, seen = talk.data["people"], world.of(person, Impression)
    gap, here = since_meeting(world, person, PLAYER), sees(world, PLAYER, person)
    met = forms["here"] if here else forms["unmet"]
    if gap is not None and seen.zone and not here:
        met = fill(forms["met"], {"span": span(gap), "place": place_phrase(world, PLAYER, seen.zone)})
    role = (
        world.of(person, Persona).role if gap is not None and not is_stranger(world, PLAYER, person) else ""
    )
    dead = seen.dead or (here and world.has(person, Dead))
    # Face to face it shows. Otherwise the player has only what they last saw.
    felt = attitude(world, person, PLAYER) if here and gap is not None else seen.attitude
    return capital(noun_for(world, PLAYER, person).the), role, forms["dead"] if dead else listing(felt), met


def _entry(world: View, person: Id) -> Page:
    name, *rest = _summary(world, person)
    forms = talk.data["people"]
    parts = [
        Part(text=(capital("; ".join(filter(None, rest))) + ".",)),
        Part(forms["between"], world.of(person, Impression).milestones),
        Part(forms["known"], tuple(reported(world, fact) for fact, _ in beliefs(world, PLAYER, person))),
        Part(forms["theirs"], tuple(f"“{one.text}”" for one in claims(world, person, PLAYER)[-8:])),
        Part(forms["yours"], tuple(f"“{one.text}”" for one in claims(world, PLAYER, person)[-8:])),
    ]
    return Page(name, tuple(part for part in parts if part.text))


@talk.page("people")
def people(world: View, rest: str) -> Page:
    """Whom you know, and where you stand with them. /people NAME tells more."""
    forms = talk.data["people"]
    everyone = [row.subject for row in knowledge(world, PLAYER) if world.kind(row.subject) == "person"]
    everyone = sorted(set(everyone) - {PLAYER}, key=lambda id: noun_for(world, PLAYER, id).name.casefold())
    if sought := set(spelling(rest)) - {"the"}:
        found = next(
            (id for id in everyone if sought <= set(spelling(noun_for(world, PLAYER, id).name))), None
        )
        return (
            _entry(world, found)
            if found
            else Page(forms["title"], (Part(text=(forms["nobody-so-called"],)),))
        )
    rows = tuple(_summary(world, id) for id in everyone)
    return Page(forms["title"], (Part(rows=rows) if rows else Part(text=(forms["nobody"],)),))
