"""From an occupancy map to a layout in its frame: rooms, doorways, pillars and obstacles."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.pose import Pose, Vec2
from vipscene_core import catalogue
from vipscene_core.assets.builtin import PLAIN_BOX
from vipscene_core.layout import FLOOR, MAX_CORNERS, MAX_OBJECTS, MAX_ROOMS, Item, Layout, Outline, Room
from vipscene_core.model.ids import with_ids
from vipscene_core.model.polygons import edges
from vipscene_core.prompt.brief import HALLWAY
from vipscene_core.sources.maps.doorways import doorways, with_passages
from vipscene_core.sources.maps.floor import floor_of
from vipscene_core.sources.maps.lines import main_direction
from vipscene_core.sources.maps.map_file import OccupancyMap, refuse_over
from vipscene_core.sources.maps.obstacles import contents, sides_of
from vipscene_core.sources.maps.outlines import building_direction, outlines
from vipscene_core.sources.maps.segmentation import segment

# A map shows no heights. Metres, unless the robot needs more:
_ROOM_HEIGHT, _OBSTACLE_HEIGHT, _HEADROOM = 2.6, 1.0, 0.2
_PILLAR = (0.22, 0.8)  # metres, each side
_ALIKE = 0.1  # metres by which the sides of two pillars of one building differ
_SPAN = 3.0  # metres between two pillars, at the least
_PARTITION = (0.3, 1.5)  # metres: what is no thicker and no shorter is a wall
_CORRIDOR = (3.0, 2.5)  # metres wide at the most, and so many times as long at the least
_WALL_COLOUR = (0.88, 0.88, 0.86)  # a map shows no materials, so all are plain
_PILASTER = 0.2  # metres: what stands no further out from a wall is a part of it


def _building_parts(boxes: Sequence[shapely.Polygon], room: shapely.Polygon) -> np.ndarray:
    """Which boxes are walls, pilasters or pillars. A pillar is squarish, and stands alone or has its like elsewhere."""
    if not boxes:
        return np.zeros(0, bool)
    sides = np.sort([sides_of(box) for box in boxes], axis=1)
    (thin, long), tree = sides.T, shapely.STRtree(boxes)
    is_part = ((thin <= _PARTITION[0]) & (long >= _PARTITION[1])) | shapely.disjoint(boxes, room.buffer(-_PILASTER))
    squarish = np.flatnonzero((thin >= _PILLAR[0]) & (long <= _PILLAR[1]) & (long < 1.5 * thin)).tolist()
    is_candidate = np.zeros(len(boxes), bool)
    is_candidate[squarish] = [not room.exterior.dwithin(boxes[index], _PILASTER) for index in squarish]
    for index in np.flatnonzero(is_candidate).tolist():
        is_alike = is_candidate & (np.abs(sides - sides[index]).max(axis=1) <= _ALIKE)
        is_apart = is_alike[tree.query(boxes[index], "dwithin", _SPAN)].sum() == 1
        is_alone = len(tree.query(boxes[index], "dwithin", 1.0)) == 1
        is_part[index] = is_apart and (is_alone or is_alike.sum() > 2)
    return np.asarray(is_part)


def _moved(points: np.ndarray | Vec2, pose: Pose) -> list[Vec2]:
    moved = np.reshape(points, (-1, 2)) @ pose.rotation[:2, :2].T + pose.xyz[:2]
    return [(x, y) for x, y in (moved.round(4) + 0.0).tolist()]


def _outlines(polygons: Sequence[shapely.Polygon], pose: Pose) -> tuple[Outline, ...]:
    rings = (_moved(shapely.get_coordinates(polygon.exterior)[:-1], pose) for polygon in polygons)
    return tuple(tuple(ring) for ring in rings if len(ring) <= MAX_CORNERS and shapely.Polygon(ring).is_valid)


def _obstacle(box: shapely.Polygon, height: float, pose: Pose) -> Item:
    (x0, y0), (x1, y1) = box.exterior.coords[:2]
    depth, width = sides_of(box)
    return Item(
        category=catalogue.UNKNOWN,
        size=(round(depth, 4), round(width, 4), height),
        position=(*_moved(box.centroid.coords[0], pose)[0], 0.0),
        yaw=round(math.remainder(math.atan2(y1 - y0, x1 - x0) + pose.rpy[2], math.pi), 6),
        support=FLOOR,
        asset=PLAIN_BOX,
        observed=True,
        fixed=True,
    )


def _direction(room: shapely.Polygon) -> float:
    x, y = np.diff(edges(room), axis=1)[:, 0].T
    return main_direction(zip(np.arctan2(y, x), np.hypot(x, y), strict=True))


def _is_corridor(room: shapely.Polygon, doorways: int) -> bool:
    """Its width and length are those of the rectangle that has its area and perimeter, so it may bend."""
    spread = math.sqrt(max(room.length**2 / 16 - room.area, 0))
    width, length = room.length / 4 - spread, room.length / 4 + spread
    return doorways >= 2 and width <= _CORRIDOR[0] and length >= _CORRIDOR[1] * width


def layout_of_map(grid: OccupancyMap, robot_height: float, lidar_height: float) -> Layout:
    """Raises ValueError for a map with no floor, or with more than a layout can hold."""
    floor = floor_of(grid)
    direction, pose = building_direction(floor), floor.map_from_image
    labels = segment(floor, direction)
    refuse_over(MAX_ROOMS, labels.max(), "rooms")
    polygons = with_passages(floor, outlines(floor, labels, direction))
    if not polygons:
        raise ValueError("it shows no room; check resolution and negate")
    height = max(_ROOM_HEIGHT, max(robot_height, lidar_height) + 2 * _HEADROOM)
    rooms = []
    obstacles: list[Item] = []
    for polygon, openings in zip(polygons, doorways(floor, polygons, height), strict=True):
        boxes, unseen = contents(floor, polygon, _direction(polygon))
        refuse_over(MAX_OBJECTS, len(obstacles) + len(boxes), "obstacles")
        is_part = _building_parts(boxes, polygon)
        is_part &= is_part.cumsum() <= MAX_CORNERS
        pillars = [box for box, part in zip(boxes, is_part, strict=True) if part]
        loose = [box for box, part in zip(boxes, is_part, strict=True) if not part]
        obstacles += [_obstacle(box, max(_OBSTACLE_HEIGHT, lidar_height + _HEADROOM), pose) for box in loose]
        rooms.append(
            Room(
                outline=tuple(_moved(shapely.get_coordinates(polygon)[:-1], pose)),
                kind=HALLWAY if _is_corridor(polygon, len(openings)) else None,
                height=height,
                floor_material="concrete",
                wall_colour=_WALL_COLOUR,
                openings=tuple(each.but(position=_moved(each.position, pose)[0]) for each in openings),
                pillars=_outlines(pillars, pose),
                unseen=_outlines(unseen[:MAX_CORNERS], pose),
            )
        )
    return Layout(rooms=tuple(rooms), objects=with_ids(obstacles))
