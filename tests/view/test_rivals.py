"""How the rivals look and speak."""

import pygame
from pygame import Rect

from game.ai.habits import WOUND_TICKS
from game.match.banter import Line, Mood, load_banter
from game.view import speech
from game.view.cast import RIVALS, RUNNERS, cast_runners
from game.view.clockwork import key_blit
from game.view.sprites import sheet

BOX = Rect(0, 100, speech.LEAST_WIDTH, speech.HEIGHT)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_every_portrait_is_different(couch):
    busts = [
        speech.portrait(name, mood, talking=talking)
        for name in RIVALS
        for mood in Mood
        for talking in (False, True)
    ]
    assert len(set(map(pixels, busts))) == len(busts)
    assert {bust.size for bust in busts} == {(speech.PORTRAIT_SIZE, speech.PORTRAIT_SIZE)}


def test_no_rival_looks_like_a_runner_that_can_be_picked(couch):
    theirs = {pixels(one.face) for one in RIVALS.values()}
    assert len(theirs) == len(RIVALS)
    assert not theirs & {pixels(look.face) for one in RUNNERS for look in one.looks}
    assert all(one.sprites.keys() == RUNNERS[0].sprites.keys() for one in RIVALS.values())


def test_rivals_keep_their_figures_but_never_share_a_players_colour():
    cast = cast_runners(["Snap", "Flop", "Dash", "Roxy"])
    assert [one.art for one in cast] == ["snap", "flop", "dash", "roxy"]
    assert len({one.trim for one in cast}) == len({one.colour for one in cast}) == len(cast)


def test_every_line_fits_the_narrowest_panel(couch):
    for name, topics in load_banter().items():
        for text in (text for texts in topics.values() for text in texts):
            said = speech.Speech(Line(name, text, Mood.CALM))
            said.finish()
            _panel, _bust, *words = said.blits(BOX)
            assert all(BOX.contains(image.get_rect(topleft=corner)) for image, corner in words)


def test_a_line_types_itself_out_and_pauses_between_sentences(couch):
    def ticks_to_say(text):
        said, ticks = speech.Speech(Line("Roxy", text, Mood.CALM)), 0
        while not said.is_finished:
            said.update()
            ticks += 1
        return ticks

    assert len("No, next") == ticks_to_say("No, next") < ticks_to_say("No. Next")


def test_the_key_stops_just_when_the_clockwork_does(couch):
    signs = sheet("rival_signs")
    assert key_blit(WOUND_TICKS - 1, 0, 0)[0] in signs["key_turning"].frames
    assert key_blit(WOUND_TICKS, 0, 0)[0] in signs["key_stopped"].frames
