"""Choosing a way to play, variants and campaigns from their pictures."""

import pytest

from game.rules.book import load_variants
from game.screens.campaigns.menus import CampaignScreen
from game.screens.lobby.variant_choices import extras, icon_of, in_force
from game.storage.settings import CupChoices
from tests.screens.steps import to_picker


@pytest.fixture
def pad(couch):
    pad = couch.plug()
    to_picker(couch, [pad])
    couch.until_maps_are_read()
    return pad


def test_orders_is_a_way_to_play_and_not_among_the_variants(couch, pad):
    assert not {"orders", "orders_untimed", "teams"} & set(extras())
    couch.choose(pad, "Play", "Play", "Start")
    orders = couch.round.game.setup.rules.orders
    assert (orders.turn_based, orders.clock) == (True, 0)


def test_a_variant_switches_off_one_that_it_clashes_with(couch, pad):
    couch.choose(pad, "Variants", "One HP", "Sprint", "Tough")
    assert couch.app.settings.value.cup.variants == ["sprint", "tough"]


def test_a_variant_that_orders_cannot_take_waits_for_real_time(couch, pad):
    couch.choose(pad, "Variants", "Brawl")
    couch.tap(pad, "east")
    couch.choose(pad, "Play")
    assert in_force(couch.app.settings.value.cup) == ("orders",)
    couch.choose(pad, "Variants", "Brawl")
    couch.tap(pad, "east")
    couch.choose(pad, "Play", "Play")
    assert in_force(couch.app.settings.value.cup) == ("brawl",)


def test_of_stored_variants_that_clash_the_later_counts_and_unknown_ones_do_not():
    stored = CupChoices(variants=["one_hp", "gone", "orders", "tough", "orders_untimed"])
    assert in_force(stored) == ("tough", "orders_untimed")


def test_each_variant_has_an_icon_of_its_own_and_a_new_one_gets_the_plain_one(couch):
    names = [*(load_variants().keys() - {"teams"}), "brand_new"]
    assert len(set(map(icon_of, names))) == len(names)
    assert icon_of("brand_new") is icon_of("plain")


def test_a_pads_start_begins_the_cup_from_any_row(couch, pad):
    couch.tap(pad, "down", "right", "down", "start")
    assert couch.round.game.mode.name == "truck"


def test_a_campaign_is_chosen_by_its_poster(couch):
    couch.choose(None, "Campaigns")
    couch.tap(None, "left")
    assert couch.top.menu.focused.title == "Heist"
    couch.click_on("Hunted")
    assert isinstance(couch.top, CampaignScreen)
    assert couch.top.title == "Hunted"
