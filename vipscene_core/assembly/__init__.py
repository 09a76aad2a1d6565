"""From boxes to placed assets: retrieval, supports, refinement and repair."""
