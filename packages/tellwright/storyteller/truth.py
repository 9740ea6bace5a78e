"""The gate on a made story's words: it may invent its own affairs, but not the world's.

The narrator's guard does the judging. This says what each text is, and what it may speak of.
"""

from collections.abc import Iterable, Iterator

from tellwright.english import Noun, capital, fill, read_noun, sentences
from tellwright.modules.arcs import Arc, Beat
from tellwright.modules.arcs.patterns import slots_in
from tellwright.scene import Form
from tellwright.storyteller.context import Context
from tellwright.storyteller.drafts import Vet
from tellwright.storyteller.forms import Choreography

_ADVICE = {
    "invented_name": "it has a name that is not a slot, a role's name or part of the world as described",
    "invented_fact": "it has a person, place, useful thing or grave event that is not a slot or in the plot",
    "wrong_number": "a job's words may give no number or deadline",
    "wrong_sum": "it states a sum of money, and only the engine knows those",
    "false_death": "the world's own people cannot die",
    "false_fate": "the world's own people cannot be hurt, arrested or sent away",
    "false_transfer": "the speaker hands the player something, and the engine will not",
    "false_promise": "the speaker promises the player something that the engine will not do",
    "puppeting": "it has the player do something",
    "stage_direction": "speech must be only the words spoken",
    "banned_phrase": "it has a phrase that the author has banned",
    "out_of_world": "it has markup, or speaks from outside the world",
}
_FORMS: dict[str, Form] = {"chat": "speech", "dialogue": "speech"}
_Text = tuple[str, Form]


def unsound_plot(context: Context, arc: Arc, plot: Choreography, vet: Vet) -> Iterator[str]:
    """The words will be held to the plot, so what is wrong in it is sent back before they are written."""
    return _judged(context, arc, vet, (), ((text, "plan") for text in _ideas(plot)))


def untruths(context: Context, arc: Arc, plot: Choreography, vet: Vet) -> Iterator[str]:
    texts = list(_texts(arc))
    for name, noun in _nouns(context, arc).items():
        # A name that is not a slot would outlive a recasting.
        spelt = (
            text
            for text, _ in texts
            if arc.roles[name].kind == "person" and noun.proper and noun.name in text
        )
        yield from (f"{text[:60]!r}: write {{{name}}} in place of the name" for text in spelt)
    yield from _judged(context, arc, vet, _ideas(plot), texts)


def _nouns(context: Context, arc: Arc) -> dict[str, Noun]:
    return {
        name: read_noun(context.offered(role.kind)[role.entry].name if role.entry else role.name[0])
        for name, role in arc.roles.items()
    }


def _judged(
    context: Context, arc: Arc, vet: Vet, ideas: Iterable[str], texts: Iterable[_Text]
) -> Iterator[str]:
    nouns = _nouns(context, arc)
    background = [*context.channels.values(), *(noun.name for noun in nouns.values()), *ideas]
    background += (context.offered(role.kind)[role.entry].about for role in arc.roles.values() if role.entry)
    proof = vet([noun for name, noun in nouns.items() if arc.roles[name].kind == "person"], background)
    for text, form in texts:
        slots: dict[str, Noun | str | int] = {**dict.fromkeys(slots_in(text), "that"), **nouns}
        for sentence in sentences(capital(fill(text, slots))):
            if fault := proof(sentence, form):
                yield f"{sentence[:80]!r}: {_ADVICE.get(fault, 'it is not a sentence')}"


def _ideas(plot: Choreography) -> list[str]:
    return [plot.premise, *(one.idea for one in plot.additions), *(step.gist for step in plot.beats)]


def _texts(arc: Arc) -> Iterator[_Text]:
    yield arc.title, "name"
    for role in (role for role in arc.roles.values() if role.own):
        yield role.name[0], "name"
        yield role.description, "narration"
        yield role.text, "speech" if role.kind == "newcomer" else "writing"
    for beat in arc.beats:
        yield from _words(beat)


def _words(beat: Beat) -> Iterator[_Text]:
    yield from ((line, _FORMS.get(beat.channel, "writing")) for line in beat.text)
    yield from ((move.text, "writing") for move in beat.moves)
    yield beat.note, "narration"
    yield beat.name, "name"
    if job := beat.job:
        yield job.name, "name"
        yield job.briefing, "offer"
        yield job.conclusion, "offer"
