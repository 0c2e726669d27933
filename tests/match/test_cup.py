from game.match.cup import Cup
from game.match.round import Round
from tools.couch import setup_of


def cup_of(wins_needed):
    setup = setup_of("minecart", seed=50)
    return Cup(setup, [setup.ground], wins_needed)


def test_every_round_of_a_cup_and_of_its_rematch_has_a_seed_of_its_own():
    cup, seeds = cup_of(9), []
    for _ in range(3):
        game = Round(cup.next_setup())
        seeds.append(game.play().seed)
        cup.score(game)
    assert [*seeds, cup.rematch().next_setup().seed] == [50, 51, 52, 53]


def test_knockouts_settle_places_between_equal_wins():
    cup = cup_of(3)
    cup.wins = [1, 3, 1, 1]
    for deeds, knockouts in zip(cup.deeds, (2, 0, 5, 2), strict=True):
        deeds["knockouts"] = knockouts
    assert cup.places() == [3, 1, 2, 3]


def test_champions_share_first_place_whatever_their_knockouts():
    cup = cup_of(2)
    cup.wins, cup.deeds[0]["knockouts"] = [2, 2, 0, 0], 4
    assert cup.places() == [1, 1, 3, 3]
