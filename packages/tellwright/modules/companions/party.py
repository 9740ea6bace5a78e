"""Who is in the party, and the reasons for which they leave it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tellwright.core import (
    DAY,
    PLAYER,
    SETTLE,
    Alarm,
    Component,
    Conditions,
    Data,
    Effects,
    Id,
    Label,
    Ref,
    View,
    World,
    apply,
    cancel,
    holds,
    schedule,
)
from tellwright.english import fill
from tellwright.modules.bodies import Died, alive
from tellwright.modules.chronicle import write
from tellwright.modules.combat import ALLIES, is_hostile
from tellwright.modules.companions.module import companions
from tellwright.modules.minds import because, journal
from tellwright.modules.people import Following, follow, go_home, home_of, unfollow
from tellwright.modules.rumours import announce
from tellwright.modules.senses import learn, noun_for, sees
from tellwright.modules.stealth import FRIENDLY
from tellwright.modules.talk import Speech, say
from tellwright.modules.trade import coins, money, transfer

WALKS_OUT = -20


class Reason(Data):
    when: Conditions
    say: str = ""
    then: Effects = ()


Occasion = Literal[
    "outdoors",
    "indoors",
    "trespass",
    "friend",
    "foe",
    "guard",
    "victory",
    "retreat",
    "job-taken",
    "job-done",
    "omen",
]


class Remark(Data):
    say: str
    about: tuple[Annotated[str, Ref("zone", "person", "thing")], ...] = ()
    """They say it in one of these places, or in sight of one of these people or things."""
    when: Conditions = ()
    after: Occasion | None = None
    """They say it on this occasion, before any stock line."""


@companions.facet("person", key="companion")
class Willing(Component):
    """They can be asked to join the player."""

    wage: int = 0
    """Coins a day."""
    joins: Conditions = ()
    declines: str = ""
    """What they say until `joins` holds."""
    welcome: str = ""
    farewell: str = ""
    """What they say on walking out."""
    approves: tuple[Label, ...] = ()
    objects: tuple[Label, ...] | None = None
    """Left out, it follows from their personality."""
    leaves: tuple[Reason, ...] = ()
    fights: bool = True
    banter: tuple[Remark, ...] = ()
    """What they say unasked, each line once."""
    quiet: bool = False
    """They make no stock remarks."""


@companions.add
class Companion(Component):
    home: Id | None = None
    """Where they were found, unless they were keeping to a routine."""
    warned: bool = False
    approved: dict[str, int] = {}
    """When they last warmed to each kind of deed."""


@companions.add
class Parted(Component):
    """They walked out, and have to be won back."""


def tell(world: World, who: Id, key: str, own: str = "", why: str = "", **slots: str) -> None:
    lines = (own,) if own else tuple(fill(line, slots) for line in companions.text(key).tellings)
    say(world, who, Speech(lines, "react", verbatim=True, why=why or key))


def _record(world: World, who: Id, key: str, *, closed: bool = False) -> None:
    """In the chronicle and the journal."""
    slots = {"it": noun_for(world, PLAYER, who)}
    title, note = (fill(companions.text(name).text, slots) for name in ("thread", key))
    write(world, note, 45)
    journal(world, f"company {who}", note, title, kind="journey", closed=closed, quiet=True)


def join(world: World, who: Id) -> None:
    if alive(world, who) and who != PLAYER and not world.has(who, Companion):
        world.put(who, Companion(home_of(world, who)))
        world.drop(who, Parted)
        follow(world, who)
        learn(world, PLAYER, who)
        announce(world, companions.text("joined"), who, cue="ui.advance")
        _record(world, who, "joined-story")
        if world.of(who, Willing).wage:
            schedule(world, f"wage {who}", world.now + DAY, PayDay(who))


def part(world: World, who: Id, why: str) -> None:
    home = world.of(who, Companion).home
    because(world, who, "left the player", why)
    world.drop(who, Companion)
    cancel(world, f"wage {who}")
    unfollow(world, who)
    if sees(world, PLAYER, who):
        announce(world, companions.text("left"), who)
        _record(world, who, "left-story", closed=True)
        world.interrupted = True
    if not is_hostile(world, who):
        go_home(world, who, home)


def walk_out(world: World, who: Id, why: str, key: str = "had-enough", own: str = "") -> None:
    tell(world, who, key, own or world.of(who, Willing).farewell * (key == "had-enough"), why)
    world.put(who, Parted())
    part(world, who, why)


@companions.add
class PayDay(Alarm):
    who: Id

    def fire(self, world: World) -> None:
        wage = world.of(self.who, Willing).wage
        if coins(world, PLAYER) < wage:
            walk_out(world, self.who, f"their wage of {wage} went unpaid", "unpaid")
        else:
            transfer(world, PLAYER, self.who, wage)
            announce(world, companions.text("wages"), self.who, cue="coins.few", money=money(world, wage))
            schedule(world, f"wage {self.who}", world.now + DAY, self)


@companions.during(SETTLE)
def reasons_to_go(world: World) -> None:
    for who in world.ids(Companion):
        if is_hostile(world, who):
            walk_out(world, who, "came to blows with the player", "attacked")
        elif reason := next((one for one in world.of(who, Willing).leaves if holds(world, one.when)), None):
            walk_out(
                world,
                who,
                f"a reason under 'leaves' held: {reason.say or reason.when}",
                "must-go",
                reason.say,
            )
            apply(world, reason.then)


@companions.on(Died)
def the_dead_draw_no_wage(world: World, event: Died) -> None:
    if world.has(event.who, Companion) and sees(world, PLAYER, event.who):
        _record(world, event.who, "died-story", closed=True)
    world.drop(event.who, Companion)
    cancel(world, f"wage {event.who}")


@companions.extend(ALLIES)
def side_by_side(world: View) -> Iterator[Id]:
    """One who has been told to wait keeps out of it."""
    return (
        who for who in world.ids(Companion) if world.of(who, Willing).fights and world.has(who, Following)
    )


@companions.extend(FRIENDLY)
def of_the_party(world: View, who: Id) -> Iterator[bool]:
    yield world.has(who, Companion)
