"""A menu's picture follows its state, with nothing cleared by hand."""

from pygame import Rect

from game.screens.menus.menu import Action, Menu

BOX = Rect(0, 0, 200, 100)


def test_a_menu_is_laid_out_again_only_when_what_it_shows_has_changed(couch):
    titles = ["One", "Two"]
    menu = Menu(lambda: [Action(title, print) for title in titles], couch.app.mixer)
    first = menu.blits(BOX)
    assert menu.blits(BOX.copy()) is first
    menu.focus = 1
    second = menu.blits(BOX)
    assert second != first
    titles[0] = "Three"
    menu.refresh()
    third = menu.blits(BOX)
    assert third != second
    assert menu.blits(BOX.move(1, 0)) != third


def test_a_bar_stops_at_its_ends(couch):
    couch.choose(None, "Options")
    couch.tap(None, *["left"] * 12)
    assert couch.app.settings.value.music == 0


def test_the_single_player_cards_lie_side_by_side_above_the_settings(couch):
    couch.choose(None, "Single player")
    visited = []
    for button in ("left", "left", "down", "down", "down"):
        couch.tap(None, button)
        visited.append(couch.top.menu.focused.title)
    assert visited == ["Time trial", "Daily run", "Runner", "Outfit", "Name"]


def test_the_records_rank_everyone_who_has_played_and_scroll_to_the_last(couch):
    with couch.app.profiles.editing() as profiles:
        profiles.of("Onlooker")
        for points in range(1, 11):
            profiles.of(f"Has {points}").points = points
    couch.choose(None, "Records")
    couch.wheel(20)
    menu = couch.top.menu
    assert [row.title for row in menu.rows] == [f"Has {points}" for points in range(10, 0, -1)]
    assert list(menu.row_boxes())[-1] == menu.focus == 9
