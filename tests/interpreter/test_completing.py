def test_a_bare_look_inside_is_at_the_last_thing_and_not_at_the_room(play):
    game = play()
    game.type("search barrel", "take key", "go east", "unlock the chest", "open the chest and look inside")
    assert [(step.verb, step.target) for step in game.last.steps] == [
        ("open", "sea chest"),
        ("search", "sea chest"),
    ]
    assert game.game.scene.place.description not in [line.text for line in game.last.narration]
