"""Nav2 maps as a source: the building that one shows, and what a prompt makes of its rooms and obstacles."""
