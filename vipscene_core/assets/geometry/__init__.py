"""Mesh processing: from loose triangles to visuals, colliders and surface samples."""
