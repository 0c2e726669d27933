from dataclasses import replace

import pytest

from game.match.stand_ins import vehicle_shown, weapon_shown
from game.modes.rulebook import load_rules
from game.rules.figures import VehicleFigures
from game.rules.weapons import Shape

RULES = load_rules()
WEAPONS = {weapon.name: weapon for weapon in RULES.weapons}


@pytest.mark.parametrize("name", WEAPONS)
def test_a_renamed_weapon_is_shown_as_itself(name):
    assert weapon_shown(WEAPONS[name]) == weapon_shown(replace(WEAPONS[name], name="old")) == name


def test_a_removed_weapon_is_shown_by_its_kind_then_its_shape_then_its_reach():
    sling = replace(WEAPONS["bow"], name="sling", uses=9)
    assert weapon_shown(sling) == "bow"
    assert weapon_shown(replace(sling, reach=1)) == "bolas"
    assert weapon_shown(replace(sling, reach=1, shape=Shape.LINE)) == "crossbow"


def test_a_removed_vehicle_is_shown_by_its_trick_then_its_speed():
    rules = replace(RULES, vehicles={"bus": VehicleFigures(speed=1, trick="ram")})
    assert vehicle_shown("bus", rules) == "taxi"
