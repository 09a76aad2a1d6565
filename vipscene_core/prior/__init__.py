"""The layout prior: from a prompt to a layout, with no video model."""
