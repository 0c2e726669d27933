"""Levels as plain data: their model, their checks, and the courses made from them."""
