"""Boxes, walls and scale that explain the masks and the depth, by minimising one objective."""
