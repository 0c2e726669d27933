"""Hunted as players meet it, on virtual pads."""

import json
from random import Random

import pytest

from game.campaigns.autoplay import bot_players, play_out
from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.hunted.arcade import ARCADE
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import ANSWERS, TWISTS
from game.campaigns.hunted.forecast import forecast, results_of
from game.campaigns.hunted.risks import table_of
from game.campaigns.hunted.say import WAYS_OFFERED
from game.campaigns.hunted.state import TaskKind
from game.campaigns.hunted.wording import boon, consequences, trade_off
from game.screens.campaigns.chase import GOAL_WORDS
from game.screens.campaigns.hunted import page
from game.screens.campaigns.hunted.tips import tips_for
from game.screens.campaigns.hunted.trail_map import FIRST_QUESTION
from game.screens.campaigns.menus import CampaignScreen
from game.screens.campaigns.seats import Seats
from game.screens.menus.menu import ROW_HEIGHT
from game.tiled.shelf import SHELF
from game.view import text
from game.view.layout import TextBlock
from tests.campaigns.hunted.games import game
from tools.campaign_couch import save_slot, until_listening
from tools.campaign_sights.hunted import seat, take_step


def play_on(couch, pads, table):
    kinds = set()
    while table in couch.app.screens:
        kinds |= set(take_step(couch, pads, table))
    return kinds


def at_first_roll(couch, pads):
    table = seat(couch, pads, Style.TABLE, 7)
    while not table.placing:
        list(take_step(couch, pads, table))
    until_listening(couch, table)
    return table


def saved(couch):
    return save_slot(CAMPAIGN, couch.app.notices.add).load()


@pytest.mark.slow
def test_a_whole_table_game_resumed_at_every_step_is_the_game_that_bots_play(couch):
    pads = [couch.plug(), couch.plug()]
    table = seat(couch, pads, Style.TABLE, 3)
    unbroken = table.state.model_copy(deep=True)
    play_out(CAMPAIGN, unbroken, SHELF)
    while not isinstance(table.step, Ending):
        list(take_step(couch, pads, table))
        couch.app.unwind(1)
        table = seat(couch, pads, None)
    assert table.state == unbroken
    play_on(couch, pads, table)
    assert saved(couch) is None


@pytest.mark.slow
def test_a_whole_arcade_game_with_a_bot_for_a_protector(couch):
    pads = [couch.plug()]
    table = seat(couch, pads, Style.ARCADE, 2)
    couch.choose(pads[0], "Be a Target")
    kinds = play_on(couch, pads, table)
    assert {TaskKind.CHASE, TaskKind.PLACE, TaskKind.SHOWDOWN} <= kinds
    assert kinds & {TaskKind.VICTORY, TaskKind.DEFEAT}
    assert isinstance(couch.top, CampaignScreen)


def test_quitting_a_chase_comes_back_to_the_same_chase(couch):
    pads = [couch.plug()]
    table = seat(couch, pads, Style.ARCADE)
    couch.choose(pads[0], "Run alone", "Go on", "Run!")
    setup = couch.round.game.setup
    couch.app.unwind(1)
    assert seat(couch, pads, None).state == table.state
    couch.choose(pads[0], "Run!")
    assert couch.round.game.setup == setup


@pytest.mark.slow
def test_dice_can_be_moved_and_taken_back_until_the_placing_is_confirmed(couch):
    pads = [couch.plug(), couch.plug()]
    table = at_first_roll(couch, pads)
    before, placing = table.state.model_copy(deep=True), table.placing
    couch.tap(pads[0], "south")
    assert not placing.placed
    couch.tap(pads[1], "left", "up", "south", "south", "south")
    assert placing.placed == {"harm": 3, "flee": 0, "weapons": 1}
    couch.tap(pads[1], "east", "east", "right", "south", "south")
    assert placing.placed == {"harm": 3, "flee": 1, "weapons": 0}
    assert table.state == before == saved(couch)

    then = forecast(before, results_of(before, placing.faces()))
    couch.tap(pads[1], "south")
    assert table.state.news == [words for _, words in consequences(before, then)]
    assert [one.impaired for one in table.state.runners] == then.impaired
    assert table.state.gap == then.gap


@pytest.mark.slow
def test_no_words_are_cut_short(couch, monkeypatch):
    cut, place = set(), text.place

    def watched(words, box, colour, align, font):
        if text.width_of(words, font) > box[2]:
            cut.add(words)
        return place(words, box, colour, align, font)

    monkeypatch.setattr(text, "place", watched)
    table, seen = seat(couch, [couch.plug()], Style.TABLE), set()
    monkeypatch.setattr(Seats, "is_a_bots", lambda seats, player: False)
    for seed in range(40):
        players, random = bot_players(1 + seed % 4), Random(seed)
        for player in players:
            player.name, player.human = "Mother Hex", True
        table.state = state = CAMPAIGN.new(Style.TABLE, seed, players)
        while not isinstance(step := CAMPAIGN.step(state), Ending | ChaseDue):
            careful = random.random() < 0.85
            key = CAMPAIGN.advise(state, step) if careful else random.choice(step.options).key
            CAMPAIGN.choose(state, key)
            novelty = {(state.task.kind, len(state.news), one) for one in ("", *state.task.offers)}
            novelty |= {(*state.roll.risks, len(players))} if state.roll else set()
            if novelty - seen:
                seen |= novelty
                show_everything(couch, table)
    assert cut == set()
    assert {one[0] for one in seen} >= set(TaskKind) - {TaskKind.CHASE, TaskKind.SHOWDOWN}


def test_every_choice_and_every_goal_fits_its_box(couch):
    room = page.INSIDE.height - WAYS_OFFERED * ROW_HEIGHT
    abouts = [f"{one.text}\n{boon(one)}" for one in ANSWERS.values()]
    abouts += [f"{one.text}\nNext on the trail, {trade_off(one)}" for one in TWISTS.values()]
    assert [one for one in abouts if TextBlock(one).height(page.INSIDE.width) > room] == []
    titles = [one.title for one in ANSWERS.values()]
    assert [one for one in titles if text.width_of(one) > FIRST_QUESTION.width] == []
    names = {
        "loved": "Mr Adeyemi",
        "cornered": "Mother Hex",
        "marks": 16,
        "seconds": 12,
        "damage_wanted": 3,
    }
    for goal in ARCADE.goals.values():
        assert text.width_of(goal.banner.format(**names)) <= GOAL_WORDS.width
        advice = TextBlock(goal.advice.format(**names))
        assert advice.height(page.WORDS.width) <= page.CONTROLS.top - page.WORDS.top


def test_the_guide_explains_each_risk_no_later_than_its_first_roll():
    for seed in range(10):
        state, told = CAMPAIGN.new(Style.TABLE, seed, bot_players(2)), set()
        while not isinstance(step := CAMPAIGN.step(state), Ending):
            told |= {tip.words for tip in tips_for(state, is_placing=True)}
            for risk in state.roll.risks if state.roll else ():
                assert table_of(state, risk).lesson in told
            CAMPAIGN.choose(state, CAMPAIGN.advise(state, step))


def test_nothing_is_called_easier_or_harder_before_the_first_roll(couch, monkeypatch):
    shown, place = [], text.place
    monkeypatch.setattr(
        text, "place", lambda words, *rest: shown.append(words) or place(words, *rest)
    )
    at_first_roll(couch, [couch.plug(), couch.plug()])
    assert "It knows your name" in shown
    assert not [words for words in shown if "asier" in words or "arder" in words]


def show_everything(couch, table):
    table._begin_step()
    table.changed(table.state)
    table.seconds = 1
    for focus in range(
        len(table.placing.roll.risks) + 1 if table.placing else len(table.menu.rows)
    ):
        if not table.placing:
            table.menu.focus = focus
        elif focus and not table.placing.full:
            table.placing.shift_die(-1)
            table.placing.put_down()
        table.draw_table(couch.app.surface)


@pytest.mark.parametrize(
    "damage",
    [
        {"trail": ["atlantis"]},
        {"gap": 3},
        {"turn": 9},
        {"cornered": -1},
        {"wear": 4},
        {"answers": ["salt"]},
        {"twist": "nothing"},
        {"escorting": True},
        {"agenda": [{"kind": "bait", "player": 0}]},
        {"agenda": [{"kind": "form", "player": 0}]},
        {"arms": ["spoon"]},
        {"agenda": []},
        {"agenda": [{"kind": "place"}]},
        {"agenda": [{"kind": "answer", "offers": ["gran"]}]},
        {"agenda": [{"kind": "place"}], "roll": {"risks": ["flee"], "dice": [7]}},
        {"runners": [{"role": "protector"}, {"role": "protector"}]},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_with_a_notice(home, damage):
    path, notices = home / "saves" / "hunted.json", []
    save_slot(CAMPAIGN, notices.append).save(game(trail=["motel"]))
    content = json.loads(path.read_text())
    content["state"] |= damage
    path.write_text(json.dumps(content))
    assert save_slot(CAMPAIGN, notices.append).load() is None
    assert len(notices) == 1
    assert [file.name for file in path.parent.iterdir()] != [path.name]
