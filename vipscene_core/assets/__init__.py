"""The furniture library."""
