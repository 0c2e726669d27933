"""Tiled files to Levels: the one place that uses pytmx."""
