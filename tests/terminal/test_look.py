import io
import re

import pytest
from rich.cells import cell_len
from rich.console import Console

from tellwright.scene import Line, Page, Part
from tellwright.terminal.display import Option
from tellwright.terminal.paper import Paper
from tellwright.terminal.sentences import Sentences
from tellwright.terminal.status import status_rows
from tellwright.terminal.styled import Styled

HOSTILE = "[bold red]loud[/] :smile: \x1b[2J\x1b]0;title\x07 \x9b31m"


def in_order(shown, *texts):
    places = [" ".join(shown.split()).index(text) for text in texts]
    return places == sorted(places)


def test_a_room_is_described_before_the_fight_that_breaks_out_in_it(screen):
    shown = screen().type("west", "go to the den")
    assert in_order(shown, "You go to the den.", "The den ─", "Straw and bones.", "in a fight")


def test_results_do_not_wait_for_a_model_once_the_room_is_described(screen):
    view = screen()
    view.type("west")
    view.game.models.backend = "local"
    for update in view.game.turn("go to the den"):
        view.presenter.show(update)
        if isinstance(update, Line):
            assert "in a fight" not in view.read()
            view.presenter.idle()
            break
    assert "in a fight" in view.read()


def test_a_roll_shows_its_dice_sum_and_verdict(screen):
    shown = screen().type("west", "go to the den", "attack Brannoc")
    first, second, added, total = re.search(r"([⚀-⚅]) ([⚀-⚅]) (.*Force.*) = (\d+) +\w", shown).groups()
    dice = sum(ord(face) - ord("⚀") + 1 for face in (first, second))
    assert dice + sum(map(int, re.findall(r"[+-]\d", added))) == int(total)


def test_speech_is_named_and_a_document_is_set_apart(screen):
    view = screen()
    assert "Odile Varn  “Shut the door behind you." in view.type("north", "talk to the woman")
    shown = view.type("south", "search the barrel", "take key", "east", "open chest", "read ledger")
    assert "│ Forty crowns are missing." in shown


def test_streamed_sentences_wrap_as_the_whole_paragraph_would(screen):
    sentences = [f"Sentence number {word} goes on for a little while." for word in ("one", "two", "three")]
    whole, streamed = screen(columns=40), screen(columns=40)
    whole.transcript.line(Line(" ".join(sentences)))
    for sentence in sentences:
        streamed.transcript.line(Line(sentence))
        assert streamed.paper.tail.plain.endswith("while.")
    whole.transcript.rest()
    streamed.transcript.rest()
    assert streamed.read() == whole.read()


@pytest.mark.parametrize("columns", [30, 60, 80, 200])
def test_nothing_is_wider_than_the_terminal_or_the_measure(screen, columns):
    view = screen(columns=columns)
    lines = ("look", "/help", "north", "talk to woman", "s", "w", "go to the den", "attack Brannoc")
    shown = "".join(view.type(line) for line in lines)
    view.transcript.line(Line("漢字" * 80 + " " + "x" * 300, "p1", "Odile"))
    view.transcript.rest()
    assert max(map(cell_len, (shown + view.read()).splitlines())) <= min(columns, 84)


def test_the_status_takes_two_rows_when_one_is_too_narrow(screen):
    scene = screen().game.scene
    [row] = status_rows(scene, 0.04, 76)
    assert re.fullmatch(r"The quay · Day 1, 09:00 · \w+ +Health 10/10 · 10 coins.* · \$0.04", row.plain)
    assert len(status_rows(scene, None, 40)) == 2


def test_the_ending_is_shown_once_and_again_after_an_undo(screen):
    view = screen()
    while not view.game.scene.ending:
        shown = view.type("wait 3 days")
    assert in_order(shown, "Nobody rings the bell.", "DROWNED", "You have lost")
    assert "You have lost" not in view.type("wait")
    assert "You have lost" in view.type("/undo", "wait 3 days")


@pytest.mark.parametrize("accessible", [False, True])
def test_text_stays_text(screen, accessible):
    view = screen(columns=200, accessible=accessible)
    transcript = view.transcript
    transcript.heading("Title", [HOSTILE])
    transcript.echo(HOSTILE)
    transcript.message(HOSTILE, "meta")
    transcript.notice(HOSTILE)
    transcript.line(Line(HOSTILE, "p1", HOSTILE, paragraph=True))
    transcript.line(Line(HOSTILE, style="document"))
    transcript.page(Page(HOSTILE, (Part(HOSTILE, (HOSTILE,), ((HOSTILE,),)),)))
    shown = view.read()
    assert " ".join(shown.split()).count("[bold red]loud[/] :smile:") == 11
    assert not set(shown) & set("\x1b\x07\x9b")


def test_the_accessible_look_is_whole_sentences(screen):
    view = screen(columns=30, accessible=True)
    shown = view.type("west", "go to the den") + view.type("attack Brannoc")
    view.transcript.standing(view.game.scene, None, ["flee"])
    shown += view.read()
    assert shown.isascii()
    assert all(line.endswith((".", ":")) for line in shown.splitlines())
    assert re.search(r"Attack Brannoc Tull: \d \+ \d", shown)
    assert re.search(r"Health \d+ of 10.*\nYou could:\n1. flee.\n$", shown)


def test_a_narrow_table_puts_its_long_last_column_underneath(screen):
    rows = (("Background", "Pays what is asked", "You would rather be robbed than discuss it."),)
    for columns, expected in ((60, 2), (84, 1)):
        view = screen(columns=columns)
        view.transcript.page(Page("", (Part(rows=rows),)))
        assert len(view.read().strip().splitlines()) == expected


def test_a_screen_reader_is_given_no_half_words():
    console = Console(file=io.StringIO(), width=30, force_terminal=True, color_system=None)
    row = ("Flaw", "Pays what is asked", "You would rather be robbed (-1 haggle)")
    Sentences(console).page(Page("", (Part(rows=(row,)),)))
    said = console.file.getvalue().splitlines()
    assert said == ["Flaw: Pays what is asked. You", "would rather be robbed (-1", "haggle)."]


@pytest.mark.parametrize(("rows", "times"), [(24, 2), (40, 1)])
def test_a_menu_keeps_its_question_and_first_option_on_the_screen(rows, times):
    output = io.StringIO()
    console = Console(file=output, width=80, height=rows, force_terminal=True, color_system=None)
    Styled(Paper(console, 84)).menu("Which?", [Option(f"World {name}", "A place.") for name in "ABCDEFGHIJ"])
    visible = "\n".join(output.getvalue().splitlines()[2 - rows :])
    assert all(text in visible for text in ("Which?", "World A", "World J"))
    assert output.getvalue().count("Which?") == times
