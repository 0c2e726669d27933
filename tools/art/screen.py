"""The size of the game's screen, which backdrops and scenery layers fill."""

SCREEN_WIDTH, SCREEN_HEIGHT = SCREEN = 640, 360
