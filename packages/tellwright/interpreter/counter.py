"""What is said as goods change hands, with no verb for it: "two pies, please" and "here, I got you this"."""

from msgspec.structs import replace

from tellwright.interpreter.actions import Actions
from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.lexicon import words
from tellwright.interpreter.mentions import resolve
from tellwright.interpreter.numbers import number
from tellwright.interpreter.readings import Reading
from tellwright.interpreter.speech import spoken
from tellwright.interpreter.tokens import Tokens, begins, skip, spelling, typed
from tellwright.interpreter.vocatives import apart_from_name

_PLAINLY_NAMED = {"alias", "short", "typo", "compound"}


def order_of_goods(sentence: Tokens, actions: Actions) -> Reading | None:
    """So many of what is for sale, with a "please" or the seller's name to show that they are wanted."""
    asked = [token for token in sentence if token.word not in words("courtesy")]
    called, _, goods = apart_from_name(asked, actions)
    goods = goods[skip(goods, 0, words("ordering_goods")) :]
    counted = begins(goods, "so_much") or number(spelling(goods[:1]))
    if not counted or sentence[-1].word == "?" or not (called or len(asked) < len(sentence)):
        return None
    wanted = _plainly(actions.cast, goods, "for-sale")
    text = typed(actions.text, sentence)
    return Reading("buy", "", text, wanted.doubts, wanted, count=wanted.count) if wanted else None


def proffer(sentence: Tokens, actions: Actions) -> Reading | None:
    """An opening "here" hands over what is carried, and is otherwise only said."""
    cast = actions.cast
    if sentence[0].word != "here" or not cast.living:
        return None
    called, who, rest = apart_from_name(sentence[1:], actions)
    start = skip(rest, 0, words("bringing"))
    is_for_them = spelling(rest[-2:]) == ("for", "you")
    named = rest[start : len(rest) - 2 * is_for_them]
    offered = is_for_them or "you" in spelling(rest[:start]) or begins(rest, "take_it")
    gift = _plainly(cast, named, "carried") if offered and named else None
    taker = who or cast.addressee
    if gift and gift.only:
        takers = Mention((taker,) if taker else tuple(cast.living))
        return Reading("give", "", typed(actions.text, sentence), gift.doubts, takers, gift, count=gift.count)
    return spoken(actions.text, sentence) if called and not begins(rest, "auxiliary") else None


def _plainly(cast: Cast, tokens: Tokens, kind: str) -> Mention | None:
    mention = resolve(cast, tokens, kind)
    if not (mention and mention.entities and _PLAINLY_NAMED.issuperset(mention.doubts)):
        return None
    return replace(mention, text=" ".join(spelling(tokens)))
