"""Adding other people's models to the library."""
