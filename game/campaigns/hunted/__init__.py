"""Hunted: one unstoppable machine, and never enough good dice."""
