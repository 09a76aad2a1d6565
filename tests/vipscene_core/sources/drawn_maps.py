"""Nav2 maps that are drawn from polygons."""

import numpy as np
import shapely
import yaml
from PIL import Image

FREE, UNKNOWN, OCCUPIED = 254, 205, 0
METADATA = {"resolution": 0.05, "origin": [-1.0, -1.0, 0.0], "negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.196}

ROOMS = [shapely.box(0, 0, 5, 4), shapely.box(5.15, 0, 9, 4), shapely.box(0, 4.15, 9, 5.65)]
"""Two rooms off a corridor."""
DOORS = [shapely.box(1, 3.9, 1.9, 4.2), shapely.box(7, 3.9, 7.9, 4.2)]
FLAT = shapely.union_all([*ROOMS, *DOORS])


def pixels(floor, rays=(), resolution=0.05, outside=UNKNOWN):
    """As a lidar maps it: one cell of wall round the floor. Its corner is a metre from the floor's."""
    low, high = np.reshape(shapely.union_all([floor, *rays]).bounds, (2, 2)) + np.array([[-1], [1]])
    x, y = np.meshgrid(*(np.arange(a + resolution / 2, b, resolution) for a, b in zip(low, high, strict=True)))
    free = shapely.contains_xy(shapely.union_all([floor, *rays]), x, y)
    wall = shapely.contains_xy(floor.buffer(max(1.2 * resolution, 0.06), join_style="mitre"), x, y)
    return np.select([free, wall], [FREE, OCCUPIED], outside).astype(np.uint8)[::-1], [*low.tolist(), 0.0]


def write(folder, values, image="map.pgm", **changes):
    Image.fromarray(values).save(folder / image)
    metadata = {key: value for key, value in (METADATA | {"image": image} | changes).items() if value is not None}
    (folder / "map.yaml").write_text(yaml.safe_dump(metadata))
    return folder / "map.yaml"


def draw(folder, floor, rays=(), resolution=0.05, outside=UNKNOWN, **changes):
    values, origin = pixels(floor, rays, resolution, outside)
    return write(folder, values, **{"resolution": resolution, "origin": origin} | changes)
