"""Worlds in each engine: how they look, and whether their doors work."""
