"""From a prompt's text to tagged words and noun phrases."""
