"""A turn, from a typed line to prose and sound."""

import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Self

from tellwright.audio import SoundSettings, Stage
from tellwright.core import PLAYER, Command, Result, World, replace
from tellwright.english import printable
from tellwright.game import commands
from tellwright.game.campaign import Campaign
from tellwright.game.faults import cause
from tellwright.game.jobs import Jobs
from tellwright.game.live import RealTime
from tellwright.game.rewording import Rewording
from tellwright.game.storytelling import Storytelling
from tellwright.game.teller import Teller
from tellwright.game.updates import Notice, Report, Resolved, Update, report
from tellwright.game.watching import Watch
from tellwright.images import Easel, PictureSettings
from tellwright.llm import Cancelled, ModelFault, Models, ModelSettings
from tellwright.modules.chronicle import recap
from tellwright.modules.senses import Looked
from tellwright.scene import Discourse, Intent, Scene

if TYPE_CHECKING:
    from tellwright.game.hints import Guide


class Game:
    """One sitting of one campaign. It is silent and needs no model unless it is told otherwise."""

    def __init__(
        self,
        campaign: Campaign,
        models: Models | None = None,
        sound: SoundSettings | None = None,
        record: Path | None = None,
        *,
        mute: bool = False,
    ) -> None:
        self.campaign = campaign
        self.engine = campaign.engine
        self.setting = self.engine.setting
        self.models = models or Models(ModelSettings(), "plain")
        self.stage = Stage(
            sound or SoundSettings(), self.setting, campaign.soundpacks, record, mute=mute or not sound
        )
        self.temporary = False
        """The save goes when the sitting ends, so /save puts its copies in the player's own list."""
        self.barred: tuple[str, ...] = ()
        """The slash commands that this sitting does without."""
        self.left = False
        """The player has asked to leave."""
        self.guide: Guide | None = None
        """Made by the first /hint."""
        self.directing = False
        """The player has accepted the spoilers of /director, for this sitting."""
        self.real_time: RealTime | None = None
        """Set for `--live`. A front end then calls its `catch_up` whenever it is waiting for a line."""
        self.jobs = Jobs(lambda: self.campaign.turn)
        self.easel = Easel(PictureSettings(), self.models)
        self.watch: Watch | None = None
        """Set for `--watch`."""
        self.storytelling = Storytelling(self)
        self.rewording = Rewording(self)
        self.teller = Teller(self)
        self._cancel = threading.Event()
        self.models.warm()
        self.engine.library.load_embeddings()

    @property
    def scene(self) -> Scene:
        return self.engine.scene

    @property
    def cancel(self) -> threading.Event:
        """Set once the present turn has been interrupted."""
        return self._cancel

    def open(self) -> Iterator[Update]:
        """The opening scene, or where a resumed campaign stands. It waits for no model."""
        return self._reported(self._opening())

    def turn(self, text: str) -> Iterator[Update]:
        """Play one line, slash commands too. Iterate it to the end; `interrupt` makes that quick."""
        return self._reported(self._turn(printable(text).strip()), typed=True)

    def begin(self) -> Report:
        """As `open`, waiting for all of it."""
        return _last(self.open())

    def type(self, text: str) -> Report:
        """As `turn`, waiting for all of it."""
        return _last(self.turn(text))

    def run(self, label: str, resolve: Callable[[], Resolved]) -> Report:
        """Play a turn that was not typed."""
        return _last(self._reported(self.play(label, resolve)))

    def rehearse(self) -> None:
        """Play a suggestion and take it back, so that the first real line waits for no table to load."""
        with suppress(Exception):  # The same line, if it is typed, meets the same fault and reports it.
            for line in self.scene.suggestions[:1]:
                self.engine.resolve(self.engine.interpreter.read(line, self.scene, Discourse()))
        self.engine.rollback()

    def interrupt(self) -> None:
        """Cut prose and speech short. Any thread may call it."""
        self._cancel.set()
        self.stage.hush()

    def close(self) -> None:
        self.jobs.close()
        self.stage.close()
        self.campaign.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _turn(self, text: str) -> Iterator[Update]:
        self.rewording.catch_up()
        if self.watch and self.watch.stale:
            yield from self.watch.reload(look=False)
        if text.startswith("/"):
            yield from commands.run(self, text)
            return
        try:
            intent = yield from self._interpret(text)  # 1
        except Exception as error:
            intent = Intent(reply=cause(error))
        if intent.command:
            yield from commands.run(self, intent.command)
            return
        yield from self.play(text, lambda: self.engine.resolve(intent), intent)

    def play(
        self,
        typed: str,
        resolve: Callable[[], Resolved],
        intent: Intent | None = None,
        *,
        plain: bool = False,
    ) -> Iterator[Update]:
        """Steps 2 to 8. Slash commands that act on the world come in here too."""
        memo = self.campaign.memo
        try:
            if intent is not None and intent.steps:
                memo = replace(memo, ignored=memo.ignored.after(self.scene.suggestions, typed))
                self.engine.rest(memo.ignored.resting)
            resolved = resolve()  # 2 and 3
            if intent is not None:
                intent = replace(intent, question=resolved.question or intent.question)
                memo = replace(
                    memo, discourse=self.engine.interpreter.remember(memo.discourse, intent, resolved.scene)
                )
            is_turn = self.campaign.commit(typed, memo)
        except Exception as error:
            self.engine.rollback()
            yield Resolved("refused", self.scene, message=f"{cause(error)} That turn was taken back.")
            return
        self.teller.sound(resolved.scene)  # 4
        yield resolved  # 7, as is every yield
        yield from self.teller.tell(resolved, typed, keep=is_turn, plain=plain)  # 5, 6 and 8

    def _interpret(self, text: str) -> Generator[Notice, None, Intent]:
        interpreter, discourse = self.engine.interpreter, self.campaign.memo.discourse
        intent = interpreter.read(text, self.scene, discourse)
        if intent.sure or self.scene.ending or not self.models.serves("interpret"):
            return intent
        try:
            return interpreter.consult(text, self.scene, discourse, intent, self.models, self._cancel)
        except Cancelled:
            return intent
        except ModelFault as fault:
            yield Notice(str(fault))
            return intent

    def undo(self, turns: int) -> list[str]:
        """Take back turns, and return what was typed for them, the latest first."""
        self.teller.forget()
        undone = list(islice(iter(self.campaign.undo, None), turns))
        self.jobs.rewind()
        self.storytelling.rewind()
        self.teller.sound(self.scene)
        return undone

    def switch(self, campaign: Campaign) -> None:
        """Go on in another campaign, with the same models and sound."""
        self.jobs.drop_writers()
        self.campaign.save.close()
        self.campaign, self.engine, self.setting = campaign, campaign.engine, campaign.engine.setting
        self.teller.forget()
        self.storytelling.load()
        self.rewording.load()
        self.engine.library.load_embeddings()

    @property
    def expecting(self) -> bool:
        """Whether `arrivals` is worth calling now and then, while no line is typed."""
        return bool(self.watch or self.jobs.to_show)

    def arrivals(self) -> Iterator[Update] | None:
        """What has come in since the last line, such as a picture or a change to a watched world."""
        if self.watch and self.watch.stale:
            return self.watch.reload(look=True)
        return self.jobs.collect() if any(self.jobs.wait(name, 0) for name in self.jobs.to_show) else None

    def _opening(self) -> Iterator[Update]:
        resumed = self.campaign.opening is None
        yield from self.survey()
        if resumed and not self.scene.ending and (page := recap(self.engine.world)):
            yield page

    def survey(self) -> Iterator[Update]:
        """The opening scene if it has yet to be told, and otherwise a look around."""
        scene, self.campaign.opening = self.campaign.opening, None
        fresh = scene is not None
        if scene is None:
            self.engine.run(_LookAround())
            scene = self.scene
            self.engine.commit()
        resolved = Resolved("done", scene)
        self.teller.sound(scene)
        yield resolved
        yield from self.teller.tell(resolved, "", keep=fresh, plain=True)

    def meanwhile(self) -> Iterator[Update]:
        """Save and tell what has happened with no line typed. Nobody may be there, so no model is paid."""
        return self._reported(self.play("", lambda: Resolved("done", self.scene), plain=True))

    def _reported(self, updates: Iterator[Update], *, typed: bool = False) -> Iterator[Update]:
        self._cancel = threading.Event()
        self.stage.hush()
        calls, seen = self.models.calls, []
        for update in chain(updates, self._between_turns(self.campaign.turn, typed=typed), self._notices()):
            seen.append(update)
            yield update
        yield report(
            seen, self.scene, self.campaign.turn, self.engine.world.store.hash, self.models.calls - calls
        )

    def _between_turns(self, turn_before: int, *, typed: bool) -> Iterator[Update]:
        """Take up what is ready. New work starts only if someone is there to be paying for it."""
        moved_on = self.campaign.turn > turn_before
        yield from self.jobs.collect(after_a_turn=moved_on)
        try:
            if moved_on and typed:
                self.storytelling.tend()
                self.rewording.tend()
        except Exception as error:
            self.engine.rollback()
            yield Notice(cause(error))

    def _notices(self) -> Iterator[Notice]:
        notices = (self.models.take_notice(), self.engine.library.take_notice(), *self.stage.notices())
        yield from map(Notice, filter(None, notices))


class _LookAround(Command):
    """Unlike the verb, it works when the game is over."""

    def run(self, world: World) -> Result:
        world.emit(Looked(PLAYER))
        return Result()


def _last(updates: Iterable[Update]) -> Report:
    *_, last = updates
    assert isinstance(last, Report)
    return last
