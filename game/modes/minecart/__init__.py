"""Runaway Minecart, and the timetable of its trains."""
