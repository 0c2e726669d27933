"""Draws everything in sprites/. Run `python -m tools.art [SUBJECT ...]`."""
