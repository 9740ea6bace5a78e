"""A job that arises from someone's goal, in a bundled world."""


def test_the_undertakers_goal_becomes_a_job_that_is_paid(play):
    game = play("tall-deputy")
    game.type("go to the coffin shop", "talk to the man")
    assert "my measurement in the newspaper" in game.type("any work?")
    assert "Job accepted" in game.type("yes")
    game.type("stand by the post", "go to Front Street", "go to the Gazette", "show the ticket to the editor")
    assert "Job done" in game.type("go to the coffin shop")
