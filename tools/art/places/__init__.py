"""The places of the campaigns' chases. places.toml says what each is made of, from sketches/."""

from game.campaigns.places import Place
from game.view.track_pictures import WIDE_TRACK
from tools.art.places.ground import arena_floors, race_floors
from tools.art.places.recipes import Recipe, read_recipes
from tools.art.places.threats import cart, chaser, obstacles
from tools.art.places.trackside import finish_gate, motes, pool, railings
from tools.art.places.verge import arena_backdrop, near_layer, verge
from tools.art.world import WorldArt, WorldLook

ARENA_TILESETS = {"cave_wide": "mine_arena", "bridge_wide": "streets_arena"}
"""Where it is not named after the race's."""


def worlds() -> dict[str, WorldArt]:
    return {Place(name).world: _world(recipe) for name, recipe in read_recipes().items()}


def _world(recipe: Recipe) -> WorldArt:
    side, drifting = verge(recipe), motes(recipe)
    race = WorldLook(
        {
            "near": near_layer(side),
            "motes": drifting,
            "pool": pool(recipe),
            "finish_gate": finish_gate(recipe),
            **railings(recipe),
            **race_floors(recipe),
            **obstacles(recipe),
            **chaser(recipe),
        },
        chaser=recipe.chaser,
        caught=recipe.caught,
        drop="the gutter",
        tileset=recipe.tileset,
        without=("mid", "foreground"),
        layers_round=WIDE_TRACK,
    )
    arena = WorldLook(
        {
            "backdrop": arena_backdrop(recipe, side),
            "motes": drifting,
            **arena_floors(recipe),
            **cart(recipe),
        },
        chaser=recipe.cart,
        tileset=ARENA_TILESETS.get(recipe.tileset, f"{recipe.tileset}_arena"),
    )
    return WorldArt(recipe.title, recipe.based_on, race=race, arena=arena)
