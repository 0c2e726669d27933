"""A scenery layer in the making: it wraps top to bottom, and takes baked light and props."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas, Field, Point
from tools.art.cave.layout import TRACK_LEFT, TRACK_RIGHT
from tools.art.fields import noise
from tools.art.palette import (
    BLUE,
    CLEAR,
    EARTH,
    INK,
    NIGHT,
    PURPLE,
    STEEL,
    STONE,
    TEAL,
    Colour,
    Ramp,
)
from tools.art.placing import paste_wrapped
from tools.art.screen import SCREEN_WIDTH
from tools.art.sheet import Animation

ROCK = (INK, NIGHT, *STONE)
"""All scenery is drawn in these, which a light then trades for its own colours."""

RINGS = (0, 0.33, 0.66)
"""How strong a light must be, from 0 to 1, to reach each of its rings."""

Light = tuple[Ramp, ...]
"""What ROCK turns into, from the outer ring of a pool of light to the inner."""

TORCHLIGHT: Light = (
    (INK, NIGHT, EARTH[0], EARTH[1], EARTH[2], EARTH[3], EARTH[4]),
    (NIGHT, EARTH[0], EARTH[1], EARTH[2], EARTH[3], EARTH[4], EARTH[5]),
    (INK, EARTH[0], EARTH[2], EARTH[3], EARTH[4], EARTH[5], EARTH[5]),
)
TEAL_LIGHT: Light = (
    (INK, NIGHT, BLUE[0], TEAL[0], STEEL[2], STEEL[3], STONE[4]),
    (INK, BLUE[0], TEAL[0], TEAL[0], TEAL[1], TEAL[2], TEAL[3]),
    (NIGHT, BLUE[0], TEAL[0], TEAL[1], TEAL[2], TEAL[3], TEAL[3]),
)
PURPLE_LIGHT: Light = (
    (INK, NIGHT, PURPLE[0], STONE[1], STONE[2], STONE[3], STONE[4]),
    (INK, NIGHT, PURPLE[0], PURPLE[0], PURPLE[1], PURPLE[2], PURPLE[3]),
    (NIGHT, NIGHT, PURPLE[0], PURPLE[1], PURPLE[2], PURPLE[3], PURPLE[3]),
)


@dataclass(frozen=True)
class Lamp:
    place: Point
    radius: int
    light: Light


class Scenery:
    def __init__(self, height: int, colour: Colour = CLEAR) -> None:
        self.canvas = Canvas(SCREEN_WIDTH, height, colour)
        self._background = colour
        self._ornaments: list[tuple[Canvas, int, int]] = []
        self._lamps: list[Lamp] = []
        self._marks: defaultdict[str, list[Point]] = defaultdict(list)

    def put(self, piece: Canvas, x: int, top: int) -> None:
        """Centre a piece on x, wrapping whatever overhangs the top or bottom."""
        paste_wrapped(self.canvas, piece, x - piece.width // 2, top)

    def stand(self, piece: Canvas, x: int, foot: int) -> None:
        """Add an ornament, which is drawn in front of all the rock that is `put`."""
        self._ornaments.append((piece, x, foot - piece.height))

    def mark(self, prop: str, x: int, y: int) -> None:
        self._marks[prop].append((x, y % self.canvas.height))

    def light(self, x: int, y: int, radius: int, light: Light) -> None:
        self._lamps.append(Lamp((x, y), radius, light))

    def finished(self) -> Animation:
        """With nothing where the track will hide it."""
        layer = self.lit()
        width = TRACK_RIGHT - TRACK_LEFT
        layer.frames[0].rect(TRACK_LEFT, 0, width, self.canvas.height, self._background)
        return layer

    def lit(self) -> Animation:
        for ornament in self._ornaments:
            self.put(*ornament)
        lit = self.canvas.copy()
        tones = [lit.painted(colour) for colour in ROCK]
        # Light carries further on pale faces, so a pool's edge follows the rock, not a circle.
        catch = 0.6 + 0.13 * np.argmax(tones, axis=0)
        catch += 0.16 * noise(lit.width, lit.height, 70, lit.height // 4, seed=1)
        strengths = np.array([1 - self._distance(lamp) / catch for lamp in self._lamps])
        strongest, strength = strengths.argmax(axis=0), strengths.max(axis=0)
        for light in dict.fromkeys(lamp.light for lamp in self._lamps):
            pools = np.array([lamp.light == light for lamp in self._lamps])[strongest]
            for ring, ramp in enumerate(light):
                reached = pools & (strength > RINGS[ring])
                for tone, colour in zip(tones, ramp, strict=True):
                    lit.fill(tone & reached, colour)
        return Animation([lit], marks=dict(self._marks))

    def _distance(self, lamp: Lamp) -> Field:
        """From each pixel to the lamp, in radii, the shorter way round."""
        x, y = lamp.place
        height = self.canvas.height
        down = (np.arange(height)[:, None] - y + height / 2) % height - height / 2
        distance: Field = np.hypot(np.arange(SCREEN_WIDTH) - x, down) / lamp.radius
        return distance
