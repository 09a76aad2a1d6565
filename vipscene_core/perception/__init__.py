"""From views to a layout: masks and names, identities, the floor, scale, boxes and walls."""
