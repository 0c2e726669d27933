"""Keyboards and pads, as one layout of buttons and then as Commands."""
