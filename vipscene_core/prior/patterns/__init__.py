"""Patterns that fill a workplace's floor, whatever its size and outline: docks, units along walls, and rows."""
