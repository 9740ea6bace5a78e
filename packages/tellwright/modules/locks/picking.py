"""Getting past a lock without its key."""

from collections.abc import Iterator

from tellwright.core import Act, Done, Event, Id, Refusal, Sign, View, World, replace
from tellwright.modules.basics import SUGGESTIONS, Suggestion, tagged
from tellwright.modules.checks import MODIFIERS, Approach, check, consequences
from tellwright.modules.locks.module import locks
from tellwright.modules.locks.opening import has_key, is_locked, lockable
from tellwright.modules.senses import an_object, at_hand, in_view
from tellwright.modules.space import Lock, contents
from tellwright.scene import Outcome

_TOOLS = {"pick": "lockpick", "force": "lever"}


class LockTried(Event):
    act: Act
    outcome: Outcome

    def sign(self, world: View) -> Sign:
        act, forced = self.act, self.act.manner == "force"
        wording = locks.text(f"{act.manner}-{'failed' if self.outcome == 'failure' else 'done'}")
        cue = ("door.locked" if self.outcome == "failure" else "lock.break") if forced else "lock.pick"
        return Sign(
            wording,
            act.actor,
            act.target,
            reach="loud" if forced else "seen",
            verb="unlock",
            outcome=self.outcome,
            cue=cue,
        )


def tools_for(world: View, act: Act) -> list[Id]:
    """What the actor carries that would help them to pick or force a lock."""
    tag = _TOOLS.get(act.manner) if act.verb == "unlock" else None
    return [id for id in contents(world, act.actor) if tagged(world, id, tag)] if tag else []


@locks.rewrite("unlock")
def a_tool_says_how(world: View, act: Act) -> Act | None:
    if act.manner or act.other in (None, world.of(act.target, Lock).key):
        return None
    manner = next((manner for manner, tag in _TOOLS.items() if tagged(world, act.other, tag)), "")
    return replace(act, manner=manner)


def can_be_beaten(world: View, act: Act) -> Refusal | None:
    return locks.refuse("too-good") if world.of(act.target, Lock).difficulty is None else None


@locks.verb("unlock", manner="pick", checks=[an_object, at_hand, lockable, can_be_beaten], minutes=5)
@locks.verb("unlock", manner="force", checks=[an_object, at_hand, lockable, can_be_beaten], minutes=2)
def break_in(world: World, act: Act) -> Done:
    """Pick a lock, or force it, which is loud."""
    approach: Approach = "force" if act.manner == "force" else "finesse"
    difficulty = world.of(act.target, Lock).difficulty or 0
    outcome = check(world, act, approach, locks.text(act.manner), difficulty)
    if outcome != "failure":
        world.update(act.target or "", Lock, locked=False)
    world.emit(LockTried(act, outcome))
    return consequences(world, act, approach, outcome)


@locks.extend(MODIFIERS)
def the_right_tool(world: View, act: Act, approach: Approach) -> Iterator[tuple[str, int]]:
    if tools_for(world, act):
        yield "the right tool", 1
    elif (act.verb, act.manner) == ("unlock", "pick"):
        yield "no picks", -1


@locks.extend(SUGGESTIONS)
def locks_to_pick(world: View, observer: Id) -> Iterator[Suggestion]:
    if tools_for(world, Act(observer, "unlock", manner="pick")):
        for id in in_view(world, observer):
            act = Act(observer, "unlock", id, manner="pick")
            if is_locked(world, id) and not has_key(world, act):
                yield Suggestion(22, "pick the lock on {target}", act)
