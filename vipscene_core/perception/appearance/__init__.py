"""The colours and materials that were filmed."""
