"""Readers of other people's models, one a format."""
