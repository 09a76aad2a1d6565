"""From the chosen things to a layout, with the evidence for each object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core.layout import CEILING, FLOOR, WALL, Colour, Item, Layout
from vipscene_core.observation import Evidence
from vipscene_core.perception.boxes import Surroundings, complete
from vipscene_core.perception.crops import crop
from vipscene_core.perception.extent import Extent
from vipscene_core.perception.floor import surface
from vipscene_core.perception.naming import Named
from vipscene_core.perception.survey import Survey
from vipscene_core.perception.vocabulary import vocabulary
from vipscene_core.perception.walls import ceiling_height, enclose, find_walls, indoors
from vipscene_core.progress import Progress
from vipscene_core.reconstruction.views import depth_maps

_CROPS = 3
_ON_FLOOR = 0.05  # metres
_ON_WALL = 0.05
_CLASH = 0.5  # of the smaller box: two solid things cannot share this much
_MIN_PIXELS = 500  # for a colour to count as seen
_UNSHADING = 0.55  # power on brightness: walls are filmed in shade, and a simulator shades them again


def _colour(pixels: Sequence[np.ndarray]) -> Colour:
    """The median of several (n, 3) sets."""
    return vec3((np.median(np.vstack(pixels), axis=0) / 255).round(3))


def _surface_colour(seen: Survey, label: str) -> Colour | None:
    """Of the masks that are named so."""
    column = list(vocabulary().phrases).index(label)
    pixels = [
        seen.views[index].rgb[::2, ::2][found.masks[found.names[:, column] > np.log(0.2)].any(axis=0)]
        for index, found in zip(seen.looked, seen.detections, strict=True)
    ]
    if sum(map(len, pixels)) <= _MIN_PIXELS:
        return None
    filmed = _colour(pixels)
    return vec3(np.multiply(filmed, max(*filmed, 0.01) ** (_UNSHADING - 1)).round(3))


def _item(named: Named, box: Extent, walls: Array, ceiling: float) -> Item:
    bottom = max(ceiling - box.size[2], box.low[2]) if named.support == CEILING else box.low[2]
    item = Item(
        category=named.category.name,
        size=vec3(box.size.round(3)),
        position=vec3(np.round([*box.centre[:2], bottom], 3)),
        yaw=round(box.yaw, 6),
        confidence=round(named.confidence, 2),
    )
    on_wall = np.abs(np.reshape(item.footprint.bounds, (2, 2)) - walls).min() < _ON_WALL
    mounted = named.support == CEILING or (named.support == WALL and on_wall)
    return item.but(support=named.support) if mounted else item


def _clashes(first: Item, second: Item) -> bool:
    if (first.category in vocabulary().hollow) != (second.category in vocabulary().hollow):
        return False
    low = max(first.position[2], second.position[2])
    high = min(first.position[2] + first.size[2], second.position[2] + second.size[2])
    shared = first.footprint.intersection(second.footprint).area * (high - low)
    return bool(shared > _CLASH * min(np.prod(first.size), np.prod(second.size)))


def furnish(
    seen: Survey, found: Sequence[Named], device: str, progress: Progress
) -> tuple[Layout, dict[str, Evidence]]:
    points, normals = surface(seen.views, device)
    cameras = np.array([view.position for view in seen.views])
    walls, ceiling = find_walls(points, normals, cameras, found), ceiling_height(points, normals)
    found = indoors(found, walls)
    surroundings = Surroundings(depth_maps(seen.views, device), seen.noise, points, walls)
    placed: list[tuple[Named, Item]] = []
    evidence = {}
    numbers: Counter[str] = Counter()
    for index, named in enumerate(found):
        progress("fit boxes", index / len(found))
        outlines = seen.outlines(named.thing)
        item = _item(named, complete(named, outlines, surroundings), walls, ceiling)
        rivals = (
            other
            for kind, other in placed
            if kind.support == named.support and kind.category.collides == named.category.collides
        )
        if any(_clashes(item, other) for other in rivals):
            continue
        numbers[item.category] += 1
        id_ = f"{item.category.replace(' ', '_')}_{numbers[item.category]}"
        crops = tuple(crop(seen.views[view].rgb, outlines[view]) for view in list(outlines)[:_CROPS])
        placed.append((named, item.but(id=id_, colour=_colour([rgba[rgba[..., 3] > 0, :3] for rgba in crops]))))
        evidence[id_] = Evidence(named.thing.points, crops, cameras[sorted(outlines)])
    items = tuple(item for _, item in placed)
    backed = [item for named, item in placed if named.category.backs_to_wall or named.support == WALL]
    room = enclose(walls, ceiling, cameras, points[np.abs(points[:, 2]) < _ON_FLOOR], items, backed)
    room = room.but(floor_colour=_surface_colour(seen, FLOOR), wall_colour=_surface_colour(seen, WALL))
    return Layout(rooms=(room,), objects=items), evidence
