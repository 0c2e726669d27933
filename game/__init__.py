"""Runaway. docs/architecture.md explains the layers."""
