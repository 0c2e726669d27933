"""What only one mode has to draw. A mode names its module here, which has a VIEW in it."""
