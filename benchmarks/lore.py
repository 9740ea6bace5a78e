"""What searching Ninefoot's lore by meaning finds that searching by words does not.

    TELLWRIGHT_EMBEDDINGS=Xenova/all-MiniLM-L6-v2 python -m benchmarks.lore

The questions and the entries that answer them are model-labelled.
"""

import tempfile
import time
from pathlib import Path

from tellwright.content import load_world
from tellwright.core import View
from tellwright.game import Campaign, Game
from tellwright.game.library import EMBEDDINGS, Library
from tellwright.modules.lore import Entry

IN_OTHER_WORDS = {
    "where do the rich folk stay?": "Highstand",
    "is there a charity for the poor?": "The Ladies' Flood Relief",
    "where can I go shopping?": "The Staithes",
    "who are the swamp dwellers?": "The Slodgers",
    "who runs the factory?": "The Salt Company",
    "where are the debt collectors?": "The bailiffs",
    "is there anything underground?": "Old Ninefoot",
    "are they building a harbour?": "The plan for Port Gault",
    "what is the population?": "Ninefoot",
    "what does the ringing mean?": "The spring tides",
    "who works the sluice?": "The sea gate",
    "can I hire a dinghy?": "The custom against boats",
    "has there been a disaster before?": "The High Mark flood",
    "is the ground subsiding?": "The sinking",
    "who is on the council?": "The Court of Sewers",
    "who inspects the embankment?": "The Dike Reeve",
    "who repairs the levee?": "The Bankers",
    "why is there hosiery by the hearth?": "The pegs at the Dry Sock",
}
IN_ITS_OWN_WORDS = {
    "what is Highstand?": "Highstand",
    "tell me about the bailiffs": "The bailiffs",
    "why does nobody own a boat?": "The custom against boats",
    "when is the spring tide?": "The spring tides",
    "who keeps the sea gate?": "The sea gate",
    "how many drowned in the flood?": "The High Mark flood",
    "who catches the eels?": "The Slodgers",
    "why is the town sinking?": "The sinking",
}
REACH_A_PROMPT = 3


def found(world: View, library: Library, questions: dict[str, str]) -> list[str]:
    def titles(question: str) -> list[str]:
        return [world.of(id, Entry).title for id in library.search(question)[:REACH_A_PROMPT]]

    return [question for question, title in questions.items() if title in titles(question)]


def compare(world: View) -> None:
    by_words, by_meaning, start = Library(world), Library(world), time.process_time()
    if loading := by_meaning.load_embeddings():
        loading.join()
    if loading is None or by_meaning.notice:
        raise SystemExit(by_meaning.notice or f"Set {EMBEDDINGS} to a model.")
    print(f"{len(world.ids(Entry))} entries, loaded in {time.process_time() - start:.1f} s of CPU")
    for name, questions in (("In other words", IN_OTHER_WORDS), ("In its own words", IN_ITS_OWN_WORDS)):
        plain, start = found(world, by_words, questions), time.process_time()
        both = found(world, by_meaning, questions)
        each = 1000 * (time.process_time() - start) / len(questions)
        print(f"{name}, of {len(questions)}: {len(plain)} by words, {len(both)} by both, {each:.1f} ms each")
        for question in sorted(set(plain) ^ set(both)):
            print("  gained" if question in both else "  lost", question)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Campaign.start(load_world("ninefoot"), Path(folder) / "lore.save", 1))
        try:
            compare(game.engine.world)
        finally:
            game.close()


if __name__ == "__main__":
    main()
