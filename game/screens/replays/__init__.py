"""Keeping, watching and filming replays."""
