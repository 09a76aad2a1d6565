"""Structure from motion: camera poses and sparse points from feature tracks."""
