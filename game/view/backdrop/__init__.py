"""What lies behind everything else: an arena's one picture, or a race's scrolling ones."""
