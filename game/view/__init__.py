"""The world and its events as pixels. It reads the world and never writes to it."""
