"""A world's plan and preview, and the colours that pictures are made of."""
