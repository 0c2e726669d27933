"""The minecart arena and the duel ring, which share a tileset."""

from tools.art import icons
from tools.art.fittings import fitting_tiles
from tools.art.mine.barriers import barrier_tiles
from tools.art.mine.cart import carts, ore_cart
from tools.art.mine.flagstones import flagstone
from tools.art.mine.floors import chalk_ring, decor, paved_floor
from tools.art.mine.furniture import NUGGETS
from tools.art.mine.hall import hall
from tools.art.mine.hazards import hazard_tiles
from tools.art.mine.lamplight import lamplight
from tools.art.mine.layout import TILE
from tools.art.mine.mouths import mouths, signal
from tools.art.mine.props import props
from tools.art.mine.rails import rails
from tools.art.mine.ring import ring_sheet
from tools.art.mine.routes import routes
from tools.art.palette import EARTH, GOLD, STONE
from tools.art.placing import inked
from tools.art.sheet import Animation, centred
from tools.art.tilesets import TILESETS
from tools.art.world import WorldArt, WorldLook

VARIED_TILES = {"floor": paved_floor, "duel_floor": flagstone, "decor": decor}


def worlds() -> dict[str, WorldArt]:
    ore = [inked(nugget) for nugget in NUGGETS]
    rubble = [lump.recoloured(dict(zip(GOLD, STONE[1:], strict=True))) for lump in ore]
    light = centred([lamplight()])
    mine = {"backdrop": hall(), **props(), **mouths(), "signal": signal()}
    mine |= carts(ore_cart) | routes()
    mine |= {"lamplight": light, "debris": Animation(ore, (3, 3)), **icons.mine()}
    ring = {**ring_sheet(), "debris": Animation(rubble, (3, 3))}
    return {
        "mine": WorldArt("Mine", arena=WorldLook(mine, chaser="a cart", mode="minecart")),
        "duel": WorldArt("Ring", arena=WorldLook(ring)),
    }


def arena_tiles() -> dict[str, Animation]:
    pictures = {"start": chalk_ring()}
    for name, (kind, properties) in TILESETS["mine_arena"].tiles.items():
        stem, _, variant = name.rpartition("_")
        if kind == "rail":
            pictures[name] = rails(str(properties["ends"]).split())
        elif stem in VARIED_TILES:
            pictures[name] = VARIED_TILES[stem](int(variant))
    ground = {name: Animation([picture]) for name, picture in pictures.items()}
    return ground | hazard_tiles() | barrier_tiles() | fitting_tiles(TILE, EARTH[2:5])
