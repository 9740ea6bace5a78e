"""Reads a clause that does not begin with a verb: a bare name, a preamble or a statement."""

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.cast import Mention
from tellwright.interpreter.clauses import Clause, after_openers
from tellwright.interpreter.deeds import deed
from tellwright.interpreter.doubts import cost, is_clear
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.readings import REMARK, Reading
from tellwright.interpreter.speech import spoken
from tellwright.interpreter.subjects import mentioned
from tellwright.interpreter.tokens import QUOTE, Tokens, begins, contains, spelling, typed

_BARE_NAMES = (("place", "go", ""), ("thing", "examine", ""), ("person", "talk", "greet"))


def fragment(clause: Clause, actions: Actions) -> list[Reading]:
    body = clause.body
    if (found := actions.read_known(body)) and is_clear(found.doubts):
        return [found]
    if named := _on_or_off(clause, actions) or _bare_name(clause, actions):
        return [named]
    if later := _after_preamble(clause, actions):
        return _with_preamble(clause, later, actions)
    if QUOTE in spelling(body):
        return [spoken(actions.text, body, ("remark",))]
    if begins(body, "preamble") or body[0].word.endswith(("ing", "ed")):
        return [remark("aside", clause.tokens, actions)]
    asks = clause.sentence[-1].word == "?" or "please" in spelling(body)
    if clause.has_subject or begins(body, "own_remark") or asks:
        return [remark("own", clause.tokens, actions)]
    is_english = len(body) > 1 and (contains(body, "function") or mentioned(actions.cast, body, "any"))
    return [remark("told" if is_english else "unknown", clause.tokens, actions)]


def _with_preamble(clause: Clause, main: Clause, actions: Actions) -> list[Reading]:
    preamble = remark("aside", clause.tokens[: main.verb], actions)
    actions.cast.refer(preamble.entities())
    return [preamble, *deed(main, actions)]


def remark(manner: str, tokens: Tokens, actions: Actions) -> Reading:
    subject = mentioned(actions.cast, tokens, "thing|person")
    text = typed(actions.text, tokens)
    return Reading(REMARK, manner, text, target=Mention((subject,)) if subject else None, words=text)


def _on_or_off(clause: Clause, actions: Actions) -> Reading | None:
    """The verbless "helmet off"."""
    *name, last = clause.body
    worn = resolve(actions.cast, name, "wearable") if name and last.word in ("on", "off") else None
    if not worn or not worn.only or not is_clear(worn.doubts):
        return None
    text = typed(actions.text, clause.body)
    return Reading("equip" if last.word == "on" else "unequip", "", text, worn.doubts, worn)


def _bare_name(clause: Clause, actions: Actions) -> Reading | None:
    """A name alone goes to a place, looks at a thing or greets a person. Before "and I" it is company."""
    if clause.has_subject or clause.joiner:
        return None
    text = typed(actions.text, clause.body)
    for kind, verb, manner in _BARE_NAMES:
        mention = resolve(actions.cast, clause.body, kind)
        if (
            not mention
            or mention.pronoun
            or not mention.entities
            or cost(mention.doubts) > cost(("modifier", "short"))
        ):
            continue
        if len(clause.sentence) > len(clause.tokens) + 1:
            return remark("aside", clause.tokens, actions)
        if actions.cast.addressee and verb != "talk":
            return None
        return Reading(verb, manner, text, () if verb == "go" else ("guess",), replace(mention, text=text))
    return None


def _after_preamble(clause: Clause, actions: Actions) -> Clause | None:
    """The action in "while he sleeps I take the key", which has no comma to show where it starts."""
    body = clause.body
    is_preamble = begins(body, "preamble") or body[0].word.endswith("ing")
    for at in range(2, len(body)) if is_preamble else ():
        verb = after_openers(body, at, actions) if body[at].word in words("subject") else len(body)
        if verb < len(body) and actions.vocabulary.base(body[verb].word):
            return replace(clause, verb=clause.verb + verb)
    return None
