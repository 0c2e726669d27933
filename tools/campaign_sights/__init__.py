"""A walk through each campaign's screens, as tools/sights.py is for the rest."""
