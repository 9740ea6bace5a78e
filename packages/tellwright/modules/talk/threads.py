"""Where a conversation stands: the topic in hand, and what has just been held back."""

from tellwright.core import Id, View
from tellwright.modules.talk.topics import Talk, is_told
from tellwright.modules.talk.transcripts import Said, transcript

_PAUSE = 10
"""Minutes after which an answer is no longer in hand."""


def recent(world: View, speaker: Id) -> list[Said]:
    return [said for said in transcript(world, speaker)[-3:] if said.minute + _PAUSE >= world.now]


def topic_of(said: Said) -> int | None:
    return int(said.key.split()[1]) if said.key.startswith("topic ") else None


def in_hand(world: View, speaker: Id) -> int | None:
    """The topic that they have just answered from or held back."""
    return next(map(topic_of, recent(world, speaker)[-1:]), None)


def holding_back(world: View, speaker: Id) -> Said | None:
    """Their latest refusal or bargain, if persuasion could get past it."""
    held = [said for said in recent(world, speaker) if said.stance in ("refuse", "bargain")]
    index = topic_of(held[-1]) if held else None
    if index is None:
        return held[-1] if held else None
    yields = "persuade" in world.of(speaker, Talk).topics[index].needs and not is_told(world, speaker, index)
    return held[-1] if yields else None


def pressed_on(world: View, speaker: Id) -> int | None:
    """The topic that a plea is about."""
    refusal = holding_back(world, speaker)
    return topic_of(refusal) if refusal else in_hand(world, speaker)
