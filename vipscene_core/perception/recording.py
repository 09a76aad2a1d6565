"""A furnished room as a layout, with the evidence for each object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from sim_export.errors import BadInputError
from sim_export.pose import vec3
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Layout, Opening, Room
from vipscene_core.model.observation import Evidence
from vipscene_core.perception.furnishing import Furnished
from vipscene_core.perception.objects.context import room_kind
from vipscene_core.perception.objects.orientation import to_walls
from vipscene_core.perception.objects.placing import FittedObject
from vipscene_core.perception.room.colours import surface_colour
from vipscene_core.perception.room.unseen import unseen_floor
from vipscene_core.perception.segmentation.crops import crop
from vipscene_core.perception.survey import Survey
from vipscene_core.shell import room_doors

_CROPS = 3
_TOUCHING = 0.05  # metres from a wall or the floor
_HEADROOM = 0.05  # metres over the highest object
_LEVEL = 0.7  # the least z of the floor's normal


def _item(fitted: FittedObject, furnished: Furnished) -> Item:
    labelled, box = fitted.labelled, fitted.box
    bottom = max(furnished.ceiling - box.size[2], box.low[2]) if labelled.support == CEILING else box.low[2]
    item = Item(
        category=labelled.category.name,
        size=vec3(box.size.round(3)),
        position=vec3(np.round([*box.centroid[:2], bottom], 3)),
        yaw=round(float(box.yaw), 6),
        confidence=round(labelled.confidence, 2),
        observed=True,
    )
    hangs = labelled.support == WALL and abs(to_walls(box, furnished.room)[0, 0]) < _TOUCHING
    return item.but(support=labelled.support) if hangs or labelled.support == CEILING else item


def _can_stand_open(room: Room, items: Sequence[Item]) -> bool:
    try:
        doors = shapely.union_all([door.footprint for door, _ in room_doors([room], 0)])
    except BadInputError:
        return False
    solid = (item for item in items if item.size[2] > _TOUCHING and item.support != CEILING)
    return not any(doors.intersects(item.footprint) for item in solid)


def _with_openings(room: Room, openings: Sequence[Opening], items: Sequence[Item]) -> Room:
    """A door stands open in the world. Where the furniture leaves it no space for that, its doorway stays bare."""
    for opening in openings:
        wider = room.but(openings=(*room.openings, opening))
        is_stuck = opening.kind == "door" and not _can_stand_open(wider, items)
        room = room.but(openings=(*room.openings, opening.but(kind="doorway"))) if is_stuck else wider
    return room


def _room(seen: Survey, furnished: Furnished, items: Sequence[Item]) -> Room:
    polygon, points = furnished.room.polygon, seen.cloud.points
    tops = [item.position[2] + item.size[2] + _HEADROOM * (item.support != CEILING) for item in items]
    standing = [
        e.box.footprint for e in furnished.placed if e.labelled.support == FLOOR and e.labelled.category.collides
    ]
    on_floor, on_wall = (np.abs(gap) < _TOUCHING for gap in (points[:, 2], furnished.room.clearance(points)))
    room = Room(
        kind=room_kind([each.labelled for each in furnished.placed]),
        outline=shapely.get_coordinates(polygon)[:-1].round(3).tolist(),
        height=round(max([furnished.ceiling, *tops]), 3),
        floor_colour=surface_colour(seen, points[on_floor & (seen.cloud.normals[:, 2] > _LEVEL)]),
        wall_colour=surface_colour(seen, points[on_wall & ~on_floor]),
        unseen=unseen_floor(seen, polygon, standing),
    )
    return _with_openings(room, furnished.openings, items)


def by_id(furnished: Furnished) -> dict[str, FittedObject]:
    numbers: Counter[str] = Counter()
    labelled = {}
    for fitted in furnished.placed:
        numbers[kind := fitted.labelled.category.name.replace(" ", "_")] += 1
        labelled[f"{kind}_{numbers[kind]}"] = fitted
    return labelled


def record(seen: Survey, furnished: Furnished) -> tuple[Layout, Mapping[str, Evidence]]:
    items, evidence = [], {}
    for id_, fitted in by_id(furnished).items():
        instance = fitted.labelled.instance
        crops = tuple(crop(seen.views[view].rgb, mask) for view, mask in list(instance.view_masks.items())[:_CROPS])
        items.append(_item(fitted, furnished).but(id=id_, colour=instance.colour))
        evidence[id_] = Evidence(
            instance.points, crops, seen.eyes[sorted(instance.view_masks)], round(fitted.front_margin, 2)
        )
    return Layout(rooms=(_room(seen, furnished, items),), objects=tuple(items)), evidence
