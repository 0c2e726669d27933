"""Draws the sheets in sprites/ that nobody has repainted: `python -m tools.art [SUBJECT ...]`."""
