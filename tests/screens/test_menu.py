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
