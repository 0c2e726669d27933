from game.match.cup import Cup
from game.match.round import Round
from tests.grounds import ground
from tests.scenario import A, B, race
from tools.couch import FOUR_BOTS, setup_of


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
    cup, game = cup_of(2), Round(setup_of("minecart", FOUR_BOTS, 50, "teams"))
    cup.score(game)
    cup.wins, cup.deeds[0]["knockouts"] = [2, 2, 0, 0], 4
    assert cup.places() == [1, 1, 2, 2]


def won_by(winner, **deeds):
    """A finished round in which the winner did those deeds."""
    play = race("= = = = / A B C D")
    play.world.health[winner].hp += 1
    play.finish()
    play.game.deeds[winner].update(deeds)
    return play.game


def test_wins_and_deeds_add_up_until_someone_has_enough_wins():
    cup = cup_of(2)
    for winner in (B, A, B):
        assert not cup.champions()
        cup.score(won_by(winner, shoves=3))
    assert (cup.wins, cup.champions()) == ([1, 2, 0, 0], [B])
    assert [own["shoves"] for own in cup.deeds] == [3, 6, 0, 0]


def test_the_grounds_come_round_in_turn_and_a_rematch_starts_afresh_on_the_same_terms():
    cave, truck = ground("cave"), ground("truck")
    cup, grounds = Cup(setup_of(truck), [cave, truck], 3), []
    for _ in range(3):
        grounds.append(cup.next_setup().ground)
        cup.score(won_by(A))
    assert grounds == [cave, truck, cave]
    again = cup.rematch()
    assert (again.wins, again.wins_needed, again.next_setup().ground) == ([0] * 4, 3, cave)
