"""Independent checks of generated worlds."""
