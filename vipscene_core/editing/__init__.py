"""Edits in words to a world that exists. What an edit does not name stays exactly as it was."""
