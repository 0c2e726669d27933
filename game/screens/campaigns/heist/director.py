"""Hangs each card beside its stretch of the track."""

from typing import NamedTuple

from pygame import Rect

from game.campaigns.heist.board import Board, Piece
from game.campaigns.heist.state import HeistState
from game.campaigns.heist.track import in_brief, stretches
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.heist.faces import CARD, card_picture
from game.screens.campaigns.heist.layout import face_of
from game.view.layout import button
from game.view.scene import Scene
from game.view.sprites import Animation, Blit, joined
from game.view.style import GOLD, HEIGHT

SIGN = Rect(0, CARD[1], 76, 20)
CARD_CORNER = (SIGN.width - CARD[0]) // 2, 0
TRACK_GAP, HIGHEST = 6, 26


class TrackSign(NamedTuple):
    rows: range
    picture: Animation


class RunDirector(ChaseDirector[HeistState]):
    _signs: list[TrackSign]

    def start(self) -> None:
        # Drawn now, since the board changes the moment that the run is decided.
        board = self.state.board
        self._signs = [
            TrackSign(one.rows, _sign_picture(board, one.foe)) for one in stretches(board)
        ]
        super().start()

    def blits(self, scene: Scene) -> list[Blit]:
        camera, blits = scene.camera, []
        left = camera.left + camera.track_width + TRACK_GAP
        for rows, sign in self._signs:
            # It waits at the top of the screen for as long as its stretch is coming in.
            last, first = (camera.cell((0, row))[1] for row in (rows[-1], rows[0]))
            top = min(max(last, HIGHEST), first + camera.tile_height - SIGN.bottom)
            if -SIGN.bottom < top < HEIGHT:
                blits.append(sign.at(left, top))
        return blits + super().blits(scene)


def _sign_picture(board: Board, foe: Piece) -> Animation:
    card = card_picture(face_of(board, foe, hostile=True))
    return joined((card, CARD_CORNER), *button(in_brief(board, foe), SIGN, GOLD))
