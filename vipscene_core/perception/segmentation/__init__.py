"""Instance masks in each view, and their identities across views."""
