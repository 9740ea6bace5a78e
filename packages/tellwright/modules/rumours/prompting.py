"""When to suggest working on a rumour: soon after the player learns something that makes it worth doing."""

from collections.abc import Iterator

from tellwright.core import DAY, HOUR, Act, Id, View
from tellwright.modules.basics import SUGGESTIONS, Suggestion
from tellwright.modules.minds import Fact, belief, beliefs, bond, since_meeting, thread
from tellwright.modules.rumours.hearsay import original
from tellwright.modules.rumours.module import rumours
from tellwright.modules.rumours.rebutting import Answered
from tellwright.modules.rumours.schemes import Scheme
from tellwright.modules.rumours.whispering import grievances
from tellwright.modules.senses import known, noun_for, sees

_BAD_BLOOD = -20


@rumours.extend(SUGGESTIONS)
def talk_to_answer(world: View, observer: Id) -> Iterator[Suggestion]:
    for fact, held in beliefs(world, observer, observer):
        if world.now - held.minute < DAY and held.how == "told" and observer in world.of(fact, Fact).shames:
            story = original(world, fact)
            if (talk := thread(world, f"talk {story}")) and not talk.closed:
                yield Suggestion(48, "deny the rumour", Act(observer, "deny"))
                yield Suggestion(
                    47 if world.has(story, Answered) else 40, "bury the rumour", Act(observer, "quash")
                )
                return


@rumours.extend(SUGGESTIONS)
def a_secret_to_let_out(world: View, observer: Id) -> Iterator[Suggestion]:
    for fact in (*world.find(Fact, "is secret"), *world.find(Fact, "is private")):
        shamed = next(iter(world.of(fact, Fact).shames), None)
        if shamed and (held := belief(world, observer, fact)).held and world.now - held.minute < DAY:
            words = f"the secret about {noun_for(world, observer, shamed).the}"
            at_odds = (
                since_meeting(world, shamed, observer) is not None
                and bond(world, shamed, observer).regard.liking <= _BAD_BLOOD
            )
            yield Suggestion(44 if at_odds else 31, f"leak {words}", Act(observer, "leak", words=words))
            return


@rumours.extend(SUGGESTIONS)
def a_grievance_to_air(world: View, observer: Id) -> Iterator[Suggestion]:
    for fact in grievances(world, None):
        held, culprit = belief(world, observer, fact), world.of(fact, Fact).actor
        fresh = held.how == "saw" and world.now - held.minute < 6 * HOUR and not world.find(Scheme, fact)
        if fresh and culprit and known(world, observer, culprit) and not sees(world, observer, culprit):
            yield Suggestion(38, "spread a rumour about {target}", Act(observer, "spread", culprit))
            return
