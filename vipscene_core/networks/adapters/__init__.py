"""One thin adapter for each pretrained model."""
