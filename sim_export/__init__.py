"""Worlds as simulators see them."""
