"""Heist: a solo card game, in which the enemy's cards become the track."""
