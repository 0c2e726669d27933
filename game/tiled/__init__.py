import os

STARTING_ENVIRONMENT = dict(os.environ)
"""Copied before any module here imports pygame, which adds variables of its own."""
