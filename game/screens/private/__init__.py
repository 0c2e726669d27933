"""What each player alone sees, on a device that has a screen of its own."""
