"""A category, a box and a front for each instance."""
