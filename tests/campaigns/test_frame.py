"""What the campaigns share, seen through Lastday."""

import json

import pytest

from game.campaigns import NAMES
from game.campaigns.autoplay import run_chase
from game.campaigns.frame import Style
from game.campaigns.lastday.state import StoryPhase
from game.cli import main
from game.screens.campaigns.menus import CampaignScreen
from game.screens.campaigns.pause import CampaignPauseScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.rounds.round import RoundScreen
from game.storage.profiles import CAMPAIGN_POINTS
from tests.campaigns.lastday.games import SOCIAL, choose, scene
from tests.campaigns.lastday.table import on_disk, play_until, resume, take_step
from tools.campaign_couch import sit_down
from tools.couch import Couch


@pytest.fixture
def pad(couch):
    return couch.plug()


def offered(couch):
    return [row.title for row in couch.top.menu.rows]


def test_quitting_from_the_pause_menu_and_continuing_loses_nothing(couch, pad):
    table = sit_down(couch, [pad], "lastday", Style.TABLE)
    play_until(couch, table, [pad], StoryPhase.AFTER)
    couch.tap(pad, "start")
    assert isinstance(couch.top, CampaignPauseScreen)
    couch.choose(pad, "Quit")
    assert offered(couch)[0] == "Continue"
    couch.app.unwind(1)
    assert sit_down(couch, [pad], "lastday", None).state == table.state


@pytest.mark.slow
def test_being_killed_the_moment_a_chase_is_decided_does_not_undo_it(couch, pad, home):
    table = resume(couch, pad, choose(scene(SOCIAL, style=Style.ARCADE), 0))
    take_step(couch, table, [pad])
    couch.until(lambda: couch.round.show.over)
    assert isinstance(couch.top, RoundScreen)
    couch.app.mixer.close()
    couch.app = Couch(home).app
    assert sit_down(couch, [None], "lastday", None).state.scene.attempts == 1


def test_only_the_player_who_is_asked_may_answer(couch):
    pads = [couch.plug(), couch.plug()]
    table = sit_down(couch, pads, "lastday", Style.TABLE)
    couch.tap(pads[1], "south")
    assert table.state.phase is StoryPhase.NAME
    couch.tap(pads[0], "south")
    assert table.state.phase is StoryPhase.NUMBER


def test_the_game_answers_for_itself(couch, pad):
    table = resume(couch, pad, scene(SOCIAL, liabilities=1))
    couch.tap(pad, "down")
    assert table.menu.focus == 0
    couch.until(lambda: table.state.phase is StoryPhase.ATTEMPT, most=50)


def test_a_win_earns_points_and_clears_the_save(couch, pad):
    table = resume(couch, pad, choose(scene(SOCIAL, 0, bubbles=6), "Roll", 0, "Go on"))
    take_step(couch, table, [pad])
    assert couch.app.profiles.value.of(table.entrants[0].name).points == CAMPAIGN_POINTS
    assert "Continue" not in offered(couch)


def test_a_new_game_asks_before_replacing_the_save(couch, pad):
    saved = resume(couch, pad, scene(SOCIAL)).state
    couch.app.unwind(1)
    couch.choose(pad, "Campaigns", "Lastday", "New game")
    couch.tap(pad, "south")
    assert isinstance(couch.top, CampaignScreen)
    couch.choose(pad, "New game", "Yes")
    assert isinstance(couch.top, LobbyScreen)
    assert on_disk() == saved


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("damage", ['{"format": 1, "sta', '{"format": 1, "state": {"turn": 9}}'])
def test_a_damaged_save_is_set_aside_with_a_notice(couch, pad, home, name, damage):
    path, notices = home / "saves" / f"{name}.json", couch.app.notices.waiting
    path.parent.mkdir(parents=True)
    path.write_text(damage)
    couch.choose(pad, "Campaigns", name.capitalize())
    assert "Continue" not in offered(couch)
    assert path.with_suffix(".damaged").read_text() == damage
    assert [notice for notice in notices if "set aside" in notice]


def test_simulate_reports_a_line_for_each_game_or_a_summary(capsys):
    command = ["simulate", "--campaign", "lastday", "--style", "table", "--rounds", "20"]
    main([*command, "--json"])
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [game["seed"] for game in games] == list(range(1, 21))
    main(command)
    assert f"{sum(game['won'] for game in games) / 20:.1%}" in capsys.readouterr().out


def test_simulate_gives_the_seat_the_first_players_chases_and_counts_them(capsys, monkeypatch):
    chases = []
    monkeypatch.setattr(
        "game.commands.campaign.run_chase", lambda chase: chases.append(chase) or run_chase(chase)
    )
    main(["simulate", "--campaign", "lastday", "--seats", "idle", "--difficulty", "hard", "--json"])
    game = json.loads(capsys.readouterr().out)
    assert list(game) == ["seed", "won", "scenes", "chases"]
    assert game["chases"] == len(chases) > 0
    assert {chase.setup.seats[chase.cast.index(0)].player for chase in chases} == {"idle"}


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("lastdya", "lastday"),
        ("lastday --style tabel", "table"),
        ("lastday --mode cave", "takes only"),
        ("lastday --seats hard,easy", "takes one seat"),
        ("lastday --seats human", "takes one seat"),
        ("lastday --difficulty herd", "hard"),
        ("lastday --deck mine.toml", "has no deck"),
    ],
)
def test_simulate_explains_what_it_cannot_do(capsys, words, complaint):
    assert main(["simulate", "--campaign", *words.split()])
    assert complaint in capsys.readouterr().err
