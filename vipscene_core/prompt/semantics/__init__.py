"""What the words of a prompt mean: from mentions of things and rooms to the brief."""
