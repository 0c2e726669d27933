"""Eager players who have each learnt the answer to one rival, and nothing else."""
