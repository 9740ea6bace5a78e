"""Finds the entities that a name, a description or a direction fits best."""

from collections.abc import Iterator

from tellwright.interpreter.cast import Cast, Mention
from tellwright.interpreter.doubts import Doubts, cost
from tellwright.interpreter.lexicon import kinds_of, replacements, singular, words
from tellwright.interpreter.names import bare, fit
from tellwright.interpreter.numbers import number
from tellwright.interpreter.tokens import Tokens, spelling
from tellwright.scene import Entity, Scene

_OPPOSITES = {"male": "female", "female": "male", "anyone": "creature"}


def direction(cast: Cast, spelt: tuple[str, ...], kind: str) -> Mention | None:
    meant = replacements("directions").get("".join(bare(spelt)))
    if not meant or not {"place", "exit"} & set(kind.split("|")):
        return None
    same = {word for word, meaning in replacements("directions").items() if meaning == meant}
    names = [(way, cast.names[way.handle]) for way in cast.scene.exits]
    if ways := [way for way, name in names if same & {"".join(each) for each in (name.spelt, *name.aliases)}]:
        return Mention(tuple(ways))
    if ways := [way for way, name in names if any(len(word) > 1 for word in same & name.parts)]:
        return Mention(tuple(ways), ("short",))
    if meant in words("compass"):
        return Mention(doubts=("absent", "no-way"))
    # The rules may know which way is "out", so a vaguer direction goes to them in words.
    suggested = [way for way, name in names if meant in name.kinds]
    only = next((ways for ways in (suggested, *_leading(cast.scene, meant)) if len(ways) == 1), None)
    return Mention(tuple(only), ("synonym",)) if only else Mention(doubts=("no-way",))


def _leading(scene: Scene, meant: str) -> Iterator[list[Entity]]:
    """The ways that "in" or "out" may mean, going by where they lead, the likeliest first."""
    indoors = [way for way in scene.exits if "outdoors" not in way.traits]
    if meant == "out" and not scene.place.outdoors:
        yield [way for way in scene.exits if way not in indoors]
    elif meant == "in":
        yield [way for way in indoors if "unvisited" in way.traits]
        yield indoors if scene.place.outdoors else []


def named(cast: Cast, tokens: Tokens, kind: str) -> Mention:
    spelt = bare(spelling(tokens))
    count = number(spelt[:1]) or 0 if len(spelt) > 1 and not cast.is_name(spelt) else 0
    content = _content(cast, spelt[1:] if count else spelt)
    mine = bool(spelt) and spelt[0] in words("possessive")
    is_being = bool(content) and bool(kinds_of(content[-1]) & {"person", "creature"})
    owned = any(token.possessive for token in tokens[:-1]) and not is_being
    fits: list[tuple[Entity, Doubts]] = []
    near = cast.roster.holding(["".join(spelt)]).union(*map(cast.roster.near, content))
    if content and content[-1] in replacements("descriptions"):
        near |= {person.handle for person in cast.scene.people}
    for entity, unsuited in cast.among(near, kind):
        if entity.kind == "place" and words("passage").issuperset(content) and not cast.is_name(spelt):
            continue  # "The stair" is one that is here, and not Barge Stairs across the town.
        doubts = fit(cast.names[entity.handle], spelt, content)
        if doubts is None:
            doubts = _described(cast, entity, content)
        if doubts is not None:
            not_mine = ("not-mine",) if mine and entity.handle not in cast.carried else ()
            if owned and "other-noun" in doubts:
                doubts = ("belonging",)
            fits.append((entity, doubts + unsuited + not_mine))
    if not fits:
        return Mention(doubts=_absence(content, kind), count=count)
    least = min(cost(doubts) for _, doubts in fits)
    best = [(entity, doubts) for entity, doubts in fits if cost(doubts) == least]
    meant = tuple(entity for entity, _ in best)
    return Mention(meant, best[0][1], each=len(meant) > 1 and _is_plural(cast, spelt, meant), count=count)


def _is_plural(cast: Cast, spelt: tuple[str, ...], meant: tuple[Entity, ...]) -> bool:
    """Whether it names them all, as "the tallies" does the corn tally and the ransom tally."""
    noun = singular(spelt[-1])
    return noun != spelt[-1] and all(
        entity.kind == "thing" and noun in cast.names[entity.handle].spelt for entity in meant
    )


def _content(cast: Cast, spelt: tuple[str, ...]) -> tuple[str, ...]:
    """The words that say what is meant, without the "piece" of "a piece of bread" or a closing "one"."""
    content = []
    for word, following in zip(spelt, (*spelt[1:], ""), strict=False):
        measures = following == "of" and singular(word) in words("measure") - cast.parts
        if word not in words("not_content") and not measures and (word != "one" or following):
            content.append(singular(word))
    return tuple(content)


def _described(cast: Cast, entity: Entity, content: tuple[str, ...]) -> Doubts | None:
    """Match "the man" or "the enemy" to someone whose name does not say so."""
    trait = replacements("descriptions").get(content[-1]) if content and entity.kind == "person" else None
    if not trait:
        return None
    could_be = (
        trait in _OPPOSITES and not cast.has(entity, _OPPOSITES[trait]) and not cast.has(entity, "creature")
    )
    if not cast.has(entity, trait) and not could_be:
        return None
    if cast.names[entity.handle].parts.intersection(content[:-1]):
        return ("synonym",)
    return ("described",) if cast.has(entity, trait) else ("vague",)


def _absence(content: tuple[str, ...], kind: str) -> Doubts:
    """An absent noun still says something about which verb was meant."""
    noun = content[-1] if content else ""
    kinds = kinds_of(noun)
    is_idea = not kinds and (not noun or noun in words("attempt") or noun.endswith(("tion", "ness", "ity")))
    if is_idea or kinds == {"part"} or "abstract" in kinds:
        return ("absent", "abstract")
    wanted = set(kind.split("|"))
    if kind == "person" and noun in words("crowd"):
        return ("scenery",)
    if wanted & (kinds | {"any", "thing", "carried", "here", "topic"}):
        return ("absent",)
    suits = {"person": not kinds or "creature" in kinds, "place": not kinds, "exit": "place" in kinds}
    return ("absent",) if any(suits.get(each) for each in wanted) else ("absent", "misfit")
