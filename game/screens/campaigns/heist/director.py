"""Hangs each card beside its stretch of the track."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.campaigns.heist.board import Board, Piece
from game.campaigns.heist.state import HeistState
from game.campaigns.heist.track import in_brief, stretches
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.heist.faces import CARD, card_picture
from game.screens.campaigns.heist.layout import face_of
from game.view.layout import button
from game.view.runner_card import CARD_AREA, CARD_SIZE
from game.view.scene import Scene
from game.view.sprites import Blit, editable, joined
from game.view.style import GOLD

SIGN = Rect(0, CARD[1], 76, 20)
CARD_CORNER = (SIGN.width - CARD[0]) // 2, 0
TRACK_GAP = 6
ROOM = CARD_AREA.inflate(0, -2 * (CARD_SIZE[1] + 2))
"""Between the runners' cards, which a sign must not cover."""


class TrackSign(NamedTuple):
    rows: range
    picture: Surface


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
            top = min(max(last, ROOM.top), first + camera.tile_height - SIGN.bottom)
            if seen := sign.get_rect(topleft=(left, top)).clip(ROOM):
                blits.append((sign.subsurface(seen.move(-left, -top)), seen.topleft))
        return blits + super().blits(scene)


def _sign_picture(board: Board, foe: Piece) -> Surface:
    card = card_picture(face_of(board, foe, hostile=True))
    sign = joined((card, CARD_CORNER), *button(in_brief(board, foe), SIGN, GOLD))
    return editable(sign.frames[0])
