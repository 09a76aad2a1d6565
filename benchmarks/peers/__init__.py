"""Our speed beside the peers'. See __main__.py."""
