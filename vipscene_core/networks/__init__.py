"""Which model plays which role, and whether this machine can run it. Importing this loads no model and no torch."""
