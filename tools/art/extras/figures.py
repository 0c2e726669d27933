"""Each extra's colours and proportions, by its key in game/campaigns/extras.toml."""

from tools.art.extras.figure import ExtraFigure
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SNOW,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

# Shoes
BLACK = (INK, NIGHT, *STONE[:3])
BROWN = EARTH[:5]
ORANGE = (EARTH[2], *GOLD)
ROSE = (RED[0], *PINK, WHITE)
SCARLET = (*RED, SKIN[1])
# Hands
GLOVES = (STONE[4], WHITE)
TAN, DARK, CREAM = EARTH[3:5], EARTH[1:3], EARTH[4:]


FIGURES = (
    # name, shoes, hands, sleeves, legs
    ExtraFigure(
        "titch", ROSE, PINK[1:], GREEN[3], STONE[4], has_tail=True, hip_height=3, shoulder_reach=4
    ),
    ExtraFigure("mrs-moth", BLACK, CREAM, STONE[1], STONE[1], shoulder_reach=4, stance=2),
    ExtraFigure(
        "dustbin",
        BLACK,
        STONE[1:3],
        STONE[3],
        STONE[2],
        eye=WHITE,
        has_tail=True,
        hip_height=3,
        shoulder_reach=7,
    ),
    ExtraFigure("granny-fuse", BROWN, SKIN, PURPLE[2], STONE[3], hip_height=3),
    ExtraFigure("the-vicar", BLACK, SKIN, STONE[1], STONE[0], hip_height=3),
    ExtraFigure("duchess", ORANGE, GLOVES, GOLD[1], GOLD[1], has_tail=True, shoulder_reach=4),
    ExtraFigure("big-enid", BROWN, TAN, EARTH[4], EARTH[4], shoulder_reach=8, stance=4),
    ExtraFigure(
        "tusk", BROWN, EARTH[2:4], BLUE[2], EARTH[2], hip_height=3, shoulder_reach=8, stance=5
    ),
    ExtraFigure(
        "the-professor", ORANGE, EARTH[2:4], EARTH[2], GOLD[1], hip_height=3, shoulder_reach=7
    ),
    ExtraFigure("night-porter", BLACK, GLOVES, RED[2], STONE[0], hip_height=5),
    ExtraFigure(
        "guard-dog", BROWN, TAN, EARTH[2], EARTH[2], has_tail=True, shoulder_reach=6, stance=4
    ),
    ExtraFigure("tin-sentry", BLACK, GLOVES, RED[2], BLUE[1], hip_height=5),
    ExtraFigure("goose", ORANGE, GLOVES, WHITE, GOLD[1], shoulder_reach=6),
    ExtraFigure(
        "crocodile",
        GREEN,
        GREEN[2:4],
        GREEN[3],
        GREEN[2],
        has_tail=True,
        hip_height=3,
        shoulder_reach=6,
        stance=4,
    ),
    ExtraFigure("sergeant-crumb", BLACK, GLOVES, BLUE[1], BLUE[1], shoulder_reach=7, stance=4),
    ExtraFigure("miss-thorn", SCARLET, CREAM, GREEN[2], STONE[0], shoulder_reach=4, stance=2),
    ExtraFigure("the-auditor", BLACK, STONE[3:], STONE[2], STONE[2], hip_height=5),
    ExtraFigure("mr-anvil", BLACK, STEEL[2:], STONE[1], STONE[0], hip_height=5, shoulder_reach=8),
    ExtraFigure("protector", BROWN, EARTH[2:4], GREEN[2], STEEL[2], hip_height=5, shoulder_reach=6),
    ExtraFigure("target", SCARLET, TAN, GOLD[2], BLUE[2], hip_height=5),
    ExtraFigure("gran", BROWN, SKIN, EARTH[4], STONE[3], hip_height=3),
    ExtraFigure("col", BROWN, SKIN, STEEL[3], BLUE[2], shoulder_reach=6),
    ExtraFigure("marguerite", SNOW, SKIN, BLUE[4], STONE[1], hip_height=5),
    ExtraFigure("mr-adeyemi", BLACK, DARK, TEAL[2], STONE[3], hip_height=5),
    ExtraFigure("bea", SCARLET, SKIN, WHITE, SKIN[1], hip_height=3, shoulder_reach=4, stance=2),
    ExtraFigure("dad", BROWN, SKIN, GREEN[3], EARTH[3], hip_height=5, shoulder_reach=6),
    ExtraFigure("priya", SNOW, TAN, BLUE[1], BLUE[1], hip_height=5),
    ExtraFigure("aunt-vi", (*PURPLE, WHITE), PURPLE[2:], WHITE, WHITE, hip_height=5),
    ExtraFigure("mrs-pike", ROSE, SKIN, PINK[1], SKIN[1], hip_height=3),
    ExtraFigure("uncle-len", BLACK, SKIN, EARTH[4], EARTH[2], shoulder_reach=6),
    ExtraFigure("computer", (INK, *STEEL), STEEL[2:], STEEL[2], STEEL[2], hip_height=5),
    ExtraFigure("warden", BLACK, GLOVES, STONE[1], STONE[1], hip_height=5, shoulder_reach=6),
    ExtraFigure("busybody", ROSE, SKIN, TEAL[2], SKIN[1]),
    ExtraFigure("loyalist", BROWN, SKIN, WHITE, SKIN[1], hip_height=5, plume_give=(0.3, 0.0)),
    ExtraFigure("usher", ORANGE, GLOVES, PURPLE[2], PURPLE[1], hip_height=3),
    ExtraFigure(
        "nanny", (INK, *STEEL), PINK[:2], STEEL[2], STEEL[2], hip_height=3, shoulder_reach=4
    ),
    ExtraFigure("boy", BROWN, SKIN, GOLD[2], SKIN[1], hip_height=3, shoulder_reach=5),
    ExtraFigure("girl", SNOW, EARTH[2:4], WHITE, EARTH[3], hip_height=3, shoulder_reach=4),
    ExtraFigure(
        "robot",
        (INK, *STEEL),
        STEEL[2:],
        STEEL[3],
        STEEL[2],
        eye=TEAL[3],
        hip_height=2,
        shoulder_reach=7,
    ),
    ExtraFigure("hound", SNOW, STONE[3:], STONE[3], STONE[3], has_tail=True, hip_height=5),
    ExtraFigure("outsider", BROWN, SKIN, GREEN[2], EARTH[3]),
)
