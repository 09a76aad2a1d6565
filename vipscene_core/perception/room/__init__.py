"""The room's frame, scale, walls and openings."""
