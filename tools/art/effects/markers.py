"""Marks on the tiles that are about to be hit. game/view/tile_marks.py fits them to a tile."""

from game.levels.tile_sizes import LARGEST_TILE
from tools.art.canvas import Canvas, Field
from tools.art.effects.pieces import sprite
from tools.art.palette import GOLD, INK, RED, WHITE
from tools.art.patterns import warning_stripes
from tools.art.sheet import Sheet, centred

BRACKET_ARM = (9, 6)
STRIPED_BORDER = 4
WARNING_SIGN = sprite("""
    ......xR......
    .....xRRR.....
    ....xRWWRR....
    ....xRWWRR....
    ...xRRWWRRR...
    ...xRRWWRRR...
    ..xRRRWWRRRR..
    .xRRRRRRRRRRR.
    .xRRRRWWRRRRR.
    xRRRRRWWRRRRRR
    RRRRRRRRRRRRRr
""")
LIT_SIGN = WARNING_SIGN.recoloured({WHITE: INK, RED[2]: GOLD[3], RED[3]: WHITE, RED[1]: GOLD[2]})


def _insets(canvas: Canvas) -> tuple[Field, Field]:
    """How far each pixel is from the nearer side, and from the nearer of top and bottom."""
    x, y = canvas.coordinates()
    middle_x, middle_y = (canvas.width - 1) / 2, (canvas.height - 1) / 2
    return middle_x - abs(x - middle_x), middle_y - abs(y - middle_y)


def _aim(tile: Canvas, frame: int) -> Canvas:
    across, down = _insets(tile)
    across, down = across - 1 - 2 * frame, down - 1 - frame
    corners = (across >= 0) & (across < BRACKET_ARM[0]) & (down >= 0) & (down < BRACKET_ARM[1])
    return tile.fill(corners & ((across < 2) | (down < 2)), (WHITE, GOLD[2])[frame]).outlined()


def _target(tile: Canvas, _frame: int) -> Canvas:
    across, down = _insets(tile)
    dashes = ((down == 2) & (across >= 2) & ((across - 2) % 8 < 4)) | (
        (across == 2) & (down >= 2) & ((down - 2) % 6 < 3)
    )
    # Red alone is as grey as most floors; a dark rim and light corners keep it legible.
    corners = dashes & (across < 6) & (down < 6)
    return tile.fill(dashes, RED[2]).fill(corners, RED[3]).outlined(RED[0])


def _crosshair() -> Canvas:
    sign = Canvas(16, 12)
    across, down = _insets(sign)
    x, y = sign.width / 2 - 0.5 - across, sign.height / 2 - 0.5 - down
    arms = ((y < 1) & (x > 2) & (x < 7)) | ((x < 1) & (y > 2) & (y < 5))
    return sign.fill(arms, RED[3]).outlined(RED[0])


def _danger(tile: Canvas, frame: int) -> Canvas:
    across, down = _insets(tile)
    border = (across <= STRIPED_BORDER) | (down < STRIPED_BORDER)
    warning_stripes(tile, border, (GOLD[2], RED[2])[frame], 4 * frame)
    return tile.fill((across == 0) | (down == 0), (RED[2], WHITE)[frame])


def markers() -> Sheet:
    sheet = {}
    for name, draw, count in (("aim", _aim, 2), ("target", _target, 1), ("danger", _danger, 2)):
        sheet[name] = centred([draw(Canvas(*LARGEST_TILE), frame) for frame in range(count)], 4)
    sheet["target_sign"] = centred([_crosshair()])
    sheet["danger_sign"] = centred([WARNING_SIGN, LIT_SIGN])
    return sheet
