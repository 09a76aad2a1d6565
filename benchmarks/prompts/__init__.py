"""How many of the things that prompts ask for their worlds have."""
