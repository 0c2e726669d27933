"""The domed city: a walkway high over gardens, and the Hall of Renewal."""

from tools.art.canvas import Point
from tools.art.cave import markings as cave_markings
from tools.art.cave.boulder import heat
from tools.art.cave.layout import WIDE_TILE
from tools.art.dome import (
    ceremony,
    computer,
    deck,
    foreground,
    gate,
    ground,
    hall,
    icons,
    markings,
    maze,
    promenade,
    props,
    skyline,
    strike,
)
from tools.art.dome.barriers import barriers
from tools.art.dome.cars import maze_car
from tools.art.dome.colours import BELTS, HALL_BELTS
from tools.art.dome.hazards import hazards
from tools.art.dome.walkways import walkways
from tools.art.mine.cart import carts
from tools.art.mine.layout import TILE as ARENA_TILE
from tools.art.mine.mouths import signal
from tools.art.mine.routes import routes
from tools.art.sheet import Animation, Sheet, centred, still
from tools.art.tilesets import TILESETS
from tools.art.world import WorldArt, WorldLook


def worlds() -> dict[str, WorldArt]:
    race = WorldLook(
        _race(),
        title="Lastday Run",
        about="Ride the moving walkways, and stay ahead of the Computer.",
        chaser="the Computer",
        drop="a beam",
        mode="cave",
        tileset="dome",
    )
    arena = WorldLook(
        _arena(),
        title="Hall of Renewal",
        about="Dodge the maze-cars, on a floor that will not keep still.",
        chaser="a maze-car",
        drop="a beam",
        mode="minecart",
        tileset="dome_arena",
    )
    return {"dome": WorldArt("Domed City", race=race, arena=arena)}


def _race() -> Sheet:
    return {
        "far": ground.layer(),
        "mid": skyline.layer(),
        "near": promenade.layer(),
        "chaser": computer.hunting(),
        "chaser_lunge": computer.lunging(),
        "chaser_light": heat(computer.WIDTH),
        "foreground": foreground.silhouettes(),
        "finish_gate": gate.finish_gate(),
        **deck.ledges(),
        "trap_strike": strike.trap_strike(),
        "debris": strike.debris(),
        **props.race_props(),
        **icons.race_icons(),
    }


def _arena() -> Sheet:
    maze_cars = carts(maze_car)
    return {
        "backdrop": hall.backdrop(),
        "lamplight": centred([hall.lamplight()]),
        "rising": ceremony.rising(),
        "oracle": ceremony.oracle(),
        **props.shared_props(),
        **maze.mouths(),
        **maze_cars,
        "signal": signal(),
        **routes(),
        "trap_strike": strike.trap_strike(),
        "debris": strike.debris(),
        **icons.arena_icons(maze_cars),
    }


def tiles() -> dict[str, Animation]:
    return {
        **deck.floors(),
        **markings.race_markings(),
        "maybe_obstacle": cave_markings.tiles()["maybe_obstacle"],
        **walkways(WIDE_TILE, BELTS),
        **_things(WIDE_TILE),
    }


def arena_tiles() -> dict[str, Animation]:
    pictures = {"start": maze.start()}
    for name, (kind, properties) in TILESETS["dome_arena"].tiles.items():
        if kind == "rail":
            pictures[name] = maze.guideways(str(properties["ends"]).split())
        elif kind == "floor":
            pictures[name] = maze.floor(int(name.removeprefix("floor_")))
    stills = {name: still(picture) for name, picture in pictures.items()}
    return {**stills, **walkways(ARENA_TILE, HALL_BELTS), **_things(ARENA_TILE)}


def _things(size: Point) -> dict[str, Animation]:
    return {
        "stash": markings.stash(size),
        **hazards(size),
        **barriers(size),
        **markings.litter(size),
    }
