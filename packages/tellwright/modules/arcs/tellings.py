"""Puts words to a plot: a pattern's later tellings, and a model's rendering."""

from msgspec.structs import asdict

from tellwright.core import replace
from tellwright.modules.arcs.patterns import Arc, Beat, BeatWords, Role, RoleWords, Telling


def told(arc: Arc, telling: Telling) -> Arc:
    """None of the old words is kept, so the gates find any that the telling leaves out."""
    roles = {name: _role(role, telling.roles.get(name, RoleWords())) for name, role in arc.roles.items()}
    beats = tuple(_beat(beat, telling.beats.get(beat.id, BeatWords())) for beat in arc.beats)
    theme = telling.theme or arc.theme
    return replace(arc, title=telling.title, theme=theme, roles=roles, beats=beats, retellings=())


def tellings(arc: Arc) -> list[Arc]:
    """Every way that it can be told, in turn."""
    return [replace(arc, retellings=()), *(told(arc, telling) for telling in arc.retellings)]


def _role(role: Role, words: RoleWords) -> Role:
    return replace(role, **asdict(words))


def _beat(beat: Beat, words: BeatWords) -> Beat:
    job = beat.job and replace(beat.job, name=words.job, briefing=words.briefing, conclusion=words.conclusion)
    moves = tuple(replace(move, text=words.rumour) if move.do == "rumour" else move for move in beat.moves)
    return replace(beat, text=words.text, note=words.note, name=words.name, job=job, moves=moves)
