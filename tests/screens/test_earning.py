"""Earning runners and outfits, choosing them, and keeping them."""

import json
from itertools import combinations, product
from pathlib import Path

import pygame
import pytest

from game.campaigns.frame import Style
from game.campaigns.lastday.campaign import CAMPAIGN as LASTDAY
from game.match.feats import Tally, load_prizes
from game.match.tour import STARS_AN_EVENT, load_tour
from game.paths import SPRITES
from game.screens.earning import celebration, showcase
from game.screens.earning.feat_watch import MEDAL_ROOM
from game.screens.earning.feats import FeatGrid
from game.screens.earning.unlocks import LOOKS, Unlocks, character_of
from game.screens.earning.wardrobe import WardrobeGrid
from game.screens.replays.replay_show import identities_of, replay_of
from game.screens.solo.player import SoloPlayer
from game.storage.profiles import Profile, Profiles
from game.storage.replay_format import replay_as_data, replay_from_data
from game.view.cast import CAST, RUNNERS, character_named
from game.view.runner_card import CARD_SIZE
from game.view.sprites import MOST_LOOKS, editable, runner_sheet
from game.view.text import Font, width_of, wrapped
from tests.scenario import draw
from tools.art.outfits import every_look
from tools.art.palette import INK
from tools.campaign_couch import save_slot, sit_down
from tools.couch import FRAME, setup_of

PRIZES = load_prizes()
RELEASED = Path(__file__).parents[1] / "storage" / "released" / "profiles.json"
LONG_STRAIGHT = "= = = = /" + " . . . . /" * 30 + " A B C D"


def grant(couch, name, **feats):
    with couch.app.profiles.editing() as profiles:
        profiles.of(name).feats |= feats


def feats_of(couch):
    return SoloPlayer(couch.app).profile.feats


def shove_in_a_round(couch):
    screen = couch.start(setup_of(draw(LONG_STRAIGHT), "human,idle,idle,idle"))
    world = screen.game.world
    couch.until(lambda: world.tick > world.rules.timing.truce)
    couch.tap(None, "south")
    couch.until(lambda: screen.game.deeds[0]["shoves"], FRAME, most=60)
    return screen


def test_every_locked_look_has_one_prize_and_every_prize_a_medal():
    rewards = sorted(prize.reward for prize in (*PRIZES.feats, *PRIZES.milestones))
    assert rewards == sorted({look.look for look in LOOKS} - {one.look for one in CAST})
    medals = json.loads((SPRITES / "feats.json").read_bytes())
    assert {*(feat.name for feat in PRIZES.feats), *Tally} <= medals.keys()
    assert (len(FeatGrid.cells), len(WardrobeGrid.cells)) == (len(PRIZES.feats), len(LOOKS))


def test_one_event_can_open_something_and_something_is_left_after_the_ending():
    events = load_tour().events
    stars = [one.times for one in PRIZES.milestones if one.tally is Tally.STARS]
    assert min(stars) <= STARS_AN_EVENT
    assert max(event.stars_needed for event in events) < max(stars) <= STARS_AN_EVENT * len(events)


def test_a_released_players_wins_and_medals_open_looks():
    unlocks = Unlocks(Profiles.model_validate_json(RELEASED.read_bytes()))
    assert {"Pip/Pirate": "Zoë", "Moss/Chef": "Zoë"}.items() <= unlocks.earners.items()


def test_an_outfit_waits_for_its_runner():
    profiles = Profiles(players={"Ann": Profile(feats={"sucker_punch": 3})})
    burglar = character_named("Flop/Burglar")
    assert Unlocks(profiles).in_the_way(burglar).reward == "Flop"
    profiles.of("Bob").feats["parry"] = 3
    assert Unlocks(profiles).is_open(burglar)


def test_names_that_the_game_does_not_know_fall_back():
    assert character_named("Dot/Tutu").look == "Dot"
    assert character_named("Nobody/Miner").look == "Pip"
    assert character_of(Profile(runner="Hex", outfits={"Hex": "../x"})).look == "Hex"


def test_a_feat_is_announced_off_the_track_and_kept_even_if_the_round_is_quit(couch):
    grant(couch, "Player 1", shove=4)
    screen = shove_in_a_round(couch)
    plate = [image.get_rect(topleft=at) for image, at in screen.feats.blits(screen.show.hud)]
    assert plate[0].unionall(plate).right < 160
    couch.tap(None, "escape")
    couch.choose(None, "Quit")
    assert feats_of(couch)["shove"] == 5
    assert list(couch.app.profiles.value.players) == ["Player 1"]


def test_a_seat_that_a_bot_stood_in_for_earns_nothing(couch):
    screen = shove_in_a_round(couch)
    screen.party.entrants[0].stood_in_for = True
    couch.frames()
    screen.close()
    assert feats_of(couch) == {}


def test_an_unlock_takes_one_bow_and_no_press(couch):
    grant(couch, "Ann", parry=3)
    couch.choose(None, "Single player")
    couch.until(lambda: couch.app.celebration.look, most=30)
    assert couch.app.celebration.look.name == "Flop"
    couch.tap(None, "right")
    assert couch.top.menu.focus == 1
    couch.until(lambda: not couch.app.celebration.look, most=100)
    assert couch.app.profiles.value.players["Ann"].shown == ["Flop"]
    couch.app.pop()
    couch.choose(None, "Single player")
    couch.frames(15, 0.1)
    assert not couch.app.celebration.look


def test_someone_who_hurries_through_the_tour_still_sees_what_they_earned(couch):
    name = SoloPlayer(couch.app).name
    grant(couch, name, parry=3)
    couch.choose(None, "Single player", "The Tour")
    couch.frames(10, 0.1)
    couch.tap(None, "south")
    assert couch.app.profiles.value.players[name].shown == ["Flop"]


def test_the_lobby_shows_a_locked_runner_but_lets_nobody_take_it(couch):
    couch.choose(None, "Play")
    player = couch.top.players[0]
    couch.tap(None, "left", "south")
    assert (player.looking_at.name, player.ready) == ("Dusk", False)
    assert player.entrant.character.name == "Pip"


def test_anyones_earnings_can_be_worn_in_the_lobby_and_are_remembered(couch):
    grant(couch, "Ann", parry=3, clean=3)
    couch.choose(None, "Play")
    couch.click(couch.top.roster.cells[character_named("Flop")].center)
    couch.tap(None, "west", "south")
    assert couch.top.players[0].entrant.character.look == "Flop/Sleuth"
    couch.app.pop()
    couch.choose(None, "Play")
    assert couch.top.players[0].entrant.character.look == "Flop/Sleuth"


def test_the_menu_and_the_wardrobe_wear_only_what_is_open(couch):
    grant(couch, "Ann", shove=5, feint=3)
    player = SoloPlayer(couch.app)
    couch.choose(None, "Single player", "Outfit", "Outfit")
    assert (couch.top.menu.focused.value, player.character.look) == ("Pirate", "Pip/Miner")
    couch.click_on("Wardrobe", "Burglar Ember", "Knight Ember")
    assert player.character.look == "Ember/Burglar"


def test_a_replay_keeps_runner_and_outfit(couch):
    screen = couch.start(setup_of(draw(LONG_STRAIGHT), "idle"))
    screen.party.entrants[0].character = character_named("Snap/Chef")
    screen.show.identities = [screen.party.entrants[0].identity()]
    screen.game.play()
    replay = replay_from_data(replay_as_data(replay_of(screen.show)), "a.replay")
    assert [one.character.look for one in identities_of(replay)] == ["Snap/Chef"]


def test_a_campaigns_save_keeps_runner_and_outfit(couch):
    grant(couch, "Player 1", shove=5)
    with SoloPlayer(couch.app).progress() as profile:
        profile.outfits["Pip"] = "Miner"
    sit_down(couch, [None], "lastday", Style.TABLE)
    [player] = save_slot(LASTDAY).load().players
    assert (player.runner, player.runner_name) == ("Pip/Miner", "Pip")


def test_the_words_of_every_prize_fit_wherever_they_are_shown(couch):
    for prize in PRIZES.by_reward.values():
        assert width_of(prize.task) <= showcase.WORDS.width, prize.task
        assert width_of(character_named(prize.reward).title, Font.LARGE) <= showcase.WORDS.width
    for feat in PRIZES.feats:
        assert len(wrapped(feat.how, showcase.WORDS.width)) <= 6, feat.name
        assert width_of(feat.title) <= CARD_SIZE[0] - MEDAL_ROOM, feat.name
        assert width_of(f"Wolfgangus earned {feat.title}") <= celebration.WORDS.width, feat.name


def at_half_size(character):
    frame = editable(character.sprites["run_up"].frames[0])
    return pygame.mask.from_surface(pygame.transform.smoothscale_by(frame, 0.5))


def test_each_new_runner_has_its_own_shape_at_half_size(couch):
    shapes = {runner: at_half_size(runner) for runner in RUNNERS}

    def unlikeness(one, other):
        shared = shapes[one].overlap_area(shapes[other], (0, 0))
        return 1 - shared / (shapes[one].count() + shapes[other].count() - shared)

    closest_of_the_six = min(unlikeness(*pair) for pair in combinations(CAST, 2))
    assert min(unlikeness(*pair) for pair in combinations(RUNNERS, 2)) == closest_of_the_six


@pytest.mark.slow
def test_every_outfit_is_a_change_that_keeps_the_colour_and_few_stay_in_memory(couch):
    for runner in RUNNERS:
        usual, signature = runner.sprites, every_look()[runner.art].signature
        for look in runner.looks[1:]:
            assert look.sprites.keys() == usual.keys()
            for pose in ("run_up", "run_down"):
                worn, plain = pixels(look.sprites[pose]), pixels(usual[pose])
                changed = worn.items() - plain.items()
                coloured = [colour for colour in worn.values() if colour in signature]
                assert len(changed) > len(worn) / 4, (look.look, pose)
                assert len(coloured) > len(worn) / 4, (look.look, pose)
    assert runner_sheet.cache_info().currsize == MOST_LOOKS


def pixels(pose):
    """Those of its first frame that are neither clear nor outline."""
    frame = editable(pose.frames[0])
    places = product(range(frame.width), range(frame.height))
    colours = {place: tuple(frame.get_at(place)) for place in places}
    return {place: colour for place, colour in colours.items() if colour[3] and colour != INK}
