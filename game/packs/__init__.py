"""Packs: one zip of maps, art and sounds, with an order to play them in."""
