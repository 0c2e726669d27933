"""A round on screen."""
