"""Cave Runner: a warm sandstone causeway over a cold, glowing chasm."""

from tools.art import icons
from tools.art.cave import (
    barriers,
    boulder,
    causeway,
    chasm,
    crags,
    decor,
    floors,
    foreground,
    gate,
    hurting,
    ledges,
    markings,
    props,
    rockfall,
    throwing,
)
from tools.art.cave.layout import LANES, NARROW_TILE, WIDE_TILE
from tools.art.fittings import fitting_tiles
from tools.art.palette import STONE
from tools.art.sheet import Animation, Sheet
from tools.art.world import WorldArt, WorldLook


def worlds() -> dict[str, WorldArt]:
    race = WorldLook(_pictures(), chaser="the boulder", mode="cave")
    return {"cave": WorldArt("Cave", race=race)}


def _pictures() -> Sheet:
    narrow = _fitted(NARROW_TILE, boulder.NARROW)
    return {
        "far": chasm.layer(),
        "mid": crags.layer(),
        "near": causeway.layer(),
        **_fitted(WIDE_TILE, boulder.WIDE),
        **{f"{name}_narrow": picture for name, picture in narrow.items()},
        "foreground": foreground.silhouettes(),
        "trap_strike": rockfall.trap_strike(),
        "debris": rockfall.debris(),
        **props.animations(),
        **icons.cave(),
    }


def _fitted(tile_size: tuple[int, int], build: boulder.Build) -> Sheet:
    """The pictures that depend on the size of the track."""
    track_width = LANES * tile_size[0]
    return {
        "chaser": boulder.rolling(build, lunging=False),
        "chaser_lunge": boulder.rolling(build, lunging=True),
        "chaser_light": boulder.heat(track_width),
        "finish_gate": gate.finish_gate(track_width),
        **ledges.overlays(tile_size),
    }


def tiles() -> dict[str, Animation]:
    obstacles = {**hurting.tiles(), **throwing.tiles(), **barriers.tiles()}
    fittings = fitting_tiles(WIDE_TILE, STONE[2:])
    return {**floors.tiles(), **obstacles, **fittings, **markings.tiles(), **decor.tiles()}
