"""Rendered walks through generated rooms, with their truth: the test set of perception."""
