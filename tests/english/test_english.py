import pytest

from tellwright.english import YOU, Noun, fill, listing, plural, printable, read_noun, sentences, span


@pytest.mark.parametrize(
    ("written", "indefinite", "definite"),
    [
        ("eel pie", "an eel pie", "the eel pie"),
        ("a hour glass", "an hour glass", "the hour glass"),
        ("uniform", "a uniform", "the uniform"),
        ("dry socks", "some dry socks", "the dry socks"),
        ("bag of nails", "a bag of nails", "the bag of nails"),
        ("some flour", "some flour", "the flour"),
        ("the Dry Sock", "the Dry Sock", "the Dry Sock"),
        ("Cooper's Row", "Cooper's Row", "Cooper's Row"),
    ],
)
def test_a_name_as_written_gets_its_articles(written, indefinite, definite):
    noun = read_noun(written)
    assert (noun.a, noun.the) == (indefinite, definite)


def test_verbs_agree_with_the_noun_or_its_pronoun():
    template = "{Actor} {actor:try}, and {actor.he} {actor.he:be} on {actor.his} way."
    assert fill(template, {"actor": YOU}) == "You try, and you are on your way."
    assert (
        fill(template, {"actor": Noun("Ash", True, pronouns="they")})
        == "Ash tries, and they are on their way."
    )
    assert fill(template, {"actor": read_noun("rats")}) == "The rats try, and they are on their way."


def test_a_template_cannot_reach_into_python():
    assert fill("{actor.__class__} {0}", {"actor": YOU}) == "{actor.__class__} {0}"


def test_sentences_do_not_end_at_a_title():
    assert sentences('Mr. Lumb nods. "Go." He goes.') == ["Mr. Lumb nods.", '"Go."', "He goes."]


def test_lists_spans_and_control_characters():
    assert listing(["a", "b", "c"], "or") == "a, b or c"
    assert span(2 * 1440 + 61) == "2 days and 1 hour"
    assert printable("a\x1b[31mb\n") == "a[31mb\n"


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("watchman in oilskins", "watchmen in oilskins"),
        ("talisman", "talismans"),
        ("knife", "knives"),
        ("safe", "safes"),
        ("loaf of bread", "loaves of bread"),
        ("thief", "thieves"),
        ("chief", "chiefs"),
        ("torch", "torches"),
    ],
)
def test_plurals(one, many):
    assert plural(one) == many
