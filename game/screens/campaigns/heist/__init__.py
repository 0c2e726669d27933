"""Heist's card table and deck editor."""
