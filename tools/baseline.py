"""What speed is compared with: pyscroll drawing a three-layer map with sixty sprites in it."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ElementTree, SubElement

import pygame
import pyscroll
from pytmx.util_pygame import load_pygame

from game.view.style import HEIGHT, SIZE, WIDTH

TILE, KINDS = 32, 16
COLUMNS, ROWS = 20, 200
LAYER_COVER = (1.0, 0.3, 0.1)
SPRITES = 60

BARE_WINDOW = (
    "import pygame; pygame.init(); pygame.display.set_mode((640, 360)); pygame.display.flip()"
)


class Baseline:
    """It only draws: no input, rules, bots, HUD or sound."""

    def __init__(self) -> None:
        random = Random(1)
        tiles = _tiles(random)
        with TemporaryDirectory() as folder:
            pygame.image.save(tiles, Path(folder, "tiles.png"))
            ElementTree(_map(random)).write(Path(folder, "scene.tmx"))
            data = pyscroll.TiledMapData(load_pygame(str(Path(folder, "scene.tmx"))))
        self._group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(data, SIZE), default_layer=1)
        for number in range(SPRITES):
            sprite = pygame.sprite.Sprite(self._group)
            sprite.image = tiles.subsurface(number % KINDS * TILE, TILE, TILE, TILE).convert_alpha()
            corner = random.randrange(WIDTH - TILE), random.randrange(HEIGHT - TILE)
            sprite.rect = sprite.image.get_rect(topleft=corner)
        self._top = 0

    def frame(self, target: pygame.Surface) -> None:
        step = 1 if self._top < ROWS * TILE - HEIGHT else -self._top
        self._top += step
        for sprite in self._group:
            sprite.rect.y += step
        self._group.center((WIDTH // 2, self._top + HEIGHT // 2))
        self._group.draw(target)


def _tiles(random: Random) -> pygame.Surface:
    """A row of solid squares over a row of discs."""
    sheet = pygame.Surface((KINDS * TILE, 2 * TILE), pygame.SRCALPHA)
    for left in range(0, sheet.width, TILE):
        colour = pygame.Color(*random.randbytes(3))
        sheet.fill(colour, (left, 0, TILE, TILE))
        pygame.draw.circle(sheet, (colour.b, colour.g, colour.r), (left + 16, 48), 14)
    return sheet


def _map(random: Random) -> Element:
    size = {"width": str(COLUMNS), "height": str(ROWS)}
    tile_size = {"tilewidth": str(TILE), "tileheight": str(TILE)}
    root = Element("map", size | tile_size, orientation="orthogonal")
    tileset = SubElement(root, "tileset", tile_size, firstgid="1", name="tiles")
    SubElement(tileset, "image", source="tiles.png", width=str(KINDS * TILE), height=str(2 * TILE))
    for number, cover in enumerate(LAYER_COVER):
        first = 1 + KINDS * bool(number)
        gids = (
            (first + random.randrange(KINDS)) * (random.random() < cover)
            for _ in range(COLUMNS * ROWS)
        )
        layer = SubElement(root, "layer", size, name=f"layer {number}")
        SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
    return root
