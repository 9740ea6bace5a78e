"""Finds people who would shrug at the first things that a player asks. The checker has no view on that."""

from collections.abc import Iterator

from tellwright.core import Id, View
from tellwright.modules.talk.topics import Talk

_FEWEST_BY_WORDS = 2


def thin_talk(world: View) -> Iterator[tuple[Id, str]]:
    """Someone with no topics at all, such as a beast, is taken to be meant that way."""
    for id, talk in world.each(Talk):
        if not talk.topics:
            continue
        if sum(bool(topic.words) for topic in talk.topics) < _FEWEST_BY_WORDS:
            yield id, "too little to say: add a topic with `words` for each detail of their description"
        if 3 * sum(bool(topic.more) for topic in talk.topics) < len(talk.topics):
            yield id, "too little to say: give half of their topics `more`, for the next question"
