"""Paints and composes the example pack's ice world. Its maps and tileset are made in Tiled."""
