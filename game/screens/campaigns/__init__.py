"""The campaigns' screens. Each campaign's package has a `screen` module with a SCREEN in it."""
