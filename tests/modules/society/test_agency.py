from tellwright.modules.crime import heat
from tellwright.modules.minds import regard
from tellwright.modules.space import where
from tests.support.gossip import TO_THE_INN, TO_THE_YARD, altered, director, gifted, who_believes

FOND_BAKER = ("merchant: true", "regards: {player: {liking: 40}}")
TAM_IS_OUT = ("name: Tam Reed, pronouns: he, in: inn", "name: Tam Reed, pronouns: he, in: cloister")


def test_a_friend_who_hears_talk_comes_to_warn_the_player(play):
    game = play(altered(FOND_BAKER))
    shown = game.type("take the scales", *TO_THE_YARD, "wait 2 days")
    assert "Hob Crust arrives" in shown
    assert "copper scales" in shown.partition("Hob Crust arrives")[2]
    game.type("wait 1 hour")
    assert where(game.world, "baker") == "bakery"


def test_a_witness_walks_to_a_guard_and_reports(play):
    game = play(altered(("name: Sergeant Pike,", "name: Sergeant Pike, guard: true,")))
    game.type("take the scales", *TO_THE_YARD, "wait 3 hours")
    assert "reported a crime to Sergeant Pike" in director(game, "why odile")
    assert "told, from Odile Varn" in director(game, "trace pike")
    assert where(game.world, "odile") == "shop"


def test_the_terrified_run_and_come_back(play):
    game = play(altered(("name: Tam Reed,", "name: Tam Reed, regards: {player: {fear: 70}},")))
    assert "Tam Reed leaves" in game.type(*TO_THE_INN)
    game.type(*TO_THE_YARD, "wait 2 hours")
    assert where(game.world, "tam") == "inn"


def test_a_careless_witness_bargains_and_reports_if_unpaid(play):
    game = play(altered(TAM_IS_OUT))
    assert "10 coins" in game.type(*TO_THE_INN, "take the tankard")
    assert "give 10 coins to Sly Dunn" in game.last.suggestions
    game.type("wait 1 hour")
    assert heat(game.world)


def test_a_harsh_witness_takes_the_money_and_betrays_later(play):
    game = play(altered(TAM_IS_OUT))
    game.type(*TO_THE_INN, "take the tankard", "give 10 coins to Sly", "wait 1 day")
    assert (heat(game.world), who_believes(game, "theft")) == (0, {"sly"})
    game.type("wait 2 days")
    assert heat(game.world)
    assert "baker" in who_believes(game, "theft")
    assert "betrayed the player" in director(game, "why sly")


def test_a_friend_who_kept_quiet_tells_after_a_falling_out(play):
    game = play(altered(TAM_IS_OUT, ("personality: [careless, harsh]", "regards: {player: {liking: 55}}")))
    game.type(*TO_THE_INN, "take the tankard", "wait 1 day")
    assert not heat(game.world)
    game.type("insult Sly", "wait 1 hour")
    assert heat(game.world)


def test_a_lender_comes_to_collect(play):
    game = play("gossip")
    assert (
        "5 coins"
        in game.type("borrow 5 coins from Odile", *TO_THE_YARD, "wait 3 days").partition("arrives")[2]
    )
    assert "repay Odile Varn" in game.last.suggestions
    game.type("repay Odile Varn", "wait 3 days")
    assert who_believes(game, "cheating") == set()


def test_an_unpaid_debt_is_talked_about(play):
    game = play("gossip")
    game.type("borrow 5 coins from Odile", "wait 3 days", "wait 3 days")
    assert "pike" in who_believes(game, "cheating")


def test_someone_who_hates_the_player_comes_for_revenge(play):
    game = play("gossip")
    assert "in a fight with Odile Varn" in game.type(*["insult Odile"] * 4, *TO_THE_YARD, "wait 3 days")
    assert "swore revenge" in director(game, "why odile")


def test_a_killing_is_avenged_by_whoever_hears_and_cared(play):
    mourner = ("merchant: true", "regards: {tam: {liking: 60}}")
    frail = ("name: Tam Reed,", "name: Tam Reed, health: 1,")
    game = gifted(play(altered(mourner, frail)))
    game.type(*TO_THE_INN, "attack Tam", "kill Tam", *TO_THE_YARD)
    director(game, "skip 3 days")
    assert "fled from the player" in director(game, "why sly")
    assert "took revenge on the player" in director(game, "why hob")


def test_an_author_can_send_someone(play):
    event = "events: {tip: {when: {read: letter},"
    event += " then: {errand: {who: marl, to: warn, say: Burn that.}}}}\nfacts:"
    assert "Burn that." in play(altered(("facts:", event))).type("read the letter", "wait 2 hours")


def test_a_promise_that_is_kept_earns_trust_and_closes(play):
    game = play("gossip")
    assert "kept your word" in game.type("promise Odile I will pay her 3 coins", "give Odile 3 coins")
    assert regard(game.world, "odile", "player").trust == 30
    game.type("promise Odile I will pay her 1 coin", "give Odile 1 coin")
    assert regard(game.world, "odile", "player").trust == 30


def test_a_promise_that_is_broken_is_talked_about(play):
    game = play("gossip")
    game.type("promise Odile that I will bring her the lantern", "wait 5 days")
    assert "You broke your word." in game.type("/journal")
    assert "pike" in who_believes(game, "cheating")


def test_a_promise_that_cannot_be_judged_lapses(play):
    game = play("gossip")
    assert "Nothing more came of it." in game.type("promise Odile I will be good", "wait 4 days", "/journal")


def test_a_promise_of_silence_is_broken_by_telling(play):
    game = play(altered(("he, in: cloister", "he, in: shop")))
    game.type("read the letter", "promise the abbot I will not tell")
    assert "You broke your word." in game.type("tell Odile that the abbot took the tithe money", "/journal")


def test_the_anxious_take_revenge_by_slander(play):
    game = play(altered(("name: Odile Varn,", "name: Odile Varn, personality: anxious,")))
    game.type(*["insult Odile"] * 4, *TO_THE_YARD, "wait 2 days")
    assert "pike" in who_believes(game, "theft")
    assert "slandered the player" in director(game, "why odile")


def test_a_favour_that_is_owed_is_collected(play):
    event = "events: {owed: {when: {read: letter}, then: {regard: {who: tam, debt: -1}}}}\nfacts:"
    game = play(altered(("facts:", event)))
    assert "5 coins" in game.type("read the letter", "wait 3 days").partition("Tam Reed arrives")[2]
    game.type("repay Tam")
    assert regard(game.world, "tam", "player").debt == 0


def test_someone_on_an_errand_walks_back_the_way_that_they_came(play):
    game = play(altered(FOND_BAKER))
    game.type("take the scales", *TO_THE_YARD, "wait 2 days")
    path = ["yard"]
    for _ in range(60):
        game.type("wait 1 minute")
        path.append(where(game.world, "baker"))
    assert list(dict.fromkeys(path)) == ["yard", "square", "quay", "bakery"]
