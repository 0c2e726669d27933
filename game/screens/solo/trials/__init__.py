"""Time trials: their menu, a try beside the ghosts, and its result."""
