"""Generators for the committed assets, and tools that measure and photograph the game."""
