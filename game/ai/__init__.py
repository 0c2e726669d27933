"""Bots: the world in, a command out. They see what a player sees, and react no faster."""
