"""Who sits in each seat, and what happens when their pad goes."""
