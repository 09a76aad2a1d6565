"""Refinement (Eq. 2): supports, and the shifts that end overlap."""
