"""What kind of turn a Scene holds."""

from tellwright.scene import Percept, Scene

_MERE_LOOKING = ("look", "examine", "inventory", "read")
_LONGEST_REWORDED = 900
"""Characters. A longer speech would not survive being put in four sentences, so it is spoken as written."""


def is_yours(scene: Scene, percept: Percept) -> bool:
    if percept.actor is not None:
        return percept.actor.handle == scene.you.handle
    if percept.sense == "sound":
        return False
    return bool(percept.verb) or percept.kind in ("entered", "looked") or percept.outcome == "refused"


def place_percept(scene: Scene) -> int | None:
    """The percept at which to describe the place. Only the last counts: a Scene knows no earlier place."""
    asking = (
        index
        for index, percept in enumerate(scene.percepts)
        if percept.kind in ("entered", "looked") and is_yours(scene, percept)
    )
    return max(asking, default=None)


def is_left_behind(scene: Scene, index: int) -> bool:
    """It happened before the player moved on, and the engine has already said where to."""
    later = scene.percepts[index + 1 :]
    return any(percept.kind == "entered" and is_yours(scene, percept) for percept in later)


def only_refused(scene: Scene) -> bool:
    return all(percept.outcome == "refused" for percept in scene.percepts)


def answer_percept(scene: Scene) -> int | None:
    """The one answer that a model may word. One speaker a prompt keeps what each knows from the others."""
    answers = [
        (view.speaker.handle == scene.talking_to, index)
        for index, percept in enumerate(scene.percepts)
        if (view := percept.speech) and view.lines
        if not view.verbatim and len(view.lines[0]) <= _LONGEST_REWORDED
    ]
    return max(answers)[1] if answers else None


def open_percepts(scene: Scene) -> list[int]:
    """Those that a model may tell. When there are none, the turn makes no call."""
    story = {index: percept for index, percept in enumerate(scene.percepts) if not _is_bookkeeping(percept)}
    yours = [percept for percept in story.values() if is_yours(scene, percept)]
    if yours and all(map(_is_slight, yours)):
        return []
    answer = answer_percept(scene)
    return [
        index
        for index, percept in story.items()
        if index == answer or not (_is_slight(percept) or _is_worded(percept) or percept.kind == "rolled")
    ]


def _is_bookkeeping(percept: Percept) -> bool:
    """Experience, jobs and notes in the journal are for the player, and happen to nobody."""
    noted = percept.cue.startswith("ui.") or percept.kind.startswith("earned")
    return noted and not (percept.verb or percept.speech or percept.tellings)


def _is_slight(percept: Percept) -> bool:
    return percept.verb in _MERE_LOOKING or percept.kind == "looked" or percept.outcome == "refused"


def _is_worded(percept: Percept) -> bool:
    """The author or a speaker has the words for it, or there is nothing to put words to."""
    silent = not percept.text and percept.kind != "entered"
    return (
        bool(percept.prose or percept.speech) or percept.kind == "ending" or percept.verb == "talk" or silent
    )
