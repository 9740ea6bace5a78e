"""What is read: notices on a board, and documents."""

from collections.abc import Iterator

from tellwright.core import BUILD, PLAYER, Act, Component, Id, Kind, View, World
from tellwright.english import fill, read_noun
from tellwright.modules.basics import FEATURES, STATES, SUGGESTIONS, Name, Suggestion, Tags, passages
from tellwright.modules.bounties.wanted import Price
from tellwright.modules.channels.messages import Message, current, meet
from tellwright.modules.channels.module import channels
from tellwright.modules.channels.outlets import name_of, outlet
from tellwright.modules.economy import Market, market_of
from tellwright.modules.economy.news import note_prices, price_list
from tellwright.modules.senses import at_hand, note, sees
from tellwright.modules.space import move, where
from tellwright.modules.things import Readable, Used
from tellwright.modules.things.reading import light_to_read_by
from tellwright.modules.trade import money

_MOST_PINNED = 5


@channels.add
class Board(Component):
    """On a thing that shows the notices."""


@channels.during(BUILD)
def put_up_boards(world: World) -> None:
    own = outlet(world, "board")
    boards = [own.thing] if own.thing else []
    for zone in own.in_:
        boards.append(id := f"{zone}/board")
        world.put(id, Kind("thing"))
        world.put(id, Name(read_noun(name_of(world, "board")), ("board", "notices", "notice")))
        world.put(id, Tags(("fixed",)))
        move(world, id, zone)
    for id in boards:
        world.put(id, Board())
        world.put(id, world.of(id, Readable))


def _pinned(world: View, board: Id | None) -> list[Id]:
    here = (None, where(world, board))
    return [id for id in current(world, "board") if world.of(id, Message).zone in here][-_MOST_PINNED:]


def _notices(world: View, board: Id | None) -> list[str]:
    """Its own words, the news, any price on the player that they know of, and what always stays up."""
    wanted = (money(world, price.amount) for _, price in world.each(Price) if price.known)
    return [
        *passages(world, world.of(board, Readable).text),
        *(world.of(id, Message).lines[0] for id in _pinned(world, board)),
        *(fill(channels.text("wanted").text, {"pay": pay}) for pay in wanted),
        *passages(world, outlet(world, "board").notices),
    ]


def _market(world: View, board: Id | None) -> Id | None:
    market = market_of(world, where(world, board))
    return market if world.of(market, Market).goods else None


def _fresh(world: View, id: Id) -> bool:
    return world.has(id, Board) and any(not world.of(one, Message).met for one in _pinned(world, id))


def _a_board(world: View, act: Act) -> bool:
    return act.actor == PLAYER and world.has(act.target, Board)


@channels.verb("read", checks=[at_hand, light_to_read_by], when=_a_board, minutes=2)
def read_the_notices(world: World, act: Act) -> None:
    """Read something."""
    pinned = _pinned(world, act.target)
    texts = _notices(world, act.target)
    if not texts and (market := _market(world, act.target)):
        slots = {"market": world.of(market, Name).noun.the, "prices": price_list(world, market)}
        texts = [fill(channels.text("prices").text, slots)]
        note_prices(world, market)
    note(world, PLAYER, act.target or "", visits=1)
    world.emit(Used("read", act, "read", "\n\n".join(texts) or channels.text("bare").text))
    for id in pinned:
        meet(world, id)


@channels.on(Used)
def a_document_is_read(world: World, event: Used) -> None:
    if event.key == "read" and event.act.actor == PLAYER:
        meet(world, event.act.target or "")


@channels.extend(STATES)
def something_new(world: View, observer: Id, id: Id) -> Iterator[str]:
    if _fresh(world, id):
        yield channels.text("fresh").text


@channels.extend(FEATURES)
def there_to_be_read(world: View, observer: Id, id: Id) -> Iterator[str]:
    if world.has(id, Board):
        yield channels.text("notices" if _notices(world, id) or _market(world, id) else "bare").text


@channels.extend(SUGGESTIONS)
def see_what_is_new(world: View, observer: Id) -> Iterator[Suggestion]:
    for id in world.ids(Board) if world.find(Message, "board") else ():
        if sees(world, observer, id) and _fresh(world, id):
            yield Suggestion(55, "read {target}", Act(observer, "read", id))
