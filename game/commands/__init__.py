"""One thin module for each command, and what they share."""
