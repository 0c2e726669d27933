"""Lastday: a domed city ends every life at 21, and you run for Sanctuary."""
