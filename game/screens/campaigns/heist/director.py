"""Hangs each card beside its stretch of the track."""

from pygame import Rect

from game.campaigns.heist.state import HeistState
from game.campaigns.heist.track import in_brief, stretches
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.heist.faces import CARD, drawn
from game.screens.campaigns.heist.layout import face_of
from game.view.panels import panel
from game.view.scene import Scene
from game.view.sprites import Animation, Blit, joined
from game.view.style import GOLD, HEIGHT
from game.view.text import label

SIGN = Rect(0, CARD[1], 76, 20)


class RunDirector(ChaseDirector[HeistState]):
    _signs: list[tuple[range, Animation]]

    def start(self) -> None:
        # Drawn now, since the board changes the moment that the run is decided.
        board = self.state.board
        self._signs = [
            (
                stretch.rows,
                joined(
                    (drawn(face_of(board, stretch.foe, hostile=True)), (9, 0)),
                    panel(SIGN, "button"),
                    label(in_brief(board, stretch.foe), SIGN, GOLD),
                ),
            )
            for stretch in stretches(board)
        ]
        super().start()

    def blits(self, scene: Scene) -> list[Blit]:
        camera, blits = scene.camera, []
        left = camera.left + camera.track_width + 6
        for rows, sign in self._signs:
            # It waits at the top of the screen for as long as its stretch is coming in.
            last, first = (camera.cell((0, row))[1] for row in (rows[-1], rows[0]))
            top = min(max(last, 26), first + camera.tile_height - SIGN.bottom)
            if -SIGN.bottom < top < HEIGHT:
                blits.append(sign.at(left, top))
        return blits + super().blits(scene)
