"""What every stage runs on: the cache, devices, seeds, progress and errors."""
