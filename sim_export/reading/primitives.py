"""The shapes that a <geometry> can hold besides meshes. Sizes that are left out take SDF's defaults."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET

import numpy as np
import shapely

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import check_triangle_count
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Array, Pose, vec3
from sim_export.reading.elements import field, number, numbers
from sim_export.shapes import GROUND, Box, Collider, Cylinder, Hull, Shape, Sphere
from sim_export.solids import area_vectors

_THINNEST = 1e-4  # metres: what a size of 0 becomes, since a shape needs a volume


def _sizes(element: ET.Element, name: str, default: str) -> list[float]:
    values = field(element, name, len(default.split()), default)
    if min(values) < 0:
        raise ModelError(f"a <{element.tag}> has the {name} {values}")
    return [value or _THINNEST for value in values]


def primitive(element: ET.Element) -> Shape:
    match element.tag:
        case "box":
            return Box(vec3(_sizes(element, "size", "1 1 1")))
        case "cylinder":
            return Cylinder(*_sizes(element, "radius", "1"), *_sizes(element, "length", "1"))
        case "sphere":
            return Sphere(*_sizes(element, "radius", "1"))
        case "ellipsoid":
            return Hull(Sphere(1).vertices * _sizes(element, "radii", "1 1 1"))
        case "capsule":
            ball, (length,) = Sphere(*_sizes(element, "radius", "0.5")).vertices, _sizes(element, "length", "1")
            return Hull(np.vstack([ball + np.array([0, 0, end * length / 2]) for end in (-1, 1)]))
        case "cone":
            prism = Cylinder(*_sizes(element, "radius", "1"), *_sizes(element, "length", "1")).vertices
            return Hull(np.vstack([prism[prism[:, 2] < 0], (0, 0, prism[:, 2].max())]))
    raise ModelError(f"<{element.tag}> geometry is not supported")


def plane(element: ET.Element, pose: Pose = Pose()) -> Collider:
    """The ground under a <plane>. Gazebo ignores the size that it is given."""
    x, y, z = field(element, "normal", 3, "0 0 1")
    tilt = Pose(rpy=(0.0, math.atan2(math.hypot(x, y), z), math.atan2(y, x)))
    return Collider(GROUND, pose @ tilt @ Pose((0.0, 0.0, -GROUND.size[2] / 2)))


def _at_height(points: Array, height: float) -> Array:
    return np.concatenate([points, np.full((*points.shape[:-1], 1), height)], axis=-1)


def extruded(polylines: list[ET.Element]) -> Array:
    """(m, 3, 3): the prism that <polyline>s outline. One inside another is a hole."""
    region, height = shapely.Polygon(), number(polylines[0], "height", 1.0) or _THINNEST
    for polyline in polylines:
        points = [numbers(point.text, "<point>", 2) for point in polyline.iterfind("point")]
        if len(points) >= 3:
            outline = shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)
            region = region.symmetric_difference(outline)
    if not region.area or height < 0:
        raise ModelError("a <polyline> encloses no volume")
    cap = shapely.get_coordinates(shapely.constrained_delaunay_triangles(region)).reshape(-1, 4, 2)[:, :3]
    clockwise = area_vectors(_at_height(cap, 0))[:, 2] < 0
    cap[clockwise] = cap[clockwise, ::-1]
    triangles = [_at_height(cap, height), _at_height(cap[:, ::-1], 0)]
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(region))):
        low, high = (_at_height(shapely.get_coordinates(ring), z) for z in (0, height))
        triangles += [
            np.stack([low[:-1], low[1:], high[1:]], axis=1),
            np.stack([low[:-1], high[1:], high[:-1]], axis=1),
        ]
    return np.vstack(triangles)


def terrain(heightmap: ET.Element, content: bytes) -> Array:
    """(m, 3, 3): the surface of a <heightmap>, whose image has north at the top and the full height at its whitest."""
    if (image := open_image(content)) is None or min(image.size) < 2:
        raise ModelError("its <heightmap> is not a readable image; elevation models are not read")
    check_triangle_count(2 * (image.width - 1) * (image.height - 1))
    try:
        heights = np.asarray(image.convert("F"), float)
    except (OSError, ValueError, SyntaxError) as error:
        raise ModelError(f"the image of its <heightmap> is damaged ({error})") from error
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, image.width), np.linspace(0.5, -0.5, image.height))
    grid = np.stack([x, y, heights / (heights.max() or 1)], axis=2) * field(heightmap, "size", 3, "1 1 1")
    north_west, north_east, south_west, south_east = grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]
    halves = (north_west, south_west, north_east), (north_east, south_west, south_east)
    return np.vstack([np.stack(corners, axis=2).reshape(-1, 3, 3) for corners in halves])
