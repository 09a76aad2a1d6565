"""From the words of a prompt to a brief, and the check of a scene against that brief."""
