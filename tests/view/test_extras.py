"""How the campaigns' own people look."""

import pygame
import pytest

from game.campaigns.extras import extra, load_extras
from game.campaigns.heist.cards import CARDS
from game.paths import SPRITES
from game.view.cast import EXTRAS, RIVALS, RUNNERS, cast_runners, character_named
from game.view.sprites import runner_sheet
from game.view.surfaces import editable


def pixels(surface):
    return pygame.image.tobytes(editable(surface), "RGBA")


def from_behind(character):
    return pixels(character.sprites["run_up"].frames[0])


def test_every_extra_has_every_pose_and_a_look_of_their_own(couch):
    poses = RUNNERS[0].sprites.keys()
    backs, faces = set(map(from_behind, RUNNERS)), {pixels(one.face) for one in RUNNERS}
    for one in EXTRAS.values():
        assert one.sprites.keys() >= poses
        backs.add(from_behind(one))
        faces.add(pixels(one.face))
    assert len(backs) == len(faces) == len(RUNNERS) + len(EXTRAS)


def test_the_extras_take_under_a_megabyte():
    assert sum(file.stat().st_size for file in SPRITES.glob("runner_extra_*")) < 1_000_000


def test_casting_loads_no_sheet():
    runner_sheet.cache_clear()
    cast_runners(list(EXTRAS)[:4])
    assert runner_sheet.cache_info().currsize == 0


def test_no_player_can_be_an_extra():
    assert all(character_named(one.look) in RUNNERS for one in EXTRAS.values())


def test_each_card_with_legs_is_an_extra_of_the_same_name():
    people = [card for card in CARDS.values() if card.runner]
    assert [extra(card.runner).name for card in people] == [card.name for card in people]


def test_an_extra_who_shares_a_rivals_name_is_that_rival(couch):
    shared = {key: one.name for key, one in load_extras().items() if one.name in RIVALS}
    assert shared
    assert all(from_behind(EXTRAS[key]) == from_behind(RIVALS[shared[key]]) for key in shared)


def test_an_extra_gives_up_its_colour_to_a_runner_or_to_a_players_part():
    cast = cast_runners(["titch", "tusk", "Moss", "duchess/blue"])
    assert [one.name for one in cast] == ["titch", "tusk", "Moss", "duchess"]
    assert [one.trim for one in cast[2:]] == ["green", "blue"]
    assert len({one.trim for one in cast}) == len(cast)


@pytest.mark.parametrize("key", [card.runner for card in CARDS.values() if card.runner])
def test_copies_of_a_card_are_dressed_differently(couch, key):
    first, *copies = cast_runners([key] * 3)
    assert from_behind(first) == from_behind(EXTRAS[key])
    assert len(set(map(from_behind, (first, *copies)))) == 3


def test_a_cast_comes_back_the_same_from_the_looks_that_a_replay_keeps():
    cast = cast_runners(["titch/red", "titch", "Pip/Miner", "tusk"])
    assert cast_runners([one.look for one in cast]) == cast


@pytest.mark.parametrize("look", ["titch/", "titch/tartan", "titch/blue/blue"])
def test_a_colour_that_is_not_known_is_ignored(look):
    assert cast_runners([look]) == [EXTRAS["titch"]]
