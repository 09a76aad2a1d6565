"""Functions that draw a kind of object on a sketch, at the sketch's size. Lengths are in metres."""
