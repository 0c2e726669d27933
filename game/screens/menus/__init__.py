"""Rows to choose from, and the small screens made of nothing else."""
