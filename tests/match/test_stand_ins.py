from dataclasses import replace

import pytest

from game.core.events import Event, Happening
from game.match.stand_ins import detail_shown, vehicle_shown, weapon_shown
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


@pytest.mark.parametrize("name", RULES.vehicles)
def test_a_renamed_vehicle_is_shown_and_heard_as_itself(name):
    rules = replace(RULES, vehicles={"old": RULES.vehicles[name]})
    assert detail_shown(Event(Happening.MOUNTED, 0, 0, detail="old"), rules) == name


def test_a_renamed_weapon_is_heard_as_itself_and_other_details_are_left_alone():
    rules = replace(RULES, weapons=(WEAPONS["sword"], replace(WEAPONS["bow"], name="old")))
    attack, other = (
        Event(kind, 0, 0, detail="old") for kind in (Happening.ATTACKED, Happening.HURT)
    )
    assert (detail_shown(attack, rules), detail_shown(other, rules)) == ("bow", "old")
