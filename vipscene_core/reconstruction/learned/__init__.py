"""Feed-forward geometry networks, which give poses and depth in one pass."""
