"""Hangs each card beside its stretch of the track, and says what is at stake."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.campaigns.heist import briefing
from game.campaigns.heist.arcade import plan_of
from game.campaigns.heist.board import Board
from game.campaigns.heist.getaway import Plan
from game.campaigns.heist.state import HeistState
from game.campaigns.heist.track import lay_track
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.heist.faces import CARD, Face, art, card_picture
from game.screens.campaigns.heist.layout import face_of
from game.tiled.shelf import SHELF
from game.view.layout import Column, TextBlock, button, inset
from game.view.panels import panel
from game.view.runner_card import CARD_AREA, CARD_SIZE
from game.view.scene import Scene
from game.view.sprites import Blit, editable, joined
from game.view.style import GOLD, RED, WHITE

SIGN = Rect(0, CARD[1], 80, 20)
CARD_CORNER = (SIGN.width - CARD[0]) // 2, 0
TRACK_GAP = 6
ROOM = CARD_AREA.inflate(0, -2 * (CARD_SIZE[1] + 2))
"""Between the runners' cards, which a sign must not cover."""
STAKES = Rect(CARD_AREA.x, 132, CARD_SIZE[0], 92)
STAKES_WORDS = inset(STAKES, 8, 7)
LOOT_ROW, LOOT_WIDTH, PARAGRAPH = 22, 26, 3


class TrackSign(NamedTuple):
    rows: range
    picture: Surface


class RunDirector(ChaseDirector[HeistState]):
    _signs: list[TrackSign]
    _stakes: Blit

    def start(self) -> None:
        # Drawn now, since the board changes the moment that the run is decided.
        board = self.state.board
        plan = plan_of(board)
        self._signs = _signs(board, plan)
        self._stakes = joined(*_stakes_blits(board, plan)).at(0, 0)
        super().start()

    def blits(self, scene: Scene) -> list[Blit]:
        camera, blits = scene.camera, [self._stakes]
        left = camera.left + camera.track_width + TRACK_GAP
        for rows, sign in self._signs:
            # It waits at the top of the screen for as long as its stretch is coming in.
            last, first = (camera.cell((0, row))[1] for row in (rows[-1], rows[0]))
            top = min(max(last, ROOM.top), first + camera.tile_height - SIGN.bottom)
            if seen := sign.get_rect(topleft=(left, top)).clip(ROOM):
                blits.append((sign.subsurface(seen.move(-left, -top)), seen.topleft))
        return blits + super().blits(scene)


def _signs(board: Board, plan: Plan) -> list[TrackSign]:
    assert board.objective
    track, signs = lay_track(board, plan, SHELF), []
    for stretch in track.stretches:
        face = face_of(board, stretch.stop.foe, hostile=True)
        signs.append(TrackSign(stretch.rows, _picture(face, briefing.on_the_sign(stretch.stop))))
    job = face_of(board, board.objective, hostile=False)
    return [*signs, TrackSign(track.way_out, _picture(job, f"hazards -{plan.way_out}"))]


def _picture(face: Face, words: str) -> Surface:
    sign = joined((card_picture(face), CARD_CORNER), *button(words, SIGN, GOLD))
    return editable(sign.frames[0])


def _stakes_blits(board: Board, plan: Plan) -> list[Blit]:
    assert board.objective
    column, loot = Column(STAKES_WORDS), board.objective
    row = column.take(LOOT_ROW)
    name = Column(row.move(LOOT_WIDTH, PARAGRAPH)).line(loot.card.name, GOLD, "left")
    return [
        panel(STAKES),
        (art(f"loot_{loot.key}"), row.topleft),
        name,
        *column.text(TextBlock("Only you can get it out.", WHITE)),
        *column.text(TextBlock(briefing.if_caught(plan), RED), gap=PARAGRAPH),
    ]
