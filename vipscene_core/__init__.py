"""From a request to a certified world."""
