"""A furnished room as a layout, with the evidence for each object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from sim_export.errors import BadInputError
from sim_export.pose import Array, vec3
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, WALL, Colour, Item, Layout, Opening, Room
from vipscene_core.model.detections import Embedder
from vipscene_core.model.observation import Evidence
from vipscene_core.perception.appearance.colours import balanced, main_colour, white_balance
from vipscene_core.perception.appearance.surfaces import Finish, floor_and_walls
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.fit.priors import matching_sets
from vipscene_core.perception.furnishing import Furnished
from vipscene_core.perception.objects.context import room_kind
from vipscene_core.perception.room.unseen import unseen_floor
from vipscene_core.perception.segmentation.crops import crop
from vipscene_core.perception.survey import Survey
from vipscene_core.shell import room_doors

_CROPS = 3
_TOUCHING = 0.05  # metres from a wall, or of height
_HEADROOM = 0.05  # metres over the highest object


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
    back = shapely.Point(box.point(-box.half[0], 0))
    hangs = labelled.support == WALL and furnished.room.polygon.exterior.distance(back) < _TOUCHING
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


def _room(seen: Survey, furnished: Furnished, items: Sequence[Item], floor: Finish, walls: Finish) -> Room:
    polygon = furnished.room.polygon
    tops = [item.position[2] + item.size[2] + _HEADROOM * (item.support != CEILING) for item in items]
    standing = [
        e.box.footprint for e in furnished.placed if e.labelled.support == FLOOR and e.labelled.category.collides
    ]
    room = Room(
        kind=room_kind([each.labelled for each in furnished.placed]),
        outline=shapely.get_coordinates(polygon)[:-1].round(3).tolist(),
        height=round(max([furnished.ceiling, *tops]), 3),
        floor_material=floor.material,
        floor_colour=floor.colour,
        wall_material=walls.material,
        wall_colour=walls.colour,
        unseen=unseen_floor(seen, polygon, standing),
    )
    return _with_openings(room, furnished.openings, items)


def _evidence(fitted: FittedObject, seen: Survey, gains: Array, embedder: Embedder | None) -> Evidence:
    labelled, masks = fitted.labelled, fitted.labelled.instance.view_masks
    crops = tuple(balanced(crop(seen.views[view].rgb, mask), gains) for view, mask in list(masks.items())[:_CROPS])
    has_styles = labelled.support == FLOOR and labelled.category.name in label_set().labels
    embedding = embedder.embed(crops[0]) if embedder and has_styles else None
    return Evidence(labelled.instance.points, crops, seen.eyes[sorted(masks)], round(fitted.front_margin, 2), embedding)


def _colours(placed: Sequence[FittedObject], evidence: Sequence[Evidence]) -> list[Colour]:
    """Each from its own crops, or from those of all in its set."""
    pixels = [np.vstack([each[each[..., 3] > 0, :3] for each in shown.crops]) for shown in evidence]
    sets = matching_sets([each.labelled for each in placed])
    return [main_colour(np.vstack([pixels[row] for row in np.flatnonzero(sets == number)])) for number in sets]


def record(seen: Survey, furnished: Furnished, embedder: Embedder | None) -> tuple[Layout, Mapping[str, Evidence]]:
    gains, placed = white_balance([seen.views[index].rgb for index in seen.looked]), furnished.placed
    evidence = [_evidence(each, seen, gains, embedder) for each in placed]
    items, numbers = [], Counter[str]()
    for fitted, colour in zip(placed, _colours(placed, evidence), strict=True):
        numbers[kind := fitted.labelled.category.name.replace(" ", "_")] += 1
        items.append(_item(fitted, furnished).but(id=f"{kind}_{numbers[kind]}", colour=colour))
    finishes = floor_and_walls(seen, placed, furnished.room, furnished.ceiling, gains, embedder)
    layout = Layout(rooms=(_room(seen, furnished, items, *finishes),), objects=tuple(items))
    return layout, {str(item.id): shown for item, shown in zip(items, evidence, strict=True)}
