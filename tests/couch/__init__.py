"""The game as people meet it: through pads, keys, screens and saved files."""
