"""What stands beside the track."""

from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, INK, NIGHT, PINK, STEEL, WHITE, Ramp
from tools.frostbite.colours import SNOW


def pine(height: int, ramp: Ramp) -> Canvas:
    """The ramp is dark and lit needles, then shaded and lit snow."""
    middle = height // 3 + 1
    tree = Canvas(2 * middle + 1, height).rect(middle - 1, height - 4, 2, 4, ramp[0])
    x, y = tree.coordinates()
    for tier in (2, 1, 0):
        top, foot, reach = (
            tier * height // 5,
            (tier + 2) * height // 4 - 3,
            middle * (tier + 2) // 4,
        )
        corners = [(middle, top), (middle - reach, foot), (middle + reach, foot)]
        boughs = Canvas(tree.width, height).polygon(corners, INK).solid
        snow = boughs & (y < foot - height // 6 - x % 3) & (x <= middle + 1)
        tree.fill(boughs, ramp[0]).fill(boughs & (x < middle), ramp[1])
        tree.fill(snow, ramp[2]).fill(snow & (x <= middle), ramp[3])
    return tree


def cabin(frame: int) -> Canvas:
    house = Canvas(44, 52).rect(6, 34, 32, 15, EARTH[2]).rect(29, 16, 5, 10, STEEL[2])
    for log in range(36, 49, 3):
        house.rect(6, log, 32, 1, EARTH[1])
    house.polygon([(2, 35), (9, 22), (35, 22), (42, 35)], SNOW[2]).rect(2, 35, 41, 2, SNOW[3])
    house.rect(19, 39, 6, 10, EARTH[0])
    for left in (9, 29):
        house.rect(left, 39, 6, 6, GOLD[2]).rect(left, 39, 3, 3, GOLD[3])
    house = house.outlined()
    for rise in (frame, frame + 4, frame + 8):
        house.ellipse(31 + rise / 2, 14 - rise, 1.2 + rise / 6, 1 + rise / 8, SNOW[2])
    return house


def lantern(frame: int) -> Canvas:
    post = Canvas(13, 34).rect(5, 12, 3, 21, EARTH[2]).rect(7, 12, 1, 21, EARTH[1])
    post.rect(2, 4, 9, 9, STEEL[0]).rect(3, 5, 7, 7, GOLD[1 + frame % 2])
    return post.rect(5, 6 + frame % 2, 3, 4, GOLD[3]).ellipse(6, 3, 5.5, 2, WHITE).outlined()


def penguin(frame: int) -> Canvas:
    """It jumps and flaps, cheering the runners on."""
    bird = Canvas(23, 24).ellipse(11, 15, 6, 7, NIGHT).ellipse(11, 8, 4.6, 4.6, NIGHT)
    for side in (-1, 1):
        bird.line([(11 + 5 * side, 13), (11 + 9 * side, 7 if frame else 17)], NIGHT, 2)
    bird.ellipse(11, 16, 3.8, 5, WHITE).rect(8, 6, 3, 3, WHITE).rect(12, 6, 3, 3, WHITE)
    bird.dot(9, 7, INK).dot(13, 7, INK).rect(10, 9, 3, 1, GOLD[1]).rect(6, 11, 11, 2, PINK[1])
    bird.rect(14, 13, 2, 3, PINK[0]).rect(6, 22, 4, 1, GOLD[1]).rect(13, 22, 4, 1, GOLD[1])
    return Canvas(23, 24).paste(bird, 0, -2 * frame)
