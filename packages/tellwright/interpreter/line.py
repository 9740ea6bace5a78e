"""Decides what each clause of a line is: an action, speech, a question, or a remark that asks for nothing."""

from collections.abc import Iterator

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.addressing import is_said_and_not_done, sounds_spoken
from tellwright.interpreter.cast import Mention
from tellwright.interpreter.clauses import Clause, after_openers, clauses, sentences
from tellwright.interpreter.colouring import held_out
from tellwright.interpreter.counter import order_of_goods, proffer
from tellwright.interpreter.deeds import deed, order
from tellwright.interpreter.fragments import fragment, remark
from tellwright.interpreter.lexicon import is_noun, replacements, words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.numbers import number
from tellwright.interpreter.questions import is_supposing, question
from tellwright.interpreter.readings import REMARK, Reading
from tellwright.interpreter.speech import called_first, spoken
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, Token, Tokens, begins, contains, spelling, typed
from tellwright.interpreter.vocatives import called_later, is_away
from tellwright.scene import Entity


def read_line(actions: Actions) -> Iterator[Reading]:
    """A reading for each clause, in order."""
    tokens = _quote_after_colon(actions.cast.tokens(actions.text), actions)
    for sentence in sentences(tokens):
        if whole := _whole_sentence(sentence, actions):
            yield whole
            continue
        for clause in clauses(sentence, actions):
            found = _clause(clause, actions)
            for reading in found:
                in_passing = None if reading.social else mentioned(actions.cast, clause.tokens, "person")
                actions.cast.refer((*reading.entities(), *filter(None, [in_passing])))
                yield replace(reading, joiner=clause.joiner)
            if found[-1].text == typed(actions.text, clause.sentence):
                break  # It was speech or a question, which runs to the end of the sentence.


def _quote_after_colon(tokens: list[Token], actions: Actions) -> list[Token]:
    """All that follows "I say to Pip:" is speech, quotation marks or not."""
    colon = next((at for at, token in enumerate(tokens) if token.word == ":" and not token.glued), 0)
    rest = tokens[colon + 1 :]
    says = any(actions.vocabulary.base(token.word) in words("saying") for token in tokens[:colon])
    if not says or not rest or QUOTE in spelling(rest):
        return tokens
    return [*tokens[:colon], Token(QUOTE, rest[0].start, rest[-1].end, typed(actions.text, rest))]


def _whole_sentence(sentence: Tokens, actions: Actions) -> Reading | None:
    if dealt := order_of_goods(sentence, actions) or proffer(sentence, actions):
        return dealt
    text = typed(actions.text, sentence)
    called = called_first(actions.cast, sentence)
    if called and not (actions.vocabulary.base(sentence[0].word) and sentence[called[1] - 1].word != ","):
        return _bidden(called[0], sentence[called[1] :], text, actions) or spoken(actions.text, sentence)
    if (
        not called
        and actions.cast.living
        and spelling(sentence[1:2]) == (",",)
        and is_away(sentence[:1], actions)
    ):
        away = Mention(doubts=("absent",), text=typed(actions.text, sentence[:1]))
        return Reading("talk", "say", text, away.doubts, away)
    if later := called_later(sentence, actions):
        who, before = later
        said = replace(spoken(actions.text, sentence), target=Mention((who,)) if who else None)
        return (who and _bidden(who, before, text, actions)) or said
    if is_supposing(sentence, after_openers(sentence, 0, actions), actions.cast):
        return Reading(REMARK, "supposed", text, ("supposed",))
    return None


def _bidden(who: Entity, tokens: Tokens, text: str, actions: Actions) -> Reading | None:
    """In a conversation, "count the seats, Pip" makes a point, unless Pip is one who takes orders."""
    ordered = order(who, tokens, text, actions)
    converses = who == actions.cast.addressee and not actions.cast.has(who, "companion")
    return None if ordered and ordered.verb == "attempt" and converses else ordered


def _clause(clause: Clause, actions: Actions) -> list[Reading]:
    body, cast, text = clause.body, actions.cast, actions.text
    if shorthand := _shorthand(clause, actions):
        return [shorthand]
    if not body:
        answers = not clause.joiner and (begins(clause.tokens, "yes") or begins(clause.tokens, "no"))
        said = clause.sentence if len(clause.sentence) == len(clause.tokens) + 1 else clause.tokens
        return [spoken(text, said) if answers else remark("aside", clause.tokens, actions)]
    if body[0].word == QUOTE:
        listener = resolve(cast, body[2:], "person") if len(body) > 2 else None
        return [replace(spoken(text, body), target=listener if listener and listener.entities else None)]
    if sounds_spoken(clause, actions):
        return [spoken(text, clause.sentence, () if cast.addressee else ("bare-speech",))]
    if begins(body, "negation"):
        return [remark("negated", clause.tokens, actions)]
    if begins(body, "question") and not clause.has_subject and not _sets_the_time(clause):
        return question(clause, actions)
    found = deed(clause, actions) if _starts_with_verb(clause, actions) else fragment(clause, actions)
    if is_said_and_not_done(clause, found[0], cast):
        return [spoken(text, clause.sentence, ("bare-speech",))]
    return [held_out(found[0], clause, cast), *found[1:]]


def _sets_the_time(clause: Clause) -> bool:
    """Whether "when" opens a preamble, as in "when he turns I run", and not a question."""
    inverted = begins(clause.body, "auxiliary", 1) or begins(clause.body, "question", 1)
    return clause.body[0].word == "when" and not inverted and clause.sentence[-1].word != "?"


def _shorthand(clause: Clause, actions: Actions) -> Reading | None:
    """A parser's single words, which would otherwise pass for openers or stray letters."""
    text = typed(actions.text, clause.tokens)
    if spelling(clause.tokens) == ("i",):
        return Reading("inventory", text=text)
    leads_in = begins(clause.sentence, "subject", 2) or (actions.cast.addressee and text != actions.text)
    if spelling(clause.tokens) == ("right",) and leads_in:
        return remark("aside", clause.tokens, actions)  # "Right. I'll go."
    if "".join(spelling(clause.body)) not in replacements("directions"):
        return None
    way = resolve(actions.cast, clause.body, "exit")
    return Reading("go", text=text, doubts=way.doubts, target=replace(way, text=text)) if way else None


def _starts_with_verb(clause: Clause, actions: Actions) -> bool:
    body, cast, vocabulary = clause.body, actions.cast, actions.vocabulary
    word = body[0].word
    named = cast.is_name(spelling(body[1:])) or (len(body) == 2 and body[1].word in cast.parts)
    if begins(body, "stative") or (begins(body, "auxiliary", 1) and not named):
        return False
    if len(body) > 1 and body[1].glued and not vocabulary.entries(word):
        return False
    if vocabulary.base(word):
        return True
    if number((word,)):
        return False
    if word in words("function") or word in words("common") or mentioned(cast, body[:1], "any"):
        return clause.has_subject and word not in words("function")
    if clause.has_subject or (vocabulary.respell(word) and not cast.addressee):
        return True
    if is_noun(word) and begins(body, "preposition", 1):
        return False
    names_something = mentioned(cast, body[1:6], "any") and not contains(body, "auxiliary")
    return begins(body, "before_object", 1) or bool(names_something)
