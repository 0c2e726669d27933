"""Who plays as which runner."""

from game.view.cast import Character, cast_runners, character_named


def names(cast: list[Character]) -> list[str]:
    return [character.name for character in cast]


def test_each_place_gets_the_runner_that_it_wants():
    assert names(cast_runners(["Hex", "Moss"])) == ["Hex", "Moss"]


def test_a_runner_that_is_taken_or_unknown_gives_way_to_the_first_free_one():
    assert names(cast_runners(["Pip", "Pip", "Nobody"])) == ["Pip", "Ember", "Moss"]


def test_a_fixed_character_is_kept_even_from_an_earlier_place():
    assert names(cast_runners(["Dot", "Hex"], {1: character_named("Dot")})) == ["Pip", "Dot"]
