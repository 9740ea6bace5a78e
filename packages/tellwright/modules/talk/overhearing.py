"""Talk between others. It starts soon after someone arrives, or when the player listens for it."""

from collections.abc import Iterator
from itertools import permutations

from tellwright.core import (
    HOUR,
    PLAYER,
    Act,
    Alarm,
    Component,
    Conditions,
    Data,
    Effects,
    Event,
    Id,
    PersonId,
    Sign,
    View,
    World,
    apply,
    due,
    holds,
    perform,
    schedule,
)
from tellwright.modules.basics import TENSION
from tellwright.modules.minds import Fact, FactId, belief, beliefs, believe, credence, personality, regard
from tellwright.modules.people import Entered, awake, current_slot, followers
from tellwright.modules.senses import sees
from tellwright.modules.space import where, who_is_in
from tellwright.modules.talk.asking import Asked
from tellwright.modules.talk.disclosure import is_news, is_secret, stories
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.speaking import Speech, say, talking_to
from tellwright.modules.talk.views import NOTICEABLE

_TIMER = "others talk"
_MOST_TALKERS = 6


class Dialogue(Data):
    with_: PersonId
    lines: tuple[str, ...]
    """Spoken in turn, starting with the person whose entry this is."""
    when: Conditions = ()
    tells: tuple[FactId, ...] = ()
    then: Effects = ()
    secret: bool = False
    """They have it only if they cannot see the player."""


@talk.facet("person")
class Chatter(Component):
    chatter: tuple[Dialogue, ...] = ()
    """Conversations that the player may overhear, each once."""


@talk.add
class Lull(Component):
    until: int = 0


class Chat(Data):
    speaker: Id
    hearer: Id
    key: str = ""
    dialogue: Dialogue | None = None
    fact: Id | None = None


class Overheard(Event):
    speaker: Id
    hearer: Id

    def sign(self, world: View) -> Sign:
        return Sign(talk.text("overheard"), self.speaker, self.hearer, verb="talk")


def _confidences(world: View, speaker: Id, hearer: Id) -> list[Id]:
    if regard(world, speaker, hearer).trust < NOTICEABLE:
        return []
    private = (fact for fact, _ in beliefs(world, speaker) if world.of(fact, Fact).secrecy == "private")
    return [
        fact
        for fact in private
        if not is_secret(world, speaker, fact) and not belief(world, hearer, fact).strength
    ]


def _new_to_the_player(world: View, fact: Id) -> bool:
    """A story goes round the whole room, and the player need only hear it once."""
    had = belief(world, PLAYER, fact)
    return not had.chain and had.strength >= 0


def chats(world: View, zone: Id | None = None) -> Iterator[Chat]:
    """What people might say to one another in a zone, which is the player's unless one is given."""

    def free(id: Id) -> bool:
        slot = current_slot(world, id)
        return id != PLAYER and awake(world, id) and (slot is None or slot.attention != "engrossed")

    here = [id for id in who_is_in(world, zone or where(world, PLAYER)) if free(id)]
    if len(here) < 2 or sum(TENSION(world, PLAYER)) >= 50:
        return
    for speaker in here:
        for index, dialogue in enumerate(world.of(speaker, Chatter).chatter):
            key, hearer = f"chatter {index}", dialogue.with_
            watched = dialogue.secret and (sees(world, speaker, PLAYER) or sees(world, hearer, PLAYER))
            fresh = key not in world.of(speaker, Asked).keys
            if fresh and hearer in here and not watched and holds(world, dialogue.when):
                yield Chat(speaker, hearer, key, dialogue)
    # A companion is in every room, and would be told everything in each of them.
    locals_ = [id for id in here if id not in followers(world, PLAYER)]
    for speaker, hearer in permutations(locals_[:_MOST_TALKERS], 2):
        if (
            personality(world, speaker).extraversion >= -1
            and regard(world, speaker, hearer).liking > -NOTICEABLE
        ):
            unwatched = _confidences(world, speaker, hearer) if not sees(world, speaker, PLAYER) else []
            fresh_stories = (
                fact
                for fact in (*unwatched, *stories(world, speaker))
                if _new_to_the_player(world, fact) and hearer not in world.of(fact, Fact).shames
                if fact in unwatched or is_news(world, speaker, hearer, fact)
            )
            if fact := next(fresh_stories, None):
                yield Chat(speaker, hearer, fact=fact)


def hold_chat(world: World, chat: Chat) -> None:
    world.put(where(world, PLAYER) or "", Lull(world.now + HOUR))
    world.emit(Overheard(chat.speaker, chat.hearer))
    if dialogue := chat.dialogue:
        world.put(chat.speaker, Asked((*world.of(chat.speaker, Asked).keys, chat.key)))
        pair = (chat.speaker, chat.hearer)
        for turn, line in enumerate(dialogue.lines):
            say(world, pair[turn % 2], Speech((line,)), pair[1 - turn % 2])
    else:
        perform(world, Act(chat.speaker, "talk", chat.hearer, chat.fact, "tell"))
    for fact in dialogue.tells if dialogue else (chat.fact or "",):
        if PLAYER not in belief(world, chat.speaker, fact).chain:
            believe(world, PLAYER, fact, credence(world, PLAYER, chat.speaker), chat.speaker)
    apply(world, dialogue.then if dialogue else ())


@talk.add
class OthersTalk(Alarm):
    def fire(self, world: World) -> None:
        if world.of(where(world, PLAYER), Lull).until <= world.now and awake(world, PLAYER):
            engaged = talking_to(world, PLAYER)
            if chat := next(
                (chat for chat in chats(world) if engaged not in (chat.speaker, chat.hearer)), None
            ):
                hold_chat(world, chat)


@talk.on(Entered)
def company_breeds_talk(world: World, event: Entered) -> None:
    here = event.zone == where(world, PLAYER)
    if (
        here
        and (event.actor == PLAYER or due(world, _TIMER) is None)
        and len(who_is_in(world, event.zone)) > 2
    ):
        schedule(world, _TIMER, world.now + 6, OthersTalk())


def _something_to_hear(world: View, act: Act) -> bool:
    at_talk = act.actor == PLAYER and (act.target is None or world.kind(act.target) == "person")
    return at_talk and any(chats(world))


@talk.verb("listen", when=_something_to_hear, minutes=3, rank=1)
def listen_in(world: World, act: Act) -> None:
    """Listen to what others are saying."""
    hold_chat(world, max(chats(world), key=lambda chat: act.target in (chat.speaker, chat.hearer)))
