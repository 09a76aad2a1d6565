"""A category and a support for each instance, by its appearance and its size."""
