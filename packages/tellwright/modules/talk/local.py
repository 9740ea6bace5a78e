"""What anyone who lives here could say: who is who, where to find them, the way, the time, their wares."""

from collections.abc import Iterator

from tellwright.core import HOUR, Act, Id, View, holds, replace
from tellwright.english import Noun, capital, fill, listing, read_noun, sentences
from tellwright.modules.basics import STATES, TRAITS, Looks, Name, prose, tagged
from tellwright.modules.bodies import alive
from tellwright.modules.calendar import moment
from tellwright.modules.minds import regard
from tellwright.modules.senses import Hidden, Stranger, noun_for, sees
from tellwright.modules.space import (
    Exit,
    Routine,
    Zone,
    contents,
    exits,
    holder,
    regulars,
    route,
    usual_slot,
    where,
    who_is_in,
)
from tellwright.modules.talk import weights
from tellwright.modules.talk.asking import ANSWERS, Answer, lately, remark, stock
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.persona import Frames, Persona, phrased
from tellwright.modules.talk.speaking import Speech, wording
from tellwright.modules.talk.views import NOTICEABLE
from tellwright.modules.talk.words import gist, matches, mentions, point_of, spelling

_LEGS_TOLD = 4


def line_of(world: View, act: Act, frame: str, **slots: Noun | str | int) -> str:
    speaker = act.target or ""
    return wording(world, speaker, phrased(world, speaker, act.actor, frame, **slots))


def _public_way(world: View, speaker: Id, zone: Id) -> list[Id]:
    def public(id: Id) -> bool:
        way = world.of(id, Exit).way
        hidden = world.has(way.door, Hidden) or tagged(world, way.to, "secret")
        return not hidden and (bool(way.otherwise) or holds(world, way.when))

    return route(world, where(world, speaker), zone, public)


def place_phrase(world: View, reader: Id, zone: Id) -> str:
    form = talk.data["places"]["outdoors" if world.of(zone, Zone).outdoors else "indoors"]
    return fill(form, {"it": noun_for(world, reader, zone)})


def directions(world: View, act: Act, zone: Id, frame: str = "way") -> str:
    speaker, forms = act.target or "", talk.data["places"]
    if zone == where(world, speaker):
        return line_of(world, act, "you-are-there")
    ways = [world.of(id, Exit) for id in _public_way(world, speaker, zone)]
    legs = [
        fill(forms["leg"], {"direction": exit.direction, "it": noun_for(world, speaker, exit.way.to)}).strip()
        for exit in ways[:_LEGS_TOLD]
    ]
    if not legs:
        return ""
    way = forms["then"].join(legs) + (forms["far"] if len(ways) > _LEGS_TOLD else "")
    return line_of(world, act, frame if legs[1:] else "way-on", it=noun_for(world, speaker, zone), way=way)


def whereabouts(world: View, act: Act, person: Id) -> str:
    """From their routine, so that it is wrong when they are somewhere that they should not be."""
    speaker = act.target or ""
    it = noun_for(world, speaker, person)
    if sees(world, speaker, person) and sees(world, act.actor, person):
        return line_of(world, act, "right-here" if alive(world, person) else "lying-here", it=it)
    slot = usual_slot(world, person, world.now)
    if slot is None or slot.secret:
        return ""
    if slot.in_ == where(world, speaker):
        return line_of(world, act, "should-be-here", it=it)
    if not _public_way(world, speaker, slot.in_):
        return ""
    return line_of(
        world,
        act,
        "abed" if slot.asleep else "whereabouts",
        it=it,
        place=place_phrase(world, speaker, slot.in_),
    )


def _view_of(world: View, speaker: Id, person: Id) -> str:
    """The frame for their strongest feeling about someone, if they have one."""
    felt = regard(world, speaker, person)
    views = {"fond": felt.liking, "averse": -felt.liking, "distrustful": -felt.trust, "scared": felt.fear}
    view = max(views, key=views.__getitem__)
    return view if views[view] >= NOTICEABLE else ""


def _of_a_person(world: View, act: Act, person: Id) -> str:
    speaker, kind = act.target or "", remark(act)
    it, role = noun_for(world, speaker, person), world.of(person, Persona).role
    about_town = any(not slot.secret for slot in world.of(person, Routine).routine)
    if not (role or about_town or (sees(world, speaker, person) and sees(world, act.actor, person))):
        return ""
    found = whereabouts(world, act, person)
    if kind == "where":
        named = gist(it.name) & gist(act.words) or not act.words or not found or it.name in found
        return (found or line_of(world, act, "not-seen", it=it)) if named else f"{capital(it.the)}. {found}"
    who = line_of(world, act, "who", it=it, role=role) if role else line_of(world, act, "acquainted", it=it)
    if not role and (looks := world.of(person, Stranger).stranger) and not sees(world, act.actor, person):
        who = line_of(world, act, "described", it=it, looks=read_noun(looks).a)
    opinion = line_of(world, act, view, it=it) if (view := _view_of(world, speaker, person)) else ""
    if kind == "opinion":
        return opinion or f"{who} {line_of(world, act, 'indifferent', it=it)}"
    return " ".join(filter(None, (who, opinion, found)))


def _who_sells(world: View, act: Act, thing: Id) -> str:
    speaker, seller = act.target or "", holder(world, thing)
    if seller is None or world.has(thing, Hidden) or "for-sale" not in TRAITS(world, speaker, thing):
        return ""
    found = (
        ""
        if tagged(world, seller, "secret") or world.kind(seller) != "person"
        else whereabouts(world, act, seller)
    )
    return found and f"{line_of(world, act, 'seller', it=noun_for(world, speaker, seller))} {found}"


def _remark_on(world: View, speaker: Id, thing: Id) -> str:
    """What anyone can see of some scenery, if its description would not sound odd from them."""
    looks = prose(world, world.of(thing, Looks).description) if tagged(world, thing, "scenery") else ""
    personal = matches("second-person", looks) or any(one.id == speaker for one in mentions(world, looks))
    own = talk.data["pronouns"].items()
    theirs = {word for word, who in own if who == world.of(speaker, Name).noun.pronouns != "it"}
    return "" if personal or theirs & set(spelling(looks)) else " ".join(sentences(looks)[:2])


def _of_a_thing(world: View, act: Act, thing: Id) -> str:
    speaker = act.target or ""
    it, keeper = noun_for(world, speaker, thing), holder(world, thing)
    if not sees(world, act.actor, thing):
        return _who_sells(world, act, thing)
    if keeper == speaker and "for-sale" in TRAITS(world, act.actor, thing):
        return line_of(world, act, "for-sale", it=it, terms=listing(STATES(world, act.actor, thing)))
    locating = remark(act) == "where" and matches("locating", act.words or "where is")
    if not locating and (remarked := _remark_on(world, speaker, thing)):
        return remarked
    frame = "mine" if keeper == speaker else "yours" if keeper == act.actor else "just-a-thing"
    return line_of(world, act, "there-it-is" if locating else frame, it=it)


def usually_in(world: View, zone: Id, speaker: Id) -> Iterator[Id]:
    here = who_is_in(world, zone) if zone == where(world, speaker) else ()
    for person in dict.fromkeys((*here, *regulars(world, zone))):
        slot = usual_slot(world, person, world.now)
        expected = person == speaker or (slot is not None and slot.in_ == zone and not slot.secret)
        if expected and alive(world, person) and not tagged(world, person, "secret"):
            yield person


def _these_parts(world: View, act: Act, zone: Id) -> str:
    speaker = act.target or ""
    it, place = noun_for(world, speaker, zone), place_phrase(world, speaker, zone)
    near = [noun_for(world, speaker, id).the for id in exits(world, zone) if sees(world, act.actor, id)]
    around = line_of(world, act, "neighbours", places=listing(near[:3])) if near else ""
    return f"{line_of(world, act, 'this-place', it=it, place=place)} {around}".strip()


def _of_a_place(world: View, act: Act, zone: Id) -> str:
    way = directions(world, act, zone)
    if zone == where(world, act.target) and remark(act) != "where":
        return _these_parts(world, act, zone)
    speaker = act.target or ""
    people = [noun_for(world, speaker, id).the for id in usually_in(world, zone, speaker) if id != speaker]
    if not way or remark(act) == "where":
        return way
    company = line_of(world, act, "regulars", people=listing(people[:3])) if people else ""
    return " ".join(filter(None, (_how_it_looks(world, zone), company, way)))


def _how_it_looks(world: View, zone: Id) -> str:
    """Only of a place under the sky, since a room may hold what nobody outside it has seen."""
    first = world.of(zone, Looks).description[:1] if world.of(zone, Zone).outdoors else ()
    looks = "".join(sentences(prose(world, first))[:1]) if first and not first[0].when else ""
    return "" if matches("second-person", looks) else looks


def _wants_the_way(act: Act) -> bool:
    return act.manner == "where" or not act.words or matches("asking-the-way", act.words)


def _weight(world: View, act: Act, subject: Id, *, repeated: bool) -> int:
    """It is what anyone could say, unless it is just what was asked."""
    kind, asked = world.kind(subject), remark(act)
    if kind == "person" and asked == "where":
        plain = not repeated and not point_of(world, act) and whereabouts(world, act, subject)
        return weights.PLAIN_WHEREABOUTS if plain else weights.JUST_WHAT_WAS_ASKED
    if kind == "person":
        apt = asked == "who" or (asked == "opinion" and bool(_view_of(world, act.target or "", subject)))
    else:
        apt = kind == "zone" and asked == "where" and _wants_the_way(act)
    return weights.JUST_WHAT_WAS_ASKED if apt else weights.COMMON_KNOWLEDGE


@talk.extend(ANSWERS)
def local_knowledge(world: View, act: Act) -> Iterator[Answer]:
    speaker = act.target or ""
    subject = (where(world, speaker) if remark(act) == "here" else act.other) or ""
    tell = {"person": _of_a_person, "thing": _of_a_thing, "zone": _of_a_place}.get(world.kind(subject))
    if subject in (speaker, act.actor) or tell is None or tagged(world, subject, "secret"):
        return
    act = replace(act, other=subject)
    if tell is _of_a_place and not _wants_the_way(act) and len(point_of(world, act)) > 1:
        return  # The place was named in passing.
    if line := tell(world, act, subject):
        key = f"{remark(act)} {subject}"
        if repeated := bool(lately(world, act, key)):
            line = line_of(world, act, "again", fact=sentences(line)[-1])
        lying_about = (
            tell is _of_a_thing and holder(world, subject) != speaker and sees(world, act.actor, subject)
        )
        thin = lying_about and remark(act) != "where" and not _remark_on(world, speaker, subject)
        speech = Speech((line,), key=key, why="anyone here would know")
        yield Answer(_weight(world, act, subject, repeated=repeated), "", speech, thin=thin)


def hour_of(minute: int) -> str:
    """As a person would say it: "about half past nine"."""
    forms = talk.data["clock"]
    hour, quarter = divmod((minute + 7) // 15, HOUR // 15)
    return fill(forms["quarters"][quarter], {"hour": forms["hours"][(hour + (quarter == 3)) % 12]})


@talk.extend(ANSWERS)
def time_and_trade(world: View, act: Act) -> Iterator[Answer]:
    kind, speaker = remark(act), act.target or ""
    now = moment(world, outdoors=True) if kind in ("time", "day", "weather") else None
    if now and kind == "time":
        yield stock(world, act, weights.PRACTICAL, "time", time=hour_of(now.minute))
    elif now and kind == "day":
        yield stock(world, act, weights.PRACTICAL, "day", day=now.weekday)
    elif now:
        yield stock(
            world,
            act,
            weights.SLIGHT,
            "fair" if now.weather in ("", "clear") else "foul",
            weather=now.weather,
        )
    elif kind == "home":
        beds = (slot.in_ for slot in world.of(speaker, Routine).routine if slot.asleep and not slot.secret)
        bed = next(
            (zone for zone in beds if zone == where(world, speaker) or _public_way(world, speaker, zone)),
            None,
        )
        yield stock(
            world,
            act,
            weights.ABOUT_THEMSELVES,
            "home" if bed or "home" in world.of(speaker, Frames).says else "personal",
            place=place_phrase(world, speaker, bed or where(world, speaker) or ""),
        )
    elif kind == "wares" and act.other is None:
        wares = [id for id in contents(world, speaker) if "for-sale" in TRAITS(world, act.actor, id)]
        names = listing(dict.fromkeys(noun_for(world, speaker, id).a for id in wares[:6]))
        yield stock(world, act, weights.PRACTICAL, "wares" if wares else "no-wares", wares=names)
