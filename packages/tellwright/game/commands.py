"""Slash commands. The game's own are here, and each module adds its pages."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from tellwright.english import counted, printable
from tellwright.game.faults import cause
from tellwright.game.picturing import picture
from tellwright.game.updates import Resolved, Update
from tellwright.game.voicing import voice
from tellwright.packfiles import nearest
from tellwright.saves import SUFFIX, saves_folder
from tellwright.scene import Page, Part

if TYPE_CHECKING:
    from tellwright.game.game import Game

Answer = str | Page | Iterator[Update]
Handler = Callable[["Game", str], Answer]

_INTRODUCTION = (
    "Type what you do, in your own words: “ask her about the bell”, “pry the crate open and look inside”,"
    " “wait until dawn”. Put what you say in quotes. Tab completes names.",
    "When something is at stake you roll two dice and add a stat. 10 or more succeeds, 7 to 9 succeeds at a"
    " cost, and 6 or less misses. Looking, asking the game and these commands take no time.",
)


def command_in(line: str) -> tuple[str, str]:
    """The name of the slash command that a line is, if it is one, and the rest of the line."""
    line = printable(line).replace("\t", " ").strip()
    name, _, rest = line[1:].partition(" ")
    return (name.lower(), rest.strip()) if line.startswith("/") else ("", "")


def run(game: Game, line: str) -> Iterator[Update]:
    name, rest = command_in(line)
    handlers = known(game)
    if name not in handlers:
        meant = nearest(name, handlers)
        hint = f"Did you mean /{meant}?" if meant else "/help lists them."
        yield Resolved("unclear", game.scene, message=f"There is no command /{name[:40]}. {hint}")
        return
    try:
        answer = handlers[name][0](game, rest)
    except Exception as error:
        answer = cause(error)
    if isinstance(answer, str | Page):
        yield Resolved("meta", game.scene, message=answer if isinstance(answer, str) else "")
        yield from [answer] if isinstance(answer, Page) else []
    else:
        yield from answer


def known(game: Game) -> dict[str, tuple[Handler, str]]:
    """Each command by name, with its help."""
    pages = game.engine.world.rules.pages
    modules = {name: (_module_page(name), maker.__doc__) for name, maker in pages.items()}
    own = {name: (handler, handler.__doc__) for name, handler in OWN.items()}
    return {
        name: (handler, (text or "").partition("\n")[0])
        for name, (handler, text) in (modules | own).items()
        if name not in game.barred
    }


def _module_page(name: str) -> Handler:
    def show(game: Game, rest: str) -> Answer:
        engine = game.engine
        made = engine.world.rules.pages[name](engine.world, rest)
        if isinstance(made, Page):
            return made

        def resolve() -> Resolved:
            status = engine.run(made).status
            only_told = status == "done" and not engine.world.store.journal
            return Resolved("meta" if only_told else status, engine.scene)

        return game.play(f"/{name} {rest}".strip(), resolve)

    return show


def _help(game: Game, rest: str) -> Answer:
    """This page. /help verbs lists what the rules know how to do."""
    if rest.lower().startswith("verb"):
        rows = tuple((manner or verb, text) for verb, manner, text in game.setting.verbs)
        return Page("Verbs", (Part(rows=rows),))
    helps = {name: text for name, (_, text) in known(game).items()}
    story = tuple((f"/{name}", helps[name]) for name in sorted(helps.keys() - OWN.keys()))
    own = tuple((f"/{name}", helps[name]) for name in OWN if name in helps)
    parts = Part(text=_INTRODUCTION), Part("Your story", rows=story), Part("The game", rows=own)
    return Page("How to play", parts)


def _undo(game: Game, rest: str) -> Answer:
    """Take back a turn, or several: /undo 5. The dice will fall the same way."""
    if not re.fullmatch(r"|[1-9][0-9]{0,8}", rest):
        return "Say how many turns, as in /undo 5."
    undone = game.undo(int(rest or 1))
    if not undone:
        return "There is nothing to undo."
    game.stage.play("ui.undo")
    what = f"“{undone[0]}”" if len(undone) == 1 else counted(len(undone), "turn")
    return f"Took back {what}."


def _hint(game: Game, rest: str) -> Answer:
    """A nudge when you are stuck. Ask again for a direction, and again for a step."""
    from tellwright.game.hints import Guide, texts  # The planner is left out of start-up.

    rest = rest.removeprefix("again")
    if rest not in ("", "1", "2", "3"):
        return str(texts()["usage"])
    if game.guide is None or game.guide.engine is not game.engine:
        game.guide = Guide(game.engine)
    grades, more = game.guide.ask(int(rest or 0))
    return Page(texts()["title"], (Part(text=(*grades, texts()["more"]) if more else grades),))


def _save(game: Game, rest: str) -> Answer:
    """Every turn is saved as you go. /save NAME keeps a copy to branch from."""
    save = game.campaign.save
    if not rest and game.temporary:
        return "This game is not kept. /save NAME keeps a copy."
    if not rest:
        return f"Every turn is already saved, in {save.path}. /save NAME keeps a copy to branch from."
    if not re.fullmatch(r"\w[\w '’,()-]{0,79}", name := rest.removesuffix(SUFFIX)):
        return "A save's name can hold up to 80 letters, digits, spaces and dashes."
    path = (saves_folder() if game.temporary else save.path.parent) / f"{name}{SUFFIX}"
    save.branch(path)
    return f"Kept a copy as {path}. Play goes on in the original."


def _retell(game: Game, rest: str) -> Answer:
    """Tell the last turn again in other words."""
    return game.teller.retell()


def _prompt(game: Game, rest: str) -> Answer:
    """Exactly what was last sent to a model."""
    return game.models.prompt_page()


def _cost(game: Game, rest: str) -> Answer:
    """Tokens and dollars in this sitting, by role."""
    return game.models.cost_page()


def _audio(game: Game, rest: str) -> Answer:
    """Why each recent sound played, was ducked or was dropped."""
    return game.stage.explain()


def _volume(game: Game, rest: str) -> Answer:
    """Set a volume from 0 to 100: /volume 60, /volume music 30."""
    if match := re.fullmatch(r"(?:(\w+) +)?([0-9]{1,3})%?", rest.lower()):
        game.stage.set_volume(match[1] or "master", int(match[2]))
    elif rest:
        return "Give a number from 0 to 100, as in /volume 60 or /volume music 30."
    return ", ".join(f"{name} {level}" for name, level in game.stage.volumes.items()).capitalize() + "."


def _director(game: Game, rest: str) -> Answer:
    """For authors: the truth behind everything. It spoils the game."""
    from tellwright.game.directing import director  # It needs the Game, which needs this file.

    return director(game, rest)


def _quit(game: Game, rest: str) -> Answer:
    """Leave. Nothing is lost."""
    game.left = True
    return "This game is not kept." if game.temporary else "Saved."


OWN: dict[str, Handler] = {
    "undo": _undo,
    "hint": _hint,
    "save": _save,
    "retell": _retell,
    "picture": picture,
    "voice": voice,
    "volume": _volume,
    "audio": _audio,
    "cost": _cost,
    "prompt": _prompt,
    "director": _director,
    "help": _help,
    "quit": _quit,
}
