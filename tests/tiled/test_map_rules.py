"""A map's own variants and speed are checked, and are in force wherever it is played."""

from dataclasses import replace

import pytest

from game.levels.packed import PackedLevel
from game.match.cup import Cup
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.modes.cave import CAVE
from game.modes.map_rules import rules_in_words, rules_on
from game.modes.minecart.figures import MINECART
from game.modes.rulebook import load_rules
from game.screens.lobby.courses import UsersMaps, offers
from game.tiled.library import Listing, levels_of
from game.tiled.loading import load_with_notes
from game.tiled.vocabulary import property_types
from tests.tiled.draft import set_properties
from tools.couch import setup_of


def with_rules(mode="cave", **rules):
    return replace(levels_of(mode)[0], **rules)


def test_variants_are_read_as_people_type_them(draft):
    set_properties(draft.root, edition=2, variants="One HP, melee-only,,", chaser_speed=1.5)
    level = draft.level()
    assert (level.variants, level.chaser_speed) == (("one_hp", "melee_only"), 1.5)
    assert [*rules_in_words(level).values()] == ["One HP", "Melee only", "Chaser at 75% speed"]


@pytest.mark.parametrize(
    ("properties", "words"),
    [
        ({"variants": "tuogh"}, 'did you mean "tough"?'),
        ({"variants": "tough,one_hp"}, "contradict each other"),
        ({"variants": "teams"}, "the players choose their teams"),
        ({"variant": "tough", "variants": None}, 'did you mean "variants"?'),
        ({"chaser_speed": 9}, "use 1 to 4"),
        ({"chaser_speed": "nan"}, "finite number"),
    ],
)
def test_a_slip_is_named(draft, properties, words):
    set_properties(draft.root, edition=2, **properties)
    [problem] = draft.problems()
    assert problem.startswith("map properties: ")
    assert words in problem


def test_the_checks_run_against_the_maps_own_chaser(draft):
    set_properties(draft.root, edition=2, chaser_speed=4)
    assert draft.problems()


def test_an_older_map_keeps_such_names_for_its_own(draft):
    set_properties(draft.root, edition=None, variants="autumn", chaser_sped=1, chaser_speed="slow")
    level, notes = load_with_notes(draft.save())
    assert (level.variants, level.chaser_speed) == ((), None)
    assert sum("does nothing here; to turn it on" in note for note in notes) == 2


def test_the_map_wins_a_clash_and_the_rest_of_the_players_choice_stands():
    rules = rules_on(with_rules(variants=("one_hp",)), load_rules(("tough", "no_weapons")))
    assert (rules.runner.hp, rules.stashes.kinds) == (1, ())


def test_a_variant_hastens_the_maps_speed_as_it_would_the_modes():
    faster = load_rules(("fast_chaser",))
    assert CAVE.of(rules_on(with_rules(chaser_speed=1), faster)).chaser_speed == 1.05
    assert MINECART.of(rules_on(with_rules("minecart", chaser_speed=2), faster)).cart_speed == 3


def test_a_cup_leaves_a_maps_rules_behind_with_it():
    grounds = with_rules(variants=("one_hp",)), with_rules()
    cup, hps = Cup(setup_of(grounds[0]), grounds, None), []
    for _ in grounds:
        game = Round(cup.next_setup())
        hps.append(game.world.health[0].hp)
        cup.score(game)
    assert hps == [1, 10]


@pytest.mark.parametrize("mode", ["cave", "minecart"])
def test_a_replay_has_the_maps_rules_just_once(mode):
    game = Round(setup_of(with_rules(mode, variants=("tough",), chaser_speed=1.5)), Recorder())
    game.step()
    assert Round(Replay.of(game).setup()).world.rules == game.world.rules != load_rules()


def test_the_picker_tells_a_maps_rules(tmp_path):
    path = tmp_path / "mine.tmx"
    listing = Listing(path, PackedLevel.of(with_rules(variants=("brawl",), about="Tight.")))
    assert offers("cave", UsersMaps([listing], ()))[str(path)].about == "Rules: Brawl. Tight."


def test_tiled_offers_the_variants_as_boxes_to_tick():
    [offered] = [one for one in property_types() if one["name"] == "MapProperties.variants"]
    assert offered["valuesAsFlags"]
    assert "brawl" in offered["values"]
    assert "teams" not in offered["values"]
