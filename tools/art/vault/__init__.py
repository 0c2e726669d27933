"""The Bursar's vault: a gallery of green marble over a sea of coin, and his counting room."""

from tools.art.mine.cart import carts
from tools.art.sheet import Animation, Sheet, still
from tools.art.tilesets import ELEVATIONS, TILESETS
from tools.art.vault import (
    beams,
    challenges,
    collector,
    counting_room,
    foreground,
    gallery,
    hatches,
    icons,
    machines,
    markings,
    obstacles,
    props,
    steps,
    strike,
    strongrooms,
    treasury,
    way_out,
)
from tools.art.vault.decor import DECORATIONS, decor
from tools.art.vault.floors import VARIANTS, Size, marble
from tools.art.vault.trolley import trolley
from tools.art.world import WorldArt, WorldLook


def worlds() -> dict[str, WorldArt]:
    race = WorldLook(
        _race_pictures(),
        title="Vault Run",
        about="The Collector wants it all back. Time the alarm beams.",
        chaser="the Collector",
        mode="cave",
        tileset="vault",
    )
    arena = WorldLook(
        _arena_pictures(),
        title="Counting Room",
        about="Dodge the bullion trolleys, and mind the beams.",
        chaser="a trolley",
        mode="minecart",
        tileset="vault_arena",
    )
    return {"vault": WorldArt("Vault", race=race, arena=arena)}


def _race_pictures() -> Sheet:
    return {
        "far": treasury.layer(),
        "mid": strongrooms.layer(),
        "near": gallery.layer(),
        "chaser": collector.advancing(lunging=False),
        "chaser_lunge": collector.advancing(lunging=True),
        "chaser_light": collector.glare(),
        "finish_gate": way_out.finish_gate(),
        "pool": props.pool(),
        "foreground": foreground.silhouettes(),
        "trap_strike": strike.trap_strike(),
        "debris": strike.debris(),
        **steps.overlays(),
        **props.animations(),
        **icons.race(),
    }


def _arena_pictures() -> Sheet:
    return {
        "backdrop": counting_room.backdrop(),
        "lamplight": counting_room.lamplight(),
        "debris": strike.debris(),
        **hatches.mouths(),
        **carts(trolley),
        **props.animations(),
        **icons.arena(),
    }


def tiles() -> dict[str, Animation]:
    size = TILESETS["vault"].size
    floors = {
        f"floor{elevation}_{variant}": still(marble(size, elevation, variant))
        for elevation in ELEVATIONS
        for variant in range(VARIANTS)
    }
    return {**floors, **markings.race_tiles(size), **_things(size), **challenges.tiles()}


def arena_tiles() -> dict[str, Animation]:
    tileset = TILESETS["vault_arena"]
    size = tileset.size
    floors = {f"floor_{variant}": still(marble(size, 1, variant)) for variant in range(VARIANTS)}
    rails = {
        name: still(hatches.rails(str(properties["ends"]).split()))
        for name, (kind, properties) in tileset.tiles.items()
        if kind == "rail"
    }
    return {**floors, **rails, **markings.arena_tiles(size), **_things(size)}


def _things(size: Size) -> dict[str, Animation]:
    litter = {f"decor_{variant}": still(decor(size, variant)) for variant in range(DECORATIONS)}
    return {**obstacles.tiles(size), **beams.tiles(size), **machines.tiles(size), **litter}
