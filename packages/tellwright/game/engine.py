"""Steps 2 and 3 of a turn with nothing around them: commands go in and Scenes come out. Bots need no more."""

from msgspec import Struct

from tellwright.core import PLAYER, Act, AnyCommand, Id, Play, Result, World, replace
from tellwright.core.store import Change
from tellwright.game.library import Library
from tellwright.game.updates import Named, Resolved, Status
from tellwright.interpreter import Interpreter
from tellwright.perception import Perceived, Watch, perceive, setting_of, with_lore
from tellwright.scene import Discourse, Handle, Intent, Scene, Step


class Commit(Struct, frozen=True):
    """What one turn did, ready for the log."""

    commands: tuple[bytes, ...]
    changes: tuple[Change, ...]
    events: tuple[bytes, ...]
    hash: str


class Engine:
    def __init__(self, world: World) -> None:
        self.world = world
        self.setting = setting_of(world)
        self.interpreter = Interpreter(self.setting)
        self.library = Library(world)
        self.bare = False
        """Set while nobody reads the Scenes, to leave out suggestions, memories and lore."""
        self._resting: frozenset[str] = frozenset()
        self._watch = Watch(world, PLAYER)
        self._commands: list[AnyCommand] = []
        self._perceived: Perceived | None = None
        world.watchers.append(self._watch)

    @property
    def scene(self) -> Scene:
        """What the player perceives now, with all that has happened since the last commit."""
        return self._perceive().scene

    def rest(self, suggestions: frozenset[str]) -> None:
        """Leave these out of the Scenes from now on."""
        if suggestions != self._resting:
            self._resting, self._perceived = suggestions, None

    def id_of(self, handle: Handle | None) -> Id | None:
        return self._perceive().ids.get(handle) if handle else None

    def run(self, command: AnyCommand) -> Result:
        """Follow it with `commit` or `rollback`. A command that changed nothing is left out of the log."""
        self._perceived = None
        mark = len(self.world.store.journal)
        result = command.run(self.world)
        if len(self.world.store.journal) > mark:
            self._commands.append(command)
        return result

    def resolve(self, intent: Intent) -> Resolved:
        """Run the steps in order, until one fails or is interrupted."""
        if not intent.steps:
            message = intent.question.text if intent.question else intent.reply
            return Resolved("refused" if intent.refused else "unclear", self.scene, message=message)
        waiting = list(intent.steps)
        taken: list[Named] = []
        done: list[Step] = []
        status: Status = "done"
        message, question = "", None
        while waiting and status == "done" and not message:
            step = waiting.pop(0)
            if step.unbound or not self._in_scene(step):
                again = self.interpreter.read(step.text, self.scene, self._just_done(done))
                if not taken or not again.steps or again.steps[0].unbound:
                    status, question = "refused", again.question
                    message = again.reply or f"You cannot {step.text or step.verb} from here."
                    break
                step, *rest = again.steps
                waiting[:0] = rest
            target = self.scene.find(step.target)
            taken.append(Named(step.verb, target.name if target else None))
            self._watch.typed = step.text
            result = self.run(Play(self._act(step)))
            done.append(step)
            # What is so already is no reason to stop.
            needless = waiting and result.refusal and result.refusal.wording.key.startswith("already")
            status = "done" if needless else result.status
            if waiting and status == "done" and self._cut_short():
                message = "" if self.scene.ending else "You get no further than that."
                break
        status = "failed" if status == "refused" and self._commands else status
        return Resolved(status, self.scene, tuple(taken), message, question)

    def commit(self) -> Commit:
        encode = self.world.rules.encode
        commands, events = tuple(map(encode, self._commands)), tuple(map(encode, self.world.happenings))
        changes = self.world.store.commit()
        self._forget(keep_scene=True)
        return Commit(commands, changes, events, self.world.store.hash)

    def rollback(self) -> None:
        self.world.store.rollback()
        self._forget()

    def revert(self, changes: tuple[Change, ...]) -> None:
        self.world.store.revert(changes)
        self._forget()

    def _forget(self, *, keep_scene: bool = False) -> None:
        self._commands.clear()
        self._watch.percepts.clear()
        self._watch.typed = ""
        self.world.happenings.clear()
        kept = self._perceived if keep_scene else None
        self._perceived = kept and replace(kept, scene=replace(kept.scene, percepts=()))

    def _perceive(self) -> Perceived:
        if self._perceived is None:
            perceived = perceive(
                self.world, PLAYER, self._watch.percepts, bare=self.bare, resting=self._resting
            )
            self._perceived = (
                perceived if self.bare else with_lore(self.world, PLAYER, perceived, self.library.search)
            )
        return self._perceived

    def _cut_short(self) -> bool:
        """A job that is done ends a wait, but is no reason to drop the rest of a line."""
        if not self.world.interrupted:
            return False
        paid = any(percept.kind == "completed" for percept in self.scene.percepts)
        return not paid or self.scene.in_combat or self.scene.ending is not None

    def _just_done(self, steps: list[Step]) -> Discourse:
        """What "it" means part of the way through a line."""
        return self.interpreter.remember(Discourse(), Intent(tuple(steps[-1:])), self.scene)

    def _in_scene(self, step: Step) -> bool:
        return all(self.id_of(handle) for handle in (step.target, step.other, step.order) if handle)

    def _act(self, step: Step) -> Act:
        ordered = self.id_of(step.order)
        target, other = self.id_of(step.target), self.id_of(step.other)
        count = min(max(step.count, 0), 10**9)
        act = Act(ordered or PLAYER, step.verb, target, other, step.manner, step.words, count, step.stat)
        return Act(PLAYER, "order", ordered, words=step.text, ordered=act) if ordered else act
