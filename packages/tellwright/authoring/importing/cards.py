"""Character Cards, versions 1 to 3."""

import re
from typing import Any

from msgspec import Struct

from tellwright.authoring.importing.draft import Draft, Lore
from tellwright.authoring.importing.limits import LONGEST_NAME
from tellwright.authoring.importing.lorebooks import read_lorebook
from tellwright.authoring.importing.prose import Macros, gist, one_line, paragraphs, pronouns_in, speech_in
from tellwright.authoring.importing.shapes import shaped
from tellwright.english import counted, listing

_EXAMPLE = re.compile(r"^(?:\{\{char\}\}|<bot>|<char>):(.*)$", re.I | re.M)


class _Card(Struct):
    name: str = ""
    nickname: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    first_mes: str = ""
    mes_example: str = ""
    alternate_greetings: list[str] = []
    creator: str = ""
    creator_notes: str = ""
    character_book: dict[str, Any] = {}
    system_prompt: str = ""
    post_history_instructions: str = ""
    group_only_greetings: list[str] = []
    assets: list[Any] = []
    extensions: Any = None


def read_card(draft: Draft, data: dict[str, Any], fallback_name: str) -> Macros:
    card = shaped(data.get("data") or data, _Card)
    name = (one_line(card.name) or fallback_name)[:LONGEST_NAME]
    nickname = one_line(card.nickname)[:LONGEST_NAME]
    macros = Macros(nickname or name, draft.player)
    description, first = paragraphs(macros.fill(card.description)), macros.fill(card.first_mes)
    # The opening is told in full, so the same words are not also a greeting.
    greetings = [first] * ("opening" in draft.top) + list(map(macros.fill, card.alternate_greetings))
    pronouns = pronouns_in(" ".join((*description, card.personality, first)))
    id = draft.add(
        "people",
        name,
        aliases=[nickname] * bool(nickname),
        pronouns=pronouns,
        description=gist(description, 400),
        manner=_manner(card, macros),
        greeting=[speech for speech in map(speech_in, greetings) if speech],
    )
    draft.add_lore(id, [Lore(name, description, about=id)])
    draft.guessed(
        f"{name} is “{pronouns}”, and looks as the start of the description says. The whole is lore."
    )
    scenario = paragraphs(macros.fill(card.scenario))
    if "premise" in draft.top:
        draft.add_lore(id, [Lore(f"Meeting {name}", scenario)])
    draft.offer(title=name, premise=" ".join(scenario), opening="\n\n".join(paragraphs(first)))
    if card.character_book:
        read_lorebook(draft, card.character_book, name, macros)
    _account_for_the_rest(draft, card, name)
    return macros


def _manner(card: _Card, macros: Macros) -> str:
    examples = [speech_in(macros.fill(line)) for line in _EXAMPLE.findall(card.mes_example)[:2]]
    quoted = "".join(f" Might say: “{gist([example], 120)}”" for example in examples if example)
    return (gist(paragraphs(macros.fill(card.personality)), 400) + quoted).strip()


def _account_for_the_rest(draft: Draft, card: _Card, name: str) -> None:
    if card.creator or card.creator_notes:
        by = f" is by {card.creator}" if card.creator else ""
        draft.credits.append(one_line(f"The card of {name}{by}. {card.creator_notes}"))
    unused = {
        "the system prompt": card.system_prompt,
        "the post-history instructions": card.post_history_instructions,
        "greetings for groups": card.group_only_greetings,
        "all but two lines of example dialogue": card.mes_example,
        f"{counted(len(card.assets), 'asset')} (none was fetched)": card.assets,
        "extensions": card.extensions,
    }
    if present := [what for what, value in unused.items() if value]:
        draft.dropped(f"{listing(present)}.")
