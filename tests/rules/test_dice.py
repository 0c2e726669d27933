from game.rules.dice import Dice


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_between_includes_both_ends():
    dice = Dice(1)
    assert {dice.between(2, 4) for _ in range(100)} == {2, 3, 4}


def test_no_chance_never_happens_and_a_full_one_always_does():
    dice = Dice(1)
    assert {(dice.chance(0), dice.chance(100)) for _ in range(1000)} == {(False, True)}
