"""Inviting phones, and sending them away."""
