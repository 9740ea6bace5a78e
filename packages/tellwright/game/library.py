"""Searches a world's lore by its words, and by meaning if a model is named. It only reads."""

import logging
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache

from tellwright.core import Id, View
from tellwright.english import printable
from tellwright.modules.lore import Entry
from tellwright.modules.talk import telling_words

EMBEDDINGS = "TELLWRIGHT_EMBEDDINGS"
_FOUND = 50
_MOST_WORDS = 24


class Library:
    def __init__(self, world: View) -> None:
        self._world = world
        self._by_meaning: Callable[[str], list[Id]] | None = None
        self._by_words = lru_cache(maxsize=256)(self._match)
        self.notice = ""
        """Why the embedding model could not be used."""

    def load_embeddings(self) -> threading.Thread | None:
        """If a model is named, load it in the background. Until it is ready, searches go by words alone."""
        model = os.environ.get(EMBEDDINGS)
        if not model or not self._world.ids(Entry):
            return None
        texts = {id: ". ".join((one.title, *one.aliases, one.text)) for id, one in self._world.each(Entry)}
        thread = threading.Thread(target=self._embed, args=(model, texts), daemon=True)
        thread.start()
        return thread

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice

    def search(self, text: str) -> list[Id]:
        """The best first. Two rankings are merged by the reciprocal of each entry's place in them."""
        if self._by_meaning is None:
            return self._by_words(text)
        scores: Counter[Id] = Counter()
        for ranking in (self._by_words(text), self._by_meaning(text)[:_FOUND]):
            scores.update({id: 1_000_000 // (10 + place) for place, id in enumerate(ranking)})
        return [id for id, _ in scores.most_common()]

    @cached_property
    def _index(self) -> sqlite3.Connection:
        index = sqlite3.connect(":memory:", check_same_thread=False)
        index.execute(
            "CREATE VIRTUAL TABLE lore USING fts5(id UNINDEXED, title, text, tokenize='porter unicode61')"
        )
        rows = ((id, " ".join((one.title, *one.aliases)), one.text) for id, one in self._world.each(Entry))
        index.executemany("INSERT INTO lore VALUES (?, ?, ?)", rows)
        return index

    def _match(self, text: str) -> list[Id]:
        # Each word is quoted, so that nothing typed is read as FTS5 syntax.
        query = " OR ".join(f'"{word}"' for word in telling_words(text)[:_MOST_WORDS])
        sql = "SELECT id FROM lore WHERE lore MATCH ? ORDER BY bm25(lore, 0, 4, 1), id LIMIT ?"
        return [id for (id,) in self._index.execute(sql, (query, _FOUND))] if query else []

    def _embed(self, model: str, texts: dict[Id, str]) -> None:
        try:
            from tellwright.game.embeddings import Embeddings

            self._by_meaning = Embeddings(model, texts).nearest
        except ImportError:
            advice = 'In the project\'s folder: pip install ".[lore]"'
            self.notice = f"{EMBEDDINGS} needs the lore extra, so lore is searched by words alone. {advice}"
        except Exception as error:
            logging.getLogger("tellwright").exception("The embedding model failed to load.")
            cause = printable(str(error).partition("\n")[0])[:200]
            self.notice = (
                f"The model in {EMBEDDINGS} did not load ({cause}). Lore is searched by words alone."
            )
