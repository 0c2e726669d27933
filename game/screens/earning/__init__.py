"""Feats, and the runners and outfits that they open."""
