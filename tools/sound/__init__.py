"""Synthesises every effect, threat loop and tune in sounds/."""
