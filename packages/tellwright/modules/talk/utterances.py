"""One breath of speech may hold several remarks: "Thank you, Odile. Who has the key, and where is he?"."""

import re

from tellwright.english import sentences
from tellwright.modules.talk.module import talk

_MOST_REMARKS = 4


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(talk.data["words"][name], re.I)


def unadorned(remark: str) -> str:
    """Without the "well, sheriff," that leads in, or the name that trails it."""
    remark = _pattern("leading-in").sub("", remark.replace("’", "'").strip(' "“”'), 1)
    return _pattern("trailing-name").sub(r"\1", remark, 1)


def is_question(remark: str) -> bool:
    return remark.rstrip(' "”').endswith("?") or bool(_pattern("questioning").match(unadorned(remark)))


def remarks_in(words: str) -> list[str]:
    """The last few, in the order spoken."""
    parts = (part for sentence in sentences(words) for part in _pattern("second-question").split(sentence))
    return [part for part in parts if re.search(r"\w", part)][-_MOST_REMARKS:]


def questions_in(words: str) -> str:
    return " ".join(filter(is_question, remarks_in(words)))


def is_personal(remark: str) -> bool:
    """Whether it is about the listener. "Do you know" and "can you tell me" are only ways of asking."""
    return bool(_pattern("second-person").search(_pattern("asking-after").sub("", remark)))
