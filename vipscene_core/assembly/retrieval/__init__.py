"""Retrieval (Eq. 1): an asset for each box."""
