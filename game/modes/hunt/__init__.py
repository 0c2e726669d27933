"""The Hunted campaign's two kinds of round, and the Hunter that they share."""
