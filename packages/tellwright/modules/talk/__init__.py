"""Conversation: the engine decides what is said and keeps the reason, and a narrator only words it.

`hearing` picks out the question, and `asking` takes it to whichever module answers it best, by the
order in `weights`. `raising` chooses among an author's `topics`. The built-in answers are in `disclosure`,
`local`, `seeking`, `smalltalk` and `favours`, and `leading` has the nearest thing when those have nothing.
`telling`, `pleading` and `pressing` work on the listener's mind.
"""

from tellwright.modules.talk import (
    acquaintance,
    addressing,
    favours,
    hearing,
    leading,
    local,
    overhearing,
    pleading,
    prompting,
    raising,
    seeking,
    smalltalk,
    telling,
    weights,
)
from tellwright.modules.talk.asking import (
    ANSWERS,
    Answer,
    Asked,
    hedged,
    lately,
    listening,
    remark,
    respond,
    stock,
)
from tellwright.modules.talk.disclosure import is_secret, openness, proved_by
from tellwright.modules.talk.favours import time_in
from tellwright.modules.talk.local import hour_of
from tellwright.modules.talk.module import talk
from tellwright.modules.talk.overhearing import chats, hold_chat
from tellwright.modules.talk.persona import Persona, calling, phrased, voice_of
from tellwright.modules.talk.pressing import Swayed
from tellwright.modules.talk.raising import has_words_for
from tellwright.modules.talk.replies import Pledged, Replied
from tellwright.modules.talk.speaking import Speech, Spoke, say, talking_to
from tellwright.modules.talk.statements import said_by, statement
from tellwright.modules.talk.sway import Attempt, Resistance, lever, note_attempt
from tellwright.modules.talk.telling import Promised
from tellwright.modules.talk.topics import COINAGE, Topic, tellers
from tellwright.modules.talk.transcripts import Said, claims, transcript
from tellwright.modules.talk.utterances import is_personal, is_question, questions_in, remarks_in, unadorned
from tellwright.modules.talk.voices import voices
from tellwright.modules.talk.words import clipped, gist, mentions, named_in, point_of, roots, telling_words

__all__ = [
    "ANSWERS",
    "COINAGE",
    "Answer",
    "Asked",
    "Attempt",
    "Persona",
    "Pledged",
    "Promised",
    "Replied",
    "Resistance",
    "Said",
    "Speech",
    "Spoke",
    "Swayed",
    "Topic",
    "acquaintance",
    "addressing",
    "calling",
    "chats",
    "claims",
    "clipped",
    "favours",
    "gist",
    "has_words_for",
    "hearing",
    "hedged",
    "hold_chat",
    "hour_of",
    "is_personal",
    "is_question",
    "is_secret",
    "lately",
    "leading",
    "lever",
    "listening",
    "local",
    "mentions",
    "named_in",
    "note_attempt",
    "openness",
    "overhearing",
    "phrased",
    "pleading",
    "point_of",
    "prompting",
    "proved_by",
    "questions_in",
    "raising",
    "remark",
    "remarks_in",
    "respond",
    "roots",
    "said_by",
    "say",
    "seeking",
    "smalltalk",
    "statement",
    "stock",
    "talk",
    "talking_to",
    "tellers",
    "telling",
    "telling_words",
    "time_in",
    "transcript",
    "unadorned",
    "voice_of",
    "voices",
    "weights",
]
